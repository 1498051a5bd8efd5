"""Kill the server with SIGKILL at random moments under load, and count the moves lost or made twice."""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from random import uniform

from benchmarks.load import command, faults, processes
from benchmarks.load.command import Figures, between
from benchmarks.load.players import Players
from benchmarks.load.table_client import TableClient

_LONGEST_RUN_SECONDS = 1.5


async def measure(folder: Path, kills: int, tables: int, lists: int | None) -> Figures:
    database = folder / "crash.db"

    async def kill_and_restart(clients: Sequence[TableClient]) -> Figures:
        for kill in range(1, kills + 1):
            # Two kills in three land in full play. The third may land while tables are still coming back.
            if kill % 3:
                await faults.recovery(clients)
            await asyncio.sleep(uniform(0, _LONGEST_RUN_SECONDS))
            await server.kill()
            command.say(f"Kill {kill} of {kills}, after {sum(client.moves for client in clients):,} moves")
            await server.start()
        await faults.recovery(clients)
        return {"kills": kills}

    async with processes.started(processes.tavolata(database)) as server:
        return await faults.play_through(kill_and_restart, [server], str(database), tables, Players(lists))


def main(argv: Sequence[str] | None = None) -> int:
    parser = command.parser_for("crash", __doc__)
    parser.add_argument("--kills", type=between(1, 200), default=20, help="how often the server is killed")
    parser.add_argument("--tables", type=between(1, 500), default=50, help="tables of four, playing flat out")
    parser.add_argument("--lists", type=between(3, 500), help="play only so many lists of the deck")
    flags = parser.parse_args(argv)
    figures = command.run(
        lambda folder: measure(folder, flags.kills, flags.tables, flags.lists),
        faults.show,
        as_json=flags.json,
        seconds=120 + 30 * flags.kills,
    )
    return faults.exit_code(figures)
