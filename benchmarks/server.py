"""Durable Crack List moves against boardgame.io's in-memory ones: processor time, memory and latency."""

import argparse
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.load import command, driver, peer, processes
from benchmarks.load.command import Figures, between, say
from benchmarks.load.peer import PeerTableClient
from benchmarks.load.players import Players
from benchmarks.load.processes import Server
from benchmarks.load.table_client import TableClient

_OURS, _PEER = "tavolata", "boardgame_io"
_WARM_UP_MOVES = 20_000
"""Node's compiler needs about so many to reach its best."""
_MORE_TABLES = 4
"""Memory is weighed on this many times as many tables, since a hundred are lost in the noise of a heap."""
_MID_GAME_MOVES = 80


@dataclass
class _Side:
    server: Server
    new_table: Callable[[], driver.Table]
    tables: list[driver.Table]
    players: Players | None

    async def weigh(self) -> float:
        """Ours by all that is resident, the peer by its live objects alone: Node's spare heap would swamp them."""
        return self.server.resident_kib() if self.players else await peer.live_kib(self.server)


@asynccontextmanager
async def _warmed(name: str, database: Path, count: int) -> AsyncIterator[_Side]:
    say(f"Warming up {name}")
    players = Players() if name == _OURS else None
    async with processes.started(processes.tavolata(database) if players else peer.server()) as server:
        new_table: Callable[[], driver.Table] = partial(PeerTableClient, server)
        if players:
            players.preload_lists()
            new_table = partial(TableClient, [server], players)
        async with driver.open_tables(new_table, count) as tables:
            least = _WARM_UP_MOVES / count
            await driver.play_until(tables, lambda table: table.moves >= least and not (players and players.unplayed))
            yield _Side(server, new_table, tables, players)


async def _memory(side: _Side) -> Figures:
    warm, resident = await side.weigh(), side.server.resident_kib()
    async with driver.open_tables(side.new_table, _MORE_TABLES * len(side.tables)) as more:
        dealt = await side.weigh()
        await driver.play_until(more, lambda table: table.moves >= _MID_GAME_MOVES)
        each = (await side.weigh() - warm) / len(more)
    return {
        "kib_per_table": round(each, 1),
        "kib_per_table_at_deal": round((dealt - warm) / len(more), 1),
        "fixed_mib": round((resident - each * len(side.tables)) / 1024),
        "resident_mib": round(resident / 1024),
    }


async def _take_turns(sides: dict[str, _Side], turns: int, seconds: float, think: float) -> dict[str, list[Figures]]:
    runs: dict[str, list[Figures]] = {name: [] for name in sides}
    for turn in range(turns):
        for name in sorted(sides, reverse=bool(turn % 2)):
            runs[name].append(await driver.measure(sides[name].server, sides[name].tables, seconds, think))
    return runs


def _medians(runs: list[Figures]) -> Figures:
    return {name: round(median(run[name] for run in runs), 3) for name in runs[0]}


def _ratios(runs: dict[str, list[Figures]], name: str) -> list[float]:
    """Ours over theirs, turn by turn."""
    return [round(our[name] / their[name], 2) for our, their in zip(runs[_OURS], runs[_PEER], strict=True)]


async def measure(folder: Path, flags: argparse.Namespace) -> Figures:
    versions = peer.install()
    async with (
        _warmed(_OURS, folder / "speed.db", flags.tables) as ours,
        _warmed(_PEER, folder, flags.tables) as theirs,
    ):
        say("Playing flat out, in turns")
        flat_out = await _take_turns({_OURS: ours, _PEER: theirs}, flags.turns, flags.seconds, 0)
        say("Playing at a human pace, in turns")
        human = await _take_turns({_OURS: ours, _PEER: theirs}, 3, 3 * flags.seconds, flags.think)
    assert ours.players
    figures: Figures = {}
    for name in (_OURS, _PEER):
        async with _warmed(name, folder / "memory.db", flags.tables) as side:
            say(f"Weighing {name}")
            figures[name] = {"flat_out": _medians(flat_out[name]), "human_pace": _medians(human[name])}
            figures[name]["memory"] = await _memory(side)
    ratios, latency_ratios = _ratios(flat_out, "moves_per_cpu_second"), _ratios(human, "p50_ms")
    our_kib, their_kib = (figures[name]["memory"]["kib_per_table"] for name in (_OURS, _PEER))
    moves = ours.players.moves
    return {
        "cpu_ratio": round(median(ratios), 2),
        "memory_ratio": round(our_kib / their_kib, 2) if min(our_kib, their_kib) > 0 else None,
        "latency_ratio": median(latency_ratios),
        "cpu_ratio_by_turn": ratios,
        "latency_ratio_by_turn": latency_ratios,
        "tables": flags.tables,
        "think_seconds": flags.think,
        **figures,
        "move_shares": {kind: round(count / moves.total(), 3) for kind, count in moves.most_common()},
        "versions": versions,
    }


_ROWS = (
    ("Flat out: moves a CPU-second", "flat_out", "moves_per_cpu_second"),
    ("Flat out: moves a second", "flat_out", "moves_per_second"),
    ("Human pace: moves a CPU-second", "human_pace", "moves_per_cpu_second"),
    ("Human pace: median latency, ms", "human_pace", "p50_ms"),
    ("Human pace: 99th percentile, ms", "human_pace", "p99_ms"),
    ("KiB a table, at the deal", "memory", "kib_per_table_at_deal"),
    (f"KiB a table, after {_MID_GAME_MOVES} moves", "memory", "kib_per_table"),
    ("Fixed MiB, word lists included", "memory", "fixed_mib"),
)


def _show(figures: Figures) -> None:
    rows = [(label, figures[_OURS][part][name], figures[_PEER][part][name]) for label, part, name in _ROWS]
    command.print_table((f"{figures['tables']} tables of 4", "Tavolata", "boardgame.io"), rows)
    ratios = figures["cpu_ratio_by_turn"]
    print(f"cpu_ratio {figures['cpu_ratio']} (from {min(ratios)} to {max(ratios)}; the target is at least 2.2)")
    print(f"memory_ratio {figures['memory_ratio']} (fixed memory left out; the target is at most 0.8)")
    print(f"latency_ratio {figures['latency_ratio']} (the median at a human pace; the target is at most 1.2)")


def main(argv: Sequence[str] | None = None) -> int:
    parser = command.parser_for("server", __doc__)
    parser.add_argument("--tables", type=between(10, 500), default=100, help="tables of four on each server")
    parser.add_argument("--turns", type=between(1, 50), default=7, help="flat-out runs of each server")
    parser.add_argument("--seconds", type=between(1.0, 30.0), default=3.0, help="the length of one")
    parser.add_argument("--think", type=between(0.1, 10.0), default=2.0, help="seconds between moves at a human pace")
    flags = parser.parse_args(argv)
    seconds = 900 + 2 * (flags.turns + 9) * flags.seconds
    return int(command.run(partial(measure, flags=flags), _show, as_json=flags.json, seconds=seconds) is None)
