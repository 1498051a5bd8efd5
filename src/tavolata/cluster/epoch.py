"""One unbroken stretch of a node's service, under one id."""

import asyncio
from collections.abc import Callable

from tavolata.cluster import messages
from tavolata.cluster.lease import Lease
from tavolata.cluster.mailbox import Mailbox
from tavolata.cluster.relay_client import RelayClient
from tavolata.cluster.relay_server import Admit, RelayServer
from tavolata.cluster.timing import Timing
from tavolata.store.postgres_connection import Database


class Epoch:
    def __init__(self, database: Database, timing: Timing, admit: Admit, is_in_use: Callable[[str], bool]) -> None:
        self._timing, self._is_in_use = timing, is_in_use
        self.lease = Lease(database, timing)
        self._mailbox = Mailbox(database, timing, self.lease.node)
        self.relay_client = RelayClient(self._mailbox)
        self._relay_server = RelayServer(self._mailbox, admit)

    async def begin(self) -> None:
        try:
            await self.lease.take()
            await self._mailbox.open()
        except BaseException:
            self.end()
            raise

    async def run(self) -> None:
        """Until something fails, which is raised."""
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._heartbeat())
                tasks.create_task(self._release())
                tasks.create_task(self._mailbox.run(self._deliver))
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None

    def end(self) -> None:
        self.lease.close()
        self._mailbox.close()
        self._drop_nodes(self._mailbox.peers)

    async def _heartbeat(self) -> None:
        while True:
            await self._timing.wait_for(self.lease.departure)
            # Taken first: a node that is met while the statement runs may be too new to be in its answer.
            known = set(self._mailbox.peers)
            if gone := known - await self.lease.renew():
                self._drop_nodes(gone)
                await self._mailbox.forget(gone)

    async def _release(self) -> None:
        while True:
            await asyncio.sleep(self._timing.heartbeat)
            await self.lease.release(self._is_in_use)

    def _deliver(self, sender: int, message: messages.Message) -> None:
        if isinstance(message, messages.ToTable):
            self._relay_server.read(sender, message)
        else:
            self.relay_client.read(message)

    def _drop_nodes(self, nodes: set[int]) -> None:
        self.relay_client.drop_nodes(nodes)
        self._relay_server.drop_nodes(nodes)
