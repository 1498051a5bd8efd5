"""The registry of one node among several: it holds the tables that it owns, and finds the others."""

import asyncio
import logging
from contextlib import suppress

from tavolata.cluster.epoch import Epoch
from tavolata.cluster.lease import resign
from tavolata.cluster.pausable_session import PausableSession
from tavolata.cluster.relay_server import NotOwnerError
from tavolata.cluster.timing import Timing
from tavolata.games import RefusedError
from tavolata.store import StoreError
from tavolata.store.postgres import PostgresStore
from tavolata.table.history.log_writer import storage_failing
from tavolata.table.live.registry import RegistryConfig, TableRegistry, storage_refusals
from tavolata.table.lobby.state import TableState
from tavolata.table.protocol.codes import no_such_table
from tavolata.table.protocol.transport import Link, Session
from tavolata.table.randomness import Randomness
from tavolata.table.scheduler import Scheduler

log = logging.getLogger(__name__)


class ClusterRegistry(TableRegistry):
    store: PostgresStore

    def __init__(
        self, store: PostgresStore, config: RegistryConfig, scheduler: Scheduler, randomness: Randomness, timing: Timing
    ) -> None:
        super().__init__(store, config, scheduler, randomness)
        self._timing = timing
        self._epoch: Epoch | None = None
        self._sessions: set[PausableSession] = set()
        self._serving: asyncio.Task[None] | None = None

    async def join(self) -> None:
        """Raises `StoreError`, and is then closed, if the first epoch cannot begin."""
        try:
            self._serving = asyncio.create_task(self._serve(await self._begin_epoch()))
        except StoreError:
            await self.close()
            raise

    async def enter(self, code: str, key: str, link: Link, *, is_local: bool = False) -> Session:
        pausable = PausableSession(link, self._sessions)
        try:
            if self._epoch:
                pausable.session = await self._find(self._epoch, code, key, pausable, is_local=is_local)
            else:
                pausable.pause(self._timing)
        except BaseException as error:
            if not (pausable.is_paused and isinstance(error, RefusedError)):
                pausable.leave()
                raise
        return pausable

    async def is_ready(self) -> bool:
        return self._epoch is not None and await super().is_ready()

    async def close(self) -> None:
        """Devices are sent off last, so that they find their tables free."""
        if self._serving:
            self._serving.cancel()
            await asyncio.wait([self._serving])
        self._end_epoch()
        await super().close()
        with suppress(StoreError):
            await resign(self.store.database, self._timing, self.store.node)
        self._disconnect_all()

    async def _find(self, epoch: Epoch, code: str, key: str, link: Link, *, is_local: bool) -> Session:
        try:
            return await self._admit(code, key, link, is_local=is_local)
        except NotOwnerError as not_owner:
            if epoch is not self._epoch:
                raise storage_failing() from None
            return await epoch.relay_client.enter(not_owner.owner, code, key, link)

    async def _admit(self, code: str, key: str, link: Link, *, is_local: bool = False) -> Session:
        with storage_refusals():
            await self._current_epoch().lease.confirm()
        return await super().enter(code, key, link, is_local=is_local)

    async def _read_stored(self, code: str) -> tuple[TableState, list[bytes]]:
        epoch = self._current_epoch()
        with storage_refusals():
            owner = await epoch.lease.claim(code)
        if owner != epoch.lease.node:
            raise no_such_table() if owner is None else NotOwnerError(owner)
        found = await super()._read_stored(code)
        if epoch is not self._epoch:
            raise storage_failing()
        return found

    def _current_epoch(self) -> Epoch:
        if self._epoch is None:
            raise storage_failing()
        return self._epoch

    async def _serve(self, epoch: Epoch) -> None:
        while True:
            try:
                await epoch.run()
            except Exception as error:
                log.error("lease_lost", extra={"cause": str(error)}, exc_info=not isinstance(error, StoreError))
            self._end_epoch()
            epoch = await self._next_epoch()

    async def _next_epoch(self) -> Epoch:
        last_cause = None
        while True:
            try:
                return await self._begin_epoch()
            except StoreError as error:
                if str(error) != last_cause:
                    last_cause = str(error)
                    log.error("lease_refused", extra={"cause": last_cause})
            await asyncio.sleep(self._timing.heartbeat)

    async def _begin_epoch(self) -> Epoch:
        await resign(self.store.database, self._timing, self.store.node)
        epoch = Epoch(self.store.database, self._timing, self._admit, self._is_in_use)
        self.store.node = epoch.lease.node
        await epoch.begin()
        self._epoch = epoch
        log.info("lease_taken", extra={"node": str(epoch.lease.node)})
        self._disconnect_all()
        return epoch

    def _end_epoch(self) -> None:
        """The tables leave memory with their clocks, so nobody's turn runs out while they cannot be heard."""
        epoch, self._epoch = self._epoch, None
        for pausable in self._sessions:
            pausable.pause(self._timing)
        self._close_tables()
        if epoch:
            epoch.end()

    def _disconnect_all(self) -> None:
        for pausable in list(self._sessions):
            pausable.disconnect()
