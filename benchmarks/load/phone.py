"""One device, which comes back and resends as docs/protocol.md says."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from random import choice, uniform
from typing import Any

from msgspec import Raw, Struct, json

from benchmarks.load.processes import Server
from benchmarks.load.websocket import WebSocketClient

_RETRY_SECONDS = 0.2
_ids = count()


class Wait(Struct, gc=False):
    decision: int
    kind: str
    seats: tuple[int, ...]


class Game(Struct, gc=False):
    board: Raw
    hands: Raw
    wait: Wait | None


class Room(Struct, gc=False):
    paused: str | None


class You(Struct, gc=False):
    host: bool


class Notice(Struct, gc=False):
    """The fields that a player needs, of every kind of message."""

    type: str
    seq: int = 0
    game: Game | None = None
    room: Room | None = None
    you: You | None = None
    ack: str | None = None
    token: str | None = None
    id: str | None = None
    code: str = ""


_read = json.Decoder(Notice).decode


class Phone:
    def __init__(
        self,
        servers: Sequence[Server],
        code: str,
        on_notice: Callable[["Phone", Notice], None],
        silence_seconds: float | None,
    ) -> None:
        """After `silence_seconds` with no message it pings, and after as many again it reconnects."""
        self._servers, self._code, self._on_notice, self._silence_seconds = servers, code, on_notice, silence_seconds
        self._token: str | None = None
        self._socket: WebSocketClient | None = None
        self._request: tuple[str, bytes] | None = None
        self._is_welcome = self._was_sent = False
        self._silences = 0
        self.seq = 0
        self.game: Game | None = None
        self.is_host = self.is_paused = False
        self.reply: Notice | None = None
        self.resends = 0
        self._task = asyncio.create_task(self._stay_connected())

    def ask(self, kind: str, **fields: Any) -> None:
        """The answer is left in `reply`."""
        request_id = f"r{next(_ids)}"
        self._request = request_id, json.encode({"type": kind, "id": request_id, **fields})
        self.reply, self._was_sent = None, False
        self._send_request()

    def close(self) -> None:
        self._task.cancel()
        if self._socket:
            self._socket.disconnect()

    def _send_request(self) -> None:
        if self._request and self._is_welcome and self._socket and self._socket.send(self._request[1]):
            self.resends += self._was_sent
            self._was_sent = True

    async def _stay_connected(self) -> None:
        path = f"/api/tables/{self._code}/socket"
        while True:
            if ports := [server.port for server in self._servers if server.port]:
                port = choice(ports)
                self._is_welcome, self._silences = False, 0
                hello = json.encode({"type": "hello", "token": self._token})
                self._socket = WebSocketClient(port, path, hello, self._on_message)
                with suppress(OSError):
                    await self._socket.connect()
                    await self._listen(self._socket)
            await asyncio.sleep(_RETRY_SECONDS * uniform(0.5, 1.5))

    async def _listen(self, socket: WebSocketClient) -> None:
        while not socket.closed.is_set():
            try:
                async with asyncio.timeout(self._silence_seconds):
                    await socket.closed.wait()
            except TimeoutError:
                if self._silences > 1:
                    socket.disconnect()
                elif self._silences:
                    socket.send(b'{"type":"ping"}')
                self._silences += 1

    def _on_message(self, data: bytes) -> None:
        notice, self._silences = _read(data), 0
        if notice.type == "welcome":
            self._token, self._is_welcome = notice.token, True
            self._send_request()
        elif notice.type == "update":
            self.seq, self.game = notice.seq, notice.game
            if notice.room and notice.you:
                self.is_host, self.is_paused = notice.you.host, bool(notice.room.paused)
        if self._request and self._request[0] in (notice.ack, notice.id):
            if notice.code == "storage":
                asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._send_request)
            else:
                self._request, self.reply = None, notice
        self._on_notice(self, notice)
