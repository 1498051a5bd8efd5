"""Group commit: the entries of all tables that are waiting share one transaction."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import Protocol

from tavolata.games import RefusedError
from tavolata.store import DamagedError, Row, Store, StoreError
from tavolata.table.scheduler import Scheduler

log = logging.getLogger(__name__)

_BATCH = 500
_RETRY_SECONDS = 0.5
_GATHERING_SECONDS_A_ROW = 0.0005
"""A commit costs as much as several moves, so the busier a server, the longer it waits for rows to share the next."""
_MOST_GATHERING_SECONDS = 0.015


def storage_failing() -> RefusedError:
    return RefusedError("storage", "The game cannot be saved just now. It will go on by itself as soon as it can.")


class CommitListener(Protocol):
    """Whoever waits on a row."""

    def committed(self) -> None: ...

    def stalled(self) -> None:
        """The row could not be written yet. It is tried again until it is."""

    def fenced(self) -> None:
        """Another server has written the table's log, so the row never will be."""

    def damaged(self, error: DamagedError) -> None:
        """The row cannot be written, though those of other tables can."""


class LogWriter:
    def __init__(self, store: Store, scheduler: Scheduler) -> None:
        self._store, self._scheduler = store, scheduler
        self._waiting: list[tuple[Row, CommitListener]] = []
        self._writer: asyncio.Task[None] | None = None
        self._suspects = 0
        """How many of the first rows are written one by one, to find which of them is damaged."""
        self.is_failing = False
        self.rows_written = 0
        self.commits = 0

    def append(self, row: Row, listener: CommitListener) -> None:
        self._waiting.append((row, listener))
        if self.is_failing:
            listener.stalled()
        else:
            self._wake()

    def holds(self, table: str) -> bool:
        return any(row.table == table for row, _ in self._waiting)

    async def flush(self, table: str | None = None) -> None:
        """Wait until every row, or that of one table, is written, or the store has failed."""
        while self._writer and (table is None or self.holds(table)):
            await asyncio.shield(self._writer)

    def _wake(self) -> None:
        if self._writer is None and self._waiting:
            self._writer = asyncio.create_task(self._write())

    async def _write(self) -> None:
        try:
            await self._commit()
        except Exception as error:
            if not self.is_failing:
                log.error("store_failing", extra={"cause": str(error)}, exc_info=not isinstance(error, StoreError))
            self.is_failing = True
            for _, listener in self._waiting:
                _notify(listener.stalled)
            self._scheduler.later(_RETRY_SECONDS, self._wake)
        finally:
            self._writer = None
        if not self.is_failing:
            self._wake()

    async def _commit(self) -> None:
        batch = self._waiting[: 1 if self._suspects else _BATCH]
        try:
            fenced = await self._store.write([row for row, _ in batch])
        except DamagedError as error:
            self._narrow_down(len(batch), error)
            return
        self._suspects = max(self._suspects - 1, 0)
        rows = len(self._waiting)
        del self._waiting[: len(batch)]
        self._recover()
        self.rows_written += len(batch) - len(fenced)
        self.commits += 1
        for row, listener in batch:
            _notify(listener.fenced if row.table in fenced else listener.committed)
        if 1 < rows < _BATCH:
            await asyncio.sleep(min(rows * _GATHERING_SECONDS_A_ROW, _MOST_GATHERING_SECONDS))

    def _narrow_down(self, rows: int, error: DamagedError) -> None:
        self._recover()
        if rows > 1:
            self._suspects = rows
        else:
            self._suspects = max(self._suspects - 1, 0)
            _, listener = self._waiting.pop(0)
            _notify(partial(listener.damaged, error))

    def _recover(self) -> None:
        if self.is_failing:
            log.info("store_recovered")
            self.is_failing = False


def _notify(callback: Callable[[], None]) -> None:
    try:
        callback()
    except Exception:
        log.exception("table_failed")
