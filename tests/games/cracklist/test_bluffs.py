"""The options `call_bluffs` and `keeps`, with the real referee on the Italian list of animals."""

import pytest

from tavolata.games.cracklist import Answer, Discard, Keep, Pass
from tavolata.games.cracklist import events as e
from tavolata.kits.cracklist_lists import WordLists
from tavolata.referee import OwnList
from tests.games.cracklist.dealing import dealt, failure

STRICT = {"call_bluffs": True, "keeps": 2}
UNKNOWN = ("bislocco", "brindallo", "bufrasco")


def alone(hand="B B B T A", **table):
    return dealt(hands=[hand, "C D E"], people=(0,), **STRICT | table)


def keep(game, *words):
    for word in words:
        game.answer(0, "B", word)
        game.play(0, Keep())
        game.passes(1)


def bluffed(seats=3, **table):
    game = dealt(hands=["T A"] + ["B C"] * (seats - 1), **STRICT | table)
    game.answer(0, "T", "Totti")
    return game


def test_a_doubtful_answer_goes_straight_to_a_vote_with_its_reason():
    game = bluffed()
    assert game.waiting == ("vote", 1, 2)
    assert "calciatore" in game.stage.claim.known_as


def test_without_the_option_a_doubtful_answer_is_one_more_unknown():
    assert bluffed(call_bluffs=False).waiting == ("window", 1, 2)
    assert bluffed(call_bluffs=False, people=(0,)).waiting == ("keep", 0)


def test_only_the_people_who_are_there_vote_on_it():
    assert bluffed(people=(0, 2)).waiting == ("vote", 2)


def test_a_tie_lets_it_stand_but_silence_does_not():
    tied, silent = bluffed(), bluffed()
    tied.vote(yes=[1], no=[2])
    assert tied.said == ["Totti"]
    assert failure(silent.time_out()) == "doubtful"


def test_an_answer_that_was_voted_in_is_doubted_no_more():
    lists = WordLists()
    lists.remember("animals", "Totti")
    assert bluffed(resources=lists, people=(0,)).said == ["Totti"]


def test_a_childs_doubtful_answer_is_no_bluff():
    assert bluffed(2, paces=("child", "normal")).waiting == ("window", 1)
    game = alone(paces=("child", "normal"))
    with game.refuses("something_else"):
        game.answer(0, "T", "Totti")


@pytest.mark.parametrize("move", [Answer("T", "Totti"), Answer("JOKER", "Totti", "T"), Answer(text="Totti")])
def test_against_bots_alone_a_doubtful_answer_fails(move):
    assert failure(alone("T JOKER A").play(0, move)) == "doubtful"


def test_a_third_unknown_answer_costs_nothing_and_the_turn_goes_on():
    game = alone("B B B JOKER A")
    keep(game, *UNKNOWN[:2])
    for move in (Answer("B", UNKNOWN[2]), Answer("JOKER", UNKNOWN[2], "B")):
        with game.refuses("no_keeps_left"):
            game.play(0, move)
    game.answer(0, "B")
    assert game.said == [*UNKNOWN[:2], "balena"]


def test_an_answer_taken_back_is_not_counted():
    game = alone()
    keep(game, UNKNOWN[0])
    game.answer(0, "B", UNKNOWN[1])
    game.play(0, Pass())
    game.replay([e.TurnBegan(0)])
    game.answer(0, "B", UNKNOWN[1])
    assert game.stage.left == 1


def test_each_round_has_its_own_two():
    game = alone()
    keep(game, *UNKNOWN[:2])
    game.replay([e.RoundDealt((0, 1), (("B", "A"), ("C",)), ()), e.ListChosen(0, game.board.topic), e.TurnBegan(0)])
    game.answer(0, "B", UNKNOWN[2])
    assert game.stage.left == 2


@pytest.mark.parametrize("hand", ["B", "JOKER", "B STOP", "B REVERSE CRACK"])
@pytest.mark.parametrize("text", [UNKNOWN[0], ""])
def test_the_last_letter_is_never_kept_even_with_an_action_card_to_follow(hand, text):
    game = alone(hand, aloud=True)
    with game.refuses("last_needs_known"):
        game.play(0, Answer(hand.split()[0], text, "B"))


def test_a_known_last_letter_and_then_an_action_card_win():
    game = alone("B STOP")
    game.answer(0, "B")
    game.passes(1)
    game.play(0, Discard("STOP"))
    assert game.round_winner == 0


@pytest.mark.parametrize(("text", "why"), [("Bzzzzz", "gibberish"), (" ", "empty"), ("?!", "empty")])
def test_gibberish_and_nothing_still_cost_a_card(text, why):
    assert failure(alone(keeps=0).answer(0, "B", text)) == why


@pytest.mark.parametrize("table", [{"aloud": True}, {"paces": ("relaxed", "normal")}])
def test_a_spoken_answer_is_one_of_the_two(table):
    game = alone(**table)
    keep(game, UNKNOWN[0])
    game.answer(0, "B", "")
    game.passes(1)
    with game.refuses("no_keeps_left"):
        game.answer(0, "B", "")


def test_a_child_may_say_every_answer():
    game = alone("B", paces=("child", "normal"), keeps=0)
    game.answer(0, "B", "")
    assert game.round_winner == 0


def test_there_is_no_limit_with_a_person_to_judge():
    game = dealt(hands=["B", "C D"], keeps=0)
    game.answer(0, "B", UNKNOWN[0])
    assert game.waiting == ("window", 1)


def test_there_is_no_limit_on_a_list_with_no_answers():
    game = alone("B", on="own:Nonna", resources=WordLists("it", [OwnList("Nonna", [])]))
    game.answer(0, "B", UNKNOWN[0])
    game.play(0, Keep())
    assert game.round_winner == 0
