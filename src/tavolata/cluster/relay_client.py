"""This node's sockets whose table is on another node."""

import asyncio
from collections.abc import Collection
from itertools import count

from tavolata.cluster import messages
from tavolata.cluster.mailbox import Mailbox
from tavolata.games import RefusedError
from tavolata.table.protocol.transport import CLOSE_RECONNECT, Link, Session


class _RemoteSession:
    __slots__ = ("_all", "_link", "_mailbox", "_number", "answered", "owner", "refusal")

    def __init__(
        self, mailbox: Mailbox, sessions: dict[int, "_RemoteSession"], number: int, owner: int, link: Link
    ) -> None:
        self._mailbox, self._all, self._number, self.owner, self._link = mailbox, sessions, number, owner, link
        self.answered = asyncio.Event()
        self.refusal: RefusedError | None = None
        sessions[number] = self

    def receive(self, data: str | bytes) -> None:
        if not self._mailbox.has_capacity(len(data)):
            self.leave()
            self.close(CLOSE_RECONNECT)
        elif self._number in self._all:
            self._mailbox.post(
                self.owner, messages.Receive(self._number, data.encode() if isinstance(data, str) else data)
            )

    def leave(self) -> None:
        if self._all.pop(self._number, None):
            self._mailbox.post(self.owner, messages.Leave(self._number))

    def close(self, code: int) -> None:
        self._all.pop(self._number, None)
        self.answered.set()
        self._link.close(code)

    def read(self, message: messages.ToSocket) -> None:
        match message:
            case messages.Send():
                self._link.send(message.data)
            case messages.Close():
                self.close(message.code)
            case messages.Refused():
                self.refusal = RefusedError(message.code, message.message, **message.detail)
                self.answered.set()
            case messages.Entered():
                self.answered.set()


class RelayClient:
    def __init__(self, mailbox: Mailbox) -> None:
        self._mailbox = mailbox
        self._sessions: dict[int, _RemoteSession] = {}
        self._numbers = count(1)

    async def enter(self, owner: int, code: str, key: str, link: Link) -> Session:
        number = next(self._numbers)
        session = _RemoteSession(self._mailbox, self._sessions, number, owner, link)
        self._mailbox.post(owner, messages.Enter(number, code, key))
        try:
            await session.answered.wait()
            if session.refusal:
                raise session.refusal
        except BaseException:
            session.leave()
            raise
        return session

    def read(self, message: messages.ToSocket) -> None:
        if session := self._sessions.get(message.session):
            session.read(message)

    def drop_nodes(self, nodes: Collection[int]) -> None:
        for session in [session for session in self._sessions.values() if session.owner in nodes]:
            session.close(CLOSE_RECONNECT)
