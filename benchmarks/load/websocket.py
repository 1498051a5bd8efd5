"""The client's end of a WebSocket on loopback, with no task or queue between the socket and its listener."""

import asyncio
from collections.abc import Callable
from typing import cast

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri


class WebSocketClient(asyncio.Protocol):
    """It offers no compression, which would cost either server time and memory."""

    def __init__(self, port: int, path: str, first_message: bytes | None, on_message: Callable[[bytes], None]) -> None:
        self._wire = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}{path}"), max_size=None)
        self._port, self._first_message, self._on_message = port, first_message, on_message
        self._transport: asyncio.Transport | None = None
        self.closed = asyncio.Event()

    async def connect(self) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", self._port)

    def send(self, data: bytes) -> bool:
        if self._wire.state is not State.OPEN or self.closed.is_set():
            return False
        self._wire.send_text(data)
        self._flush()
        return True

    def write(self, data: bytes) -> None:
        """Bytes that are framed already."""
        if data and self._transport and not self._transport.is_closing():
            self._transport.write(data)

    def disconnect(self) -> None:
        if self._transport:
            self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._wire.send_request(self._wire.connect())
        self._flush()

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed.set()

    def data_received(self, data: bytes) -> None:
        self._wire.receive_data(data)
        for event in self._wire.events_received():
            if not isinstance(event, Frame):
                if self._first_message:
                    self.send(self._first_message)
            elif event.opcode is Opcode.TEXT:
                self._on_message(bytes(event.data))
        self._flush()
        if self._wire.state is not State.OPEN and self._wire.close_expected():
            self.disconnect()

    def _flush(self) -> None:
        for data in self._wire.data_to_send():
            self.write(data)
