import asyncio
import json
import weakref

import pytest

from tavolata.referee import memory_for
from tavolata.table.live import list_work
from tavolata.table.live.list_work import ListWorker
from tavolata.table.protocol.transport import Origin
from tests.support.evening import refused

COUSINS = [{"title": "Cugini", "answers": ["Aldo", "Berta"]}]


@pytest.fixture
def room_for_one(monkeypatch):
    monkeypatch.setattr(list_work, "MAX_LISTS_BYTES", memory_for(COUSINS[0]["answers"]))


async def test_repeats_count_towards_the_limits(evening):
    (anna,) = await evening.lobby(1)
    with refused("lists_list_too_long"):
        await anna.ask("set_lists", lists=[{"title": "é" * 80, "answers": ["a"] * 200_000}])
    with refused("lists_text_too_long"):
        await anna.ask("set_lists", lists=[{"title": "é" * 81}])


async def test_past_the_cap_new_lists_are_refused_and_games_go_on(evening, room_for_one):
    anna, _ = await evening.lobby(2)
    await anna.ask("set_lists", lists=COUSINS)
    await anna.ask("set_lists", lists=COUSINS)
    (other,) = await evening.lobby(1)
    with refused("lists_no_room"):
        await other.ask("set_lists", lists=COUSINS)
    await anna.ask("start")
    await anna.ask("end", what="game")
    await anna.ask("set_lists", lists=[])
    await other.ask("set_lists", lists=COUSINS)


async def test_large_lists_leave_room_for_small_ones(evening, monkeypatch):
    monkeypatch.setattr(list_work, "MAX_LARGE_LISTS_BYTES", 0)
    (anna,) = await evening.lobby(1)
    with refused("lists_no_room"):
        await anna.ask("set_lists", lists=[{"title": "Numeri", "answers": list(map(str, range(2000)))}])
    await anna.ask("set_lists", lists=COUSINS)


async def test_an_idle_table_gives_up_its_memory_and_returns_when_there_is_room(evening, room_for_one):
    anna, bruno = await evening.lobby(2)
    first = evening.code
    await anna.ask("set_lists", lists=COUSINS)
    await anna.ask("start")
    table = evening.registry.tables[first]
    index = weakref.ref(table.state.resources["cracklist"].words("own:Cugini"))
    await evening.drop(anna)
    await evening.drop(bruno)
    (other,) = await evening.lobby(1)
    await other.ask("set_lists", lists=COUSINS)
    assert table.is_closed
    assert index() is None
    with pytest.raises(Exception, match="no room") as caught:
        await evening.registry.enter(first, "key", None, Origin(""))
    assert caught.value.code == "too_many_tables"
    await other.ask("set_lists", lists=[])
    await evening.back(anna)
    assert anna.room["lists"] == [{"title": "Cugini", "answers": 2}]
    assert not evening.registry.tables[first].state.game.resources.backlog


async def test_a_table_waits_for_its_index_and_no_other_does(evening, monkeypatch):
    anna, _ = await evening.lobby(2)
    await anna.ask("set_lists", lists=COUSINS)
    jobs, in_thread = asyncio.Queue(), evening.clock.in_thread
    with monkeypatch.context() as patch:
        patch.setattr(evening.clock, "in_thread", lambda *job: jobs.put_nowait(job))
        starting = asyncio.create_task(anna.ask("start"))
        job = await jobs.get()
    await evening.open_table()
    other = await evening.visitor()
    await other.ask("join", name="Nonna")
    assert not starting.done()
    in_thread(*job)
    await starting
    assert anna.room["phase"] == "playing"


def test_the_worker_does_one_job_at_a_time_and_the_smallest_first():
    class Threads(list):
        def in_thread(self, work, then):
            self.append((work, then))

    threads, finished = Threads(), []
    worker = ListWorker(threads)
    for size in (5, 9, 7, 1):
        worker.add(size, lambda size=size: size, finished.append)
    while threads:
        assert len(threads) == 1
        work, then = threads.pop()
        then(work())
    assert finished == [5, 1, 7, 9]


async def test_a_rematch_stores_no_catalogue_and_its_export_is_whole(evening):
    anna, bruno = await evening.game(2)
    await anna.ask("end", what="game")
    await anna.ask("set_options", game="cracklist", options={"seconds": 45})
    await anna.ask("start")
    await evening.restart(anna, bruno)
    await anna.ask("end", what="game")
    first, second = [body for body in await evening.registry.read_log(evening.code) if b"game_started" in body]
    assert b'"topics"' in first
    assert len(second) < 2500
    routes = [f"/api/tables/{evening.code}/games/{number}" for number in (1, 2)]
    one, two = [json.loads((await evening.http.get(route)).content)["setup"] for route in routes]
    assert (two["topics"], two["seconds"]) == (one["topics"], 45)
