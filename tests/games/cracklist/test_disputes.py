import pytest

from tavolata.games.cracklist import Accept, Answer, Appeal, Challenge, Keep, Pass, Vote
from tests.games.cracklist.dealing import dealt, failure


def doubted(seats, hand="T A", **table):
    """Seat 0 has offered a table as an animal, which the referee does not know."""
    game = dealt(hands=[hand] + ["B C"] * (seats - 1), **table)
    game.answer(0, "T", "tavolo")
    return game


def challenged(seats, hand="T A", **table):
    game = doubted(seats, hand, **table)
    game.play(1, Challenge())
    return game


@pytest.mark.parametrize("opponent", [1, 2])
def test_any_opponent_may_challenge(opponent):
    game = doubted(3)
    with game.refuses("own_answer"):
        game.play(0, Challenge())
    game.play(opponent, Challenge())
    assert game.waiting == ("vote", 1, 2)


@pytest.mark.parametrize(("yes", "no", "cards"), [([1, 2], [3], 1), ([1], [2, 3], 3)])
def test_a_disputed_answer_needs_a_majority(yes, no, cards):
    game = challenged(4)
    game.vote(yes=yes, no=no)
    assert game.counts[0] == cards
    assert game.waiting == ("turn", 1)


def test_a_verified_answer_stands_at_once():
    game = dealt(hands=["A B", "C D"])
    game.answer(0, "A")
    assert game.said == ["asino"]
    with game.refuses("wrong_stage"):
        game.play(1, Challenge())


def test_an_unknown_answer_stands_after_five_seconds_of_silence():
    game = doubted(3)
    assert (game.awaited.seconds, game.said) == (5, [])
    game.time_out()
    assert game.said == ["tavolo"]


def test_the_window_closes_once_every_human_opponent_has_accepted():
    game = doubted(4, people=(0, 1, 3))
    game.play(3, Accept())
    with game.refuses("already_answered"):
        game.play(3, Accept())
    assert game.waiting == ("window", 1)
    game.play(1, Accept())
    assert game.said == ["tavolo"]


def test_simultaneous_challenges_merge():
    game = doubted(3)
    asked = game.awaited.decision
    game.play(1, Challenge())
    assert game.awaited.decision == asked
    game.play(2, Challenge())
    assert game.stage.challengers == (1, 2)
    assert game.waiting == ("vote", 1, 2)


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_whoever_comes_back_in_time_to_challenge_is_awaited_in_the_vote(order):
    game = doubted(3, people=(0, 1))
    for seat in order:
        game.play(seat, Challenge())
    assert game.waiting == ("vote", 1, 2)


@pytest.mark.parametrize(("text", "advice"), [("Albania", "valid"), ("Atlantide", "invalid")])
def test_the_table_may_want_a_window_on_every_answer_with_the_referee_advising(text, advice):
    game = dealt(hands=["A B", "C D"], on="countries", window="always")
    game.answer(0, "A", text)
    assert game.waiting == ("window", 1)
    assert game.stage.claim.verdict == advice


def test_penalties_are_dealt_only_after_the_window_has_closed():
    game = dealt(hands=["Z A", "B C"])
    game.answer(0, "Z", "zaino")
    assert game.counts == (2, 2)
    game.play(1, Accept())
    assert game.counts == (1, 5)
    with game.refuses("wrong_stage"):
        game.play(1, Challenge())


def test_on_the_last_card_the_window_is_twice_as_long_and_the_win_waits():
    game = doubted(2, hand="T")
    assert (game.awaited.seconds, game.round_winner) == (10, None)
    game.time_out()
    assert game.round_winner == 0


def test_a_rejected_last_card_leaves_two_in_hand():
    game = challenged(2, hand="T")
    game.vote(no=[1])
    assert game.hand(0) == "M T"


def test_a_failed_challenge_costs_nothing():
    game = challenged(3)
    game.vote(no=[1], yes=[2])
    assert game.counts == (1, 2, 2)
    assert game.waiting == ("turn", 1)


@pytest.mark.parametrize(
    ("ballots", "stands"),
    [
        ({"yes": [1], "no": [2], "abstain": [3]}, True),
        ({"abstain": [1, 2, 3]}, True),
        ({"no": [1], "abstain": [2, 3]}, False),
    ],
)
def test_a_tie_lets_the_answer_stand_and_abstentions_are_ignored(ballots, stands):
    game = challenged(4)
    game.vote(**ballots)
    assert game.counts[0] == (1 if stands else 3)


def test_only_opponents_vote_and_each_once():
    game = challenged(3)
    with game.refuses("own_answer"):
        game.play(0, Vote("yes"))
    game.vote(no=[1])
    with game.refuses("already_answered"):
        game.vote(no=[1])


def test_a_vote_closes_when_its_last_missing_voter_is_timed_out():
    game = challenged(3)
    game.vote(no=[1])
    assert failure(game.time_out([2])) == "voted_down"


@pytest.mark.parametrize(("ballot", "cards"), [("yes", 1), ("no", 3)])
def test_with_two_players_the_opponent_decides(ballot, cards):
    game = challenged(2)
    game.play(1, Vote(ballot))
    assert game.counts == (cards, 2)


@pytest.mark.parametrize(("ballot", "cards"), [("yes", 1), ("no", 3)])
def test_an_answer_refused_on_its_meaning_may_be_appealed_to_a_vote(ballot, cards):
    game = dealt(hands=["A B", "C D"], on="countries")
    game.answer(0, "A", "Atlantide")
    assert (game.stage.claim.verdict, game.stage.claim.reason) == ("invalid", "not_in_set")
    assert (game.legal(0), game.legal(1)) == ([Appeal(), Pass()], [])
    game.play(0, Appeal())
    game.play(1, Vote(ballot))
    assert game.counts == (cards, 2)


def test_bots_have_no_vote_while_a_person_can_vote():
    assert challenged(4, people=(0, 1)).waiting == ("vote", 1)


def test_among_bots_gibberish_is_refused():
    game = dealt(hands=["Q A", "B C"], people=(0,))
    assert failure(game.answer(0, "Q", "Qzzz")) == "gibberish"


def test_among_bots_the_player_keeps_an_unknown_answer_and_the_recap_counts_it():
    game = doubted(2, people=(0,))
    assert game.legal(0) == [Keep(), Pass()]
    game.play(0, Keep())
    game.intervene("end_game")
    assert game.counts == (1, 2)
    assert game.board.recap.kept == (1, 0)


def test_among_bots_the_player_may_withdraw_an_unknown_answer_and_draw():
    game = doubted(2, people=(0,))
    assert failure(game.play(0, Pass())) == "withdrawn"
    assert game.counts == (3, 2)


def test_among_bots_an_invalid_answer_fails_with_no_appeal():
    game = dealt(hands=["A B", "C D"], on="countries", people=(0,))
    assert failure(game.answer(0, "A", "Atlantide")) == "not_in_set"
    assert game.waiting == ("turn", 1)


@pytest.mark.parametrize("text", ["", "asino"])
def test_out_loud_every_answer_opens_a_window(text):
    game = dealt(hands=["A B", "C D"], aloud=True)
    game.answer(0, "A", text)
    assert game.waiting == ("window", 1)


def test_out_loud_untyped_answers_are_never_taken_for_repeats():
    game = dealt(hands=["A B", "A D"], aloud=True)
    for seat in (0, 1):
        game.play(seat, Answer("A"))
        game.time_out()
    assert game.counts == (1, 1)


def test_out_loud_among_bots_an_untyped_answer_stands():
    game = dealt(hands=["A B", "C D"], aloud=True, people=(0,))
    game.play(0, Answer("A"))
    assert game.counts == (1, 2)
