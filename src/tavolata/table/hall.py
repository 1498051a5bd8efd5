"""All the tables of one server: opened, brought back from the store on demand, and put away when idle."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from tavolata.games import RefusedError
from tavolata.referee import Language
from tavolata.store import DamagedError, Row, Store, StoreError
from tavolata.table import events as e
from tavolata.table.audience import Link
from tavolata.table.codes import fresh_code, no_such_table
from tavolata.table.hosting import kit_named
from tavolata.table.journal import Journal
from tavolata.table.log import damaged, restore
from tavolata.table.notices import encode
from tavolata.table.room import Room
from tavolata.table.scheduler import LoopScheduler, Scheduler
from tavolata.table.table import House, Table, storage_failing
from tavolata.table.visit import LocalVisit, Visit

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 30
_PURGE_SECONDS = 3600


@dataclass(frozen=True, kw_only=True)
class HallRules:
    max_tables: int = 5000
    idle_seconds: float = 300
    keep_days: float = 30
    """0 keeps tables for ever."""
    bot_pace: float = 1


class Hall:
    def __init__(self, store: Store, rules: HallRules, scheduler: Scheduler | None = None) -> None:
        self.store, self.rules = store, rules
        self.scheduler = scheduler or LoopScheduler()
        self.journal = Journal(store, self.scheduler)
        self.tables: dict[str, Table] = {}
        self._house = House(self.journal, self.scheduler, rules.bot_pace, self._forget)
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._purging: asyncio.Task[None] | None = None
        self._sweep_alarm = self.scheduler.later(_SWEEP_SECONDS, self._sweep)
        self._purge_alarm = self.scheduler.later(0, self._start_purge)

    async def open_table(self, game: str, language: Language) -> str:
        """Returns the code of a new, empty table. The first person to join it is its host."""
        kit_named(game)
        self._require_room()
        entry = e.Entry(e.VERSION, round(time.time(), 1), [e.Configured(e.Settings(game, language))])
        with storage_refusals():
            while not await self.store.create(Row(code := fresh_code(), 1, entry.at, encode(entry))):
                pass
        log.info("table_opened", extra={"table": code, "game": game})
        return code

    async def enter(self, code: str, key: str, link: Link) -> Visit:
        """`key` is the hash of the device's token."""
        table = self.tables.get(code)
        while table is None or table.is_closed:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
                # Everybody may have left by the time that it is refused, and that is no fault to log.
                self._loading[code].add_done_callback(lambda done: done.cancelled() or done.exception())
            table = await asyncio.shield(self._loading[code])
        return LocalVisit(table, key, link)

    async def require(self, code: str) -> None:
        with storage_refusals():
            if code not in self.tables and not await self.store.exists(code):
                raise no_such_table()

    async def read_log(self, code: str) -> list[bytes]:
        with storage_refusals():
            bodies = await self.store.read(code)
        if not bodies:
            raise no_such_table()
        return bodies

    async def is_ready(self) -> bool:
        try:
            await self.store.ping()
        except StoreError:
            return False
        return not self.journal.is_failing

    async def close(self) -> None:
        self._sweep_alarm.cancel()
        self._purge_alarm.cancel()
        await asyncio.gather(*self._loading.values(), *filter(None, [self._purging]), return_exceptions=True)
        for table in list(self.tables.values()):
            table.close()
        await self.journal.flush()
        await self.store.close()

    async def purge(self) -> None:
        try:
            count = await self.store.purge(time.time() - self.rules.keep_days * 86400, list(self.tables))
        except StoreError as error:
            log.warning("purge_failed", extra={"cause": str(error)})
        else:
            if count:
                log.info("tables_deleted", extra={"count": count})

    async def _load(self, code: str) -> Table:
        try:
            room, bodies = await self._read_back(code)
        except RefusedError as error:
            if error.code == "damaged":
                log.error("table_damaged", extra={"table": code, "cause": f"{error} {error.__cause__!r}"})
            raise
        finally:
            del self._loading[code]
        table = self.tables[code] = Table(code, room, len(bodies), sum(map(len, bodies)), self._house)
        return table

    async def _read_back(self, code: str) -> tuple[Room, list[bytes]]:
        # A table that closed on a fault may have left an entry on its way to the store.
        await self.journal.flush(code)
        if self.journal.holds(code):
            raise storage_failing()
        bodies = await self.read_log(code)
        self._require_room()
        return await asyncio.to_thread(_restore, bodies) if len(bodies) > 1 else restore(bodies), bodies

    def _require_room(self) -> None:
        if len(self.tables) < self.rules.max_tables:
            return
        idle = [table for table in self.tables.values() if table.is_idle]
        if not idle:
            raise RefusedError("too_many_tables", "This server has no room for another table. Try again later.")
        min(idle, key=lambda table: table.last_visit).close()

    def _forget(self, table: Table) -> None:
        del self.tables[table.code]

    def _sweep(self) -> None:
        self._sweep_alarm = self.scheduler.later(_SWEEP_SECONDS, self._sweep)
        before = self.scheduler.now() - self.rules.idle_seconds
        for table in [table for table in self.tables.values() if table.is_idle and table.last_visit <= before]:
            table.close()

    def _start_purge(self) -> None:
        if self.rules.keep_days:
            self._purge_alarm = self.scheduler.later(_PURGE_SECONDS, self._start_purge)
            self._purging = asyncio.create_task(self.purge())


def _restore(bodies: list[bytes]) -> Room:
    room = restore(bodies)
    room.shelf  # noqa: B018 - built here, off the event loop, since answers voted in bring their lists with them.
    return room


@contextmanager
def storage_refusals() -> Iterator[None]:
    try:
        yield
    except DamagedError as error:
        raise damaged(str(error)) from error
    except StoreError as error:
        raise storage_failing() from error
