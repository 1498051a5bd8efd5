import pytest

from tavolata.games import Match
from tavolata.games.cracklist import RULES, Answer, Choose, Discard, Penalise, Ready
from tests.games.cracklist.dealing import begun, dealt


def after_rounds(*winners, seats=4, **table):
    """None stands for a round that the host cut short."""
    game = begun(seats, **table)
    for winner in winners:
        if winner is not None:
            game.go_out(winner)
            continue
        if game.awaited.kind == "interval":
            game.time_out()
        game.intervene("end_round")
    return game


def result(game):
    return game.outcome and (game.outcome.reason, *game.outcome.winners)


def test_playing_the_last_card_wins_the_round():
    game = dealt(hands=["A", "B C"])
    game.answer(0, "A")
    assert game.round_winner == 0
    assert game.board.wins == (1, 0)


def test_the_winner_picks_the_first_list_of_the_next_round():
    game = after_rounds(2, seats=3)
    for seat in (1, 2):
        game.play(seat, Ready())
    assert game.waiting == ("interval", 0)
    game.play(0, Ready())
    assert game.waiting == ("choose", 2)


def test_a_match_is_three_rounds():
    assert result(after_rounds(0, 1)) is None
    game = after_rounds(0, 1, 0)
    assert game.awaited is None
    with game.refuses("game_over"):
        game.play(0, Ready())


def test_the_most_round_wins_take_the_match():
    assert result(after_rounds(1, 1, 3)) == ("won", 1)


def test_after_one_round_each_the_three_play_a_deciding_round_opened_by_the_last_winner():
    game = after_rounds(3, 0, 2)
    game.time_out()
    assert game.counts == (8, 0, 8, 8)
    game.play(2, Choose(0))
    game.passes(2, 3, 0)
    assert game.waiting == ("choose", 2)
    game.go_out(3)
    assert result(game) == ("won", 3)


def test_whoever_sits_out_the_deciding_round_judges_answers_but_takes_no_penalty():
    game = after_rounds(3, 0, 2, aloud=True)
    game.time_out()
    game.play(2, Choose(0))
    game.state.hands[2] = ["L", "A"]
    game.play(2, Answer("L"))
    assert game.waiting == ("window", 0, 1, 3)
    game.time_out()
    with game.refuses("not_an_opponent"):
        game.play(2, Penalise((1,)))


def test_with_no_referee_every_other_seat_judges_an_answer():
    match = Match(RULES, begun(3).state.setup)
    match.begin()
    match.play(0, Choose(0))
    match.state.hands[0] = ["A", "B"]
    match.play(0, Answer("A", "anything"))
    assert (match.awaited.kind, match.awaited.seats) == ("window", (1, 2))


def test_round_three_is_played_at_two_nil_unless_the_table_stops():
    game = after_rounds(1, 1)
    game.time_out()
    assert game.board.round == 3
    game.intervene("end_game")
    assert result(game) == ("stopped", 1)


@pytest.mark.parametrize("winners", [(0,), (0, 1), (0, 1, 2)])
@pytest.mark.parametrize("is_next_dealt", [False, True])
def test_a_match_stopped_while_the_leader_can_be_caught_has_no_winner(winners, is_next_dealt):
    game = after_rounds(*winners)
    if is_next_dealt:
        game.time_out()
    game.intervene("end_game")
    assert result(game) == ("stopped",)


def test_cards_direction_answers_and_the_stuck_set_reset_but_scores_and_red_cards_stay():
    game = dealt(hands=["REVERSE STOP", "B C", "D E"])
    game.play(0, Discard("REVERSE"))
    game.answer(2, "D")
    game.passes(1)
    game.play(0, Discard("STOP"))
    red = game.state.red
    game.time_out()
    board = game.board
    assert (board.counts, board.pile, board.top) == ((8, 8, 8), 54, None)
    assert (board.direction, board.said, board.stuck) == (1, (), ())
    assert board.wins == (1, 0, 0)
    assert game.state.red == red[3:]


def test_a_team_is_one_seat_whose_first_submission_counts():
    game = dealt(hands=["A B C", "D E"])
    game.answer(0, "A")
    with game.refuses("not_your_turn"):
        game.answer(0, "B")
    assert game.said == ["asino"]


def test_lists_rotate_until_the_host_ends_the_round_with_no_winner():
    game = begun(2, starter=1)
    for _ in range(1000):
        game.time_out()
    assert (game.board.round, game.outcome) == (1, None)
    game.intervene("end_round")
    assert game.board.wins == (0, 0)
    with game.refuses("wrong_stage"):
        game.intervene("end_round")
    game.time_out()
    assert (game.board.round, game.waiting) == (2, ("choose", 1))


def test_a_tie_after_a_round_cut_short_is_played_off_by_the_leaders():
    game = after_rounds(1, 3, None)
    game.time_out()
    assert game.board.playing == (1, 3)
    assert game.waiting == ("choose", 3)


@pytest.mark.parametrize(
    ("winners", "expected"),
    [
        ((None, 2, None), ("won", 2)),
        ((None, None, None), ("drawn", 0, 1, 2, 3)),
        ((0, 1, 3, None), ("drawn", 0, 1, 3)),
    ],
)
def test_rounds_cut_short_score_nothing_and_may_leave_a_draw(winners, expected):
    assert result(after_rounds(*winners)) == expected


def test_a_table_may_play_a_single_round():
    assert result(after_rounds(2, rounds=1)) == ("won", 2)


def test_the_recap_names_the_hardest_answers_and_who_penalised_whom():
    game = dealt(hands=["A Q B", "E C"], rounds=1)
    game.answer(0, "A")
    game.answer(1, "E")
    game.answer(0, "Q")
    assert game.board.recap is None
    game.passes(1)
    game.answer(0, "B")
    assert [gem.text for gem in game.board.recap.gems] == ["quaglia", "elefante", "balena", "asino"]
    assert game.board.recap.dealt == ((0, 3), (0, 0))
