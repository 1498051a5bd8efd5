"""A node's right to its tables: one row that it keeps renewing, judged on the database's clock.

Deleting that row frees all of its tables in the same transaction, and an id is never used again.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import closing

from tavolata.cluster.timing import Timing
from tavolata.store import StoreError
from tavolata.store.postgres_connection import Database, PgConnection
from tavolata.store.postgres_schema import format_of

log = logging.getLogger(__name__)

_DEPARTURES = "tavolata_departures"
_UNTIL = "clock_timestamp() + make_interval(secs => $2)"
_TAKE = f"INSERT INTO tavolata.nodes VALUES ($1, $3, {_UNTIL})"
_RENEW = f"""
    WITH renewed AS (UPDATE tavolata.nodes SET until = {_UNTIL} WHERE id = $1 RETURNING id)
    SELECT id, id <> $1 AND until < clock_timestamp() FROM tavolata.nodes WHERE EXISTS (SELECT FROM renewed)
"""
# A node that was cut off in the middle of sending a statement can leave its locks held.
_DISCONNECT = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity JOIN tavolata.nodes ON caller = application_name
    WHERE until < clock_timestamp() AND caller <> $1 AND usename = current_user
"""
_EVICT = f"""
    DELETE FROM tavolata.nodes WHERE id <> $1 AND until < clock_timestamp() RETURNING id, pg_notify('{_DEPARTURES}', '')
"""
_RESIGN = f"DELETE FROM tavolata.nodes WHERE id = $1 RETURNING pg_notify('{_DEPARTURES}', '')"
_CLAIM = """
    WITH taken AS (UPDATE tavolata.tables SET owner = $1 WHERE code = $2 AND owner IS NULL RETURNING owner)
    SELECT coalesce((SELECT owner FROM taken), owner) FROM tavolata.tables WHERE code = $2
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
        self.departure = asyncio.Event()
        self._database, self._timing = database, timing
        # Apart, so that a crowd coming over from a dead node cannot keep this one's heartbeat waiting.
        self._heartbeats = PgConnection(database, timing.statement_seconds, ephemeral=True)
        self._claims = PgConnection(database, timing.statement_seconds, ephemeral=True)
        self._claimed: set[str] = set()
        self._valid_until = 0.0

    async def take(self) -> None:
        await self._heartbeats.listen(_DEPARTURES, self.departure.set)
        await self._heartbeats.fetch(_TAKE, self.node, self._timing.lease, self._database.caller)
        await format_of(self._database, self._heartbeats)
        await self.renew()

    async def renew(self) -> set[int]:
        """Evict the nodes whose lease has run out, and return the rest."""
        asked = time.monotonic()
        nodes = dict(await self._heartbeats.fetch(_RENEW, self.node, self._timing.lease))
        if not nodes:
            raise StoreError("This node's lease was taken away.")
        self._valid_until = asked + self._timing.lease
        if any(nodes.values()):
            await self._heartbeats.fetch(_DISCONNECT, self._database.caller)
            for node, _ in await self._heartbeats.fetch(_EVICT, self.node):
                log.warning("node_evicted", extra={"node": str(node)})
                nodes.pop(node, None)
        return set(nodes)

    async def confirm(self) -> None:
        """A node that has just thawed must not show anybody a table that has moved on without it."""
        if time.monotonic() >= self._valid_until:
            await self.renew()

    async def claim(self, code: str) -> int | None:
        """The table's owner, which is this node if it had none. None if there is no such table."""
        self._claimed.add(code)
        while rows := await self._claims.fetch(_CLAIM, self.node, code):
            # Null means that another node took it while the statement ran.
            if (owner := rows[0][0]) is not None:
                return int(owner)
        return None

    async def release(self, is_in_use: Callable[[str], bool]) -> None:
        """A claim that is made meanwhile queues behind this on the same connection, so it is never undone."""
        if unused := [code for code in self._claimed if not is_in_use(code)]:
            self._claimed.difference_update(unused)
            await self._claims.fetch(_RELEASE, self.node, unused)

    def close(self) -> None:
        self._heartbeats.close()
        self._claims.close()
