"""A full log, a full database, and the purge that makes room."""

import asyncio
import os
import time

import pytest

from tavolata.store import Row
from tavolata.table.limits import HOST_AWAY_SECONDS
from tavolata.table.live import log_space
from tavolata.table.protocol.transport import Origin
from tests.support.evening import refused
from tests.support.playing import first_turn


async def test_lists_are_refused_before_games_and_games_before_moves(evening, monkeypatch):
    anna, _ = await evening.lobby(2)
    monkeypatch.setattr(log_space, "MAX_LOG_BYTES_FOR_LISTS", 0)
    with refused("log_full"):
        await anna.ask("set_lists", lists=[])
    await anna.ask("start")
    monkeypatch.setattr(log_space, "MAX_LOG_BYTES_TO_START", 0)
    await anna.ask("pause")
    await anna.ask("end", what="game")
    with refused("log_full"):
        await anna.ask("start")


@pytest.mark.parametrize(("game", "is_host_away"), [("cracklist", False), ("gnammotti", True)])
async def test_a_game_with_a_full_log_can_be_ended_and_exported(evening, monkeypatch, game, is_host_away):
    anna, bruno, _ = await evening.game(3, game)
    await anna.ask("pause")
    monkeypatch.setattr(log_space, "MAX_LOG_BYTES", 0)
    with refused("log_full"):
        await anna.ask("resume")
    with refused("not_host"):
        await bruno.ask("end", what="game")
    if is_host_away:
        await evening.drop(anna)
        await evening.wait(HOST_AWAY_SECONDS)
    await (bruno if is_host_away else anna).ask("end", what="game")
    assert (await evening.http.get(f"/api/tables/{evening.code}/games/1")).status_code == 200


async def test_a_full_database_refuses_what_is_new_until_the_purge_makes_room(evening, caplog):
    await evening.restart(max_database_mib=1)
    await evening.wait(0)
    waiting, _ = await evening.lobby(2)
    playing, _ = await first_turn(evening, 2)
    await evening.registry.store.create(Row("OLD", 1, 0, os.urandom(1_100_000)))
    await evening.wait(2)
    response = await evening.http.post("/api/tables")
    assert (response.status_code, response.json()["code"]) == (503, "database_full")
    with refused("database_full"):
        await waiting.ask("start")
    with refused("database_full"):
        await waiting.ask("set_lists", lists=[])
    await playing.move("pass")
    assert ((await evening.http.get("/readyz")).status_code, caplog.messages.count("database_full")) == (200, 1)
    await evening.registry.purge()
    await evening.wait(2)
    await waiting.ask("start")
    await evening.open_table()


class Link:
    def send(self, data):
        pass

    def close(self, code):
        pass


async def test_tables_entered_during_the_purge_are_refused_or_kept_whole(evening, monkeypatch):
    registry, later = evening.registry, time.time() + 31 * 86400
    codes = sorted([await evening.open_table() for _ in range(20)], reverse=True)
    monkeypatch.setattr(time, "time", lambda: later)
    purging, kept = asyncio.create_task(registry.purge()), []
    for code in codes:
        (entered,) = await asyncio.gather(registry.enter(code, "key", Link(), Origin("")), return_exceptions=True)
        if isinstance(entered, Exception):
            assert entered.code == "no_such_table"
        else:
            kept.append(code)
    await purging
    assert 0 < len(kept) < len(codes)
    assert await registry.store.tables() == sorted(kept)
