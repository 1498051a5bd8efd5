"""Whether the store works and has room. It is checked on a timer, so a fault shows even while nobody moves."""

import asyncio
import logging
from contextlib import suppress

from tavolata.games import RefusedError
from tavolata.store import DamagedError, Store, StoreError
from tavolata.table.scheduler import Scheduler

log = logging.getLogger(__name__)

_CHECK_SECONDS = 2


class StoreHealth:
    def __init__(self, store: Store, scheduler: Scheduler, most_bytes: int) -> None:
        self._store, self._scheduler, self._most_bytes = store, scheduler, most_bytes
        self.is_failing = False
        self._is_full = False
        self._checking: asyncio.Task[None] | None = None
        self._timer = scheduler.later(0, self._tick)

    def require_room(self) -> None:
        if self._is_full:
            raise RefusedError("database_full", "This server has no room for new games. Try again later.")

    def note_failure(self, error: StoreError) -> None:
        """It stands until a write succeeds."""
        if not self.is_failing:
            log.error("store_failing", extra={"cause": str(error)})
        self.is_failing = True

    async def check_now(self) -> None:
        self._start_check()
        await self.flush()

    async def flush(self) -> None:
        """Wait for the check that is under way."""
        if self._checking:
            await asyncio.shield(self._checking)

    async def close(self) -> None:
        self._timer.cancel()
        await self.flush()

    def _tick(self) -> None:
        self._timer = self._scheduler.later(_CHECK_SECONDS, self._tick)
        self._start_check()

    def _start_check(self) -> None:
        if self._checking is None or self._checking.done():
            self._checking = asyncio.create_task(self._check())

    async def _check(self) -> None:
        try:
            await self._store.ping()
            if self.is_failing:
                # Damage in one place is no fault of the whole store.
                with suppress(DamagedError):
                    await self._store.try_writing()
                self.is_failing = False
                log.info("store_recovered")
            with suppress(DamagedError):
                self._note_size(is_full=await self._store.is_larger_than(self._most_bytes))
        except StoreError as error:
            self.note_failure(error)

    def _note_size(self, *, is_full: bool) -> None:
        if is_full and not self._is_full:
            log.error("database_full", extra={"most_bytes": self._most_bytes})
        elif self._is_full and not is_full:
            log.info("database_has_room")
        self._is_full = is_full
