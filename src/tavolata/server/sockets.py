"""One WebSocket, from its handshake to its end.

uvicorn hands the connection over when it sees an upgrade, and the websockets library speaks its protocol. Going
round ASGI spares each socket two tasks and a queue, and lets a table write to it at once: the transport's own buffer is
the outbox. What comes in is read a frame at a time through the fair queue, and a socket that is ahead of its turn is
not read from.
"""

import asyncio
import logging
import re
import struct
from contextlib import suppress
from http import HTTPStatus
from typing import Any, cast
from urllib.parse import unquote

from starlette.datastructures import Headers
from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import Event, State
from websockets.server import ServerProtocol

from tavolata.games import RefusedError
from tavolata.server.context import AppContext
from tavolata.server.limits import MAX_MESSAGE_BYTES, MAX_OUTBOX_BYTES
from tavolata.server.socket_handler import SocketHandler, reject
from tavolata.table.fair_queue import NOBODY
from tavolata.table.protocol.transport import Origin

_ROUTE = re.compile(r"/api/tables/([^/?]{1,64})/socket(\?.*)?")
_HEARTBEAT_SECONDS = 10
_SILENT_HEARTBEATS = 2
_CLOSING_SECONDS = 2
_SLICE = 4 * 1024
"""Parsed at a time, so that a flood of tiny frames is cut off before all of it has been."""
_DATA = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)
_FINAL_TEXT = 0x81

# At DEBUG the library would log every frame, tokens and hands included.
_library_log = logging.getLogger("tavolata.websockets")
_library_log.setLevel(logging.WARNING)


def text_frame(data: bytes) -> bytes:
    """A server's whole message, as in RFC 6455, 5.2. The library's general way took a twentieth of each move."""
    size = len(data)
    if size < 126:
        return struct.pack("!BB", _FINAL_TEXT, size) + data
    if size < 2**16:
        return struct.pack("!BBH", _FINAL_TEXT, 126, size) + data
    return struct.pack("!BBQ", _FINAL_TEXT, 127, size) + data


def _headers_of(request: Request) -> Headers:
    pairs = request.headers.raw_items()
    return Headers(raw=[(name.lower().encode(), value.encode("ascii", "replace")) for name, value in pairs])


class Socket(asyncio.Protocol):
    __slots__ = (
        "_all",
        "_context",
        "_events",
        "_handler",
        "_heartbeats",
        "_parts",
        "_timer",
        "_transport",
        "_unread",
        "_wire",
    )
    _transport: asyncio.Transport

    def __init__(self, context: AppContext, open_sockets: set["Socket"], **_uvicorn: Any) -> None:
        self._context, self._all = context, open_sockets
        self._wire = ServerProtocol(max_size=MAX_MESSAGE_BYTES, logger=_library_log)
        self._handler: SocketHandler | None = None
        self._parts: list[bytes] = []
        self._unread = bytearray()
        self._events: list[Event] = []
        """Parsed and not yet handled, the next one last."""
        self._heartbeats = 0

    def send(self, data: bytes) -> None:
        if self._wire.state is State.OPEN and not self._transport.is_closing():
            self._transport.write(text_frame(data))

    def close(self, code: int) -> None:
        if self._wire.state is State.OPEN:
            self._wire.send_close(code)
            self._flush()
            self._set_timer(_CLOSING_SECONDS)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(MAX_OUTBOX_BYTES)
        self._timer = asyncio.get_running_loop().call_later(_HEARTBEAT_SECONDS, self._heartbeat)
        self._all.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._all.discard(self)
        self._timer.cancel()
        # The library's parser is a cycle, and would keep these until the collector came.
        for buffer in (self._wire.reader.buffer, self._unread, self._events, self._parts):
            buffer.clear()
        if self._handler:
            self._handler.end()
            self._handler = None

    def pause_writing(self) -> None:
        """A phone that does not read delays nobody: it is dropped, and gets a fresh view when it comes back."""
        self._transport.abort()

    def data_received(self, data: bytes) -> None:
        is_queued = self._unread or self._events
        self._unread += data
        if not is_queued:
            self._ask_to_read()
        if len(self._unread) > _SLICE and not self._transport.is_closing():
            self._transport.pause_reading()

    def _ask_to_read(self) -> None:
        self._context.registry.fair_queue.add(self._handler.address if self._handler else NOBODY, self._read_next)

    def _read_next(self) -> None:
        if self._transport.is_closing():
            return
        wire = self._wire
        is_last = not self._events and wire.state is State.CLOSING
        if not self._events:
            self._parse_slice()
        if self._events:
            event = self._events.pop()
            if isinstance(event, Frame):
                self._read(event)
            else:
                request = cast(Request, event)
                self._handshake(request)
                # The library's parser keeps the request for as long as the socket lasts.
                request.headers.clear()
        self._flush()
        if is_last or wire.handshake_exc:
            self._transport.close()
        elif self._unread or self._events:
            self._ask_to_read()
        elif not self._transport.is_closing():
            self._transport.resume_reading()

    def _parse_slice(self) -> None:
        data = bytes(self._unread[:_SLICE])
        del self._unread[:_SLICE]
        self._wire.receive_data(data)
        self._events = self._wire.events_received()[::-1]
        if self._handler:
            self._handler.on_bytes(len(data))

    def _handshake(self, request: Request) -> None:
        wire, context = self._wire, self._context
        route, headers = _ROUTE.fullmatch(request.path), _headers_of(request)
        if route is None:
            wire.send_response(wire.reject(HTTPStatus.NOT_FOUND, "There is no socket at this address.\n"))
            return
        try:
            context.check_origin(headers)
            relayed = context.relayed(headers)
        except RefusedError as error:
            wire.send_response(wire.reject(HTTPStatus.FORBIDDEN, f"{error}\n"))
            return
        wire.send_response(wire.accept(request))
        if wire.state is not State.OPEN:
            return
        self._flush()
        origin = Origin(relayed.address, node=relayed.node) if relayed else self._origin_of(headers)
        try:
            self._handler = SocketHandler(context, self, origin, unquote(route[1]))
        except RefusedError as error:
            reject(self, error)
            return
        if relayed:
            self._handler.begin(relayed.key)

    def _origin_of(self, headers: Headers) -> Origin:
        peer = self._transport.get_extra_info("peername") or ("",)
        caller = self._context.caller(peer[0], self._transport.get_extra_info("sockname"), headers)
        return Origin(caller.address, caller.is_own_machine)

    def _read(self, frame: Frame) -> None:
        handler = self._handler
        if handler is None or self._wire.state is not State.OPEN:
            return
        if frame.opcode not in _DATA:
            handler.spend(0)
        elif not frame.fin:
            handler.spend(0)
            self._parts.append(bytes(frame.data))
        elif self._parts:
            parts, self._parts = self._parts, []
            handler.on_message(b"".join((*parts, frame.data)))
        else:
            handler.on_message(bytes(frame.data))
        # Only a whole message is a sign of life, so that none can be left unfinished for long.
        if not self._parts:
            self._heartbeats = 0
            handler.on_nothing_unfinished()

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
            self._set_timer(_CLOSING_SECONDS)

    def _set_timer(self, seconds: float) -> None:
        self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._heartbeat)

    def _heartbeat(self) -> None:
        has_begun = self._handler is not None and self._handler.has_begun
        if self._wire.state is not State.OPEN or not has_begun or self._heartbeats >= _SILENT_HEARTBEATS:
            self._transport.abort()
            return
        self._heartbeats += 1
        if self._heartbeats == _SILENT_HEARTBEATS:
            self._wire.send_ping(b"")
            self._flush()
        self._set_timer(_HEARTBEAT_SECONDS)
