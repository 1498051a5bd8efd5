"""The bots of one table: each thinks aside, waits as a person would, and then sends its move like anybody else."""

import logging
from asyncio import Future
from collections.abc import Callable
from functools import partial
from typing import Any

from tavolata.games import Wait
from tavolata.table.room import CHANCE, Game, Room
from tavolata.table.scheduler import Scheduler

log = logging.getLogger(__name__)


class Thought:
    """One bot's answer to one question. `move` stays None if the bot failed, and the seat then takes the default."""

    __slots__ = ("move", "question", "seat")

    def __init__(self, seat: int, question: tuple[int, str]) -> None:
        self.seat, self.question = seat, question
        self.move: Any = None


class BotSeats:
    __slots__ = ("_pace", "_scheduler", "_send", "_thoughts")

    def __init__(self, scheduler: Scheduler, pace: float, send: Callable[[Thought], None]) -> None:
        self._scheduler, self._pace, self._send = scheduler, pace, send
        self._thoughts: dict[int, Thought] = {}

    def follow(self, room: Room, game: Game, wait: Wait) -> None:
        question, before = (room.decision, wait.kind), self._thoughts
        self._thoughts = {}
        for seat in wait.seats:
            level = room.seats[seat].bot
            if level is None:
                continue
            if seat in before and before[seat].question == question:
                self._thoughts[seat] = before[seat]
                continue
            thought = self._thoughts[seat] = Thought(seat, question)
            think = partial(game.kit.bot(level, room.shelf), game.match.view(seat), CHANCE)
            self._scheduler.aside(think, partial(self._hesitate, thought, game, wait))

    def take(self, thought: Thought) -> bool:
        """Whether the thought still answers the question on the table. It does so only once."""
        return self._thoughts.get(thought.seat) is thought and bool(self._thoughts.pop(thought.seat))

    def clear(self) -> None:
        self._thoughts = {}

    def _hesitate(self, thought: Thought, game: Game, wait: Wait, done: "Future[Any]") -> None:
        seconds = 0.0
        try:
            thought.move = done.result()
            seconds = game.kit.pause(wait, thought.move, CHANCE) * self._pace
        except Exception:
            log.exception("bot_failed")
        self._scheduler.later(seconds, partial(self._send, thought))
