"""One game, dealt and refereed as at a table, with no clock."""

from collections.abc import Sequence
from random import Random
from typing import Any

from tavolata.bots import LEVELS, Bot, BotLevel
from tavolata.games import Match, Outcome, RefusedError, View, Wait
from tavolata.kits import GameContext, GameKit

MOVE_CAP = 100_000
"""The lab gives up on a game after this many moves. A turn is one move or a few."""


class Game:
    """Get one from `Scenario.deal`. `events` holds all that has happened, secrets included."""

    def __init__(self, kit: GameKit, options: Any, context: GameContext[Any], rng: Random) -> None:
        self._kit, self._context = kit, context
        self._setup = kit.setup(options, context, rng)
        self._match = Match(kit.rules, self._setup, rng)
        self.events: list[Any] = self._match.begin()

    @property
    def awaited(self) -> Wait | None:
        return self._match.awaited

    @property
    def outcome(self) -> Outcome | None:
        return self._match.outcome

    def view(self, seat: int) -> View[Any, Any]:
        return self._match.view(self._seated(seat))

    def legal(self, seat: int) -> list[Any]:
        return self._match.legal(self._seated(seat))

    def play(self, seat: int, move: Any) -> Sequence[Any]:
        """The events that the move causes. Raises `RefusedError`, and changes nothing, if it is not allowed."""
        if not isinstance(move, self._kit.move_type):
            raise RefusedError("bad_move", f"{move!r} is not a move in {self._kit.rules.name}.")
        events = self._match.play(seat, self._kit.admit(self._match.state, seat, move, self._context))
        self.events += events
        return events

    def bot(self, level: BotLevel) -> Bot:
        check_level(level)
        return self._kit.bot(level, self._context.resources)

    def transcript(self) -> list[str]:
        """The game so far in plain English."""
        rules, lines = self._kit.rules, []
        state = rules.initial(self._setup)
        for event in self.events:
            if line := rules.narrate(state, event):
                lines.append(line)
            rules.evolve(state, event)
        return lines

    def _seated(self, seat: int) -> int:
        if not 0 <= seat < self._context.seats:
            raise RefusedError("no_such_seat", f"There is no seat {seat}.")
        return seat


def check_level(level: object) -> None:
    if level not in LEVELS:
        raise RefusedError("bad_options", f"There is no bot level {level!r}: choose from {', '.join(LEVELS)}.")
