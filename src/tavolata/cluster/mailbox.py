"""Messages between nodes, carried by PostgreSQL in batches. Each arrives once and in order, or an epoch ends."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Callable, Collection

from msgspec import Raw, msgpack

from tavolata.cluster.messages import Message
from tavolata.cluster.timing import Timing
from tavolata.store.postgres_connection import Database, PgConnection

_BATCH_BYTES = 1024 * 1024
_BATCHES_AT_ONCE = 8
_LARGE_BYTES = 16 * 1024
_CROWDED_BYTES = 8 * 1024 * 1024
_FULL_BYTES = 64 * 1024 * 1024

_EXCHANGE = f"""
    WITH sent AS (
        INSERT INTO tavolata.mail (sender, recipient, body) SELECT $1, * FROM unnest($2::bigint[], $3::bytea[])
        RETURNING pg_notify('tavolata_' || recipient, '')
    ), received AS (
        DELETE FROM tavolata.mail WHERE recipient = $1 AND id = ANY(ARRAY(
            SELECT id FROM tavolata.mail WHERE recipient = $1 ORDER BY id LIMIT {_BATCHES_AT_ONCE}
        )) RETURNING id, sender, body
    )
    SELECT sender, body FROM received ORDER BY id
"""
_SWEEP = """
    DELETE FROM tavolata.mail WHERE (recipient, id) IN (
        SELECT recipient, id FROM tavolata.mail WHERE recipient NOT IN (SELECT id FROM tavolata.nodes)
        FOR UPDATE SKIP LOCKED
    )
"""

_encode = msgpack.Encoder().encode
_decode = msgpack.Decoder(list[Message]).decode


class Mailbox:
    def __init__(self, database: Database, timing: Timing, node: int) -> None:
        self.peers: set[int] = set()
        """The nodes that have been written to or heard from."""
        self._timing, self._node = timing, node
        self._connection = PgConnection(database, timing.statement_seconds, ephemeral=True)
        self._wakeup = asyncio.Event()
        self._outbox: deque[tuple[int, bytes]] = deque()
        self._backlog = 0

    async def open(self) -> None:
        await self._connection.listen(f"tavolata_{self._node}", self._wakeup.set)
        await self._connection.fetch(_SWEEP)

    def has_capacity(self, size: int) -> bool:
        """Large messages are turned away first, so that a flood of them does not hold up other tables' moves."""
        return self._backlog < (_CROWDED_BYTES if size > _LARGE_BYTES else _FULL_BYTES)

    def post(self, node: int, message: Message) -> None:
        body = _encode(message)
        self.peers.add(node)
        self._outbox.append((node, body))
        self._backlog += len(body)
        self._wakeup.set()

    async def run(self, deliver: Callable[[int, Message], None]) -> None:
        while True:
            batches = self._next_batches()
            arrived = await self._connection.fetch(
                _EXCHANGE, self._node, list(batches), list(map(_encode, batches.values()))
            )
            for sender, body in arrived:
                self.peers.add(sender)
                for message in _decode(body):
                    deliver(sender, message)
            if not self._outbox and len(arrived) < _BATCHES_AT_ONCE:
                await self._timing.wait_for(self._wakeup)

    async def forget(self, nodes: Collection[int]) -> None:
        """These are gone, and will never read their mail."""
        self.peers.difference_update(nodes)
        await self._connection.fetch(_SWEEP)

    def close(self) -> None:
        self._connection.close()

    def _next_batches(self) -> dict[int, list[Raw]]:
        self._wakeup.clear()
        batches, enough = defaultdict(list), self._backlog - _BATCH_BYTES
        while self._outbox and self._backlog > enough:
            node, body = self._outbox.popleft()
            self._backlog -= len(body)
            batches[node].append(Raw(body))
        return batches
