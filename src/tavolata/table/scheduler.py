"""Time and threads, behind one small interface so that tests need neither."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol, TypeVar

T = TypeVar("T")


class Timer(Protocol):
    def cancel(self) -> None: ...


class Scheduler(Protocol):
    def now(self) -> float:
        """Seconds on a clock that never jumps."""

    def later(self, seconds: float, action: Callable[[], None]) -> Timer: ...

    def in_thread(self, work: Callable[[], T], then: Callable[["asyncio.Future[T]"], None]) -> None:
        """Do work where it holds up no table, and hand over its finished future."""


class LoopScheduler:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._threads = ThreadPoolExecutor(2, "worker")

    def now(self) -> float:
        return time.monotonic()

    def later(self, seconds: float, action: Callable[[], None]) -> Timer:
        return self._loop.call_later(seconds, action)

    def in_thread(self, work: Callable[[], T], then: Callable[["asyncio.Future[T]"], None]) -> None:
        self._loop.run_in_executor(self._threads, work).add_done_callback(then)
