import asyncio
import time

import pytest

from tavolata.store import Row, StoreError
from tavolata.table.history import events
from tavolata.table.limits import AWAY_SECONDS
from tavolata.table.live import moves
from tests.support.evening import refused
from tests.support.playing import first_turn, vote_under_way
from tests.support.playing import play as play_on


class Faulty:
    """Stands between the log writer and a real store."""

    def __init__(self, store, monkeypatch):
        self.fails = None
        self.released = asyncio.Event()
        self.released.set()
        self.asked = asyncio.Event()
        self._write = store.write
        monkeypatch.setattr(store, "write", self.write)

    async def write(self, rows):
        self.asked.set()
        await self.released.wait()
        if self.fails == "before":
            raise StoreError("database or disk is full")
        fenced = await self._write(rows)
        if self.fails == "after":
            raise StoreError("the connection was lost")
        return fenced


@pytest.mark.parametrize("game", ["cracklist", "gnammotti"])
async def test_a_restart_brings_everybody_back_to_the_same_hand(evening, game):
    phones = await evening.game(3, game)
    await play_on(evening, phones, 12)
    before = [(phone.seq, phone.board, phone.hand, phone.wait, phone.room, phone.you) for phone in phones]
    await evening.restart(*phones)
    assert [(phone.seq, phone.board, phone.hand, phone.wait, phone.room, phone.you) for phone in phones] == before


async def test_a_restart_keeps_the_votes_and_gives_the_clock_back(evening):
    anna, bruno, carla = await vote_under_way(evening, 3)
    await bruno.move("vote", ballot="no")
    await evening.wait(40)
    await evening.restart(anna)
    assert (anna.board["stage"]["votes"], anna.wait["left_ms"]) == ([[1, "no"]], anna.wait["total_ms"])
    await evening.wait(AWAY_SECONDS + 5)
    await evening.back(carla)
    await carla.move("vote", ballot="no")
    assert carla.news("vote_closed")[0]["no"] == 2


async def test_nobody_sees_a_move_before_it_is_saved(evening, monkeypatch):
    anna, bruno = await first_turn(evening, 2)
    store, seq = Faulty(evening.registry.store, monkeypatch), anna.seq
    store.released.clear()
    request = await anna.post("move", seat=0, decision=anna.wait["decision"], move={"type": "pass"})
    await store.asked.wait()
    returning = await type(bruno)(evening.code, bruno.token).dial(evening.port)
    await returning.send({"type": "hello", "token": bruno.token})
    for phone in (anna, bruno, returning):
        await phone.catch_up()
    assert (anna.seq, bruno.seq, returning.seq) == (seq, seq, None)
    store.released.set()
    assert (await anna.reply_to(request))["seq"] == (await returning.next("update"))["seq"] == seq + 1


@pytest.mark.parametrize("fails", ["before", "after"])
async def test_a_failing_store_pauses_play_and_it_resumes_with_nothing_lost_or_doubled(evening, monkeypatch, fails):
    anna, bruno = await first_turn(evening, 2)
    store, seq = Faulty(evening.registry.store, monkeypatch), anna.seq
    store.fails = fails
    request = await anna.post("move", seat=0, decision=anna.wait["decision"], move={"type": "pass"})
    await bruno.next("stalled")
    with refused("storage"):
        await bruno.move("pass")
    await evening.wait(40)
    assert ((await evening.http.get("/readyz")).status_code, anna.seq) == (503, seq)
    store.fails = None
    await evening.wait(0.5)
    assert request in [message.get("ack") for message in anna.heard]
    assert (bruno.seq, bruno.board["counts"], bruno.wait["left_ms"]) == (seq + 1, [9, 8], 25_000)
    assert len(await evening.registry.store.read(evening.code)) == seq + 1
    assert (await evening.http.get("/readyz")).status_code == 200


@pytest.mark.parametrize(
    ("gap", "body"),
    [
        (0, b"\xff not json"),
        (0, b'{"v":1,"at":0,"events":[{"type":"left","person":99}]}'),
        (0, b'{"v":%d,"at":0,"events":[]}' % (events.VERSION + 1)),
        (1, b'{"v":1,"at":0,"events":[]}'),
    ],
)
async def test_one_damaged_table_does_not_stop_the_others(evening, gap, body):
    broken, _ = await evening.game(2)
    await evening.registry.store.write([Row(broken.code, broken.seq + 1 + gap, time.time(), body)])
    anna, _ = await evening.game(2)
    await evening.restart(anna)
    with refused("damaged"):
        await broken.connect(evening.port)
    await anna.move("choose", index=0)


async def test_a_fault_in_the_middle_of_a_move_sends_the_table_back_to_what_is_stored(evening, monkeypatch):
    anna, _ = await first_turn(evening, 2)
    by_player = moves.by_player

    def half_done(*arguments):
        by_player(*arguments)
        raise RuntimeError

    monkeypatch.setattr(moves, "by_player", half_done)
    await anna.post("move", seat=0, decision=anna.wait["decision"], move={"type": "pass"})
    assert await anna.until_closed() == 1012
    await evening.back(anna)
    assert anna.board["counts"] == [8, 8]


async def test_a_table_whose_log_was_written_by_another_shows_only_what_is_stored(evening):
    anna, _ = await first_turn(evening, 2)
    paused = b'{"v":1,"at":0,"events":[{"type":"paused","by":"host"}]}'
    await evening.registry.store.write([Row(evening.code, anna.seq + 1, time.time(), paused)])
    await anna.post("move", seat=0, decision=anna.wait["decision"], move={"type": "pass"})
    assert await anna.until_closed() == 1012
    await evening.back(anna)
    assert (anna.board["counts"], anna.room["paused"]) == ([8, 8], "host")


async def test_an_idle_table_leaves_memory_and_returns_on_demand(evening):
    (busy,) = await evening.lobby(1)
    (anna,) = await evening.game(1, bots=1)
    hand = anna.hand
    await evening.drop(anna)
    await evening.wait(evening.settings.idle_seconds + 60)
    assert list(evening.registry.tables) == [busy.code]
    await evening.back(anna)
    assert anna.hand == hand


async def test_old_tables_are_deleted_unless_somebody_is_at_them(evening, monkeypatch):
    old = await evening.open_table()
    (anna,) = await evening.lobby(1)
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 29 * 86400)
    recent = await evening.open_table()
    monkeypatch.setattr(time, "time", lambda: now + 31 * 86400)
    await evening.registry.purge()
    statuses = [(await evening.http.get(f"/api/tables/{code}")).status_code for code in (old, anna.code, recent)]
    assert statuses == [404, 200, 200]


async def test_tokens_are_stored_only_as_hashes(evening):
    anna, _ = await evening.game(2)
    assert anna.token.encode() not in b"".join(await evening.registry.store.read(evening.code))
