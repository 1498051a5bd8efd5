"""A timer that is cheap to put off, as every move does with its table's."""

from collections.abc import Callable

from tavolata.table.scheduler import Scheduler, Timer


class Alarm:
    """A timer that would ring too early is left to do so, and only then is the next one made."""

    __slots__ = ("_action", "_rings_at", "_scheduler", "_timer", "due_at")

    def __init__(self, scheduler: Scheduler, action: Callable[[], None]) -> None:
        self._scheduler, self._action = scheduler, action
        self._timer: Timer | None = None
        self._rings_at = 0.0
        self.due_at: float | None = None
        """On the scheduler's clock. None until it is set, and once it is unset or has gone off."""

    def set(self, moment: float) -> None:
        if self._timer is None or moment < self._rings_at:
            self.cancel()
            self._rings_at = moment
            self._timer = self._scheduler.later(max(moment - self._scheduler.now(), 0), self._ring)
        self.due_at = moment

    def unset(self) -> None:
        """Like `cancel`, for when it will soon be set again."""
        self.due_at = None

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self.due_at = None

    def _ring(self) -> None:
        moment, self._timer, self.due_at = self.due_at, None, None
        if moment is None:
            return
        if moment > self._rings_at:
            self.set(moment)
        else:
            self._action()
