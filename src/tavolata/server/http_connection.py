"""uvicorn's HTTP connection, with what it lacks: a time limit on its client, and a cap for each address."""

import asyncio
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from tavolata.server.context import AppContext

REQUEST_SECONDS = 20
"""To send a whole request, from connecting or from the last answer, and also to read an answer."""


class HttpConnection(H11Protocol):
    def __init__(self, context: AppContext, **uvicorn: Any) -> None:
        super().__init__(**uvicorn)
        self._context = context
        self._timer: asyncio.TimerHandle | None = None
        self._address: str | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._restart_timer()
        proxies, peer = self._context.proxies, self.client[0] if self.client else ""
        # A proxy speaks for everybody, and whose connection this is shows only in a request.
        if not (proxies.trusts(peer) or self._context.tunnel.ends_at(self.server)):
            self._address = proxies.client(peer, ())
            if not self._context.limiter.add_connection(self._address):
                transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._release()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._release()
        super().handle_websocket_upgrade(event)

    def on_response_complete(self) -> None:
        if self._timer:
            self._restart_timer()
        super().on_response_complete()

    def _restart_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self.loop.call_later(REQUEST_SECONDS, self._on_timer)

    def _on_timer(self) -> None:
        if self.conn.their_state in (h11.IDLE, h11.SEND_BODY) or self.transport.get_write_buffer_size():
            self.transport.abort()
        else:
            self._restart_timer()

    def _release(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._address:
            self._context.limiter.release_connection(self._address)
        self._timer = self._address = None
