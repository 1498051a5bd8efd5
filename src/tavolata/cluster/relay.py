"""This node's sockets whose table is on another node."""

import asyncio
from collections.abc import Collection
from itertools import count

from tavolata.cluster import letters
from tavolata.cluster.mailbox import Mailbox
from tavolata.games import RefusedError
from tavolata.table.audience import COME_BACK, Link
from tavolata.table.visit import Visit


class _FarVisit:
    __slots__ = ("_all", "_link", "_mailbox", "_number", "answered", "owner", "refusal")

    def __init__(self, mailbox: Mailbox, visits: dict[int, "_FarVisit"], number: int, owner: int, link: Link) -> None:
        self._mailbox, self._all, self._number, self.owner, self._link = mailbox, visits, number, owner, link
        self.answered = asyncio.Event()
        self.refusal: RefusedError | None = None
        visits[number] = self

    def receive(self, data: str | bytes) -> None:
        if not self._mailbox.has_room(len(data)):
            self.leave()
            self.close(COME_BACK)
        elif self._number in self._all:
            self._mailbox.post(
                self.owner, letters.Receive(self._number, data.encode() if isinstance(data, str) else data)
            )

    def leave(self) -> None:
        if self._all.pop(self._number, None):
            self._mailbox.post(self.owner, letters.Leave(self._number))

    def close(self, code: int) -> None:
        self._all.pop(self._number, None)
        self.answered.set()
        self._link.close(code)

    def read(self, letter: letters.ToSocket) -> None:
        match letter:
            case letters.Send():
                self._link.send(letter.data)
            case letters.Close():
                self.close(letter.code)
            case letters.Refused():
                self.refusal = RefusedError(letter.code, letter.message, **letter.detail)
                self.answered.set()
            case letters.Entered():
                self.answered.set()


class Relay:
    def __init__(self, mailbox: Mailbox) -> None:
        self._mailbox = mailbox
        self._visits: dict[int, _FarVisit] = {}
        self._numbers = count(1)

    async def enter(self, owner: int, code: str, key: str, link: Link) -> Visit:
        number = next(self._numbers)
        visit = _FarVisit(self._mailbox, self._visits, number, owner, link)
        self._mailbox.post(owner, letters.Enter(number, code, key))
        try:
            await visit.answered.wait()
            if visit.refusal:
                raise visit.refusal
        except BaseException:
            visit.leave()
            raise
        return visit

    def read(self, letter: letters.ToSocket) -> None:
        if visit := self._visits.get(letter.visit):
            visit.read(letter)

    def part_from(self, nodes: Collection[int]) -> None:
        for visit in [visit for visit in self._visits.values() if visit.owner in nodes]:
            visit.close(COME_BACK)
