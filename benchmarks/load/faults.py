"""Tables that play on while things break around them."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence

from benchmarks.load.auditor import Auditor
from benchmarks.load.command import BenchError, Figures, print_table
from benchmarks.load.driver import open_tables, play_until, together
from benchmarks.load.players import Players
from benchmarks.load.processes import Server
from benchmarks.load.table_client import TableClient

_RECOVERY_SECONDS = 60
_POLL_SECONDS = 0.02


async def recovery(clients: Sequence[TableClient]) -> float:
    """The seconds until every table has made a new move and shown it on all four screens."""
    # The next move to be counted may have been sent before now, so it takes two.
    start, goals = time.monotonic(), {client: client.moves + 2 for client in clients}
    while late := [client for client, goal in goals.items() if client.moves < goal]:
        if time.monotonic() - start > _RECOVERY_SECONDS:
            raise BenchError(f"{len(late)} tables had not resumed after {_RECOVERY_SECONDS} seconds.")
        await asyncio.sleep(_POLL_SECONDS)
    return round(time.monotonic() - start, 2)


async def play_through(
    faults: Callable[[Sequence[TableClient]], Awaitable[Figures]],
    servers: Sequence[Server],
    database: str,
    tables: int,
    players: Players,
    silence_seconds: float | None = None,
    proxy: Server | None = None,
) -> Figures:
    """Play flat out while `faults` runs, then kill every server and audit what is stored."""
    auditor, figures = Auditor(), Figures()
    players.preload_lists()
    dialled = [proxy] if proxy else servers
    async with open_tables(lambda: TableClient(dialled, players, auditor, silence_seconds), tables) as clients:

        async def break_things() -> None:
            await recovery(clients)
            figures.update(await faults(clients))

        await together([break_things(), play_until(clients, lambda _: bool(figures))])
        for server in servers:
            await server.kill()
    resent = sum(phone.resends for client in clients for phone in client.phones)
    # On a thread, so that phones which are playing on other servers still note when they were shown each move.
    counts = await asyncio.to_thread(auditor.audit, await auditor.read_logs(database))
    return figures | counts | {"resent": resent, "tables": tables}


def show(figures: Figures) -> None:
    rows = [(name, value) for name, value in figures.items() if not isinstance(value, dict)]
    print_table(("Figure", "Value"), rows)


def exit_code(figures: Figures | None) -> int:
    return int(figures is None or bool(figures["lost"] or figures["duplicated"]))
