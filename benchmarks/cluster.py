"""Three nodes on PostgreSQL under load: kill one, freeze and thaw one, restart the database, and count the losses."""

import asyncio
import re
import signal
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from functools import partial
from pathlib import Path
from random import uniform

from benchmarks.load import command, faults, processes
from benchmarks.load.command import BenchError, Figures, between, say
from benchmarks.load.players import Players
from benchmarks.load.processes import Server
from benchmarks.load.table_client import TableClient
from tests.hosting.deployed import nginx
from tests.support.postgres import Postgres, free_port

_NODES = 3
_PHONE_SILENCE_SECONDS = 1
_CALM_SECONDS = 2


async def _busiest(nodes: Sequence[Server]) -> Server:
    """The node that owns most tables, so that there is always something to take over."""
    pages = [await node.request("GET", "/metrics") for node in nodes]
    owned = [float(re.findall(rb"^tavolata_tables (\S+)", page, re.MULTILINE)[0]) for page in pages]
    return nodes[owned.index(max(owned))]


async def _kill(nodes: Sequence[Server], clients: Sequence[TableClient]) -> float:
    node = await _busiest(nodes)
    await node.kill()
    seconds = await faults.recovery(clients)
    await node.start()
    return seconds


async def _freeze(nodes: Sequence[Server], clients: Sequence[TableClient]) -> float:
    node = await _busiest(nodes)
    node.signal(signal.SIGSTOP)
    # Its sockets stay open and silent, and phones that dial at random leave it out. nginx has to find out by itself.
    port, node.port = node.port, None
    seconds = await faults.recovery(clients)
    node.signal(signal.SIGCONT)
    node.port = port
    return seconds


async def _restart(postgres: Postgres, clients: Sequence[TableClient]) -> float:
    await asyncio.to_thread(postgres.restart, crash=True)
    return await faults.recovery(clients)


async def _break(postgres: Postgres, nodes: Sequence[Server], rounds: int, clients: Sequence[TableClient]) -> Figures:
    steps = {
        "kill": partial(_kill, nodes),
        "freeze": partial(_freeze, nodes),
        "database_restart": partial(_restart, postgres),
    }
    seconds: dict[str, list[float]] = {name: [] for name in steps}
    for _ in range(rounds):
        for name, step in steps.items():
            await asyncio.sleep(_CALM_SECONDS * uniform(0.5, 1))
            seconds[name].append(await step(clients))
            say(f"{name}: every table was playing again after {seconds[name][-1]} seconds")
    return {
        "kills": rounds,
        "freezes": rounds,
        "database_restarts": rounds,
        "takeover_seconds": max(*seconds["kill"], *seconds["freeze"]),
        **{f"after_{name}_seconds": max(times) for name, times in seconds.items()},
    }


@contextmanager
def _proxy(folder: Path, nodes: Sequence[Server]) -> Iterator[Server]:
    """deploy/nginx.conf, without TLS."""
    with nginx(folder, *(node.port for node in nodes), changes={" ssl http2": ""}) as front:
        proxy = Server([], {})
        proxy.port = front.port
        yield proxy


async def measure(
    folder: Path, rounds: int, tables: int, lists: int | None, lease: float | None, *, through_nginx: bool
) -> Figures:
    async with AsyncExitStack() as stack:
        try:
            postgres = stack.enter_context(Postgres())
        except RuntimeError as error:
            raise BenchError(str(error)) from error
        url = postgres.url("postgres")
        flags = ["--metrics", *(["--lease-seconds", str(lease)] if lease else [])]
        # A port of its own, so that a node comes back where nginx looks for it.
        nodes = [processes.tavolata(url, *flags, "--port", str(free_port())) for _ in range(_NODES)]
        for node in nodes:
            await stack.enter_async_context(processes.started(node))
        proxy = stack.enter_context(_proxy(folder, nodes)) if through_nginx else None
        break_things = partial(_break, postgres, nodes, rounds)
        players = Players(lists)
        return await faults.play_through(break_things, nodes, url, tables, players, _PHONE_SILENCE_SECONDS, proxy)


def main(argv: Sequence[str] | None = None) -> int:
    parser = command.parser_for("cluster", __doc__)
    parser.add_argument("--rounds", type=between(1, 20), default=3, help="how often each of the three faults is caused")
    parser.add_argument("--tables", type=between(1, 200), default=30, help="tables of four, playing flat out")
    parser.add_argument("--lists", type=between(3, 500), help="play only so many lists of the deck")
    parser.add_argument("--lease-seconds", type=between(1.0, 30.0), help="in place of the server's default")
    parser.add_argument("--nginx", action="store_true", help="dial through deploy/nginx.conf, not a node at random")
    flags = parser.parse_args(argv)
    figures = command.run(
        lambda folder: measure(
            folder, flags.rounds, flags.tables, flags.lists, flags.lease_seconds, through_nginx=flags.nginx
        ),
        faults.show,
        as_json=flags.json,
        seconds=180 + 120 * flags.rounds,
    )
    return faults.exit_code(figures)
