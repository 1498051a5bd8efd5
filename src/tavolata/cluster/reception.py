"""Other nodes' sockets whose table is on this node."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection

from tavolata.cluster import letters
from tavolata.cluster.mailbox import Mailbox
from tavolata.games import RefusedError
from tavolata.table.audience import COME_BACK, Link
from tavolata.table.visit import Visit

log = logging.getLogger(__name__)

Admit = Callable[[str, str, Link], Awaitable[Visit]]


class ElsewhereError(Exception):
    """Another node owns the table."""

    def __init__(self, owner: int) -> None:
        self.owner = owner


class _FarLink:
    __slots__ = ("_all", "_entering", "_mailbox", "_node", "_number", "_visit")

    def __init__(
        self, mailbox: Mailbox, links: dict[tuple[int, int], "_FarLink"], node: int, letter: letters.Enter, admit: Admit
    ) -> None:
        self._mailbox, self._all, self._node, self._number = mailbox, links, node, letter.visit
        self._visit: Visit | None = None
        self._entering = asyncio.create_task(self._enter(letter, admit))

    def send(self, data: bytes) -> None:
        if self._mailbox.has_room(len(data)):
            self._post(letters.Send(self._number, data))
        else:
            self.close(COME_BACK)

    def close(self, code: int) -> None:
        self._post(letters.Close(self._number, code))
        self.hang_up()

    def hear(self, data: bytes) -> None:
        try:
            if self._visit:
                self._visit.receive(data)
        except Exception:
            log.exception("relaying_failed")
            self.close(COME_BACK)

    def hang_up(self) -> None:
        if self._all.pop((self._node, self._number), None):
            self._entering.cancel()
            # Not at once: the table may be in the middle of going round its guests.
            asyncio.get_running_loop().call_soon(self._leave)

    def _leave(self) -> None:
        if self._visit:
            self._visit.leave()

    def _post(self, letter: letters.ToSocket) -> None:
        if (self._node, self._number) in self._all:
            self._mailbox.post(self._node, letter)

    async def _enter(self, letter: letters.Enter, admit: Admit) -> None:
        try:
            self._visit = await admit(letter.code, letter.key, self)
        except RefusedError as error:
            self._post(letters.Refused(self._number, error.code, str(error), error.detail))
            self.hang_up()
        except Exception as error:
            if not isinstance(error, ElsewhereError):
                log.exception("entering_failed")
            self.close(COME_BACK)
        else:
            self._post(letters.Entered(self._number))


class Reception:
    def __init__(self, mailbox: Mailbox, admit: Admit) -> None:
        self._mailbox, self._admit = mailbox, admit
        self._links: dict[tuple[int, int], _FarLink] = {}

    def read(self, node: int, letter: letters.ToTable) -> None:
        if isinstance(letter, letters.Enter):
            self._links[node, letter.visit] = _FarLink(self._mailbox, self._links, node, letter, self._admit)
        elif link := self._links.get((node, letter.visit)):
            if isinstance(letter, letters.Receive):
                link.hear(letter.data)
            else:
                link.hang_up()

    def part_from(self, nodes: Collection[int]) -> None:
        for link in [link for (node, _), link in self._links.items() if node in nodes]:
            link.hang_up()
