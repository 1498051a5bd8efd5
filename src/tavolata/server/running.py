"""Starting a server, and stopping it cleanly."""

import asyncio
import errno
import logging
import os
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, cast

import uvicorn

from tavolata import referee
from tavolata.server import collector
from tavolata.server.addresses import is_everywhere
from tavolata.server.app import make_app
from tavolata.server.context import AppContext, open_registry
from tavolata.server.event_loop import new_loop
from tavolata.server.http_connection import HttpConnection
from tavolata.server.page import WEB
from tavolata.server.sockets import Socket
from tavolata.server.tunnel import OnSharing
from tavolata.settings import Settings
from tavolata.store.opening import is_postgres
from tavolata.table.protocol.transport import CLOSE_RECONNECT
from tavolata.table.randomness import Randomness
from tavolata.table.scheduler import LoopScheduler, Scheduler

log = logging.getLogger(__name__)

_BACKLOG = 2048
_ACCEPTS_AT_ONCE = 8
"""More than the requests that one address may begin in a round, or its connections would fill the backlog."""
_CLOSING_SECONDS = 1


class ListenError(Exception):
    """The address cannot be listened on. The message says why, and what to do."""


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """`serve` takes the signals itself, so that a stop that was asked for exits with 0."""
        yield

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """From Python 3.12 uvicorn would wait here for the phones' sockets, which close only after their tables."""
        while self.servers:
            self.servers.pop().close()
        await super().shutdown(sockets)


def _listen_from(host: str, port: int, spare_ports: int) -> socket.socket:
    for candidate in range(port, port + spare_ports):
        with suppress(ListenError):
            return _listen(host, candidate)
    return _listen(host, port + spare_ports)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        if is_everywhere(host):
            # Windows and macOS would let us share the port with a program on loopback, which the host would then see.
            socket.create_server(("127.0.0.1", port)).close()
        return socket.create_server(address, family=family, backlog=_BACKLOG, dualstack_ipv6=host == "::")
    except (socket.gaierror, UnicodeError):
        raise ListenError(f"There is no host called {host!r}. Give --host an address of this machine.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ListenError(f"Port {port} is already in use. Choose another with --port.") from None
        raise ListenError(f"Cannot listen on {host}, port {port}: {os.strerror(error.errno or 0)}.") from None


@asynccontextmanager
async def running(
    settings: Settings, scheduler: Scheduler, randomness: Randomness, web: Path = WEB, *, spare_ports: int = 0
) -> AsyncIterator[tuple[AppContext, int]]:
    """A server and its port. Raises `ListenError` or `StoreError` if it cannot start."""
    with _listen_from(settings.host, settings.port, spare_ports) as listener:
        port = listener.getsockname()[1]
        registry = await open_registry(replace(settings, port=port), scheduler, randomness)
        context = AppContext(settings, registry, web)
        sockets: set[Socket] = set()
        config = uvicorn.Config(
            make_app(context),
            http=cast(Any, partial(HttpConnection, context)),
            ws=cast(Any, partial(Socket, context, sockets)),
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            backlog=_BACKLOG,
            timeout_graceful_shutdown=3,
        )
        server = _Server(config)
        # uvloop accepts one connection from each listener in a round of the loop, too few when many wait.
        listeners = [listener, *(listener.dup() for _ in range(_ACCEPTS_AT_ONCE - 1))]
        serving = asyncio.create_task(server.serve([*listeners, *context.tunnel.listeners]))
        try:
            yield context, port
        finally:
            context.tunnel.stop()
            server.should_exit = True
            await serving
            await context.registry.close()
            await _close_sockets(sockets)


async def _close_sockets(sockets: set[Socket]) -> None:
    for each in list(sockets):
        each.close(CLOSE_RECONNECT)
    for _ in range(_CLOSING_SECONDS * 100):
        if not sockets:
            break
        await asyncio.sleep(0.01)


def serve(settings: Settings, on_ready: Callable[[int], None], on_sharing: OnSharing, *, spare_ports: int = 0) -> None:
    """Run until SIGINT or SIGTERM. If the port is busy, so many after it are tried."""

    async def main() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        async with running(settings, LoopScheduler(), Randomness(), spare_ports=spare_ports) as (context, port):
            _warm_up(context)
            _tune_process(context)
            log.info("serving", extra={"host": settings.host, "port": port})
            on_ready(port)
            context.tunnel.start(on_sharing)
            await stop.wait()
        log.info("stopped")

    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(main())


def _warm_up(context: AppContext) -> None:
    for language in referee.LANGUAGES:
        referee.catalogue(language)
        # A node may be handed tables in the middle of their games, with no lobby in which to get ready.
        if is_postgres(context.settings.db):
            context.registry.scheduler.in_thread(partial(referee.warm_up, language), lambda done: done.result())


def _tune_process(context: AppContext) -> None:
    collector.tune(lambda: context.limiter.sockets)
    # A move takes the interpreter back from a working thread a dozen times, and by default waits 5 ms for each.
    sys.setswitchinterval(0.0002)
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most if most > 0 else 10_240, most))
