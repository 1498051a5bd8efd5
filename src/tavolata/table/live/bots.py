"""The bots of one table: each thinks in a thread, waits as a person would, and sends its move like anybody else."""

import logging
from asyncio import Future
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from tavolata.games import Wait
from tavolata.table.lobby.state import Game, TableState
from tavolata.table.scheduler import Scheduler

log = logging.getLogger(__name__)


class BotMove:
    """One bot's answer to one question. `move` stays None if the bot failed, and the seat then takes the default."""

    __slots__ = ("move", "question", "seat")

    def __init__(self, seat: int, question: tuple[int, str]) -> None:
        self.seat, self.question = seat, question
        self.move: Any = None


class BotRunner:
    __slots__ = ("_pace", "_pending", "_rng", "_scheduler", "_send")

    def __init__(self, scheduler: Scheduler, rng: Random, pace: float, send: Callable[[BotMove], None]) -> None:
        self._scheduler, self._pace, self._send = scheduler, pace, send
        self._rng = rng
        self._pending: dict[int, BotMove] = {}

    def follow(self, state: TableState, game: Game, wait: Wait) -> None:
        question, before = (state.decision, wait.kind), self._pending
        self._pending = {}
        for seat in wait.seats:
            level = state.seats[seat].bot
            if level is None:
                continue
            if seat in before and before[seat].question == question:
                self._pending[seat] = before[seat]
                continue
            bot_move = self._pending[seat] = BotMove(seat, question)
            think = partial(game.kit.bot(level, game.resources), game.match.view(seat), self._rng)
            self._scheduler.in_thread(think, partial(self._send_after_pause, bot_move, game, wait))

    def take(self, bot_move: BotMove) -> bool:
        """Whether the move still answers the question on the table. It does so only once."""
        if self._pending.get(bot_move.seat) is not bot_move:
            return False
        del self._pending[bot_move.seat]
        return True

    def clear(self) -> None:
        self._pending = {}

    def _send_after_pause(self, bot_move: BotMove, game: Game, wait: Wait, done: "Future[Any]") -> None:
        seconds = 0.0
        try:
            bot_move.move = done.result()
            seconds = game.kit.pause(wait, bot_move.move, self._rng) * self._pace
        except Exception:
            log.exception("bot_failed")
        self._scheduler.later(seconds, partial(self._send, bot_move))
