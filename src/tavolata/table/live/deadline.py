"""The clock of the decision that a game is waiting for."""

from collections.abc import Callable

from tavolata.games import Wait
from tavolata.table.limits import ABANDONED_SECONDS
from tavolata.table.live.alarm import Alarm
from tavolata.table.protocol.views import WaitView
from tavolata.table.scheduler import Scheduler

_LEAST_ON_RESUMING = 5


class Deadline:
    """The time allowed is a fact of the stored decision; how much is used is not, so a restart gives all of it back."""

    __slots__ = ("_alarm", "_allowed", "_left", "_on_expiry", "_question", "_scheduler", "is_due")

    def __init__(self, scheduler: Scheduler, on_expiry: Callable[[], None]) -> None:
        self._scheduler, self._on_expiry = scheduler, on_expiry
        self._question: tuple[int, str] | None = None
        self._allowed: float | None = None
        self._left = 0.0
        self._alarm = Alarm(scheduler, self._expire)
        self.is_due = False

    def follow(self, decision: int, wait: Wait, *, running: bool, abandoned: bool) -> WaitView:
        """`abandoned`: the wait includes a seat that is away, so it gets a clock even in a game with none."""
        allowed = ABANDONED_SECONDS if wait.seconds is None and abandoned else wait.seconds
        if (decision, wait.kind) != self._question or allowed != self._allowed:
            self._stop()
            self._question, self._allowed, self._left = (decision, wait.kind), allowed, allowed or 0
        if allowed is None:
            return WaitView(
                decision, wait.kind, wait.seats, left_ms=None, total_ms=None, countdown_ms=0, running=running
            )
        now = self._scheduler.now()
        ends = now if self.is_due else self._alarm.due_at
        if ends is not None:
            self._left = max(ends - now, 0)
            if not running:
                self._stop()
                self._left = max(self._left, min(allowed, _LEAST_ON_RESUMING))
        elif running:
            self._alarm.set(now + self._left)
        return WaitView(
            decision,
            wait.kind,
            wait.seats,
            left_ms=round(self._left * 1000),
            total_ms=round(allowed * 1000),
            countdown_ms=round(wait.countdown * 1000),
            running=running,
        )

    def clear(self) -> None:
        self._alarm.cancel()
        self._question, self.is_due = None, False

    def _stop(self) -> None:
        self._alarm.unset()
        self.is_due = False

    def _expire(self) -> None:
        self.is_due = True
        self._on_expiry()
