import pytest

from tavolata.games import RefusedError
from tavolata.games.cracklist import Answer, Choose, Judged, Pass
from tavolata.games.gnammotti import Pick
from tavolata.lab import Scenario


def first_turn():
    game = Scenario("cracklist", 2, starter=0, options={"cards": {"C": 30}}).deal(1)
    game.play(0, Choose(0))
    return game


def test_the_same_seed_deals_the_same_game():
    scenario = Scenario("gnammotti", 3)
    assert scenario.deal(1).events == scenario.deal(1).events != scenario.deal(2).events


def test_answers_go_before_the_referee():
    game = first_turn()
    assert game.play(0, Answer("C", "zzz"))[0].why == "wrong_initial"
    assert game.view(0).board.counts == (9, 8)


@pytest.mark.parametrize(
    ("seat", "move", "code"),
    [
        (1, Pass(), "not_your_turn"),
        (2, Pass(), "no_such_seat"),
        (0, None, "bad_move"),
        (0, Pick(0), "bad_move"),
        (0, Judged("C", "C", "zzz", "zzz", "valid", "listed", ()), "bad_move"),
    ],
)
def test_a_refused_move_changes_nothing(seat, move, code):
    game = first_turn()
    with pytest.raises(RefusedError) as refusal:
        game.play(seat, move)
    assert refusal.value.code == code
    assert (game.events, game.view(0)) == (first_turn().events, first_turn().view(0))


@pytest.mark.parametrize("seat", [-1, 2])
def test_only_seats_have_views(seat):
    with pytest.raises(RefusedError, match="no seat"):
        first_turn().view(seat)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"starter": 2}, "no seat 2"),
        ({"honoured": -1}, "no seat -1"),
        ({"options": {"colour": "red"}}, "colour"),
        ({"options": {"rounds": 2}}, "rounds"),
        ({"options": {"levels": []}}, "3 lists"),
    ],
)
def test_a_scenario_that_could_not_be_played_is_refused_at_once(settings, cause):
    with pytest.raises(RefusedError, match=cause):
        Scenario("cracklist", 2, **settings)
