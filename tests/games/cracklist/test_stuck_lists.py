import pytest

from tavolata.games.cracklist import Choose, Discard, Penalise, Swap
from tests.games.cracklist.dealing import dealt


def test_when_everybody_has_drawn_in_a_row_the_list_is_dropped():
    game = dealt(hands=["A", "B", "C"])
    game.passes(0)
    game.answer(1, "B", "gatto")
    assert game.waiting == ("turn", 2)
    game.time_out()
    assert game.stage.why == "stuck"


def test_whoever_chose_the_dropped_list_chooses_the_next():
    game = dealt(hands=["A B", "C D", "E F"], starter=1)
    game.answer(1, "C")
    game.passes(2, 0, 1)
    assert game.waiting == ("choose", 1)
    game.play(1, Choose(0))
    assert game.board.topic.id != "animals"
    assert game.waiting == ("turn", 2)


def test_an_accepted_answer_clears_the_stuck_set():
    game = dealt(hands=["A", "B", "C D"])
    game.passes(0, 1)
    game.answer(2, "C")
    assert game.board.stuck == ()


def test_a_new_list_clears_the_stuck_set():
    game = dealt(hands=["A", "B", "CRACK D"])
    game.passes(0, 1)
    game.play(2, Discard("CRACK"))
    game.play(2, Choose(0))
    assert game.board.stuck == ()


@pytest.mark.parametrize("move", [Discard("STOP"), Discard("REVERSE"), Swap(opponent=0)])
def test_stop_reverse_and_swap_leave_the_stuck_set_alone(move):
    game = dealt(hands=["A", "STOP REVERSE SWAP", "C"])
    game.passes(0)
    game.play(1, move)
    assert game.board.stuck == (0,)


def test_nobody_is_counted_twice_or_for_being_skipped():
    game = dealt(hands=["A", "STOP B", "C"])
    game.passes(0)
    game.play(1, Discard("STOP"))
    game.passes(0, 1)
    assert game.waiting == ("turn", 2)
    game.passes(2)
    assert game.waiting == ("choose", 0)


def test_being_penalised_is_no_failure():
    game = dealt(hands=["V A", "B", "C"])
    game.answer(0, "V")
    game.play(0, Penalise((1, 2)))
    assert game.board.stuck == ()


def test_the_last_chooser_takes_a_fresh_card_and_play_resumes_after_the_last_who_drew():
    game = dealt(hands=["REVERSE A", "B", "CRACK C", "D"])
    game.play(0, Discard("REVERSE"))
    game.passes(3)
    game.play(2, Discard("CRACK"))
    old_card = game.stage.offer
    game.play(2, Choose(0))
    game.passes(1, 0, 3, 2)
    assert game.waiting == ("choose", 2)
    assert set(game.stage.offer).isdisjoint(old_card)
    game.play(2, Choose(0))
    assert game.waiting == ("turn", 1)
