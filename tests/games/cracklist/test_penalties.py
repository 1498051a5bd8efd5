import pytest

from tavolata.games.cracklist import Penalise
from tests.games.cracklist.dealing import begun, dealt


def splits(letter):
    """Every way to share this letter's penalty among three opponents, as the cards that each of them gets."""

    def played():
        game = dealt(hands=[f"{letter} A", "B", "C", "D"])
        game.answer(0, letter)
        return game

    found = set()
    for move in played().legal(0):
        game = played()
        game.play(0, move)
        found.add("".join(str(count - 1) for count in game.counts[1:]))
    return found


def test_penalty_cards_go_from_the_pile_to_opponents_hands():
    game = dealt(hands=["V A", "B", "C"], pile="X Y Z")
    game.answer(0, "V")
    game.play(0, Penalise((1, 2)))
    assert [game.hand(seat) for seat in range(3)] == ["A", "B X", "C Y"]
    assert game.board.pile == 1


@pytest.mark.parametrize("letter", "LOUW")
def test_l_o_u_w_give_one_card_to_one_opponent(letter):
    assert splits(letter) == {"100", "010", "001"}


@pytest.mark.parametrize("letter", "JKNV")
def test_j_k_n_v_give_two_cards_split_freely(letter):
    assert splits(letter) == {"200", "020", "002", "110", "101", "011"}


@pytest.mark.parametrize("letter", "QXYZ")
def test_q_x_y_z_give_three_cards_split_freely(letter):
    assert splits(letter) == {"300", "030", "003", "210", "201", "120", "021", "102", "012", "111"}


@pytest.mark.parametrize("letter", "ABCDEFGHIMPRST")
def test_the_other_fourteen_letters_carry_no_penalty(letter):
    game = dealt(hands=[f"{letter} A", "B", "C"])
    game.answer(0, letter)
    assert game.counts == (1, 1, 1)
    assert game.waiting == ("turn", 1)


def test_penalties_are_compulsory_and_never_for_oneself():
    game = dealt(hands=["V A", "B", "C"])
    game.answer(0, "V")
    for targets in [(), (1,), (1, 1, 2)]:
        with game.refuses("penalty_count"):
            game.play(0, Penalise(targets))
    with game.refuses("not_an_opponent"):
        game.play(0, Penalise((0, 1)))
    with game.refuses("wrong_stage"):
        game.passes(0)


def test_a_single_opponent_takes_the_whole_penalty_unasked():
    game = dealt(hands=["Z A", "B"])
    game.answer(0, "Z")
    assert game.counts == (1, 4)


def test_a_victim_misses_no_turn():
    game = dealt(hands=["L A", "B", "C"])
    game.answer(0, "L")
    game.play(0, Penalise((1,)))
    assert game.waiting == ("turn", 1)


def test_a_penalty_letter_as_last_card_wins_and_deals_nothing():
    game = dealt(hands=["Z", "B", "C"])
    game.answer(0, "Z")
    assert game.round_winner == 0
    assert game.counts == (0, 1, 1)


def test_the_discards_become_the_pile_even_midway_through_a_penalty():
    game = dealt(hands=["A Z E", "B C"], pile="M")
    game.answer(0, "A")
    game.answer(1, "B")
    game.answer(0, "Z")
    assert game.counts == (1, 4)
    assert sorted(game.state.hands[1] + game.state.pile) == ["A", "B", "C", "M", "Z"]


@pytest.mark.parametrize(("starter", "counts"), [(0, (1, 4, 2)), (1, (3, 1, 3))])
def test_with_both_piles_empty_what_exists_is_dealt_in_turn_order(starter, counts):
    game = dealt(hands=["Z A"] * 3, pile="M", starter=starter)
    game.answer(starter, "Z")
    game.play(starter, Penalise((2, 1, 1) if starter == 0 else (0, 0, 2)))
    assert game.counts == counts
    assert game.waiting == ("turn", starter + 1)


def test_a_failure_counts_even_with_nothing_to_draw():
    game = dealt(hands=["A", "B"], pile="")
    game.passes(0, 1)
    assert game.counts == (1, 1)
    assert game.waiting == ("choose", 0)


def test_play_goes_on_with_an_empty_pile_after_eight_players_pass_fifteen_times_each():
    game = begun(8)
    for _ in range(15):
        game.time_out()
        game.passes(*range(8))
    game.time_out()
    assert (game.board.pile, sum(game.counts)) == (0, 78)
    assert game.waiting == ("turn", 0)
    assert len(game.legal(0)) > 1


def test_the_table_may_change_the_penalty_letters():
    game = dealt(hands=["H A", "Z B"], penalties={"H": 2})
    game.answer(0, "H")
    game.answer(1, "Z")
    assert game.counts == (1, 3)
    assert game.board.penalties == "0000000" + "2" + "0" * 18
