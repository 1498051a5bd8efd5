"""`serve --share`: a public link through a quick tunnel of Cloudflare's `cloudflared`.

The tunnel leads to a loopback port of its own. So whoever comes through it is known by that port, whatever they send.
"""

import asyncio
import logging
import os
import shutil
import socket
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from typing import Annotated, Any, Literal

from msgspec import DecodeError, Meta, Struct, json

log = logging.getLogger(__name__)

Sharing = Literal["starting", "on", "offline", "missing", "stopped"]
"""`offline`: the program runs, but is not connected. `missing` and `stopped` last until the next start."""
OnSharing = Callable[[Sharing, str | None], None]
"""Is told each new state, and the link while there is one."""

_LOOPBACK = "127.0.0.1"
_CHECK_SECONDS = 1.0
_ANSWER_SECONDS = 2
_STARTING_SECONDS = 30.0


class _QuickTunnel(Struct):
    hostname: Annotated[str, Meta(pattern=r"\A[a-z0-9-]+(\.[a-z0-9-]+)+\Z", max_length=253)]
    """Empty, and so refused, until Cloudflare has given one."""


class Tunnel:
    """One that is not wanted has no listener, and does nothing."""

    def __init__(self, *, is_wanted: bool) -> None:
        self.listeners = [socket.create_server((_LOOPBACK, 0))] if is_wanted else []
        self.state: Sharing | None = "starting" if is_wanted else None
        self.url: str | None = None
        self._ends = [listener.getsockname() for listener in self.listeners]
        self._process: subprocess.Popen[bytes] | None = None
        self._watching: asyncio.Task[None] | None = None

    def ends_at(self, local: Sequence[Any] | None) -> bool:
        """Whether a connection to this host and port of the server's came through the tunnel."""
        return tuple(local or ()) in self._ends

    def start(self, on_change: OnSharing) -> None:
        if self.listeners:
            self._watching = asyncio.create_task(self._run(on_change))

    def stop(self) -> None:
        if self._watching:
            self._watching.cancel()
        if self._process:
            # Asked politely, it would wait for the players' sockets to close.
            self._process.kill()
            self._process.wait()

    async def _run(self, on_change: OnSharing) -> None:
        def change(state: Sharing, url: str | None = None, **facts: object) -> None:
            if (state, url) != (self.state, self.url):
                self.state, self.url = state, url
                log.log(logging.INFO if url else logging.WARNING, f"share_{state}", extra=facts)
                on_change(state, url)

        on_change("starting", None)
        program, status_port = shutil.which("cloudflared"), _free_port()
        if program is None:
            change("missing")
            return
        try:
            process = self._process = _launch(program, self._ends[0][1], status_port)
        except OSError as error:
            change("stopped", cause=error.strerror)
            return
        patient_until = time.monotonic() + _STARTING_SECONDS
        while True:
            url = await asyncio.to_thread(_public_url, status_port)
            if process.poll() is not None:
                change("stopped", cause=f"exit status {process.returncode}")
                return
            if url:
                change("on", url)
            elif self.state == "on" or time.monotonic() > patient_until:
                change("offline")
            await asyncio.sleep(_CHECK_SECONDS)


def _free_port() -> int:
    with socket.create_server((_LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


def _launch(program: str, port: int, status_port: int) -> "subprocess.Popen[bytes]":
    """Not with asyncio, whose selector loop starts no programs on Windows."""
    command = [program, "tunnel", "--url", f"http://{_LOOPBACK}:{port}", "--metrics", f"{_LOOPBACK}:{status_port}"]
    # An update would restart it under another address. Our own variables may hold the database's password.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("TAVOLATA_")}
    environment["NO_AUTOUPDATE"] = "true"
    nowhere = subprocess.DEVNULL
    return subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, env=environment)


def _public_url(status_port: int) -> str | None:
    """None unless it is connected. Its log is no guide: the errors there hold an address that looks like the link."""
    try:
        _get(status_port, "/ready")
        return f"https://{json.decode(_get(status_port, '/quicktunnel'), type=_QuickTunnel).hostname}"
    except (OSError, HTTPException, DecodeError):
        return None


def _get(port: int, path: str) -> bytes:
    with closing(HTTPConnection(_LOOPBACK, port, timeout=_ANSWER_SECONDS)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        if response.status != HTTPStatus.OK:
            raise HTTPException(response.status)
        return response.read()
