"""Kill the server with SIGKILL at random moments under load, and count the moves lost or made twice."""

import argparse
import asyncio
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import count
from pathlib import Path
from random import uniform
from tempfile import TemporaryDirectory

from benchmarks.load import command, faults, processes
from benchmarks.load.command import Figures, between
from benchmarks.load.driver import together
from benchmarks.load.players import Players
from benchmarks.load.table_client import TableClient

_KILLS_A_DATABASE = 20
"""Every start replays the logs so far, so on one database each kill would take longer than the last."""


async def measure(folder: Path, flags: argparse.Namespace) -> Figures:
    totals, numbers = Counter[str](), count(1)
    shares = (min(_KILLS_A_DATABASE, left) for left in range(flags.kills, 0, -_KILLS_A_DATABASE))

    async def kill_and_restart(server: processes.Server, kills: int, clients: Sequence[TableClient]) -> Figures:
        for kill in range(1, kills + 1):
            # Two kills in three land in full play. The third may land while tables are still coming back.
            if kill % 3:
                await faults.recovery(clients)
            await asyncio.sleep(uniform(0, flags.seconds))
            await server.kill()
            moves = sum(client.moves for client in clients)
            command.say(f"Kill {next(numbers)} of {flags.kills}, after {moves:,} moves on its database")
            await server.start()
        await faults.recovery(clients)
        return {"kills": kills, "databases": 1}

    async def take_shares() -> None:
        for kills in shares:
            with TemporaryDirectory(dir=folder) as own_folder:
                database = str(Path(own_folder, "crash.db"))
                async with processes.started(processes.tavolata(database)) as server:
                    fault = partial(kill_and_restart, server, kills)
                    figures = await faults.play_through(fault, [server], database, flags.tables, Players(flags.lists))
            totals.update(figures)

    await together(take_shares() for _ in range(flags.servers))
    return {**totals, "tables": flags.tables}


def main(argv: Sequence[str] | None = None) -> int:
    parser = command.parser_for("crash", __doc__)
    parser.add_argument("--kills", type=between(1, 5000), default=20, help="how often a server is killed, in all")
    parser.add_argument("--servers", type=between(1, 16), default=1, help="how many run at once, each on its own")
    parser.add_argument("--tables", type=between(1, 500), default=50, help="tables of four on each, playing flat out")
    parser.add_argument("--seconds", type=between(0.1, 10.0), default=1.5, help="the longest wait before a kill")
    parser.add_argument("--lists", type=between(3, 500), help="play only so many lists of the deck")
    flags = parser.parse_args(argv)
    seconds = 120 + 30 * flags.kills
    figures = command.run(partial(measure, flags=flags), faults.show, as_json=flags.json, seconds=seconds)
    return faults.exit_code(figures)
