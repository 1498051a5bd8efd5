"""The noisy address: its sockets and HTTP requests, and a count of how they were answered."""

import asyncio
from collections import Counter
from contextlib import suppress
from itertools import count
from typing import Any

from msgspec import Struct, json

from benchmarks.load.websocket import WebSocketClient


class _Answer(Struct):
    type: str
    ack: str | None = None
    id: str | None = None
    code: str = "ok"


_read_answer = json.Decoder(_Answer).decode


class Device:
    def __init__(self, port: int, code: str, answers: Counter[str]) -> None:
        self.socket = WebSocketClient(port, f"/api/tables/{code}/socket", b'{"type":"hello"}', self._on_message)
        self.entered = asyncio.Event()
        self._answers = answers
        self._ids = map(str, count())
        self._waiting: dict[str, asyncio.Future[str]] = {}

    def tell(self, kind: str, **fields: Any) -> None:
        self.socket.send(json.encode({"type": kind, **fields}))

    def send(self, kind: str, **fields: Any) -> str:
        """A request whose answer is not waited for. Returns its id."""
        request_id = next(self._ids)
        self.tell(kind, id=request_id, **fields)
        return request_id

    async def ask(self, kind: str, **fields: Any) -> str:
        """Returns `ok` or the refusal's code."""
        answer = self._waiting[self.send(kind, **fields)] = asyncio.get_running_loop().create_future()
        return await answer

    def _on_message(self, data: bytes) -> None:
        answer = _read_answer(data)
        if answer.type != "welcome":
            self.entered.set()
        if answer.ack or answer.type == "error":
            self._answers[answer.code] += 1
            waiting = self._waiting.pop(answer.ack or answer.id or "", None)
            if waiting and not waiting.done():
                waiting.set_result(answer.code)


class Neighbour:
    def __init__(self, port: int) -> None:
        self.answers = Counter[str]()
        self._port = port
        self._devices: list[Device] = []
        self._writers: list[asyncio.StreamWriter] = []

    async def begin(self, data: bytes) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        """A new connection, with these bytes sent."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers.append(writer)
        writer.write(data)
        return reader, writer

    async def request(self, method: str, path: str, body: bytes = b"") -> bytes | None:
        """The answer's body, or None if it was refused."""
        reader, writer = await self.begin(head(method, path, len(body)) + body)
        answer = b""
        with suppress(ConnectionError):
            answer = await reader.read()
        writer.close()
        status = answer[9:12].decode() or "dropped"
        self.answers[status] += 1
        return answer.partition(b"\r\n\r\n")[2] if status.startswith("2") else None

    async def open_table(self) -> str | None:
        answer = await self.request("POST", "/api/tables")
        return str(json.decode(answer)["code"]) if answer else None

    async def enter(self, code: str) -> Device:
        device = Device(self._port, code, self.answers)
        self._devices.append(device)
        await device.socket.connect()
        await device.entered.wait()
        return device

    async def host(self) -> tuple[str, Device]:
        """A table that is ready to start, and its host."""
        code = await self.open_table()
        assert code
        device = await self.enter(code)
        await device.ask("join", name="Host")
        await device.ask("add_bot")
        return code, device

    def hang_up(self) -> None:
        for device in self._devices:
            device.socket.disconnect()
        for writer in self._writers:
            writer.transport.abort()


def head(method: str, path: str, length: int = 0) -> bytes:
    lines = (f"{method} {path} HTTP/1.1", "Host: 127.0.0.1", "Connection: close", f"Content-Length: {length}")
    return "\r\n".join((*lines, "", "")).encode()
