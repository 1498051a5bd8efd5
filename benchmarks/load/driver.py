"""Keeps many tables playing, and measures the server meanwhile. It is the same for Tavolata and for the peer."""

import asyncio
import gc
import resource
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from math import ceil
from random import uniform
from typing import Protocol, TypeVar

import psutil

from benchmarks.load.command import BenchError, Figures
from benchmarks.load.processes import Server

SEATS = 4
_AT_ONCE = 20
_TICK_SECONDS = 0.01
"""The least processor time that the system reports."""


class Table(Protocol):
    moves: int

    async def open(self) -> None: ...

    async def move(self) -> float:
        """Make one move, and return the seconds from sending it until all four screens showed it."""

    def close(self) -> None: ...


_Table = TypeVar("_Table", bound=Table)


async def together(jobs: Iterable[Awaitable[None]]) -> None:
    """The first to fail stops the others, and its own error is raised."""
    tasks = [asyncio.ensure_future(job) for job in jobs]
    try:
        await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


@asynccontextmanager
async def open_tables(make: Callable[[], _Table], count: int) -> AsyncIterator[list[_Table]]:
    # Past this limit, phones would only connect again and again.
    needed = psutil.Process().num_fds() + SEATS * count + 2 * _AT_ONCE
    if needed > resource.getrlimit(resource.RLIMIT_NOFILE)[0]:
        raise BenchError(f"This needs {needed:,} open files. Raise `ulimit -Hn`, or give fewer --tables.")
    tables = [make() for _ in range(count)]
    waiting = iter(tables)

    async def open_waiting() -> None:
        for table in waiting:
            await table.open()

    try:
        await together(open_waiting() for _ in range(_AT_ONCE))
        yield tables
    finally:
        for table in tables:
            table.close()


async def play_until(tables: Iterable[_Table], is_done: Callable[[_Table], bool]) -> None:
    async def play(table: _Table) -> None:
        while not is_done(table):
            await table.move()

    await together(map(play, tables))


async def measure(server: Server, tables: Iterable[Table], seconds: float, think: float = 0) -> Figures:
    """Each table has one move in flight at most, and waits `think` seconds on average before its next."""
    latencies: list[float] = []

    async def play(table: Table) -> None:
        pause = think * uniform(0, 1)
        while time.monotonic() + pause < start + seconds:
            if pause:
                await asyncio.sleep(pause)
            latencies.append(await table.move())
            pause = think * uniform(0.5, 1.5)

    # One client stands for thousands of phones, and its own collector's pauses would count as the server's latency.
    gc.collect()
    gc.disable()
    try:
        cpu, own_cpu, start = server.cpu_seconds(), time.process_time(), time.monotonic()
        await together(map(play, tables))
        cpu, elapsed = max(server.cpu_seconds() - cpu, _TICK_SECONDS), time.monotonic() - start
    finally:
        gc.enable()
    if not latencies:
        raise BenchError("No move was made. Give more --seconds.")
    latencies.sort()
    shares = {"p50_ms": 0.5, "p99_ms": 0.99, "max_ms": 1}
    return {
        "moves": len(latencies),
        "moves_per_second": round(len(latencies) / elapsed),
        "moves_per_cpu_second": round(len(latencies) / cpu),
        "cpu_ms_per_move": round(1000 * cpu / len(latencies), 3),
        "cpu_percent": round(100 * cpu / elapsed),
        "client_cpu_percent": round(100 * (time.process_time() - own_cpu) / elapsed),
        **{name: round(1000 * latencies[ceil(share * len(latencies)) - 1], 2) for name, share in shares.items()},
    }
