"""One WebSocket, from its handshake to its end.

uvicorn hands the connection over when it sees an upgrade, and the websockets library reads and writes its frames. Going
round ASGI spares each socket two tasks and a queue, and lets a table write to it at once: the transport's own buffer is
the outbox.
"""

import asyncio
import logging
import re
from contextlib import suppress
from http import HTTPStatus
from typing import Any, cast
from urllib.parse import unquote

from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from tavolata.games import RefusedError
from tavolata.server.addresses import is_own_origin
from tavolata.server.conversation import Conversation, turn_away
from tavolata.server.limits import MAX_MESSAGE_BYTES, MAX_OUTBOX_BYTES
from tavolata.server.venue import Venue

_ROUTE = re.compile(r"/api/tables/([^/?]{1,64})/socket(\?.*)?")
_BEAT_SECONDS = 10
_SILENT_BEATS = 2
_CLOSING_SECONDS = 2
_SLICE = 16 * 1024
_DATA = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)

# At DEBUG the library would log every frame, tokens and hands included.
_library_log = logging.getLogger("tavolata.websockets")
_library_log.setLevel(logging.WARNING)


class Socket(asyncio.Protocol):
    __slots__ = ("_alarm", "_all", "_beats", "_conversation", "_parts", "_transport", "_venue", "_wire")
    _transport: asyncio.Transport

    def __init__(self, venue: Venue, open_sockets: set["Socket"], **_uvicorn: Any) -> None:
        self._venue, self._all = venue, open_sockets
        self._wire = ServerProtocol(max_size=MAX_MESSAGE_BYTES, logger=_library_log)
        self._conversation: Conversation | None = None
        self._parts: list[bytes] = []
        self._beats = 0

    def send(self, data: bytes) -> None:
        if self._wire.state is State.OPEN:
            self._wire.send_text(data)
            self._flush()

    def close(self, code: int) -> None:
        if self._wire.state is State.OPEN:
            self._wire.send_close(code)
            self._flush()
            self._set_alarm(_CLOSING_SECONDS)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(MAX_OUTBOX_BYTES)
        self._alarm = asyncio.get_running_loop().call_later(_BEAT_SECONDS, self._beat)
        self._all.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._all.discard(self)
        self._alarm.cancel()
        if self._conversation:
            self._conversation.end()
            self._conversation = None

    def pause_writing(self) -> None:
        """A phone that does not read delays nobody: it is dropped, and gets a fresh view when it comes back."""
        self._transport.abort()

    def data_received(self, data: bytes) -> None:
        self._beats = 0
        wire = self._wire
        # In slices, so that a flood of tiny frames is cut off before all of it has been parsed.
        for start in range(0, len(data), _SLICE):
            was_open = wire.state is not State.CLOSING
            wire.receive_data(data[start : start + _SLICE])
            for event in wire.events_received():
                if isinstance(event, Frame):
                    self._read(event)
                else:
                    self._shake_hands(cast(Request, event))
            self._flush()
            if not was_open or wire.handshake_exc:
                self._transport.close()
            if self._transport.is_closing():
                return

    def _shake_hands(self, request: Request) -> None:
        wire, venue, headers = self._wire, self._venue, request.headers
        route = _ROUTE.fullmatch(request.path)
        origin, host = (next(iter(headers.get_all(name)), None) for name in ("Origin", "Host"))
        if route is None:
            response = wire.reject(HTTPStatus.NOT_FOUND, "There is no socket at this address.\n")
        elif not is_own_origin(origin, host or "", venue.settings.public_url):
            response = wire.reject(HTTPStatus.FORBIDDEN, "Only Tavolata's own pages may open this socket.\n")
        else:
            response = wire.accept(request)
        wire.send_response(response)
        if route and wire.state is State.OPEN:
            peer = self._transport.get_extra_info("peername") or ("",)
            address = venue.proxies.client(peer[0], headers.get_all("X-Forwarded-For"))
            try:
                self._conversation = Conversation(venue, self, address, unquote(route[1]))
            except RefusedError as error:
                turn_away(self, error)

    def _read(self, frame: Frame) -> None:
        conversation = self._conversation
        if conversation is None or self._wire.state is not State.OPEN:
            return
        if frame.opcode not in _DATA:
            conversation.spend(0)
        elif not frame.fin:
            conversation.spend(0)
            self._parts.append(bytes(frame.data))
        elif self._parts:
            parts, self._parts = self._parts, []
            conversation.hear(b"".join((*parts, frame.data)))
        else:
            conversation.hear(bytes(frame.data))

    def _flush(self) -> None:
        for data in self._wire.data_to_send():
            if self._transport.is_closing():
                return
            if data:
                self._transport.write(data)
                continue
            # The library has said all it will. Closing outright could reset the connection before that is read.
            with suppress(OSError, RuntimeError):
                self._transport.write_eof()
            self._set_alarm(_CLOSING_SECONDS)

    def _set_alarm(self, seconds: float) -> None:
        self._alarm.cancel()
        self._alarm = asyncio.get_running_loop().call_later(seconds, self._beat)

    def _beat(self) -> None:
        has_begun = self._conversation is not None and self._conversation.has_begun
        if self._wire.state is not State.OPEN or not has_begun or self._beats >= _SILENT_BEATS:
            self._transport.abort()
            return
        self._beats += 1
        if self._beats == _SILENT_BEATS:
            self._wire.send_ping(b"")
            self._flush()
        self._set_alarm(_BEAT_SECONDS)
