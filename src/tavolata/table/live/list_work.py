"""What hosts' own lists cost a server: the time to check and index them, and the memory to keep them."""

import heapq
from asyncio import Future
from collections.abc import Callable, Iterable
from functools import partial
from itertools import count
from typing import Any, Protocol

from tavolata.games import RefusedError
from tavolata.table.limits import LARGE_LISTS_BYTES, MAX_LARGE_LISTS_BYTES, MAX_LISTS_BYTES
from tavolata.table.scheduler import Scheduler

Work = Callable[[], Any]
Then = Callable[["Future[Any]"], None]


class ListWorker:
    """One job at a time, since every busy thread takes the interpreter from the tables. The smallest goes first."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._waiting: list[tuple[int, int, Work, Then]] = []
        self._tickets = count()
        self._is_busy = False

    def add(self, size: int, work: Work, then: Then) -> None:
        heapq.heappush(self._waiting, (size, next(self._tickets), work, then))
        self._start_next()

    def _start_next(self) -> None:
        if self._waiting and not self._is_busy:
            self._is_busy = True
            _, _, work, then = heapq.heappop(self._waiting)
            self._scheduler.in_thread(work, partial(self._finish, then))

    def _finish(self, then: Then, done: "Future[Any]") -> None:
        self._is_busy = False
        self._start_next()
        then(done)


class _Holder(Protocol):
    last_used: float

    @property
    def list_bytes(self) -> int: ...

    @property
    def is_idle(self) -> bool: ...

    def close(self) -> None: ...


class ListMemory:
    """Holds the lists of all the open tables under one cap. `tables` is a live view of them."""

    def __init__(self, tables: Iterable[_Holder]) -> None:
        self._tables = tables

    def admit_lists(self, table: _Holder, size: int) -> None:
        """Lists no larger than those that they replace are always admitted."""
        cap = MAX_LARGE_LISTS_BYTES if size > LARGE_LISTS_BYTES else MAX_LISTS_BYTES
        if not self._make_room(size - table.list_bytes, cap, asking=table):
            raise RefusedError("lists_no_room", "This server has no room for these lists. Send fewer, or try later.")

    def admit_table(self, size: int) -> None:
        if not self._make_room(size, MAX_LISTS_BYTES):
            raise RefusedError("too_many_tables", "This server has no room for this table's lists. Try again later.")

    def _make_room(self, more: int, cap: int, asking: _Holder | None = None) -> bool:
        """Closes idle tables, the longest unused first, if that is enough."""
        if more <= 0:
            return True
        holders = [table for table in self._tables if table.list_bytes]
        excess = sum(table.list_bytes for table in holders) + more - cap
        idle = [table for table in holders if table.is_idle and table is not asking]
        if excess > sum(table.list_bytes for table in idle):
            return False
        for table in sorted(idle, key=lambda table: table.last_used):
            if excess <= 0:
                break
            excess -= table.list_bytes
            table.close()
        return True
