"""Letters between nodes, carried by PostgreSQL in batches. Each arrives once and in order, or a term ends."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Callable, Collection

from msgspec import Raw, msgpack

from tavolata.cluster.letters import Letter
from tavolata.cluster.pace import Pace
from tavolata.store.postgres_line import Database, Line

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
_decode = msgpack.Decoder(list[Letter]).decode


class Mailbox:
    def __init__(self, database: Database, pace: Pace, node: int) -> None:
        self.peers: set[int] = set()
        """The nodes that have been written to or heard from."""
        self._pace, self._node = pace, node
        self._line = Line(database, pace.patience, fleeting=True)
        self._bell = asyncio.Event()
        self._outbox: deque[tuple[int, bytes]] = deque()
        self._backlog = 0

    async def open(self) -> None:
        await self._line.listen(f"tavolata_{self._node}", self._bell.set)
        await self._line.fetch(_SWEEP)

    def has_room(self, size: int) -> bool:
        """Large messages are turned away first, so that a flood of them does not hold up other tables' moves."""
        return self._backlog < (_CROWDED_BYTES if size > _LARGE_BYTES else _FULL_BYTES)

    def post(self, node: int, letter: Letter) -> None:
        body = _encode(letter)
        self.peers.add(node)
        self._outbox.append((node, body))
        self._backlog += len(body)
        self._bell.set()

    async def run(self, deliver: Callable[[int, Letter], None]) -> None:
        while True:
            batches = self._next_batches()
            arrived = await self._line.fetch(_EXCHANGE, self._node, list(batches), list(map(_encode, batches.values())))
            for sender, body in arrived:
                self.peers.add(sender)
                for letter in _decode(body):
                    deliver(sender, letter)
            if not self._outbox and len(arrived) < _BATCHES_AT_ONCE:
                await self._pace.rest(self._bell)

    async def forget(self, nodes: Collection[int]) -> None:
        """These are gone, and will never read their mail."""
        self.peers.difference_update(nodes)
        await self._line.fetch(_SWEEP)

    def close(self) -> None:
        self._line.close()

    def _next_batches(self) -> dict[int, list[Raw]]:
        self._bell.clear()
        batches, enough = defaultdict(list), self._backlog - _BATCH_BYTES
        while self._outbox and self._backlog > enough:
            node, body = self._outbox.popleft()
            self._backlog -= len(body)
            batches[node].append(Raw(body))
        return batches
