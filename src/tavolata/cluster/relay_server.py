"""Other nodes' sockets whose table is on this node."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection

from tavolata.cluster import messages
from tavolata.cluster.mailbox import Mailbox
from tavolata.games import RefusedError
from tavolata.table.protocol.transport import CLOSE_RECONNECT, Link, Session

log = logging.getLogger(__name__)

Admit = Callable[[str, str, Link], Awaitable[Session]]


class NotOwnerError(Exception):
    """Another node owns the table."""

    def __init__(self, owner: int) -> None:
        self.owner = owner


class _RemoteLink:
    __slots__ = ("_all", "_entering", "_mailbox", "_node", "_number", "_session")

    def __init__(
        self,
        mailbox: Mailbox,
        links: dict[tuple[int, int], "_RemoteLink"],
        node: int,
        message: messages.Enter,
        admit: Admit,
    ) -> None:
        self._mailbox, self._all, self._node, self._number = mailbox, links, node, message.session
        self._session: Session | None = None
        self._entering = asyncio.create_task(self._enter(message, admit))

    def send(self, data: bytes) -> None:
        if self._mailbox.has_capacity(len(data)):
            self._post(messages.Send(self._number, data))
        else:
            self.close(CLOSE_RECONNECT)

    def close(self, code: int) -> None:
        self._post(messages.Close(self._number, code))
        self.disconnect()

    def on_message(self, data: bytes) -> None:
        try:
            if self._session:
                self._session.receive(data)
        except Exception:
            log.exception("relaying_failed")
            self.close(CLOSE_RECONNECT)

    def disconnect(self) -> None:
        if self._all.pop((self._node, self._number), None):
            self._entering.cancel()
            # Not at once: the table may be in the middle of going round its connections.
            asyncio.get_running_loop().call_soon(self._leave)

    def _leave(self) -> None:
        if self._session:
            self._session.leave()

    def _post(self, message: messages.ToSocket) -> None:
        if (self._node, self._number) in self._all:
            self._mailbox.post(self._node, message)

    async def _enter(self, message: messages.Enter, admit: Admit) -> None:
        try:
            self._session = await admit(message.code, message.key, self)
        except RefusedError as error:
            self._post(messages.Refused(self._number, error.code, str(error), error.detail))
            self.disconnect()
        except Exception as error:
            if not isinstance(error, NotOwnerError):
                log.exception("entering_failed")
            self.close(CLOSE_RECONNECT)
        else:
            self._post(messages.Entered(self._number))


class RelayServer:
    def __init__(self, mailbox: Mailbox, admit: Admit) -> None:
        self._mailbox, self._admit = mailbox, admit
        self._links: dict[tuple[int, int], _RemoteLink] = {}

    def read(self, node: int, message: messages.ToTable) -> None:
        if isinstance(message, messages.Enter):
            self._links[node, message.session] = _RemoteLink(self._mailbox, self._links, node, message, self._admit)
        elif link := self._links.get((node, message.session)):
            if isinstance(message, messages.Receive):
                link.on_message(message.data)
            else:
                link.disconnect()

    def drop_nodes(self, nodes: Collection[int]) -> None:
        for link in [link for (node, _), link in self._links.items() if node in nodes]:
            link.disconnect()
