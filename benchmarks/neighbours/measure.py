"""Run each load that one address can send beside a bystander, on a fresh server with the default limits."""

import asyncio
import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median
from threading import Event

from benchmarks.load import command, processes
from benchmarks.load.command import Figures, between
from benchmarks.neighbours import bystander
from benchmarks.neighbours.loads import LOADS, Load
from benchmarks.neighbours.neighbour import Neighbour

TARGET_MS = 250
TARGET_MIB = 150
_SETTLING_SECONDS = 0.5
_WEIGHING_SECONDS = 0.1


async def measure(folder: Path, names: Sequence[str], seconds: float | None) -> Figures:
    loads = {}
    for name in names:
        command.say(f"{name}: {LOADS[name].run.__doc__}")
        load = LOADS[name]._replace(seconds=seconds or LOADS[name].seconds)
        (folder / name).mkdir()
        loads[name] = await _beside_a_bystander(folder / name, load)
    return {"loads": loads, "target_ms": TARGET_MS, "target_mib": TARGET_MIB}


async def _beside_a_bystander(folder: Path, load: Load) -> Figures:
    # The proxy's header is what gives the bystander an address of its own.
    unstarted = processes.tavolata(folder / "tavolata.db", "--trusted-proxies", "127.0.0.1", raised_limits=False)
    async with processes.started(unstarted) as server:
        assert server.port
        code = json.loads(await server.request("POST", "/api/tables"))["code"]
        stop, neighbour = Event(), Neighbour(server.port)
        watchers = [asyncio.to_thread(each, server.port, code, stop) for each in (bystander.moves, bystander.qr_codes)]
        watching = asyncio.gather(*watchers)
        weights: list[float] = []
        try:
            await asyncio.sleep(_SETTLING_SECONDS)
            weighing = asyncio.create_task(_weigh(server, weights))
            with suppress(TimeoutError):
                await asyncio.wait_for(load.run(neighbour), load.seconds)
            answers = dict(+neighbour.answers)
            neighbour.hang_up()
            await asyncio.sleep(_SETTLING_SECONDS)
            weighing.cancel()
        finally:
            stop.set()
        moves, qr_codes = await watching
        worst_ms, growth_mib = round(max(moves) * 1000), round((max(weights) - weights[0]) / 1024)
        return {
            "moves": len(moves),
            "median_ms": round(median(moves) * 1000),
            "worst_ms": worst_ms,
            "worst_qr_ms": round(max(qr_codes) * 1000),
            "growth_mib": growth_mib,
            "disk_mib": _mib_in(folder),
            "answers": answers,
            "met": worst_ms < TARGET_MS and growth_mib < TARGET_MIB,
        }


async def _weigh(server: processes.Server, weights: list[float]) -> None:
    while True:
        weights.append(server.resident_kib())
        await asyncio.sleep(_WEIGHING_SECONDS)


def _mib_in(folder: Path) -> int:
    return round(sum(file.stat().st_size for file in folder.iterdir()) / 2**20)


def show(figures: Figures) -> None:
    loads = figures["loads"]
    keys = ("median_ms", "worst_ms", "worst_qr_ms", "growth_mib", "disk_mib")
    rows = [(name, *(load[key] for key in keys), "met" if load["met"] else "MISSED") for name, load in loads.items()]
    target = ("target", "", f"< {TARGET_MS}", "", f"< {TARGET_MIB}", "", "")
    heads = ("Load", "Median move, ms", "Worst move, ms", "Worst QR, ms", "Growth, MiB", "Disk, MiB", "Targets")
    command.print_table(heads, [*rows, target])
    for name, load in loads.items():
        print(f"{name}: " + ", ".join(f"{answer} {count:,}" for answer, count in load["answers"].items()))


def main(argv: Sequence[str] | None = None) -> int:
    parser = command.parser_for("neighbours", __doc__)
    parser.add_argument("--load", action="append", choices=LOADS, help="run only this load; may be repeated")
    parser.add_argument("--seconds", type=between(0.5, 120.0), help="the most that a load lasts, in place of its own")
    flags = parser.parse_args(argv)
    names = list(dict.fromkeys(flags.load or LOADS))
    figures = command.run(
        lambda folder: measure(folder, names, flags.seconds),
        show,
        as_json=flags.json,
        seconds=sum(60 + (flags.seconds or LOADS[name].seconds) for name in names),
    )
    return 0 if figures else 1
