import pytest

from tavolata.games.gnammotti import Shield
from tests.games.gnammotti.table import dealt, refused


def shielded(*plates, **options):
    """Seat 1 holds a shield."""
    game = dealt(*plates, **options)
    game.match("shield", by=1)
    return game


def test_whoever_matches_a_shield_keeps_the_pair():
    game = shielded("HBF", "HBF")
    state = game.state
    assert game.board.shields == (0, 1)
    assert sum(place.count("shield") for place in (*state.hands, state.pile, state.discards, state.face_up)) == 2


def test_the_holder_chooses_which_eat_card_to_escape_and_the_shield_is_then_discarded():
    game = shielded("HBF", "HBF")
    game.match("head")
    game.bite(1, "HBF-H")
    assert (game.plates[1], game.board.shields[1]) == ("BF", 1)
    game.match("feet")
    game.play(1, Shield())
    assert (game.plates[1], game.board.shields[1]) == ("BF", 0)
    assert game.state.discards[-2:] == ["shield", "shield"]


def test_a_shield_stops_the_whole_figure_card():
    game = shielded("HBF", "HBF")
    game.match("whole")
    game.play(1, Shield())
    assert game.plates == ["HBF", "HBF"]


@pytest.mark.parametrize("card", ["whole", "personal"])
def test_a_shield_stops_all_of_a_doubled_card_for_its_holder_only(card):
    game = shielded("HBF", "HBF HBF", "HBF HBF H", honoured=0)
    game.match("wolf")
    game.match(card)
    game.play(1, Shield())
    assert (game.plates, game.board.wolves) == (["HBF", "HBF HBF", "H"], 0)


def test_a_shield_is_offered_after_the_match_before_the_first_bite_and_only_against_a_loss():
    game = shielded("HBF", "HBF HB H")
    assert Shield() not in game.legal(1)
    game.match("wolf")
    game.match("head")
    assert Shield() in game.legal(1)
    game.bite(1, "HBF-H")
    with refused("shield_too_late"):
        game.play(1, Shield())

    game = shielded("HBF", "BF")
    game.match("head")
    assert (game.board.stage, game.board.shields[1]) == ("pick", 1)


def test_shields_are_public_add_up_and_outlast_the_last_piece():
    game = shielded("HBF", "H", "HBF")
    game.match("shield", by=1)
    game.match("head")
    game.bite(1, "H-H")
    assert (game.plates[1], game.view(2).board.shields) == ("", (0, 2, 0))


def test_a_shield_stops_neither_a_theft_nor_the_vacuum():
    game = shielded("H", "HBF H")
    game.match("take")
    assert (game.plates, game.board.shields) == (["H HBF", "H"], (0, 1))
    game.match("vacuum")
    assert game.board.shields == (0, 0)
