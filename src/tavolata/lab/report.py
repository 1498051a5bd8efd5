"""What a simulation found, with 95% confidence intervals."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import sqrt
from statistics import NormalDist
from typing import Any, TypeAlias

from msgspec import Struct

from tavolata.lab.game import MOVE_CAP
from tavolata.lab.scenario import Scenario
from tavolata.lab.tally import Tally

Interval: TypeAlias = tuple[float, float]

_Z = NormalDist().inv_cdf(0.975)


class ListRecord(Struct, frozen=True):
    id: str
    attempts: int
    failures: int
    failures_ci: Interval


class Report(Struct, frozen=True, kw_only=True):
    """`sum(wins) + draws + unfinished == games`. Intervals for counts are shares of `games`, from 0 to 1."""

    game: str
    players: int
    lang: str
    options: dict[str, Any]
    starter: int | None
    honoured: int | None
    paces: tuple[str, ...] = ()
    seed: int
    bots: tuple[str, ...]
    alternate: bool
    games: int
    move_cap: int
    unfinished: int
    draws: int
    draws_ci: Interval
    wins: tuple[int, ...]
    """By seat."""
    wins_ci: tuple[Interval, ...]
    bot_wins: tuple[int, ...]
    """In the order of `bots`. The same as `wins` unless the bots alternate."""
    bot_wins_ci: tuple[Interval, ...]
    turns_mean: float | None
    """Of the finished games, as are the other lengths."""
    turns_mean_ci: Interval | None
    turns_median: int | None
    turns_p95: int | None
    turns_max: int | None
    lengths: dict[int, int]
    """How many games took each number of turns."""
    lists: tuple[ListRecord, ...]
    """The word lists played, from the one on which bots most surely fail."""


def summarise(tally: Tally, scenario: Scenario, *, seed: int, bots: Sequence[str], alternate: bool) -> Report:
    games, lengths = tally.games, dict(sorted(tally.lengths.items()))
    wins = tuple(tally.seat_wins[seat] for seat in range(scenario.players))
    bot_wins = tuple(tally.bot_wins[bot] for bot in range(scenario.players))
    mean, mean_ci = mean_interval(lengths)
    lists = [
        ListRecord(list_id, attempts, tally.failures[list_id], share_interval(tally.failures[list_id], attempts))
        for list_id, attempts in tally.attempts.items()
    ]
    return Report(
        game=scenario.game,
        players=scenario.players,
        lang=scenario.lang,
        options=dict(scenario.options),
        starter=scenario.starter,
        honoured=scenario.honoured,
        paces=tuple(scenario.paces),
        seed=seed,
        bots=tuple(bots),
        alternate=alternate,
        games=games,
        move_cap=MOVE_CAP,
        unfinished=games - sum(lengths.values()),
        draws=tally.draws,
        draws_ci=share_interval(tally.draws, games),
        wins=wins,
        wins_ci=tuple(share_interval(count, games) for count in wins),
        bot_wins=bot_wins,
        bot_wins_ci=tuple(share_interval(count, games) for count in bot_wins),
        turns_mean=mean,
        turns_mean_ci=mean_ci,
        turns_median=percentile(lengths, 50),
        turns_p95=percentile(lengths, 95),
        turns_max=max(lengths, default=None),
        lengths=lengths,
        lists=tuple(sorted(lists, key=lambda record: (-record.failures_ci[0], record.id))),
    )


def share_interval(count: int, total: int) -> Interval:
    """Wilson's, which stays honest at 0% and 100%, where draws and one-sided matches lie."""
    centre = (count + _Z**2 / 2) / (total + _Z**2)
    reach = _Z * sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return round(max(0.0, centre - reach), 4), round(min(1.0, centre + reach), 4)


def mean_interval(counts: Mapping[int, int]) -> tuple[float | None, Interval | None]:
    """The mean and its normal interval. One game has no interval, and none has no mean."""
    size = sum(counts.values())
    if not size:
        return None, None
    mean = sum(value * count for value, count in counts.items()) / size
    if size == 1:
        return mean, None
    variance = sum((value - mean) ** 2 * count for value, count in counts.items()) / (size - 1)
    reach = _Z * sqrt(variance / size)
    return round(mean, 3), (round(max(0.0, mean - reach), 3), round(mean + reach, 3))


def percentile(counts: Mapping[int, int], percent: int) -> int | None:
    """The least value that this share of the games does not exceed."""
    if not counts:
        return None
    values = sorted(counts)
    reached = list(accumulate(100 * counts[value] for value in values))
    needed = percent * sum(counts.values())
    return values[bisect_left(reached, needed)]
