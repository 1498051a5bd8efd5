"""Many tables in one process at a human pace: latency, and whether cost grows with their number or a game's length."""

import argparse
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import mean

from benchmarks.load import command, pace, processes
from benchmarks.load.command import Figures, between, say
from benchmarks.load.party import Party
from benchmarks.load.players import Players

_WARM_UP_TABLES = 10
_LAST_ROUND = 3
_MOMENTS = ("early", "late")


async def _hold(database: Path, count: int, flags: argparse.Namespace) -> Figures:
    players = Players(flags.lists)
    players.study()
    async with processes.started(processes.tavolata(database)) as server:
        new_table = partial(Party, [server], players)
        # These stay seated, so that the tables to be weighed cannot move into their memory.
        async with pace.seated(new_table, min(count, _WARM_UP_TABLES)) as first:
            say(f"{count:,} tables: playing until the server has read every list")
            await pace.play_until(first, lambda party: party.moves >= 50 and not players.unplayed)
            fixed = server.resident_kib()

            async def observe(parties: list[Party]) -> Figures:
                figures = await pace.measure(server, parties, flags.seconds, flags.think)
                return figures | {
                    "kib_per_table": round((server.resident_kib() - fixed) / count, 1),
                    "moves_into_game": round(mean(party.moves - party.dealt_at_move for party in parties)),
                }

            async with pace.seated(new_table, count) as parties:
                say(f"{count:,} tables: early in the game")
                early = await observe(parties)
                say(f"{count:,} tables: playing flat out to the last round")
                await pace.play_until(parties, lambda party: party.is_in_round(_LAST_ROUND))
                say(f"{count:,} tables: late in the game")
                late = await observe(parties)
                resident = server.resident_kib()
    moves = sum(party.moves for party in (*first, *parties))
    return {
        "tables": count,
        "early": early,
        "late": late,
        "fixed_mib": round(fixed / 1024),
        "resident_mib": round(resident / 1024),
        "stored_bytes_per_move": round(_stored_bytes(database) / moves),
    }


def _stored_bytes(database: Path) -> int:
    return sum(path.stat().st_size for path in database.parent.glob(f"{database.name}*"))


async def measure(folder: Path, flags: argparse.Namespace) -> Figures:
    few = await _hold(folder / "few.db", max(1, flags.tables // 10), flags)
    many = await _hold(folder / "many.db", flags.tables, flags)
    return {
        "tables": flags.tables,
        "think_seconds": flags.think,
        "p99_ms": max(many[moment]["p99_ms"] for moment in _MOMENTS),
        "runs": [few, many],
    }


_ROWS = {
    "moves_into_game": "Moves into the game",
    "moves_per_second": "Moves a second",
    "p50_ms": "Median latency, ms",
    "p99_ms": "99th percentile, ms",
    "max_ms": "Slowest, ms",
    "cpu_ms_per_move": "CPU ms a move",
    "cpu_percent": "Share of one core, %",
    "kib_per_table": "KiB a table",
}


def _show(figures: Figures) -> None:
    columns = {f"{run['tables']:,} {moment}": run[moment] for run in figures["runs"] for moment in _MOMENTS}
    rows = [(label, *(column[name] for column in columns.values())) for name, label in _ROWS.items()]
    command.print_table(("Tables of 4", *columns), rows)
    many = figures["runs"][-1]
    print(f"p99_ms {figures['p99_ms']} at {figures['tables']:,} tables (the target is under 100)")
    print(f"{many['resident_mib']} MiB in all, {many['fixed_mib']} of them fixed, word lists included")
    print(f"{many['stored_bytes_per_move']} bytes of database a move")


def main(argv: Sequence[str] | None = None) -> int:
    parser = command.parser_for("capacity", __doc__)
    parser.add_argument("--tables", type=between(1, 4000), default=2000, help="a tenth as many are measured too")
    parser.add_argument("--seconds", type=between(0.5, 120.0), default=20.0, help="the length of each measurement")
    parser.add_argument("--think", type=between(0.01, 10.0), default=2.0, help="seconds between a table's moves")
    parser.add_argument("--lists", type=between(3, 500), help="play only so many lists of the deck")
    flags = parser.parse_args(argv)
    seconds = 300 + 4 * flags.seconds + flags.tables / 2
    return int(command.run(partial(measure, flags=flags), _show, as_json=flags.json, seconds=seconds) is None)
