"""When the referee says invalid, and when it leaves the answer to the table."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tavolata.referee import WordList
from tests.referee.lists import are_one_answer, english, italian, ruling

ANIMALS = italian("*cane, *capra, *camoscio | rupicapra, cervo, orso bruno", words="beings")
COUNTRIES = english("Colombia, Cuba, Philippines, Austria", kind="closed", words="names")
RHYMES = italian("ambita, unita, !visita", kind="form", words="exact", pattern="ita$", rhyme="ita")
ENDINGS = italian("pallone", kind="form", words="exact", pattern="one$")


@pytest.mark.parametrize("answer", ["", "   ", "?!", "🐶", "\x00"])
def test_an_empty_answer_fails_at_once(answer):
    assert ruling(ANIMALS, answer, "C") == ("invalid", "empty")


@pytest.mark.parametrize("answer", ["cane", "okapi"])
def test_a_wrong_initial_fails_at_once(answer):
    assert ruling(ANIMALS, answer, "G") == ("invalid", "wrong_initial")


@pytest.mark.parametrize("kind", ["open", "subjective"])
def test_missing_from_a_list_does_not_mean_wrong(kind):
    assert ruling(italian("cane", kind=kind), "okapi", "O") == ("unknown", "unlisted")


@pytest.mark.parametrize("answer", ["Paris", "Africa", "Australia", "Cuba 2", "qzzz"])
def test_a_closed_list_refuses_what_it_lacks(answer):
    assert ruling(COUNTRIES, answer) == ("invalid", "not_in_set")


@pytest.mark.parametrize("answer", ["Columbia", "Kuba", "Filipines"])
def test_a_closed_list_does_not_refuse_what_may_be_misspelt(answer):
    assert ruling(COUNTRIES, answer) == ("unknown", "unlisted")


def test_a_form_list_accepts_any_real_word_of_its_shape():
    assert ruling(ENDINGS, "limone") == ("valid", "fits_form")
    assert ruling(ENDINGS, "limoni") == ("invalid", "wrong_form")
    assert ruling(ENDINGS, "sbrifolone") == ("unknown", "unlisted")


@pytest.mark.parametrize("answer", ["visita", "felicità", "felicita'", "qualita", "unità"])
def test_a_rhyme_needs_the_stress(answer):
    assert ruling(RHYMES, answer) == ("invalid", "wrong_stress")


def test_spelling_alone_cannot_vouch_for_a_rhyme():
    assert ruling(RHYMES, "unita") == ("valid", "listed")
    assert ruling(RHYMES, "nascita") == ("unknown", "unlisted")


@pytest.mark.parametrize("answer", ["Qzzz", "asdfgh", "xxxxx", "bcdfg", "jjkjkjk", "q"])
def test_keyboard_noise_is_gibberish(answer):
    assert ruling(ANIMALS, answer) == ("unknown", "gibberish")


@pytest.mark.parametrize("answer", ["xoloitzcuintle", "quetzal", "axolotl", "Schwarzenegger", "gnu", "BMW", "uadi"])
def test_a_strange_real_word_is_not(answer):
    assert ruling(ANIMALS, answer) == ("unknown", "unlisted")


def test_bots_know_only_starred_answers_commonest_first():
    assert [known.text for known in ANIMALS.well_known("c")] == ["cane", "capra", "camoscio"]
    assert ANIMALS.initials == ("C",)


def test_a_hosts_list_matches_like_the_deck_and_bots_know_all_of_it():
    words = WordList.from_answers("it", "In gita", ["panino | tramezzino", "Il Colosseo", "!!!"])
    assert are_one_answer(words, "panini", "tramezzino")
    assert words.initials == ("C", "I", "P")


def test_a_hosts_list_with_no_answers_is_judged_by_the_players():
    words = WordList.from_answers("it", "Scuse", [])
    assert ruling(words, "traffico", "T") == ("unknown", "unlisted")
    assert words.well_known("T") == ()


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(st.text() | st.text("aceilnrsu0129 '’-:&à", max_size=20), st.sampled_from([ANIMALS, COUNTRIES, RHYMES, ENDINGS]))
def test_any_text_gets_a_verdict_and_its_letters_are_the_cards_that_fit(text, words):
    judgement = words.judge(text)
    assert bool(judgement.canonical) == (judgement.reason != "empty")
    assert all(words.judge(text, card).verdict == judgement.verdict for card in judgement.letters)
