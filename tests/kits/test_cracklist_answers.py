"""The card that an answer takes, and what a draft is worth at the bell."""

import pytest

from tavolata import referee
from tavolata.games.cracklist import Answer, Penalise
from tavolata.games.cracklist.cards import LETTERS
from tavolata.kits.cracklist import KIT
from tavolata.kits.cracklist_lists import WordLists
from tests.games.cracklist.dealing import dealt, failure


def at_the_bell(game, draft):
    return KIT.at_the_bell(game.state, 0, draft, game.context)


@pytest.mark.parametrize(
    ("on", "hand", "text", "card", "letter"),
    [
        ("footballers", "S E", "El Shaarawy", "E", "E"),
        ("films", "I P", "Il padrino", "P", "P"),
        ("films", "I JOKER", "Il padrino", "I", "I"),
        ("films", "A JOKER", "Il padrino", "JOKER", "P"),
        ("animals", "I G", "il gatto", "G", "G"),
        ("animals", "T A", "tavolo", "T", "T"),
    ],
)
def test_an_answer_with_no_card_takes_one_that_fits_and_a_letter_before_a_joker(on, hand, text, card, letter):
    game = dealt(hands=[hand, "B"], on=on)
    command = KIT.admit(game.state, 0, Answer(text=text), game.context)
    assert (command.card, command.letter) == (card, letter)


@pytest.mark.parametrize("language", referee.LANGUAGES)
def test_each_well_known_answer_that_does_not_simply_take_its_first_letter_finds_its_card(language):
    lists, checked = WordLists(language), 0
    for info in referee.catalogue(language):
        words = lists.words(info.id)
        game = dealt(hands=["A", "B"], on=info.id, resources=lists)
        for text in {known.text for letter in words.initials for known in words.well_known(letter)}:
            letters = words.judge(text).letters
            if letters == (text[0].upper(),) and " " not in text[:4]:
                continue
            for letter in letters:
                game.state.hands[0] = [other for other in LETTERS if other == letter or other not in letters]
                command = KIT.admit(game.state, 0, Answer(text=text), game.context)
                assert command.verdict == "valid", (info.id, text)
                assert command.card in letters
                checked += 1
    assert checked > 400


@pytest.mark.parametrize(("text", "code"), [("zebra", "letter_not_held"), ("", "no_initial"), ("?!", "no_initial")])
def test_an_answer_that_fits_no_held_card_is_refused_at_no_cost(text, code):
    game = dealt(hands=["A STOP", "B"])
    with game.refuses(code):
        game.play(0, Answer(text=text))


def test_an_answer_with_no_card_waits_for_its_turn():
    game = dealt(hands=["A", "B"])
    with game.refuses("not_your_turn"):
        game.play(1, Answer(text="zebra"))


@pytest.mark.parametrize("text", ["gatto", "Gatto!", "gatti", "il gatto"])
def test_a_repeat_draws_however_it_is_spelled(text):
    game = dealt(hands=["G A", "G B"])
    game.answer(0, "G")
    assert failure(game.play(1, Answer(text=text))) == "repeat"
    assert game.counts == (1, 3)


@pytest.mark.parametrize(
    ("text", "is_played"),
    [
        *((text, True) for text in ("elefante", "l'elefante", "elefanti", "elefnate")),
        *((text, False) for text in ("elef", "elefant", "l'elefant", "edificio")),
    ],
)
def test_at_the_bell_only_a_whole_verified_answer_is_played(text, is_played):
    assert bool(at_the_bell(dealt(hands=["E A", "B"]), Answer(text=text))) == is_played


def test_the_bell_waits_for_a_countdown_that_is_called():
    assert at_the_bell(dealt(hands=["E A", "B"], countdown="called"), Answer(text="elefante")) is None


def test_the_rest_of_a_half_shared_penalty_goes_to_the_hand_that_it_leaves_smallest():
    game = dealt(hands=["Z A", "B B", "C C", "D D D D"])
    game.answer(0, "Z")
    assert at_the_bell(game, Penalise((1,))) == Penalise((1, 2, 2))
