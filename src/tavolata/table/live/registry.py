"""All the tables of one server: opened, brought back from the store on demand, and closed when idle."""

import asyncio
import logging
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from msgspec import Struct

from tavolata.games import RefusedError
from tavolata.referee import Language
from tavolata.store import DamagedError, Row, Store, StoreError
from tavolata.table.fair_queue import FairQueue
from tavolata.table.history import events as e
from tavolata.table.history.log_reader import damaged, restore
from tavolata.table.history.log_writer import LogWriter, storage_failing
from tavolata.table.history.store_health import StoreHealth
from tavolata.table.live.list_work import ListMemory, ListWorker
from tavolata.table.live.services import TableServices
from tavolata.table.live.session import LocalSession
from tavolata.table.live.table import LiveTable
from tavolata.table.lobby.host_commands import kit_named
from tavolata.table.lobby.state import TableState
from tavolata.table.protocol.codes import fresh_code, no_such_table
from tavolata.table.protocol.notices import encode
from tavolata.table.protocol.transport import Link, Origin, Session
from tavolata.table.randomness import Randomness
from tavolata.table.scheduler import Scheduler

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 30
_PURGE_SECONDS = 3600
_CODES_TRIED = 10


@dataclass(frozen=True, kw_only=True)
class RegistryConfig:
    max_tables: int = 5000
    max_database_mib: int = 10_240
    idle_seconds: float = 300
    keep_days: float = 30
    """0 keeps tables for ever."""
    bot_pace: float = 1


class TableRegistry:
    relay_secret: str | None = None
    """What another node must show to relay a socket here. A server on SQLite has no others."""

    def __init__(self, store: Store, config: RegistryConfig, scheduler: Scheduler, randomness: Randomness) -> None:
        self.store, self.config, self.scheduler = store, config, scheduler
        self.log_writer = LogWriter(store, scheduler)
        self.health = StoreHealth(store, scheduler, config.max_database_mib * 1024 * 1024)
        self.fair_queue = FairQueue(scheduler)
        self.tables: dict[str, LiveTable] = {}
        self._services = TableServices(
            log_writer=self.log_writer,
            health=self.health,
            scheduler=scheduler,
            fair_queue=self.fair_queue,
            randomness=randomness,
            list_worker=ListWorker(scheduler),
            list_memory=ListMemory(self.tables.values()),
            bot_pace=config.bot_pace,
            on_close=self._forget,
        )
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._restoring = asyncio.Semaphore(2)
        """More threads would be no quicker, and each takes the interpreter from the tables in play."""
        self._purging: asyncio.Task[None] | None = None
        self._sweep_timer = self.scheduler.later(_SWEEP_SECONDS, self._sweep)
        self._purge_timer = self.scheduler.later(0, self._start_purge)
        scheduler.after_suspension(self._on_waking)

    async def open_table(
        self, game: str, language: Language, opener: str | None = None, options: Mapping[str, Struct] | None = None
    ) -> str:
        """Returns the code of a new, empty table. Its host is the device `opener`, or else the first to join."""
        kit_named(game)
        self.health.require_room()
        self._require_capacity()
        entry = e.Entry(e.VERSION, round(time.time(), 1), [e.Configured(e.Settings(game, language))])
        entry.events += [e.OptionsSet(name, chosen) for name, chosen in (options or {}).items()]
        if opener:
            entry.events.append(e.Opened(opener))
        try:
            code = await self._create(entry)
        except StoreError as error:
            self.health.note_failure(error)
            raise storage_failing() from error
        log.info("table_opened", extra={"table": code, "game": game})
        return code

    async def enter(self, code: str, key: str, link: Link, origin: Origin) -> Session:
        """`key` is the hash of the device's token."""
        table = self.tables.get(code)
        while table is None or table.is_closed:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
                # Everybody may have left by the time that it is refused, and that is no fault to log.
                self._loading[code].add_done_callback(lambda done: done.cancelled() or done.exception())
            table = await asyncio.shield(self._loading[code])
        return LocalSession(table, key, link, is_local=origin.is_local)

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
        if self.health.is_failing:
            await self.health.check_now()
        return not self.is_failing

    @property
    def is_failing(self) -> bool:
        return self.log_writer.is_failing or self.health.is_failing

    async def close(self) -> None:
        self._sweep_timer.cancel()
        self._purge_timer.cancel()
        purging = [self._purging] if self._purging else []
        await asyncio.gather(*self._loading.values(), *purging, return_exceptions=True)
        self._close_tables()
        await asyncio.gather(self.log_writer.flush(), self.health.close())
        await self.store.close()

    async def purge(self) -> None:
        try:
            count = await self.store.purge(time.time() - self.config.keep_days * 86400, self._is_in_use)
        except StoreError as error:
            log.warning("purge_failed", extra={"cause": str(error)})
        else:
            if count:
                log.info("tables_deleted", extra={"count": count})

    async def _create(self, first: e.Entry) -> str:
        for _ in range(_CODES_TRIED):
            code = fresh_code()
            # A code that falls in a corrupt part of the database is as good as taken.
            with suppress(DamagedError):
                if await self.store.create(Row(code, 1, first.at, encode(first))):
                    return code
        raise StoreError("The database is too damaged to take a new table.")

    async def _load(self, code: str) -> LiveTable:
        try:
            state, bodies = await self._read_stored(code)
        except RefusedError as error:
            if error.code == "damaged":
                log.error("table_damaged", extra={"table": code, "cause": f"{error} {error.__cause__!r}"})
            raise
        finally:
            del self._loading[code]
        self._services.list_memory.admit_table(state.upload_bytes + state.word_bytes)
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
        async with self._restoring:
            return await asyncio.to_thread(restore, bodies, rng), bodies

    def _require_capacity(self) -> None:
        if len(self.tables) < self.config.max_tables:
            return
        idle = [table for table in self.tables.values() if table.is_idle]
        if not idle:
            raise RefusedError("too_many_tables", "This server has no room for another table. Try again later.")
        min(idle, key=lambda table: table.last_used).close()

    def _is_in_use(self, code: str) -> bool:
        return code in self.tables or code in self._loading or self.log_writer.holds(code)

    def _on_waking(self) -> None:
        """Sockets may have died unseen. As after a restart, clocks and absences begin again when phones return."""
        log.warning("process_resumed", extra={"tables": len(self.tables)})
        self._close_tables()

    def _close_tables(self) -> None:
        for table in list(self.tables.values()):
            table.close()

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
