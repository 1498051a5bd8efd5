from itertools import islice

import pytest

from tavolata.games import Outcome
from tavolata.games.gnammotti import Pick
from tavolata.games.gnammotti.cards import CARDS
from tests.games.gnammotti.table import dealt, randomly, refused, started


def test_a_player_with_no_pieces_still_picks_and_makes_the_others_eat():
    game = dealt("HBF", "H", "HBF")
    game.match("head")
    assert (game.plates[1], game.awaited.seats) == ("", (1,))
    game.match("feet", by=1)
    assert game.plates == ["HB", "", "B"]


def test_only_take_brings_a_player_back():
    def is_back(card, by):
        game = dealt("", "HBF HBF", "HBF HBF", honoured=0)
        game.match(card, by=by)
        game.time_out([] if game.board.stage == "pick" else None)
        return game.plates[0] != ""

    assert [(card, by) for card in CARDS for by in range(3) if is_back(card, by)] == [("take", 0)]


def test_the_only_player_with_pieces_wins():
    game = dealt("", "H", "H F")
    game.match("head")
    assert (game.outcome, game.awaited) == (Outcome("won", (2,), turns=1), None)


def test_losing_the_last_pieces_together_is_a_draw():
    game = dealt("", "H", "HB")
    game.match("whole")
    assert game.outcome.reason == "drawn"


def test_the_end_is_checked_after_each_whole_action_with_no_last_chance():
    game = dealt("", "H", "H HB", "H")
    game.match("head")
    assert game.outcome is None
    game.bite(2, "H-H")
    assert game.outcome.winners == (2,)
    with refused("game_over"):
        game.play(1, Pick(0))


def test_a_draw_needs_an_empty_spared_plate_and_is_shared_by_those_who_just_ate():
    game = dealt("", "H", "", "H")
    game.match("head")
    assert (game.outcome.reason, game.outcome.winners) == ("drawn", (1, 3))
    game = dealt("H", "H", honoured=1)
    game.match("personal")
    assert (game.outcome.reason, game.outcome.winners) == ("won", (1,))


def test_no_turn_limit_ends_a_game():
    game = dealt("H", "H")
    for _ in range(3000):
        game.pick("pause", matching=False)
    assert (game.board.picks, game.outcome) == (3000, None)


@pytest.mark.parametrize("seats", range(2, 7))
def test_random_games_end(seats):
    for seed in range(40):
        game = started(seats, seed)
        list(islice(randomly(game), 2000))
        assert game.outcome


def test_a_stopped_game_has_no_winner_whoever_is_ahead():
    game = dealt("HB", "H", "H F")
    with refused("no_rounds"):
        game.intervene("end_round")
    game.intervene("end_game")
    assert (game.outcome.reason, game.outcome.winners) == ("stopped", ())
