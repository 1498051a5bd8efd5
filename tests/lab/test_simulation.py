from collections import Counter
from statistics import mean

import pytest

from tavolata.games import RefusedError
from tavolata.games.cracklist import RULES, Pass
from tavolata.games.gnammotti import Shield
from tavolata.kits import KITS
from tavolata.lab import Scenario, simulate, simulation, wording
from tavolata.lab.plot import draw
from tavolata.lab.report import mean_interval, percentile, share_interval
from tavolata.lab.simulation import Series

TABLES = [(name, seats) for name, kit in KITS.items() for seats in range(kit.rules.min_seats, kit.rules.max_seats + 1)]


def idle(view, rng):
    return Pass() if "pass" in view.hand.can else RULES.legal(view)[0]


def reckless(view, rng):
    return Shield()


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_random_bots_finish_every_game(game, players):
    report = simulate(Scenario(game, players), games=10, bots="random")
    assert report.unfinished == 0
    assert len(report.wins) == players
    assert sum(report.wins) + report.draws == sum(report.lengths.values()) == 10


def test_the_report_counts_what_happened_in_each_game():
    scenario = Scenario("gnammotti", 4, options={"split": 1})
    outcomes = [Series.from_bots(scenario, 5, "random", False).play(number).outcome for number in range(130)]
    report = simulate(scenario, games=130, seed=5, bots="random")
    winners = Counter(outcome.winners[0] for outcome in outcomes if outcome.reason == "won")
    assert report.wins == report.bot_wins == tuple(winners[seat] for seat in range(4))
    assert report.draws == 130 - winners.total() > 0
    assert report.turns_mean == pytest.approx(mean(outcome.turns for outcome in outcomes), abs=0.001)
    assert report.turns_max == max(outcome.turns for outcome in outcomes)


def test_workers_change_no_result_but_the_seed_does():
    scenario = Scenario("gnammotti", 2, options={"split": 1})
    alone = simulate(scenario, games=340, seed=1)
    assert simulate(scenario, games=340, seed=1, workers=3) == alone
    assert simulate(scenario, games=340, seed=-1).lengths != alone.lengths


def test_alternating_bots_take_each_seat_in_turn_and_keep_their_own_wins():
    scenario = Scenario("cracklist", 3, options={"rounds": 1, "cards": dict.fromkeys("ACMPS", 6)})
    report = simulate(scenario, games=6, bots=[idle, "hard", idle], alternate=True)
    assert (report.bots, report.bot_wins, report.wins) == (("idle", "hard", "idle"), (0, 6, 0), (2, 2, 2))


def test_a_game_that_reaches_the_cap_is_unfinished_and_has_no_length(monkeypatch, tmp_path):
    monkeypatch.setattr(simulation, "MOVE_CAP", 300)
    report = simulate(Scenario("cracklist", 2), games=2, bots=idle)
    assert (report.unfinished, report.wins, report.draws, report.turns_mean) == (2, (0, 0), 0, None)
    assert all(record.failures == record.attempts > 0 for record in report.lists)
    assert "No game finished." in wording.summary(report)
    draw(report, tmp_path / "none.svg")
    assert "<svg" in (tmp_path / "none.svg").read_text()


@pytest.mark.parametrize("workers", [1, 2])
def test_an_illegal_move_stops_the_run_and_names_the_bot(workers):
    with pytest.raises(RuntimeError, match=r"In game 0, bot reckless sent Shield\(\): .*pick"):
        simulate(Scenario("gnammotti", 2), games=50, bots=["easy", reckless], workers=workers)


def test_progress_counts_up_to_the_last_game():
    done = []
    simulate(Scenario("gnammotti", 2, options={"split": 1}), games=60, progress=done.append)
    assert done == [25, 50, 60]


def test_there_must_be_a_bot():
    with pytest.raises(RefusedError, match="not 0"):
        simulate(Scenario("gnammotti", 2), games=1, bots=[])


@pytest.mark.parametrize(
    ("count", "total", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718)), (20, 20, (0.8389, 1))],
)
def test_a_share_has_wilsons_interval(count, total, interval):
    assert share_interval(count, total) == interval


def test_a_mean_has_a_normal_interval_from_two_games_up():
    assert mean_interval({10: 50, 20: 50}) == (15, (14.015, 15.985))
    assert mean_interval({7: 1}) == (7, None)


def test_a_percentile_is_a_length_that_some_game_had():
    assert [percentile({30: 5, 10: 50, 20: 45}, percent) for percent in (50, 51, 95, 96)] == [10, 20, 20, 30]
