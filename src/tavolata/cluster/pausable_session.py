"""Stands between a socket and its table, so that the socket can be kept waiting while the node has no lease."""

import asyncio
from contextlib import suppress

from tavolata.cluster.timing import Timing
from tavolata.table.protocol import notices
from tavolata.table.protocol.decoding import UNREADABLE, decode_message
from tavolata.table.protocol.requests import Ping
from tavolata.table.protocol.transport import CLOSE_RECONNECT, Link, Session


class PausableSession:
    """The socket's `Session` and the table's `Link`."""

    __slots__ = ("_all", "_link", "_timers", "peer", "session")

    def __init__(self, link: Link, sessions: set["PausableSession"], peer: int | None) -> None:
        self._link, self._all = link, sessions
        self._timers: tuple[asyncio.TimerHandle, ...] = ()
        self.session: Session | None = None
        self.peer = peer
        """The node at the other end, if the socket is relayed from it or to it."""
        sessions.add(self)

    @property
    def is_paused(self) -> bool:
        return bool(self._timers)

    def pause(self, timing: Timing) -> None:
        """A short break goes unannounced. After a lease the device tries again, as another node may be better off."""
        if not self.is_paused:
            later = asyncio.get_running_loop().call_later
            self._timers = (
                later(timing.heartbeat, self._link.send, notices.STALLED),
                later(timing.lease, self.disconnect),
            )

    def disconnect(self) -> None:
        self._link.close(CLOSE_RECONNECT)

    def receive(self, data: str | bytes) -> None:
        if self.is_paused:
            # A request is left unanswered, and so comes again. It may be saved already, so a refusal could be untrue.
            with suppress(*UNREADABLE):
                if isinstance(decode_message(data), Ping):
                    self._link.send(notices.PONG)
        elif self.session:
            self.session.receive(data)

    def leave(self) -> None:
        self._all.discard(self)
        for timer in self._timers:
            timer.cancel()
        if self.session:
            self.session.leave()

    def send(self, data: bytes) -> None:
        if not self.is_paused:
            self._link.send(data)

    def close(self, code: int) -> None:
        if not self.is_paused:
            self._link.close(code)
