"""The hall of one node among several: it holds the tables that it owns, and finds the others."""

import asyncio
import logging
from contextlib import suppress

from tavolata.cluster.lease import resign
from tavolata.cluster.pace import Pace
from tavolata.cluster.reception import ElsewhereError
from tavolata.cluster.stay import Stay
from tavolata.cluster.term import Term
from tavolata.games import RefusedError
from tavolata.store import StoreError
from tavolata.store.postgres import PostgresStore
from tavolata.table.audience import Link
from tavolata.table.codes import no_such_table
from tavolata.table.hall import Hall, HallRules, storage_refusals
from tavolata.table.room import Room
from tavolata.table.scheduler import Scheduler
from tavolata.table.table import storage_failing
from tavolata.table.visit import Visit

log = logging.getLogger(__name__)


class ClusterHall(Hall):
    store: PostgresStore

    def __init__(self, store: PostgresStore, rules: HallRules, scheduler: Scheduler | None, pace: Pace) -> None:
        super().__init__(store, rules, scheduler)
        self._pace = pace
        self._term: Term | None = None
        self._stays: set[Stay] = set()
        self._serving: asyncio.Task[None] | None = None

    async def join(self) -> None:
        """Raises `StoreError`, and is then closed, if the first term cannot begin."""
        try:
            self._serving = asyncio.create_task(self._serve(await self._begin_term()))
        except StoreError:
            await self.close()
            raise

    async def enter(self, code: str, key: str, link: Link) -> Visit:
        stay = Stay(link, self._stays)
        try:
            if self._term:
                stay.visit = await self._find(self._term, code, key, stay)
            else:
                stay.hold(self._pace)
        except BaseException as error:
            if not (stay.is_held and isinstance(error, RefusedError)):
                stay.leave()
                raise
        return stay

    async def is_ready(self) -> bool:
        return self._term is not None and await super().is_ready()

    async def close(self) -> None:
        """Devices are sent off last, so that they find their tables free."""
        if self._serving:
            self._serving.cancel()
            await asyncio.wait([self._serving])
        self._end_term()
        await super().close()
        with suppress(StoreError):
            await resign(self.store.database, self._pace, self.store.node)
        self._dismiss()

    async def _find(self, term: Term, code: str, key: str, link: Link) -> Visit:
        try:
            return await self._admit(code, key, link)
        except ElsewhereError as elsewhere:
            if term is not self._term:
                raise storage_failing() from None
            return await term.relay.enter(elsewhere.owner, code, key, link)

    async def _admit(self, code: str, key: str, link: Link) -> Visit:
        with storage_refusals():
            await self._current_term().lease.confirm()
        return await super().enter(code, key, link)

    async def _read_back(self, code: str) -> tuple[Room, list[bytes]]:
        term = self._current_term()
        with storage_refusals():
            owner = await term.lease.claim(code)
        if owner != term.lease.node:
            raise no_such_table() if owner is None else ElsewhereError(owner)
        found = await super()._read_back(code)
        if term is not self._term:
            raise storage_failing()
        return found

    def _is_in_use(self, code: str) -> bool:
        return code in self.tables or code in self._loading or self.journal.holds(code)

    def _current_term(self) -> Term:
        if self._term is None:
            raise storage_failing()
        return self._term

    async def _serve(self, term: Term) -> None:
        while True:
            try:
                await term.run()
            except Exception as error:
                log.error("lease_lost", extra={"cause": str(error)}, exc_info=not isinstance(error, StoreError))
            self._end_term()
            term = await self._next_term()

    async def _next_term(self) -> Term:
        said = None
        while True:
            try:
                return await self._begin_term()
            except StoreError as error:
                if str(error) != said:
                    log.error("lease_refused", extra={"cause": (said := str(error))})
            await asyncio.sleep(self._pace.beat)

    async def _begin_term(self) -> Term:
        await resign(self.store.database, self._pace, self.store.node)
        term = Term(self.store.database, self._pace, self._admit, self._is_in_use)
        self.store.node = term.lease.node
        await term.begin()
        self._term = term
        log.info("lease_taken", extra={"node": str(term.lease.node)})
        self._dismiss()
        return term

    def _end_term(self) -> None:
        """The tables leave memory with their clocks, so nobody's turn runs out while they cannot be heard."""
        term, self._term = self._term, None
        for stay in self._stays:
            stay.hold(self._pace)
        for table in list(self.tables.values()):
            table.close()
        if term:
            term.end()

    def _dismiss(self) -> None:
        for stay in list(self._stays):
            stay.dismiss()
