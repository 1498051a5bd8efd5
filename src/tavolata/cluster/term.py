"""One unbroken stretch of a node's service, under one id."""

import asyncio
from collections.abc import Callable

from tavolata.cluster import letters
from tavolata.cluster.lease import Lease
from tavolata.cluster.mailbox import Mailbox
from tavolata.cluster.pace import Pace
from tavolata.cluster.reception import Admit, Reception
from tavolata.cluster.relay import Relay
from tavolata.store.postgres_line import Database


class Term:
    def __init__(self, database: Database, pace: Pace, admit: Admit, is_in_use: Callable[[str], bool]) -> None:
        self._pace, self._is_in_use = pace, is_in_use
        self.lease = Lease(database, pace)
        self._mailbox = Mailbox(database, pace, self.lease.node)
        self.relay = Relay(self._mailbox)
        self._reception = Reception(self._mailbox, admit)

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
            async with asyncio.TaskGroup() as duties:
                duties.create_task(self._beat())
                duties.create_task(self._release())
                duties.create_task(self._mailbox.run(self._deliver))
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None

    def end(self) -> None:
        self.lease.close()
        self._mailbox.close()
        self._part_from(self._mailbox.peers)

    async def _beat(self) -> None:
        while True:
            await self._pace.rest(self.lease.departure)
            # Taken first: a node that is met while the statement runs may be too new to be in its answer.
            known = set(self._mailbox.peers)
            if gone := known - await self.lease.renew():
                self._part_from(gone)
                await self._mailbox.forget(gone)

    async def _release(self) -> None:
        while True:
            await asyncio.sleep(self._pace.beat)
            await self.lease.release(self._is_in_use)

    def _deliver(self, sender: int, letter: letters.Letter) -> None:
        if isinstance(letter, letters.ToTable):
            self._reception.read(sender, letter)
        else:
            self.relay.read(letter)

    def _part_from(self, nodes: set[int]) -> None:
        self.relay.part_from(nodes)
        self._reception.part_from(nodes)
