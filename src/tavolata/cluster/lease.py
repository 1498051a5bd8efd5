"""A node's right to its tables: one row that it keeps renewing, judged on the database's clock.

The connection that renews it also holds an advisory lock, which PostgreSQL frees as soon as a killed node's sockets
close. Deleting the row frees all of its tables in the same transaction, and an id is never used again.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import closing

from tavolata.cluster.peers import Peer
from tavolata.cluster.timing import Timing
from tavolata.store import StoreError
from tavolata.store.postgres_connection import Database, PgConnection
from tavolata.store.postgres_schema import format_of

log = logging.getLogger(__name__)

_DEPARTURES = "tavolata_departures"
_UNTIL = "clock_timestamp() + make_interval(secs => $2)"
_IS_GONE = "id <> $1 AND (until < clock_timestamp() OR pg_try_advisory_xact_lock_shared(id))"
_TAKE = f"INSERT INTO tavolata.nodes SELECT $1, $3, {_UNTIL}, $4, $5 FROM pg_advisory_lock($1)"
_RENEW = f"""
    WITH renewed AS (UPDATE tavolata.nodes SET until = {_UNTIL} WHERE id = $1 RETURNING id)
    SELECT id, {_IS_GONE} FROM tavolata.nodes WHERE EXISTS (SELECT FROM renewed)
"""
# A node that was cut off in the middle of sending a statement can leave its locks held.
_DISCONNECT = f"""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity JOIN tavolata.nodes ON caller = application_name
    WHERE {_IS_GONE} AND caller <> $2 AND usename = current_user
"""
_EVICT = f"DELETE FROM tavolata.nodes WHERE {_IS_GONE} RETURNING id, pg_notify('{_DEPARTURES}', '')"
_RESIGN = f"DELETE FROM tavolata.nodes WHERE id = $1 RETURNING pg_notify('{_DEPARTURES}', '')"
_CLAIM = """
    WITH taken AS (UPDATE tavolata.tables SET owner = $1 WHERE code = $2 AND owner IS NULL RETURNING owner)
    SELECT id, url, secret FROM tavolata.tables
    LEFT JOIN tavolata.nodes ON id = coalesce((SELECT owner FROM taken), owner) WHERE code = $2
"""
_RELEASE = "UPDATE tavolata.tables SET owner = NULL WHERE owner = $1 AND code = ANY($2)"


async def resign(database: Database, timing: Timing, node: int | None) -> None:
    """Free a node's tables without waiting for its lease to run out."""
    if node is not None:
        with closing(PgConnection(database, timing.statement_seconds, ephemeral=True)) as connection:
            await connection.fetch(_RESIGN, node)


class Lease:
    """After any `StoreError` it is of no more use."""

    def __init__(self, database: Database, timing: Timing) -> None:
        self.node = secrets.randbits(63)
        self.doubt = asyncio.Event()
        """Set when some node may be gone, this one included, so that the next renewal comes at once."""
        self._database, self._timing = database, timing
        # Apart, so that a crowd coming over from a dead node cannot keep this one's heartbeat waiting.
        self._heartbeats = PgConnection(database, timing.statement_seconds, ephemeral=True)
        self._claims = PgConnection(database, timing.statement_seconds, ephemeral=True)
        self._claimed: set[str] = set()
        self._valid_until = 0.0

    async def take(self, url: str, secret: str) -> None:
        await self._heartbeats.listen(_DEPARTURES, self.doubt.set)
        # Before, so that an outdated node does not trouble the others, and after, in case a migration came between.
        await format_of(self._database, self._heartbeats)
        await self._heartbeats.fetch(_TAKE, self.node, self._timing.lease, self._database.caller, url, secret)
        await format_of(self._database, self._heartbeats)
        await self.renew()

    async def renew(self) -> set[int]:
        """Evict the nodes that are gone, and return the rest."""
        asked = time.monotonic()
        nodes = dict(await self._heartbeats.fetch(_RENEW, self.node, self._timing.lease))
        if not nodes:
            raise StoreError("This node's lease was taken away.")
        self._valid_until = asked + self._timing.lease
        if any(nodes.values()):
            await self._heartbeats.fetch(_DISCONNECT, self.node, self._database.caller)
            for node, _ in await self._heartbeats.fetch(_EVICT, self.node):
                log.warning("node_evicted", extra={"node": str(node)})
                nodes.pop(node, None)
        return set(nodes)

    async def confirm(self) -> None:
        """A node that has just thawed must not show anybody a table that has moved on without it."""
        if time.monotonic() >= self._valid_until:
            await self.renew()

    async def claim(self, code: str) -> Peer | None:
        """The table's owner, which is this node if it had none. None if there is no such table."""
        self._claimed.add(code)
        while rows := await self._claims.fetch(_CLAIM, self.node, code):
            # Null means that another node took it while the statement ran.
            if rows[0]["id"] is not None:
                return Peer(*rows[0])
        return None

    async def release(self, is_in_use: Callable[[str], bool]) -> None:
        """A claim that is made meanwhile queues behind this on the same connection, so it is never undone."""
        if unused := [code for code in self._claimed if not is_in_use(code)]:
            self._claimed.difference_update(unused)
            await self._claims.fetch(_RELEASE, self.node, unused)

    def close(self) -> None:
        self._heartbeats.close()
        self._claims.close()
