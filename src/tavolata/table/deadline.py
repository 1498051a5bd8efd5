"""The clock of the decision that a game is waiting for."""

from collections.abc import Callable

from tavolata.games import Wait
from tavolata.table.limits import ABANDONED_SECONDS
from tavolata.table.notices import WaitView
from tavolata.table.scheduler import Alarm, Scheduler

_LEAST_ON_RESUMING = 5


class Deadline:
    """The time allowed is a fact of the stored decision; how much is used is not, so a restart gives all of it back."""

    __slots__ = ("_alarm", "_allowed", "_ends", "_left", "_question", "_ring", "_scheduler", "is_due")

    def __init__(self, scheduler: Scheduler, ring: Callable[[], None]) -> None:
        self._scheduler, self._ring = scheduler, ring
        self._question: tuple[int, str] | None = None
        self._allowed: float | None = None
        self._left = self._ends = 0.0
        self._alarm: Alarm | None = None
        self.is_due = False

    def follow(self, decision: int, wait: Wait, *, running: bool, abandoned: bool) -> WaitView:
        """`abandoned`: the wait includes a seat that is away, so it gets a clock even in a game with none."""
        allowed = ABANDONED_SECONDS if wait.seconds is None and abandoned else wait.seconds
        if (decision, wait.kind) != self._question or allowed != self._allowed:
            self.clear()
            self._question, self._allowed, self._left = (decision, wait.kind), allowed, allowed or 0
        if allowed is None:
            return WaitView(decision, wait.kind, wait.seats, None, None, 0, running)
        now = self._scheduler.now()
        if self._alarm:
            self._left = max(self._ends - now, 0)
            if not running:
                self._stop()
                self._left = max(self._left, min(allowed, _LEAST_ON_RESUMING))
        elif running:
            self._ends = now + self._left
            self._alarm = self._scheduler.later(self._left, self._expire)
        left_ms, total_ms, countdown_ms = round(self._left * 1000), round(allowed * 1000), round(wait.countdown * 1000)
        return WaitView(decision, wait.kind, wait.seats, left_ms, total_ms, countdown_ms, running)

    def clear(self) -> None:
        self._stop()
        self._question = None

    def _stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self.is_due = None, False

    def _expire(self) -> None:
        self.is_due = True
        self._ring()
