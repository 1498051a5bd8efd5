from collections import Counter

from tavolata.games.gnammotti import Give, Take
from tavolata.games.gnammotti.events import ActionSkipped
from tests.games.gnammotti.table import dealt, refused


def in_play(game):
    state = game.state
    return Counter(card for place in (*state.hands, state.face_up, state.pile, state.discards) for card in place)


def test_take_moves_an_intact_figure_from_an_opponent_never_a_bitten_one():
    game = dealt("H", "HBF HB", "HBF", "HB")
    game.match("take")
    with refused("bad_target"):
        game.play(0, Take(3))
    game.play(0, Take(1))
    assert game.plates == ["H HBF", "HB", "HBF", "HB"]


def test_take_falls_back_on_the_reserve_and_then_on_nothing():
    game = dealt("H", "HB", reserve=1)
    game.match("take")
    assert (game.plates, game.board.reserve) == (["H HBF", "HB"], ())
    assert ActionSkipped(0, "take") in game.match("take")
    assert (game.plates, game.board.turn) == (["H HBF", "HB"], 1)


def test_give_moves_an_own_intact_figure_or_else_one_from_the_reserve_or_else_nothing():
    game = dealt("HBF HB", "H", "F", reserve=1)
    game.match("give")
    game.play(0, Give(2))
    assert (game.plates, len(game.board.reserve)) == (["HB", "H", "F HBF"], 1)
    game.match("give")
    game.play(0, Give(1))
    assert (game.plates, game.board.reserve) == (["HB", "H HBF", "F HBF"], ())
    assert ActionSkipped(0, "give") in game.match("give")
    assert (game.plates, game.board.turn) == (["HB", "H HBF", "F HBF"], 1)


def test_nobody_eats_on_a_pause():
    game = dealt("HBF", "HBF")
    game.match("pause")
    assert (game.plates, game.state.discards[-2:]) == (["HBF", "HBF"], ["pause", "pause"])


def test_the_vacuum_gathers_every_card_with_unplayed_wolves_and_shields():
    game = dealt("HBF", "HBF")
    deck = in_play(game)
    game.match("wolf")
    game.match("shield")
    assert in_play(game).total() == 38
    game.match("vacuum")
    assert (in_play(game), game.board.wolves, game.board.shields) == (deck, 0, (0, 0))


def test_the_vacuum_deals_three_each_and_three_different_cards_face_up():
    game = dealt("HBF", "HBF", "HBF")
    for _ in range(20):
        game.match("vacuum")
        assert game.board.hand_sizes == (3, 3, 3)
        assert len(game.board.face_up) == len(set(game.board.face_up)) == 3


def test_the_personalised_card_is_a_whole_figure_card_that_spares_the_person_pictured():
    game = dealt("HBF", "HBF H", "HB F", honoured=0)
    game.match("personal")
    assert game.plates == ["HBF", "H", "F"]


def test_the_personalised_pair_leaves_the_game_once_matched():
    game = dealt("HBF", "HBF H", honoured=0)
    game.match("personal")
    assert (in_play(game)["personal"], in_play(game).total()) == (0, 40)


def test_take_uses_the_reserve_exactly_when_no_opponent_has_an_intact_figure():
    game = dealt("HBF", "HBF H")
    game.match("take")
    assert (game.plates, len(game.board.reserve)) == (["HBF HBF", "H"], 4)
    game.match("take")
    assert (game.plates, len(game.board.reserve)) == (["HBF HBF HBF", "H"], 3)


def test_taking_the_last_figure_can_win():
    game = dealt("H", "HBF")
    game.match("take")
    assert (game.outcome.reason, game.outcome.winners) == ("won", (0,))


def test_the_last_intact_figure_must_be_given_even_if_that_loses():
    game = dealt("HBF", "H")
    game.match("give")
    assert (game.plates, game.outcome.winners) == (["", "H HBF"], (1,))


def test_a_player_who_is_out_gives_from_the_reserve_but_gets_no_gift():
    game = dealt("", "", "H", "F")
    game.match("give")
    assert game.legal(0) == [Give(2), Give(3)]
    for seat in (0, 1):
        with refused("bad_target"):
            game.play(0, Give(seat))
    game.play(0, Give(3))
    assert (game.plates, len(game.board.reserve)) == (["", "", "H", "F HBF"], 3)


def test_a_pause_skips_no_turn_gives_no_immunity_and_leaves_the_wolf():
    game = dealt("H H F", "HBF")
    game.match("wolf")
    game.match("pause")
    assert (game.board.turn, game.board.wolves) == (1, 1)
    game.match("head", by=1)
    assert (game.plates[0], game.board.turn) == ("F", 0)


def test_the_vacuum_takes_its_own_pair_but_no_figure_and_no_spent_personalised_pair():
    game = dealt("HBF", "HBF HB", "HB F", honoured=0)
    game.match("personal")
    game.match("vacuum")
    assert (in_play(game)["vacuum"], in_play(game)["personal"]) == (2, 0)
    assert (game.plates, len(game.board.reserve), game.board.turn) == (["HBF", "HB", "F"], 4, 1)


def test_whoever_matches_somebody_elses_personalised_card_eats_too():
    game = dealt("HBF H", "HBF H", "HBF H", honoured=2)
    game.match("personal")
    assert game.plates == ["H", "H", "HBF H"]
