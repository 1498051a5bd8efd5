from collections import Counter

import pytest

from tavolata.games.gnammotti import Pick, Shield
from tavolata.games.gnammotti.cards import CARDS
from tavolata.games.gnammotti.events import CardPicked, DiscardsReshuffled
from tests.games.gnammotti.table import dealt, randomly, refused, started


def test_a_turn_starts_by_topping_the_hand_up_from_the_pile():
    game = started(3, starter=0)
    game.state.face_up.clear()
    top, pile = game.state.pile[-1], game.board.pile
    game.play(0, Pick(0))
    assert (game.state.hands[1][-1], game.board.hand_sizes[1], game.board.pile) == (top, 3, pile - 1)


def test_the_pick_is_a_random_card_of_the_left_neighbour():
    picked = Counter()
    for seed in range(300):
        game = started(3, seed, starter=2)
        game.state.hands[0] = ["head", "wolf", "pause"]
        event = game.play(2, Pick(0))[0]
        picked[event.holder, event.card] += 1
    assert set(picked) == {(0, "head"), (0, "wolf"), (0, "pause")}
    assert min(picked.values()) > 70


def test_a_card_without_a_match_joins_the_table_and_ends_the_turn():
    game = dealt("HBF", "HBF")
    game.pick("whole", matching=False)
    assert (game.board.face_up[-1], game.board.turn, game.plates) == ("whole", 1, ["HBF", "HBF"])


def test_a_match_acts_is_discarded_and_ends_the_turn():
    game = dealt("HBF", "HBF")
    game.match("head")
    assert (game.plates, game.board.turn) == (["HBF", "BF"], 1)
    assert game.state.discards[-2:] == ["head", "head"]
    assert "head" not in game.board.face_up


def test_the_shuffled_discards_replace_an_empty_pile():
    game = started(2, starter=0)
    state = game.state
    state.discards, state.pile, state.face_up = sorted(state.discards + state.pile + state.face_up), [], []
    discards = list(state.discards)
    [shuffle] = [event for event in game.play(0, Pick(0)) if isinstance(event, DiscardsReshuffled)]
    assert sorted(shuffle.pile) == discards != list(shuffle.pile)
    assert (game.board.pile, game.board.discards) == (len(discards) - 1, 0)


def test_the_picker_acts_and_the_neighbour_who_held_the_card_is_an_opponent():
    game = dealt("HBF", "HBF", "HBF")
    game.match("feet", by=1)
    assert game.plates == ["HB", "HBF", "HB"]


def test_the_neighbour_who_was_picked_from_plays_next():
    game = dealt("HBF", "HBF", "HBF")
    picks = [game.pick("pause", matching=False)[0] for _ in range(4)]
    assert [(pick.seat, pick.holder) for pick in picks] == [(0, 1), (1, 2), (2, 0), (0, 1)]


def test_a_hand_is_refilled_only_when_its_own_turn_starts_and_without_asking():
    game = dealt("HBF", "HBF HB")
    game.match("head")
    assert game.board.hand_sizes == (3, 2)
    game.bite(1, "HB-H")
    assert (game.board.hand_sizes, game.legal(1)) == ((3, 3), [Pick(0), Pick(1), Pick(2)])


def test_the_neighbour_always_holds_out_three_cards():
    for seats in range(2, 7):
        game = started(seats, seats)
        boards = [game.board for _ in randomly(game)]
        assert {board.hand_sizes[board.holder] for board in boards if board.stage == "pick"} == {3}


def test_a_player_sees_their_own_hand_and_no_back_is_better_than_another():
    games = [started(2, starter=0) for _ in range(3)]
    assert games[0].view(1).hand.cards == tuple(sorted(games[0].state.hands[1]))
    assert games[0].legal(1) == []
    assert len({game.play(0, Pick(back))[0].card for back, game in enumerate(games)}) == 1


def test_the_table_is_never_refilled_and_holds_one_card_of_a_kind():
    game = dealt("HBF", "HBF")
    game.state.face_up.clear()
    game.match("pause")
    assert game.board.face_up == ()
    game = started(2)
    tables = [game.board.face_up for _ in randomly(game)]
    assert all(len(set(table)) == len(table) for table in tables)
    assert max(map(len, tables)) > 3


def test_only_head_feet_body_whole_and_personalised_cards_make_anybody_eat():
    def feeds(card):
        game = dealt("HBF HBF", "HBF HBF", honoured=0)
        game.match(card)
        game.time_out([1] if game.board.stage == "bite" else [])
        return game.board.fed[0][1] > 0

    assert set(filter(feeds, CARDS)) == {"head", "feet", "body", "whole", "personal"}


def test_a_move_out_of_turn_out_of_stage_or_out_of_range_is_refused_and_changes_nothing():
    game = dealt("HBF", "HBF")
    before = game.board
    for code, seat, command in [
        ("not_your_turn", 1, Pick(0)),
        ("wrong_stage", 0, Shield()),
        ("no_such_card", 0, Pick(3)),
        ("no_such_card", 0, Pick(-1)),
    ]:
        with refused(code):
            game.play(seat, command)
    assert game.board == before


def test_an_absent_player_picks_at_random_loses_least_and_shields_only_to_stay_in():
    assert isinstance(started(2).time_out()[0], CardPicked)

    game = dealt("HBF", "H HBF", "H", "H F")
    game.state.shields = [0, 0, 1, 1]
    game.match("head")
    game.time_out()
    assert (game.plates, game.board.shields) == (["HBF", "H BF", "H", "F"], (0, 0, 0, 1))


@pytest.mark.parametrize("card", ["head", "take", "give"])
def test_running_out_of_time_settles_a_doubled_bite_a_theft_or_a_gift(card):
    game = dealt("HBF", "HBF HBF HB H", "HBF HBF")
    game.match("wolf")
    game.match(card)
    before = game.plates
    assert game.board.resolving == card
    game.time_out()
    assert (game.board.stage, game.board.turn) == ("pick", 1)
    assert game.plates != before
