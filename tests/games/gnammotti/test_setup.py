from collections import Counter

import msgspec
import pytest

from tavolata.games.gnammotti import Deck
from tavolata.kits.gnammotti import Options
from tests.games.gnammotti.table import refused, set_up, started

STANDARD = {"head": 8, "feet": 8, "body": 6, "whole": 4, "wolf": 2}
STANDARD |= {"shield": 4, "take": 4, "give": 2, "pause": 2, "vacuum": 2}


def shares(game):
    return [len(plate) for plate in game.board.plates], len(game.board.reserve)


def cards(game):
    state = game.state
    return Counter(card for place in (*state.hands, state.face_up, state.pile, state.discards) for card in place)


def test_there_are_sixteen_figures_of_head_body_and_feet():
    board = started(3).board
    figures = [figure for plate in board.plates for figure in plate]
    assert sorted([figure.creature for figure in figures] + list(board.reserve)) == list(range(16))
    assert {figure.parts for figure in figures} == {("head", "body", "feet")}


@pytest.mark.parametrize(("seats", "each"), [(2, 6), (3, 4), (4, 3), (6, 2)])
def test_twelve_figures_are_shared_equally_and_four_are_the_reserve(seats, each):
    assert shares(started(seats)) == ([each] * seats, 4)


def test_five_players_get_two_each_and_six_are_the_reserve():
    assert shares(started(5)) == ([2] * 5, 6)


def test_any_split_is_allowed_that_leaves_four_in_reserve():
    assert shares(started(3, split=(7, 4, 1))) == ([7, 4, 1], 4)
    assert shares(started(3, split=2)) == ([2, 2, 2], 10)
    with refused("split_too_large"):
        started(3, split=(7, 4, 2))


def test_forty_two_cards_are_shuffled_and_each_player_gets_three():
    game = started(6)
    assert cards(game).total() == 42
    assert game.board.hand_sizes == (3,) * 6
    assert game.state.pile != started(6, seed=1).state.pile


def test_three_different_cards_start_face_up():
    for seed in range(50):
        face_up = started(6, seed).board.face_up
        assert len(face_up) == len(set(face_up)) == 3


def test_a_duplicate_face_up_card_is_discarded_and_replaced():
    states = [started(2, seed).state for seed in range(50)]
    assert any(state.discards for state in states)
    for state in states:
        assert set(state.discards) <= set(state.face_up)
        assert len(state.pile) == 42 - 6 - 3 - len(state.discards)


def test_the_hungriest_starts():
    assert [started(4, starter=seat).awaited.seats for seat in range(4)] == [(0,), (1,), (2,), (3,)]


def test_the_card_counts_are_data():
    assert cards(started(2)) == STANDARD
    options = msgspec.json.decode('{"deck": {"head": 10, "pause": 0}}', type=Options)
    assert cards(started(2, deck=options.deck)) == Counter(STANDARD | {"head": 10, "pause": 0})


def test_duplicates_at_the_deal_fire_no_action_and_may_stay_in_hands():
    games = [started(2, seed) for seed in range(100)]
    assert {"head", "shield"} <= {card for game in games for card in game.state.discards}
    assert any(len(set(game.view(0).hand.cards)) < 3 for game in games)
    for game in games:
        assert set(game.state.discards) <= set(game.board.face_up[:2])
        assert game.plates == [" ".join(["HBF"] * 6)] * 2
        assert (game.board.stage, game.board.shields, game.board.wolves) == ("pick", (0, 0), 0)


def test_chance_picks_the_hungriest_if_the_host_does_not_and_everybody_needs_a_figure():
    assert {started(4, seed).board.turn for seed in range(40)} == {0, 1, 2, 3}
    with refused("split_empty_plate"):
        set_up(split=(3, 0))


def test_the_personalised_pair_is_in_the_deck_only_with_one_named_owner():
    assert "personal" not in cards(started(3, deck=Deck(personal=2)))
    game = started(3, honoured=2)
    assert (cards(game), game.board.honoured) == (STANDARD | {"whole": 2, "personal": 2}, 2)
    with refused("deck_personal_pair"):
        set_up(split=(3, 3), deck=Deck(personal=2))


@pytest.mark.parametrize("deck", [Deck(whole=6, personal=2), Deck(whole=2)])
def test_a_box_keeps_its_whole_figure_cards_if_it_lists_the_personalised_pair_or_has_none_to_spare(deck):
    dealt = cards(started(2, honoured=0, deck=deck))
    assert (dealt["whole"], dealt["personal"]) == (deck.whole, 2)


@pytest.mark.parametrize(("seats", "each"), [(2, 3), (3, 2), (4, 2), (5, 1), (6, 1)])
def test_the_quick_split_is_half_the_rulebooks_rounded_up(seats, each):
    assert shares(started(seats, split="quick"))[0] == [each] * seats


@pytest.mark.parametrize(
    ("code", "setup"),
    [
        ("bad_seat_count", {"seats": 1}),
        ("bad_seat_count", {"seats": 7}),
        ("split_wrong_seats", {"seats": 3, "split": (2, 2)}),
        ("no_such_seat", {"seats": 3, "starter": 3}),
        ("no_such_seat", {"seats": 3, "honoured": -1}),
        ("bad_clock", {"seats": 2, "pick_seconds": 0}),
    ],
)
def test_options_that_do_not_suit_the_party_are_refused(code, setup):
    with refused(code):
        started(**setup)
