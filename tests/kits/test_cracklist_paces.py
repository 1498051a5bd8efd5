"""What a relaxed or a child's seat changes, and the answers that the referee suggests."""

import pytest

from tavolata import lab
from tavolata.games import RefusedError
from tavolata.games.cracklist import RULES, Answer, Choose, Discard, DropList, Hint
from tavolata.games.cracklist.cards import CHILD_HAND_SIZE
from tavolata.games.cracklist.events import Hinted
from tavolata.kits.cracklist import KIT
from tavolata.kits.cracklist_lists import WordLists
from tests.games.cracklist.dealing import begun, dealt, failure

CHILD = ("child", "normal")


def could_say(game, seat):
    advice = KIT.advise(game.state, seat, game.view(seat).hand, game.context.resources).could_say
    return {answer.letter: answer.text for answer in advice.answers} if advice else {}


@pytest.mark.parametrize(("language", "hardest"), [("it", "HJKQUWXYZ"), ("en", "IJKNQUVXYZ")])
def test_a_child_is_dealt_fewer_cards_and_none_of_the_hardest_letters(language, hardest):
    for seed in range(20):
        game = begun(2, paces=CHILD, seed=seed, resources=WordLists(language))
        assert game.counts == (CHILD_HAND_SIZE, 8)
        assert set(game.state.hands[0]).isdisjoint(hardest)


def test_a_child_draws_past_the_hardest_letters_while_the_pile_has_others():
    game = dealt(["A", "B"], pile="Q M X Z", paces=CHILD)
    game.passes(0, 1)
    assert (game.hand(0), game.hand(1)) == ("A M", "B Q")
    game.play(0, Choose(0))
    game.passes(0)
    assert game.hand(0) == "A M X"


def test_a_new_pace_leaves_the_decision_standing_and_changes_cards_from_the_next_deal():
    game = dealt(["A", "B"], pile="Q M")
    before = game.awaited
    assert KIT.repace(game.state, ("normal", "normal")) is None
    game.play(1, KIT.repace(game.state, CHILD))
    assert game.awaited == before
    game.passes(0)
    assert game.hand(0) == "A Q"
    game.go_out(1)
    game.time_out()
    assert game.counts == (CHILD_HAND_SIZE, 8)


@pytest.mark.parametrize("pace", ["relaxed", "child"])
def test_a_gentler_seat_is_warned_of_a_repeat(pace):
    game = dealt(["G A", "G B"], paces=("normal", pace))
    game.answer(0, "G")
    with game.refuses("already_said"):
        game.answer(1, "G", "gatti")


def test_only_the_gentler_seat_answers_out_loud_and_only_its_letter_may_be_an_unheard_repeat():
    game = dealt(["G A A A", "G B C"], paces=("relaxed", "normal"))
    game.answer(0, "G", "")
    assert game.waiting == ("window", 1)
    game.time_out()
    assert failure(game.answer(1, "B", "")) == "empty"
    game.answer(0, "A")
    game.answer(1, "G")
    assert game.waiting == ("window", 0)


def test_a_hint_is_private_new_and_right():
    game = dealt(["C C G", "B B"], paces=CHILD)
    given = []
    for _ in range(2):
        [event] = game.play(0, Hint("C"))
        assert (RULES.announce(event), game.view(1).hand.hint) == (Hinted(0), None)
        with game.refuses("already_hinted"):
            game.play(0, Hint())
        given.append(game.view(0).hand.hint.text)
        game.play(0, Answer("C", given[-1]))
        game.passes(1)
        assert game.view(0).hand.hint is None
    assert len(set(game.said)) == 2


@pytest.mark.parametrize(
    ("hand", "seat", "paces", "code"),
    [
        ("A", 0, ("relaxed", "child"), "not_a_child"),
        ("A", 1, ("child",) * 2, "not_your_turn"),
        ("STOP", 0, CHILD, "no_hint"),
    ],
)
def test_a_hint_is_refused_at_no_cost(hand, seat, paces, code):
    game = dealt([hand, "B"], paces=paces)
    with game.refuses(code):
        game.play(seat, Hint())


def test_answers_for_the_letters_that_were_stuck_come_when_the_list_closes_and_go_at_the_next_play():
    game = dealt(["C G STOP", "C CRACK B"])
    game.passes(0)
    game.answer(1, "C")
    game.answer(0, "G")
    assert could_say(game, 0) == {}
    game.play(1, Discard("CRACK"))
    missed = could_say(game, 0)
    assert (list(missed), could_say(game, 1)) == (["C"], {})
    judgement = game.context.resources.judge("animals", missed["C"], "C")
    assert (judgement.verdict, judgement.canonical != "cane") == ("valid", True)
    game.play(1, Choose(0))
    assert could_say(game, 0) == missed
    game.passes(0)
    assert could_say(game, 0) == {}


def test_a_list_also_closes_by_agreement_and_with_the_round():
    game = dealt(["A", "B"])
    for seat in (0, 1):
        game.play(seat, DropList())
    assert [list(could_say(game, seat)) for seat in (0, 1)] == [["A"], ["B"]]
    game = dealt(["A", "B"])
    game.passes(0)
    game.answer(1, "B")
    assert list(could_say(game, 0)) == ["A"]


def test_the_lab_seats_a_child():
    assert lab.Scenario("cracklist", 2, paces=CHILD).deal(0).view(0).board.counts == (CHILD_HAND_SIZE, 8)
    for paces in (["child"], ["child", "baby"]):
        with pytest.raises(RefusedError, match="pace"):
            lab.Scenario("cracklist", 2, paces=paces)
