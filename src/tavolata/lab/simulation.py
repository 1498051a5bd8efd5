"""Bots play many games. Each game's chance comes from the seed and its own number, whichever process plays it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from tavolata.bots import Bot, BotLevel
from tavolata.games import RefusedError
from tavolata.lab.game import MOVE_CAP, Game, check_level
from tavolata.lab.report import Report, summarise
from tavolata.lab.scenario import Scenario
from tavolata.lab.tally import Tally
from tavolata.lab.workers import spread

_MOST_GAMES = 10_000_000
_BATCH = 25


@dataclass(frozen=True)
class Series:
    scenario: Scenario
    seed: int
    bots: tuple[BotLevel | Bot, ...]
    alternate: bool = False

    @classmethod
    def from_bots(
        cls, scenario: Scenario, seed: int, bots: BotLevel | Bot | Sequence[BotLevel | Bot], alternate: bool
    ) -> "Series":
        given = (bots,) if isinstance(bots, str) or callable(bots) else tuple(bots)
        if len(given) not in (1, scenario.players):
            message = f"Name one bot for every seat, or {scenario.players}, one for each, not {len(given)}."
            raise RefusedError("bad_options", message)
        for bot in given:
            if not callable(bot):
                check_level(bot)
        if len(given) == 1:
            given *= scenario.players
        return cls(scenario, seed, given, alternate)

    def seating(self, number: int) -> list[int]:
        """Which bot has each seat in this game."""
        shift = number if self.alternate else 0
        return [(seat - shift) % len(self.bots) for seat in range(len(self.bots))]

    def play(self, number: int) -> Game:
        game = self.scenario.deal(f"{self.seed}/{number}")
        seated = [self.bots[index] for index in self.seating(number)]
        bots = [game.bot(bot) if isinstance(bot, str) else bot for bot in seated]
        # The bots have a generator of their own: the table's would tell them the next shuffle.
        rng = Random(f"{self.seed}/{number}/bots")
        for _ in range(MOVE_CAP):
            if (wait := game.awaited) is None:
                break
            seat = wait.seats[0]
            move = bots[seat](game.view(seat), rng)
            try:
                game.play(seat, move)
            except RefusedError as error:
                raise RuntimeError(f"In game {number}, bot {_name(seated[seat])} sent {move!r}: {error}") from error
        return game

    def tally(self, numbers: range) -> Tally:
        tally = Tally()
        for number in numbers:
            tally.record(self.play(number), self.seating(number))
        return tally


def simulate(
    scenario: Scenario,
    *,
    games: int,
    seed: int = 0,
    bots: BotLevel | Bot | Sequence[BotLevel | Bot] = "normal",
    alternate: bool = False,
    workers: int = 1,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """Play `games` games with one bot for every seat, or one for each.

    With `alternate` the bots move one seat along after each game. `progress` is told how many games are done.
    """
    if not 1 <= games <= _MOST_GAMES:
        raise RefusedError("bad_options", f"Play from 1 to {_MOST_GAMES:,} games, not {games}.")
    if workers < 1:
        raise RefusedError("bad_options", f"At least one worker is needed, not {workers}.")
    series, total = Series.from_bots(scenario, seed, bots, alternate), Tally()
    batches = [range(start, min(start + _BATCH, games)) for start in range(0, games, _BATCH)]
    with spread(series.tally, batches, workers) as tallies:
        for tally in tallies:
            total.add(tally)
            if progress:
                progress(total.games)
    return summarise(total, scenario, seed=seed, bots=[_name(bot) for bot in series.bots], alternate=alternate)


def _name(bot: BotLevel | Bot) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)
