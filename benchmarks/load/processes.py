"""A server as a child process: started, weighed, signalled and always stopped."""

import asyncio
import os
import re
import signal
import sys
import tempfile
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, closing, suppress
from http.client import HTTPConnection
from pathlib import Path

import psutil

from benchmarks.load.command import BenchError

_TIMEOUT_SECONDS = 60
# Every phone comes from one address, and flat out they are far quicker than people. The checks still run.
_RAISED_LIMITS = ("--sockets-per-address", "--tables-per-hour", "--messages-per-second")


class Server:
    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        self._command, self._environment = command, environment
        self._process: asyncio.subprocess.Process | None = None
        self.port: int | None = None
        """None while no phone should connect to it."""

    async def start(self) -> None:
        with tempfile.TemporaryFile() as log:
            self._process = await asyncio.create_subprocess_exec(
                *self._command, env=self._environment, stdout=asyncio.subprocess.PIPE, stderr=log
            )
            found = await self.until_it_prints(r"ready at http://127\.0\.0\.1:(\d+)")
            if found is None:
                log.seek(0)
                raise BenchError(f"The server did not start:\n{log.read().decode(errors='replace')[-2000:]}")
        self.port = int(found[1])

    async def until_it_prints(self, pattern: str) -> re.Match[str] | None:
        assert self._process
        assert self._process.stdout
        with suppress(TimeoutError):
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                async for line in self._process.stdout:
                    if found := re.search(pattern, line.decode()):
                        return found
        return None

    async def request(self, method: str, path: str, body: bytes | None = None) -> bytes:
        def exchange() -> tuple[int, bytes]:
            with closing(HTTPConnection("127.0.0.1", self.port, timeout=_TIMEOUT_SECONDS)) as connection:
                connection.request(method, path, body)
                response = connection.getresponse()
                return response.status, response.read()

        assert self.port
        status, answer = await asyncio.to_thread(exchange)
        if status >= 300:
            raise BenchError(f"The server answered {method} {path} with {status}: {answer.decode()}")
        return answer

    def signal(self, number: signal.Signals) -> None:
        assert self._process
        self._process.send_signal(number)

    async def kill(self) -> None:
        self.port = None
        if self._process and self._process.returncode is None:
            self.signal(signal.SIGKILL)
            await self._process.wait()

    def cpu_seconds(self) -> float:
        """User and system time, of all its threads."""
        times = self._gauge().cpu_times()
        return times.user + times.system

    def resident_kib(self) -> float:
        return self._gauge().memory_info().rss / 1024

    def _gauge(self) -> psutil.Process:
        if self._process is None or self._process.returncode is not None:
            raise BenchError("The server has stopped by itself.")
        return psutil.Process(self._process.pid)


@asynccontextmanager
async def started(server: Server) -> AsyncIterator[Server]:
    try:
        await server.start()
        yield server
    finally:
        await server.kill()


def tavolata(database: Path | str, *flags: str, raised_limits: bool = True) -> Server:
    limits = [word for flag in _RAISED_LIMITS for word in (flag, "1000000") if raised_limits]
    command = [sys.executable, "-m", "tavolata", "serve", "--host", "127.0.0.1", "--port", "0", "--db", str(database)]
    # The user's own settings could open it to the network, or change what is measured.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("TAVOLATA_")}
    return Server([*command, *limits, *flags], environment)
