"""The registry of one node among several: it holds the tables that it owns, and finds the others."""

import asyncio
import logging
import secrets
from contextlib import suppress

from tavolata.cluster.lease import Lease, resign
from tavolata.cluster.pausable_session import PausableSession
from tavolata.cluster.peers import Peer, Relayed
from tavolata.cluster.relay import Dialler
from tavolata.cluster.timing import Timing
from tavolata.games import RefusedError
from tavolata.store import StoreError
from tavolata.store.postgres import PostgresStore
from tavolata.table.history.log_writer import storage_failing
from tavolata.table.live.registry import RegistryConfig, TableRegistry, storage_refusals
from tavolata.table.lobby.state import TableState
from tavolata.table.protocol.codes import no_such_table
from tavolata.table.protocol.transport import CLOSE_RECONNECT, Link, Origin, Session
from tavolata.table.randomness import Randomness
from tavolata.table.scheduler import Scheduler

log = logging.getLogger(__name__)


class _NotOwnerError(Exception):
    def __init__(self, owner: Peer) -> None:
        self.owner = owner


class ClusterRegistry(TableRegistry):
    store: PostgresStore
    relay_secret: str

    def __init__(
        self, store: PostgresStore, config: RegistryConfig, scheduler: Scheduler, randomness: Randomness, timing: Timing
    ) -> None:
        super().__init__(store, config, scheduler, randomness)
        self.relay_secret = secrets.token_urlsafe()
        self._timing = timing
        self._lease: Lease | None = None
        self._dialler = Dialler()
        self._sessions: set[PausableSession] = set()
        self._serving: asyncio.Task[None] | None = None

    async def join(self, url: str) -> None:
        """`url` is where the others reach this node. Raises `StoreError`, and is then closed, if it gets no lease."""
        try:
            self._serving = asyncio.create_task(self._serve(await self._take_lease(url), url))
        except StoreError:
            await self.close()
            raise

    async def enter(self, code: str, key: str, link: Link, origin: Origin) -> Session:
        pausable = PausableSession(link, self._sessions, origin.node)
        try:
            if self._lease:
                pausable.session = await self._find(self._lease, code, key, pausable, origin)
            else:
                pausable.pause(self._timing)
        except BaseException as error:
            if not (pausable.is_paused and isinstance(error, RefusedError)):
                pausable.leave()
                raise
        return pausable

    async def is_ready(self) -> bool:
        """The lease vouches for the database, so a proxy can ask before every socket."""
        return self._lease is not None and (not self.is_failing or await super().is_ready())

    async def close(self) -> None:
        """Devices are sent off last, so that they find their tables free."""
        if self._serving:
            self._serving.cancel()
            await asyncio.wait([self._serving])
        lease = self._lease
        self._pause()
        await super().close()
        with suppress(StoreError):
            await resign(self.store.database, self._timing, self.store.node)
        # Only after resigning, or the others would take this node for killed.
        if lease:
            lease.close()
        self._disconnect_all()

    async def _find(self, lease: Lease, code: str, key: str, link: PausableSession, origin: Origin) -> Session | None:
        with storage_refusals():
            await lease.confirm()
        try:
            return await super().enter(code, key, link, origin)
        except _NotOwnerError as error:
            owner = error.owner
        # A socket is relayed only once, so none can go round in a circle.
        if origin.node is None:
            link.peer = owner.node
            if relay := await self._dialler.dial(owner, code, Relayed(lease.node, origin.address, key), link):
                return relay
            lease.doubt.set()
        link.close(CLOSE_RECONNECT)
        return None

    async def _read_stored(self, code: str) -> tuple[TableState, list[bytes]]:
        lease = self._lease
        if lease is None:
            raise storage_failing()
        with storage_refusals():
            owner = await lease.claim(code)
        if owner is None:
            raise no_such_table()
        if owner.node != lease.node:
            raise _NotOwnerError(owner)
        found = await super()._read_stored(code)
        if lease is not self._lease:
            raise storage_failing()
        return found

    async def _serve(self, lease: Lease, url: str) -> None:
        while True:
            try:
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._keep_renewing(lease))
                    tasks.create_task(self._keep_releasing(lease))
            except ExceptionGroup as failures:
                error = failures.exceptions[0]
                log.error("lease_lost", extra={"cause": str(error)}, exc_info=not isinstance(error, StoreError))
            self._pause()
            lease.close()
            lease = await self._next_lease(url)

    async def _keep_renewing(self, lease: Lease) -> None:
        while True:
            await self._timing.wait_for(lease.doubt)
            # Taken first: a node that is met while the statement runs may be too new to be in its answer.
            relayed = [(pausable, pausable.peer) for pausable in self._sessions if pausable.peer is not None]
            nodes = await lease.renew()
            for pausable, peer in relayed:
                if peer not in nodes:
                    pausable.disconnect()

    async def _keep_releasing(self, lease: Lease) -> None:
        while True:
            await asyncio.sleep(self._timing.heartbeat)
            await lease.release(self._is_in_use)

    async def _next_lease(self, url: str) -> Lease:
        last_cause = None
        while True:
            try:
                return await self._take_lease(url)
            except StoreError as error:
                if str(error) != last_cause:
                    last_cause = str(error)
                    log.error("lease_refused", extra={"cause": last_cause})
            await asyncio.sleep(self._timing.heartbeat)

    async def _take_lease(self, url: str) -> Lease:
        await resign(self.store.database, self._timing, self.store.node)
        lease = Lease(self.store.database, self._timing)
        self.store.node = lease.node
        try:
            await lease.take(url, self.relay_secret)
        except BaseException:
            lease.close()
            raise
        self._lease = lease
        log.info("lease_taken", extra={"node": str(lease.node), "url": url})
        self._disconnect_all()
        return lease

    def _pause(self) -> None:
        """The tables leave memory with their clocks, so nobody's turn runs out while they cannot be heard."""
        self._lease = None
        for pausable in self._sessions:
            pausable.pause(self._timing)
        self._close_tables()

    def _disconnect_all(self) -> None:
        for pausable in list(self._sessions):
            pausable.disconnect()
