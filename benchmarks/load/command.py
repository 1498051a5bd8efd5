"""A benchmark as a command: its flags, its time limit and what it prints."""

import argparse
import asyncio
import json
import os
import platform
import resource
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import Any, TypeVar

import psutil
import uvloop
from rich import box
from rich.console import Console
from rich.table import Table

Figures = dict[str, Any]
_Number = TypeVar("_Number", int, float)


class BenchError(Exception):
    """The benchmark cannot go on. The message says why."""


def parser_for(name: str, description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        f"scripts/bench {name}", description=description, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    return parser


def between(least: _Number, most: _Number) -> Callable[[str], _Number]:
    def number(text: str) -> _Number:
        value = type(least)(text)
        if not least <= value <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}")
        return value

    return number


def run(
    measure: Callable[[Path], Awaitable[Figures]], show: Callable[[Figures], None], *, as_json: bool, seconds: float
) -> Figures | None:
    """Measure in a temporary folder, for so many seconds at most, and print. None if that failed."""

    async def bounded(folder: Path) -> Figures:
        machine = _machine(folder)
        async with asyncio.timeout(seconds):
            return await measure(folder) | {"machine": machine}

    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most if most > 0 else 10_240, most))
    try:
        with tempfile.TemporaryDirectory(prefix="tavolata-bench-") as folder:
            figures: Figures = uvloop.run(bounded(Path(folder)))
    except (BenchError, TimeoutError) as error:
        say(str(error) or f"Stopped: the benchmark had not finished after {seconds:.0f} seconds.")
        return None
    if as_json:
        print(json.dumps(figures))
    else:
        show(figures)
        print(", ".join(f"{name} {value}" for name, value in figures["machine"].items()), flush=True)
    return figures


def say(progress: str) -> None:
    print(progress, file=sys.stderr, flush=True)


def print_table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(heads[0], box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for head in heads[1:]:
        table.add_column(head, justify="right")
    for row in rows:
        table.add_row(*(f"{cell:,}" if isinstance(cell, int | float) else str(cell) for cell in row))
    Console(markup=False).print(table)


def _machine(folder: Path) -> Figures:
    return {
        "system": f"{platform.system()} {platform.machine()}",
        "cores": os.cpu_count(),
        "memory_gib": round(psutil.virtual_memory().total / 2**30),
        "python": platform.python_version(),
        "fsync_ms": _fsync_ms(folder),
        "load_before": round(os.getloadavg()[0], 1),
    }


def _fsync_ms(folder: Path) -> float:
    """Near zero if the folder is in memory, where saving a move would cost less than it does on a disk."""
    times = []
    with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
        for _ in range(21):
            file.write(bytes(4096))
            start = time.perf_counter()
            os.fsync(file.fileno())
            times.append(time.perf_counter() - start)
    return round(median(times) * 1000, 2)
