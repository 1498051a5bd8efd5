import pytest

from tavolata.games.cracklist import Answer, CallCount, Challenge, Choose, Discard, Pass, Penalise, Vote
from tests.games.cracklist.dealing import begun, dealt, failure


def test_the_youngest_draws_a_red_card_and_picks_one_of_its_lists():
    game = begun(3, starter=2)
    offer = game.stage.offer
    assert len(set(offer)) == 3
    with game.refuses("not_your_turn"):
        game.play(0, Choose(1))
    for index in (-1, 3):
        with game.refuses("no_such_list"):
            game.play(2, Choose(index))
    game.play(2, Choose(1))
    assert game.board.topic == offer[1]


def test_play_starts_clockwise():
    game = dealt(hands=["A B", "C D", "E F"], starter=1)
    game.answer(1, "C")
    assert game.waiting == ("turn", 2)
    game.answer(2, "E")
    assert game.waiting == ("turn", 0)


def test_a_player_has_twenty_seconds_to_play_one_card():
    game = dealt(hands=["A B C", "D E"])
    assert game.awaited.seconds - game.awaited.countdown == 20
    game.answer(0, "A")
    with game.refuses("not_your_turn"):
        game.answer(0, "B")


def test_a_letter_needs_an_answer_that_fits_the_list_and_starts_with_it():
    game = dealt(hands=["A B", "I B", "S B", "C B"], on="rhymes-ita")
    game.answer(0, "A", "Ambita")
    game.answer(1, "I", "Invita")
    game.answer(2, "S", "Squisita")
    assert failure(game.answer(3, "C", "Partita")) == "wrong_initial"
    assert game.counts == (1, 1, 1, 3)


def test_a_card_must_be_in_hand():
    game = dealt(hands=["A B", "C STOP"])
    for move in (Answer("C", "cane"), Answer("AB", "asino"), Discard("STOP")):
        with game.refuses("card_not_held"):
            game.play(0, move)


def test_a_wrong_answer_draws_one():
    game = dealt(hands=["A B", "C D"], on="countries")
    game.answer(0, "A", "Atlantide")
    assert failure(game.play(0, Pass())) == "not_in_set"
    assert game.counts == (3, 2)


def test_an_answer_already_given_draws_one():
    game = dealt(hands=["C A", "C D"])
    game.answer(0, "C", "cane")
    assert failure(game.answer(1, "C", "cane")) == "repeat"
    assert game.counts == (1, 3)


def test_running_out_of_time_draws_one():
    game = dealt(hands=["A B", "C D"])
    assert failure(game.time_out()) == "late"
    assert game.counts == (3, 2)
    assert game.waiting == ("turn", 1)


def test_opponents_may_count_down_from_five_and_then_the_player_draws():
    game = dealt(hands=["A B", "C D"], countdown="called")
    with game.refuses("wrong_stage"):
        game.play(1, CallCount())
    game.time_out()
    assert game.legal(1) == [CallCount()]
    game.play(1, CallCount())
    assert game.awaited.seconds == game.awaited.countdown == 5
    assert failure(game.time_out()) == "late"
    assert game.counts == (3, 2)


def test_whoever_chose_the_opening_list_plays_first():
    game = begun(3, starter=1)
    game.play(1, Choose(0))
    assert game.waiting == ("turn", 1)


def test_the_host_names_a_starter_or_else_chance_does():
    assert {begun(3, starter=2, seed=seed).stage.seat for seed in range(12)} == {2}
    assert {begun(3, starter=None, seed=seed).stage.seat for seed in range(12)} == {0, 1, 2}


def test_passing_draws_one_and_counts_as_a_failure():
    game = dealt(hands=["A B", "C D"])
    game.play(0, Pass())
    assert game.counts == (3, 2)
    assert game.board.stuck == (0,)


def test_a_wrong_card_returns_to_the_hand_and_deals_no_penalty():
    game = dealt(hands=["A Q", "C D"], pile="M")
    game.answer(0, "Q", "gatto")
    assert (game.hand(0), game.hand(1)) == ("A M Q", "C D")


def test_drawing_ends_the_turn():
    game = dealt(hands=["A B", "C D"], pile="M")
    game.answer(0, "A", "gatto")
    for card in ("A", "M"):
        with game.refuses("not_your_turn"):
            game.answer(0, card)


@pytest.mark.parametrize(
    ("options", "clock"),
    [({}, (25, 5)), ({"seconds": 40}, (45, 5)), ({"seconds": None}, (None, 0)), ({"countdown": "called"}, (20, 0))],
)
def test_five_seconds_are_counted_down_after_the_time_to_think(options, clock):
    wait = dealt(hands=["A B", "C D"], **options).awaited
    assert (wait.seconds, wait.countdown) == clock


def test_an_answer_still_counts_during_the_countdown():
    game = dealt(hands=["A B", "C D"], countdown="called")
    asked = game.awaited.decision
    game.time_out()
    assert game.awaited.seconds is None
    game.play(1, CallCount())
    assert game.awaited.decision == asked
    game.answer(0, "A")
    assert game.counts == (1, 2)


def test_windows_votes_targets_and_lists_each_have_their_own_clock():
    game = dealt(hands=["Q A", "CRACK D", "E F"], window="always")
    waits = [game.awaited]
    for seat, move in [
        (0, Answer("Q", "quaglia")),
        (1, Challenge()),
        (1, Vote("yes")),
        (2, Vote("yes")),
        (0, Penalise((2, 2, 2))),
        (1, Discard("CRACK")),
        (1, Choose(0)),
    ]:
        game.play(seat, move)
        waits.append(game.awaited)
    clocks = {(wait.decision, wait.kind): wait.seconds for wait in waits}
    assert [(kind, seconds) for (_, kind), seconds in clocks.items()] == [
        ("turn", 25),
        ("window", 5),
        ("vote", 45),
        ("penalise", 20),
        ("turn", 25),
        ("choose", 20),
        ("turn", 25),
    ]


def test_hands_are_secret_but_their_sizes_played_cards_and_answers_are_not():
    one, other = dealt(hands=["A B C", "D E"]), dealt(hands=["A X SWAP", "D E"])
    for game in (one, other):
        game.answer(0, "A", "asino")
    assert one.view(1) == other.view(1)
    assert (one.counts, one.board.top, one.said) == ((2, 2), "A", ["asino"])


def test_timeouts_pass_take_the_first_list_and_penalise_the_smallest_hand():
    game = dealt(hands=["V A", "CRACK B C", "D"])
    game.answer(0, "V")
    game.time_out()
    assert game.counts == (1, 3, 3)
    game.play(1, Discard("CRACK"))
    first = game.stage.offer[0]
    game.time_out()
    assert game.board.topic == first
    game.time_out()
    assert game.counts == (1, 2, 4)


@pytest.mark.parametrize("move", [Answer("Q", "quaglia"), Discard("CRACK")])
def test_the_deadline_settles_it_when_a_player_drops_before_choosing_targets_or_a_list(move):
    game = dealt(hands=["Q CRACK", "A B", "C D"])
    game.play(0, move)
    assert game.awaited.seconds == 20
    game.time_out()
    assert game.waiting == ("turn", 1)
