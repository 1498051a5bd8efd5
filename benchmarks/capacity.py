"""Many tables in one process at a human pace: latency, and whether cost grows with their number or a game's length."""

import argparse
from collections.abc import Sequence
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from statistics import mean

from benchmarks.load import command, driver, processes
from benchmarks.load.command import Figures, between, say
from benchmarks.load.players import Players
from benchmarks.load.table_client import TableClient

_WARM_UP_TABLES = 10
_BALLAST_TABLES = 200
_ROUNDS = {"early": 1, "middle": 2, "late": 3}


async def _hold(database: Path, count: int, flags: argparse.Namespace) -> Figures:
    players = Players(flags.lists)
    players.preload_lists()
    async with AsyncExitStack() as stack:
        server = await stack.enter_async_context(processes.started(processes.tavolata(database)))
        everybody: list[TableClient] = []

        async def seat(tables: int) -> list[TableClient]:
            clients = await stack.enter_async_context(
                driver.open_tables(lambda: TableClient([server], players), tables)
            )
            everybody.extend(clients)
            return clients

        say(f"{count:,} tables: playing until the server has read every list")
        await driver.play_until(await seat(_WARM_UP_TABLES), lambda _: not players.unplayed)
        fixed = server.resident_kib()
        # Reading the lists leaves gaps in the heap, where the first tables would seem to weigh nothing.
        await seat(min(count, _BALLAST_TABLES))
        before = server.resident_kib()
        clients = await seat(count)
        figures: Figures = {"tables": count}
        for moment, number in _ROUNDS.items():
            say(f"{count:,} tables: round {number}")
            if number > 1:
                await driver.play_until(clients, partial(TableClient.is_in_round, number=number))
            figures[moment] = await driver.measure(server, clients, flags.seconds, flags.think) | {
                "kib_per_table": round((server.resident_kib() - before) / count, 1),
                "moves_into_game": round(mean(client.moves - client.dealt_at_move for client in clients)),
            }
        return figures | {
            "fixed_mib": round(fixed / 1024),
            "resident_mib": round(server.resident_kib() / 1024),
            "stored_bytes_per_move": round(_stored_bytes(database) / sum(client.moves for client in everybody)),
        }


async def _start_cold(database: Path, count: int, flags: argparse.Namespace) -> Figures:
    say(f"{count:,} tables: on a server that has read no list yet")
    players = Players(flags.lists)
    players.preload_lists()
    async with (
        processes.started(processes.tavolata(database)) as server,
        driver.open_tables(lambda: TableClient([server], players), count) as clients,
    ):
        return {"tables": count} | await driver.measure(server, clients, flags.seconds, flags.think)


def _stored_bytes(database: Path) -> int:
    return sum(path.stat().st_size for path in database.parent.glob(f"{database.name}*"))


async def measure(folder: Path, flags: argparse.Namespace) -> Figures:
    tenth = max(1, flags.tables // 10)
    cold = await _start_cold(folder / "cold.db", tenth, flags)
    few = await _hold(folder / "few.db", tenth, flags)
    many = await _hold(folder / "many.db", flags.tables, flags)
    return {
        "tables": flags.tables,
        "think_seconds": flags.think,
        "p99_ms": max(many[moment]["p99_ms"] for moment in _ROUNDS),
        "cold_ratio": round(cold["p99_ms"] / few["early"]["p99_ms"], 2),
        "runs": [few, many],
        "cold_start": cold,
    }


_ROWS = {
    "moves_into_game": "Moves into the game",
    "moves_per_second": "Moves a second",
    "p50_ms": "Median latency, ms",
    "p99_ms": "99th percentile, ms",
    "max_ms": "Slowest, ms",
    "cpu_ms_per_move": "CPU ms a move",
    "cpu_percent": "Share of one core, %",
    "client_cpu_percent": "The client's share, %",
    "kib_per_table": "KiB a table",
}


def _show(figures: Figures) -> None:
    columns = {f"{run['tables']:,}\n{moment}": run[moment] for run in figures["runs"] for moment in _ROUNDS}
    columns[f"{figures['cold_start']['tables']:,}\ncold"] = figures["cold_start"]
    rows = [(label, *(column.get(name, "") for column in columns.values())) for name, label in _ROWS.items()]
    command.print_table(("Tables of 4", *columns), rows)
    many = figures["runs"][-1]
    print(f"p99_ms {figures['p99_ms']} at {figures['tables']:,} tables (the target is under 100)")
    print(f"cold_ratio {figures['cold_ratio']} (the 99th percentile, cold over early; the target is at most 2)")
    print(f"{many['resident_mib']} MiB in all, {many['fixed_mib']} of them fixed, word lists included")
    print(f"{many['stored_bytes_per_move']} bytes of database a move")


def main(argv: Sequence[str] | None = None) -> int:
    parser = command.parser_for("capacity", __doc__)
    parser.add_argument("--tables", type=between(1, 4500), default=4000, help="a tenth as many are measured too")
    parser.add_argument("--seconds", type=between(0.5, 120.0), default=20.0, help="the length of each measurement")
    parser.add_argument("--think", type=between(0.01, 10.0), default=2.0, help="seconds between a table's moves")
    parser.add_argument("--lists", type=between(3, 500), help="play only so many lists of the deck")
    flags = parser.parse_args(argv)
    seconds = 300 + 7 * flags.seconds + flags.tables / 2
    return int(command.run(partial(measure, flags=flags), _show, as_json=flags.json, seconds=seconds) is None)
