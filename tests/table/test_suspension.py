"""A process that stands still, as under a laptop's lid."""

import asyncio
import signal
from types import SimpleNamespace

import httpx
import pytest

from tavolata.table import scheduler
from tavolata.table.limits import SUSPENDED_SECONDS
from tests.support.phone import Phone
from tests.support.process import served


@pytest.mark.parametrize(
    ("steady", "wall", "expected"),
    [
        (120, 120, ["woke", "rang"]),
        (0, 120, ["woke", "rang"]),
        (120, -3600, ["woke", "rang"]),
        (1, -3600, ["rang"]),
        (1, 1, ["rang"]),
    ],
)
async def test_a_gap_on_either_clock_is_told_before_any_timer(monkeypatch, steady, wall, expected):
    clocks = SimpleNamespace(monotonic=lambda: 0, time=lambda: 0)
    monkeypatch.setattr(scheduler, "time", clocks)
    timers, told = scheduler.LoopScheduler(), asyncio.Queue()
    timers.after_suspension(lambda: told.put_nowait("woke"))
    timers.later(0, lambda: told.put_nowait("rang"))
    clocks.monotonic, clocks.time = lambda: steady, lambda: wall
    assert [await told.get() for _ in expected] == expected


async def test_a_suspended_server_gives_the_whole_clock_back_and_counts_nobody_absent(tmp_path):
    with served(tmp_path / "tavolata.db") as server:
        async with httpx.AsyncClient(trust_env=False, verify=False) as http:
            code = (await http.post(f"{server.url}/api/tables")).json()["code"]
        anna, bruno = [await Phone(code).connect(server.port) for _ in range(2)]
        await anna.ask("join", name="Anna")
        await bruno.ask("join", name="Bruno")
        await anna.ask("start")
        seq, host = anna.seq, anna.room["host"]
        server.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(SUSPENDED_SECONDS + 0.2)
        server.process.send_signal(signal.SIGCONT)
        assert (await anna.until_closed(), await bruno.until_closed()) == (1012, 1012)
        await bruno.connect(server.port)
        assert (bruno.seq, bruno.room["host"], bruno.wait["left_ms"]) == (seq, host, bruno.wait["total_ms"])
        assert "process_resumed" in server.log()
        await bruno.drop()
