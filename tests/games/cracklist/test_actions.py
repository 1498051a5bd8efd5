import pytest

from tavolata.games.cracklist import RULES, Choose, Discard, Pass, Swap
from tavolata.games.cracklist.state import Trade
from tests.games.cracklist.dealing import dealt


@pytest.mark.parametrize("move", [Discard("CRACK"), Discard("STOP"), Discard("REVERSE"), Swap(1, give="A")])
def test_on_their_own_turn_a_player_may_discard_an_action_with_no_answer(move):
    game = dealt(hands=["A CRACK STOP REVERSE SWAP"] * 2)
    with game.refuses("not_your_turn"):
        game.play(1, move)
    game.play(0, move)
    assert game.counts == (4, 5)
    assert game.said == []


def test_crack_list_lets_its_player_pick_a_new_list():
    game = dealt(hands=["A B", "CRACK C"])
    game.answer(0, "A")
    game.play(1, Discard("CRACK"))
    offer = game.stage.offer
    game.play(1, Choose(2))
    assert game.board.topic == offer[2]


def test_after_crack_list_the_next_player_goes():
    game = dealt(hands=["CRACK A", "B C", "D E"])
    game.play(0, Discard("CRACK"))
    game.play(0, Choose(0))
    assert game.waiting == ("turn", 1)


def test_nobody_goes_out_on_crack_list():
    game = dealt(hands=["CRACK", "A B"])
    with game.refuses("crack_last"):
        game.play(0, Discard("CRACK"))


def test_stop_makes_the_next_player_miss_a_turn():
    game = dealt(hands=["STOP A", "B C", "D E"])
    game.play(0, Discard("STOP"))
    assert game.waiting == ("turn", 2)


def test_reverse_flips_the_direction():
    game = dealt(hands=["REVERSE A", "B C", "REVERSE D", "E F"])
    game.play(0, Discard("REVERSE"))
    game.answer(3, "E")
    game.play(2, Discard("REVERSE"))
    assert game.waiting == ("turn", 3)


@pytest.mark.parametrize(("give", "hands"), [(None, ["E", "C D", "A B"]), ("B", ["A E", "C D", "B"])])
def test_swap_trades_the_whole_hand_or_one_card_with_a_chosen_opponent(give, hands):
    game = dealt(hands=["SWAP A B", "C D", "E"])
    game.play(0, Swap(opponent=2, give=give))
    assert [game.hand(seat) for seat in range(3)] == hands


def test_going_out_on_swap_gives_the_round_away():
    game = dealt(hands=["SWAP", "A B", "C D"])
    game.play(0, Swap(opponent=2))
    assert game.round_winner == 2


def test_a_lone_crack_list_leaves_only_drawing():
    game = dealt(hands=["CRACK", "A B"], pile="M")
    assert game.legal(0) == [Pass()]
    game.play(0, Pass())
    assert game.hand(0) == "M CRACK"
    assert game.waiting == ("turn", 1)


def test_of_two_crack_lists_one_may_be_played():
    game = dealt(hands=["CRACK CRACK", "A B"])
    game.play(0, Discard("CRACK"))
    game.play(0, Choose(0))
    game.play(1, Pass())
    assert game.legal(0) == [Pass()]


def test_a_lone_swap_may_be_kept_or_name_who_scores_and_picks_the_next_list():
    game = dealt(hands=["SWAP", "A B", "C D"])
    assert game.legal(0) == [Swap(1), Swap(2), Pass()]
    game.play(0, Swap(opponent=1))
    game.time_out()
    assert game.board.wins == (0, 1, 0)
    assert game.waiting == ("choose", 1)


@pytest.mark.parametrize("card", ["STOP", "REVERSE"])
def test_going_out_on_stop_or_reverse_wins(card):
    game = dealt(hands=[card, "A B"])
    game.play(0, Discard(card))
    assert game.round_winner == 0


def test_the_swap_is_discarded_before_hands_are_traded():
    game = dealt(hands=["SWAP A", "B C D"])
    with game.refuses("card_not_held"):
        game.play(0, Swap(opponent=1, give="SWAP"))
    game.play(0, Swap(opponent=1))
    assert (game.hand(0), game.hand(1), game.board.top) == ("B C D", "A", "SWAP")


def test_the_card_taken_is_blind_and_never_the_one_given():
    taken = set()
    for seed in range(20):
        game = dealt(hands=["SWAP Q", "B C D"], seed=seed)
        game.play(0, Swap(opponent=1, give="Q"))
        taken.add(game.hand(0))
    assert taken == {"B", "C", "D"}


def test_only_the_two_who_swap_see_the_cards():
    one, other = dealt(hands=["SWAP Q", "B", "E F"]), dealt(hands=["SWAP X", "C", "E F"])
    news = [*map(RULES.announce, one.play(0, Swap(opponent=1, give="Q")))]
    assert news == [*map(RULES.announce, other.play(0, Swap(opponent=1, give="X")))]
    assert one.view(2) == other.view(2)
    assert [one.view(seat).hand.trade for seat in range(3)] == [Trade("Q", "B"), Trade("B", "Q"), None]


def test_the_player_picks_hand_or_card_and_the_swap_cannot_be_refused_or_skipped():
    game = dealt(hands=["SWAP A", "B C", "D E"])
    assert [move for move in game.legal(0) if isinstance(move, Swap)] == [Swap(1), Swap(1, "A"), Swap(2), Swap(2, "A")]
    for nobody in (0, 3, -1):
        with game.refuses("not_an_opponent"):
            game.play(0, Swap(opponent=nobody))
    game.play(0, Swap(opponent=2))
    assert game.legal(2) == []
    assert game.waiting == ("turn", 1)


def test_with_two_players_reverse_changes_nothing():
    game = dealt(hands=["REVERSE A", "B C"])
    game.play(0, Discard("REVERSE"))
    assert game.waiting == ("turn", 1)


def test_with_two_players_stop_plays_again_and_cannot_be_countered():
    game = dealt(hands=["STOP A", "STOP B"])
    game.play(0, Discard("STOP"))
    with game.refuses("not_your_turn"):
        game.play(1, Discard("STOP"))
    assert game.waiting == ("turn", 0)
    assert game.counts == (1, 2)


def test_after_crack_list_the_old_list_cannot_be_kept():
    game = dealt(hands=["CRACK A", "B C"])
    game.play(0, Discard("CRACK"))
    assert game.legal(0) == [Choose(0), Choose(1), Choose(2)]
    assert game.board.topic not in game.stage.offer
    with game.refuses("wrong_stage"):
        game.play(0, Pass())
