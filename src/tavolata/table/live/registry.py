"""All the tables of one server: opened, brought back from the store on demand, and closed when idle."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from tavolata.games import RefusedError
from tavolata.referee import Language
from tavolata.store import DamagedError, Row, Store, StoreError
from tavolata.table.history import events as e
from tavolata.table.history.log_reader import damaged, restore
from tavolata.table.history.log_writer import LogWriter, storage_failing
from tavolata.table.live.list_work import ListMemory, ListWorker
from tavolata.table.live.services import TableServices
from tavolata.table.live.session import LocalSession
from tavolata.table.live.table import LiveTable
from tavolata.table.lobby.host_commands import kit_named
from tavolata.table.lobby.state import TableState
from tavolata.table.protocol.codes import fresh_code, no_such_table
from tavolata.table.protocol.notices import encode
from tavolata.table.protocol.transport import Link, Session
from tavolata.table.randomness import Randomness
from tavolata.table.scheduler import Scheduler

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 30
_PURGE_SECONDS = 3600


@dataclass(frozen=True, kw_only=True)
class RegistryConfig:
    max_tables: int = 5000
    idle_seconds: float = 300
    keep_days: float = 30
    """0 keeps tables for ever."""
    bot_pace: float = 1


class TableRegistry:
    def __init__(self, store: Store, config: RegistryConfig, scheduler: Scheduler, randomness: Randomness) -> None:
        self.store, self.config, self.scheduler = store, config, scheduler
        self.log_writer = LogWriter(store, scheduler)
        self.tables: dict[str, LiveTable] = {}
        self._services = TableServices(
            log_writer=self.log_writer,
            scheduler=scheduler,
            randomness=randomness,
            list_worker=ListWorker(scheduler),
            list_memory=ListMemory(self.tables.values()),
            bot_pace=config.bot_pace,
            on_close=self._forget,
        )
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._purging: asyncio.Task[None] | None = None
        self._sweep_timer = self.scheduler.later(_SWEEP_SECONDS, self._sweep)
        self._purge_timer = self.scheduler.later(0, self._start_purge)

    async def open_table(self, game: str, language: Language, opener: str | None = None) -> str:
        """Returns the code of a new, empty table. Its host is the device `opener`, or else the first to join."""
        kit_named(game)
        self._require_capacity()
        entry = e.Entry(e.VERSION, round(time.time(), 1), [e.Configured(e.Settings(game, language))])
        if opener:
            entry.events.append(e.Opened(opener))
        with storage_refusals():
            code = fresh_code()
            while not await self.store.create(Row(code, 1, entry.at, encode(entry))):
                code = fresh_code()
        log.info("table_opened", extra={"table": code, "game": game})
        return code

    async def enter(self, code: str, key: str, link: Link, *, is_local: bool = False) -> Session:
        """`key` is the hash of the device's token. `is_local`: the device is the server's own machine."""
        table = self.tables.get(code)
        while table is None or table.is_closed:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
                # Everybody may have left by the time that it is refused, and that is no fault to log.
                self._loading[code].add_done_callback(lambda done: done.cancelled() or done.exception())
            table = await asyncio.shield(self._loading[code])
        return LocalSession(table, key, link, is_local=is_local)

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
        return not self.log_writer.is_failing

    async def close(self) -> None:
        self._sweep_timer.cancel()
        self._purge_timer.cancel()
        purging = [self._purging] if self._purging else []
        await asyncio.gather(*self._loading.values(), *purging, return_exceptions=True)
        for table in list(self.tables.values()):
            table.close()
        await self.log_writer.flush()
        await self.store.close()

    async def purge(self) -> None:
        try:
            count = await self.store.purge(time.time() - self.config.keep_days * 86400, list(self.tables))
        except StoreError as error:
            log.warning("purge_failed", extra={"cause": str(error)})
        else:
            if count:
                log.info("tables_deleted", extra={"count": count})

    async def _load(self, code: str) -> LiveTable:
        try:
            state, bodies = await self._read_stored(code)
        except RefusedError as error:
            if error.code == "damaged":
                log.error("table_damaged", extra={"table": code, "cause": f"{error} {error.__cause__!r}"})
            raise
        finally:
            del self._loading[code]
        self._services.list_memory.admit_table(state.upload_bytes)
        log_bytes = sum(map(len, bodies))
        table = LiveTable(code, state, self._services, seq=len(bodies), log_bytes=log_bytes)
        self.tables[code] = table
        return table

    async def _read_stored(self, code: str) -> tuple[TableState, list[bytes]]:
        # A table that closed on a fault may have left an entry on its way to the store.
        await self.log_writer.flush(code)
        if self.log_writer.holds(code):
            raise storage_failing()
        bodies = await self.read_log(code)
        self._require_capacity()
        rng = self._services.randomness.games
        if len(bodies) == 1:  # A new table is not worth a thread.
            return restore(bodies, rng), bodies
        return await asyncio.to_thread(restore, bodies, rng), bodies

    def _require_capacity(self) -> None:
        if len(self.tables) < self.config.max_tables:
            return
        idle = [table for table in self.tables.values() if table.is_idle]
        if not idle:
            raise RefusedError("too_many_tables", "This server has no room for another table. Try again later.")
        min(idle, key=lambda table: table.last_used).close()

    def _forget(self, code: str) -> None:
        del self.tables[code]

    def _sweep(self) -> None:
        self._sweep_timer = self.scheduler.later(_SWEEP_SECONDS, self._sweep)
        before = self.scheduler.now() - self.config.idle_seconds
        for table in [table for table in self.tables.values() if table.is_idle and table.last_used <= before]:
            table.close()

    def _start_purge(self) -> None:
        if self.config.keep_days:
            self._purge_timer = self.scheduler.later(_PURGE_SECONDS, self._start_purge)
            self._purging = asyncio.create_task(self.purge())


@contextmanager
def storage_refusals() -> Iterator[None]:
    try:
        yield
    except DamagedError as error:
        raise damaged(str(error)) from error
    except StoreError as error:
        raise storage_failing() from error
