"""Who owns a table, and what a node can do once it does not."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

import asyncpg

from tavolata.store import Row, postgres_schema
from tavolata.store.opening import open_postgres
from tests.cluster.returning import come_back, eventually, until_away
from tests.support.playing import first_turn

_RUN_OUT = "UPDATE tavolata.nodes SET until = now()"


async def test_only_the_owner_writes_even_under_a_free_number(node):
    owner, other = await node(), await node()
    (anna,) = await owner.lobby(1)
    assert await other.registry.store.write([Row(anna.code, anna.seq + 1, time.time(), b"junk")]) == {anna.code}
    assert len(await owner.registry.store.read(anna.code)) == anna.seq


async def test_an_owner_that_has_not_noticed_its_eviction_saves_and_shows_nothing(node, postgres, postgres_url):
    owner = await node()
    anna, _ = await first_turn(owner, 2)
    seq = anna.seq
    postgres.sql(postgres_url, "DELETE FROM tavolata.nodes")
    await anna.post("pause")
    assert (await anna.until_closed(), anna.seq, len(await owner.registry.store.read(anna.code))) == (1012, seq, seq)


async def test_a_lock_left_by_a_silent_node_does_not_block_the_takeover(node, postgres, postgres_url):
    silent = await node()
    (anna,) = await silent.lobby(1)
    postgres.sql(postgres_url, _RUN_OUT)
    stuck = await asyncpg.connect(
        postgres_url, server_settings={"application_name": silent.registry.store.database.caller}
    )
    await stuck.execute("BEGIN; UPDATE tavolata.tables SET at = 0; UPDATE tavolata.nodes SET until = 'infinity'")
    heir = await node()
    await anna.connect(heir.port)
    assert (list(heir.registry.tables), stuck.is_closed()) == ([anna.code], True)


async def test_a_node_that_stops_hands_its_tables_over_at_once(node):
    owner = await node()
    anna, bruno = await first_turn(owner, 2)
    other, hands = await node(), (anna.hand, bruno.hand)
    await bruno.connect(other.port)
    await owner.stop()
    for phone in (anna, bruno):
        assert await phone.until_closed() == 1012
        await phone.connect(other.port)
    assert (anna.hand, bruno.hand) == hands
    assert "stalled" not in [message["type"] for message in anna.heard + bruno.heard]


async def test_the_sockets_of_a_node_that_stops_leave_their_tables(node):
    owner = await node()
    (anna,) = await owner.lobby(1)
    other = await node(owner)
    bruno = await other.join("Bruno")
    await other.stop()
    await until_away(anna, bruno.person)
    assert len(owner.registry.tables[owner.code].broadcaster.connections) == 1


async def test_an_idle_table_is_released_and_a_busy_one_is_not(node, postgres, postgres_url):
    owner, other = await node(lease_seconds=5), await node()
    (busy,), (anna,) = await owner.lobby(1), await owner.lobby(1)
    await owner.drop(anna)
    await owner.wait(owner.settings.idle_seconds + 60)
    owned = "SELECT code FROM tavolata.tables WHERE owner IS NOT NULL"
    await eventually(lambda: postgres.sql(postgres_url, owned) == [busy.code])
    await anna.connect(other.port)
    assert list(other.registry.tables) == [anna.code]


async def test_a_purge_spares_a_table_that_is_in_use_on_another_node(node):
    owner, other = await node(), await node()
    await owner.open_table()
    (anna,) = await owner.lobby(1)
    assert await other.registry.store.purge(time.time() + 86400, lambda _: False) == 1
    assert await other.registry.store.tables() == [anna.code]


async def test_a_node_whose_connection_blips_loses_and_doubles_nothing(node, postgres, postgres_url):
    owner, other = await node(), await node()
    (anna,) = await owner.lobby(1)
    seq, request = anna.seq, {"type": "add_bot", "id": "once"}
    await anna.send(request)
    postgres.sql(
        postgres_url,
        f"""SELECT pg_terminate_backend(pid) FROM pg_locks
        WHERE locktype = 'advisory' AND (classid::bigint << 32 | objid::bigint) = {owner.registry.store.node}""",
    )
    assert await anna.until_closed() == 1012
    for each in (other, owner):
        await come_back(anna, each.port)
        await anna.send(request)
        await anna.reply_to("once")
    assert (anna.seq, len(anna.room["seats"]), len(await other.registry.store.read(anna.code))) == (seq + 1, 2, seq + 1)


async def test_no_turn_runs_out_while_the_database_is_away(node, postgres):
    owner = await node(lease_seconds=3)
    anna, bruno = await first_turn(owner, 2)
    seq = anna.seq
    postgres.stop()
    await anna.next("stalled")
    await owner.wait(100)
    assert [(await owner.http.get(path)).status_code for path in ("/healthz", "/readyz")] == [200, 503]
    postgres.start()
    for phone in (anna, bruno):
        await come_back(phone, owner.port)
    assert (bruno.seq, bruno.wait["left_ms"]) == (seq, bruno.wait["total_ms"])
    assert (await owner.http.get("/readyz")).status_code == 200


async def test_a_node_of_an_older_release_stands_down_after_a_migration(node, postgres_url, monkeypatch):
    old = await node(lease_seconds=2)
    (anna,) = await old.lobby(1)
    with monkeypatch.context() as newer:
        newer.setattr(postgres_schema, "MIGRATIONS", (*postgres_schema.MIGRATIONS, ""))
        # In a loop of its own, so that the old node does not run while the newer release's scripts are in place.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, open_postgres(postgres_url, 30)).result()
    await anna.next("stalled")
    assert (await anna.until_closed(), (await old.http.get("/readyz")).status_code) == (1012, 503)
