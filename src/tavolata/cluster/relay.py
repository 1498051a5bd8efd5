"""A socket whose table is on another node is carried there by a socket of its own."""

import asyncio
import logging
import time

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosed, WebSocketException

from tavolata.cluster.peers import Peer, Relayed
from tavolata.table.protocol.transport import CLOSE_RECONNECT, Link

log = logging.getLogger(__name__)

MAX_UNSENT_BYTES = 2 * 1024 * 1024
_DIALLING_SECONDS = 3
_QUIET_SECONDS = 60
_MEND = "Each node must reach the others at their --node-url."


class Relay:
    """A `Session`. Neither way waits: if the device or the owner falls behind, the device has to reconnect."""

    def __init__(self, owner: ClientConnection, link: Link) -> None:
        self._owner, self._link = owner, link
        self._reading = asyncio.create_task(self._pass_back())

    def receive(self, data: str | bytes) -> None:
        if self._owner.transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            self.leave()
        else:
            # The library's way to send without waiting.
            broadcast([self._owner], data)

    def leave(self) -> None:
        self._owner.transport.abort()

    async def _pass_back(self) -> None:
        try:
            while True:
                self._link.send(await self._owner.recv(decode=False))
        except ConnectionClosed as closed:
            self._link.close(closed.rcvd.code if closed.rcvd else CLOSE_RECONNECT)


class Dialler:
    """Phones keep trying, so each peer that cannot be reached is logged at most once a minute."""

    def __init__(self) -> None:
        self._quiet_until: dict[str, float] = {}

    async def dial(self, owner: Peer, code: str, relayed: Relayed, link: Link) -> Relay | None:
        try:
            connection = await connect(
                f"{owner.url.replace('http', 'ws', 1)}/api/tables/{code}/socket",
                additional_headers=relayed.header_for(owner),
                open_timeout=_DIALLING_SECONDS,
                compression=None,
                max_size=None,
                proxy=None,
            )
        except (OSError, WebSocketException) as error:
            self._warn(owner.url, str(error) or "it does not answer")
            return None
        return Relay(connection, link)

    def _warn(self, url: str, cause: str) -> None:
        now = time.monotonic()
        if now >= self._quiet_until.get(url, now):
            self._quiet_until[url] = now + _QUIET_SECONDS
            log.warning("peer_unreachable", extra={"url": url, "cause": cause, "mend": _MEND})
