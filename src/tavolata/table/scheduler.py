"""Time and threads, behind one small interface so that tests need neither."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol, TypeVar

from tavolata.table.limits import SUSPENDED_SECONDS

T = TypeVar("T")

_PULSE_SECONDS = 0.5


class Timer(Protocol):
    def cancel(self) -> None: ...


class Scheduler(Protocol):
    def now(self) -> float:
        """Seconds on a clock that never jumps."""

    def later(self, seconds: float, action: Callable[[], None]) -> Timer: ...

    def in_thread(self, work: Callable[[], T], then: Callable[["asyncio.Future[T]"], None]) -> None:
        """Do work where it holds up no table, and hand over its finished future."""

    def after_suspension(self, action: Callable[[], None]) -> None:
        """Do this whenever the process has stood still, before any timer that fell due meanwhile."""


class LoopScheduler:
    now = staticmethod(time.monotonic)

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._threads = ThreadPoolExecutor(2, "worker")
        self._on_waking: list[Callable[[], None]] = []
        self._last_awake = time.monotonic(), time.time()
        self._pulse()

    def later(self, seconds: float, action: Callable[[], None]) -> Timer:
        return self._loop.call_later(seconds, self._ring, action)

    def in_thread(self, work: Callable[[], T], then: Callable[["asyncio.Future[T]"], None]) -> None:
        self._loop.run_in_executor(self._threads, work).add_done_callback(then)

    def after_suspension(self, action: Callable[[], None]) -> None:
        self._on_waking.append(action)

    def _pulse(self) -> None:
        self.later(_PULSE_SECONDS, self._pulse)

    def _ring(self, action: Callable[[], None]) -> None:
        # The monotonic clock stops while Linux or macOS sleeps, and the wall clock can be set back. So both are asked.
        steady, wall = self._last_awake
        self._last_awake = time.monotonic(), time.time()
        if max(self._last_awake[0] - steady, self._last_awake[1] - wall) > SUSPENDED_SECONDS:
            for on_waking in self._on_waking:
                on_waking()
        action()
