"""Players of one table on different nodes."""

import asyncio
import gc
import hashlib
import time

import pytest

from tavolata.cluster import mailbox
from tavolata.store import Row
from tavolata.store.postgres_connection import PgConnection
from tavolata.table.limits import MAX_SOCKETS_PER_DEVICE
from tests.cluster.returning import until_away
from tests.support.evening import refused
from tests.support.held_writes import held_writes
from tests.support.phone import Phone
from tests.support.playing import play


@pytest.fixture
async def apart(node):
    """Anna is on the node that owns the table, and Bruno on another."""
    owner = await node()
    (anna,) = await owner.lobby(1)
    other = await node(owner)
    return owner, other, anna, await other.join("Bruno")


async def test_a_whole_game_is_played_across_three_nodes_and_exported_from_any(apart, node):
    owner, other, anna, bruno = apart
    third = await node(owner)
    carla = await third.join("Carla")
    await anna.ask("configure", game="gnammotti")
    await anna.ask("start")
    await owner.settle()
    await play(owner, [anna, bruno, carla])
    assert anna.game["outcome"] == bruno.game["outcome"] == carla.game["outcome"] is not None
    assert [[hand["seat"] for hand in phone.game["hands"]] for phone in (bruno, carla)] == [[1], [2]]
    assert (other.registry.tables, third.registry.tables) == ({}, {})
    assert (await third.http.get(f"/api/tables/{owner.code}/games/1")).json()["outcome"] == anna.game["outcome"]


async def test_messages_arrive_once_and_in_order_across_many_batches(apart, monkeypatch):
    _, _, anna, bruno = apart
    monkeypatch.setattr(mailbox, "_BATCH_BYTES", 200)
    names = [f"Bruno {number}" for number in range(60)]
    requests = [await bruno.post("edit", person=bruno.person, name=name) for name in names]
    await bruno.reply_to(requests[-1])
    await anna.catch_up()
    assert [message["ack"] for message in bruno.heard if "ack" in message][1:] == requests
    assert [message["room"]["people"][1]["name"] for message in anna.heard[-61:-1]] == names


async def test_a_message_far_larger_than_a_notify_gets_through(apart):
    _, _, anna, bruno = apart
    await anna.ask("pass_host", person=bruno.person)
    await bruno.ask("set_lists", lists=[{"title": "Numeri", "answers": [f"numero {n}" for n in range(3000)]}])
    assert bruno.room["lists"] == [{"title": "Numeri", "answers": 3000}]


async def test_a_crowded_mailbox_turns_away_large_messages_and_carries_the_rest(apart, monkeypatch):
    _, other, anna, bruno = apart
    carla = await other.join("Carla")
    monkeypatch.setattr(mailbox, "_CROWDED_BYTES", 0)
    await bruno.send("x" * 20_000)
    assert await bruno.until_closed() == 1012
    await until_away(anna, bruno.person)
    await carla.ask("edit", person=carla.person, name="Carlotta")


async def test_only_the_hash_of_a_token_travels(apart, monkeypatch):
    _, other, _, bruno = apart
    statements, fetch = [], PgConnection.fetch
    monkeypatch.setattr(
        PgConnection, "fetch", lambda connection, *sent: statements.append(sent) or fetch(connection, *sent)
    )
    await other.back(bruno)
    assert hashlib.sha256(bruno.token.encode()).hexdigest() in repr(statements)
    assert bruno.token not in repr(statements)


async def test_mail_arrives_even_if_its_notify_does_not(node, monkeypatch):
    monkeypatch.setattr(mailbox, "_EXCHANGE", mailbox._EXCHANGE.replace("'tavolata_'", "'nobody_'"))
    owner = await node(lease_seconds=3)
    await owner.lobby(1)
    bruno = await (await node(owner, lease_seconds=3)).visitor()
    assert [person["name"] for person in bruno.room["people"]] == ["Anna"]


async def test_a_socket_that_closes_on_another_node_leaves_the_table(apart):
    owner, _, anna, bruno = apart
    await bruno.drop()
    await until_away(anna, bruno.person)
    assert len(owner.registry.tables[owner.code].broadcaster.connections) == 1


async def test_a_socket_that_gives_up_on_the_way_leaves_nothing_behind(apart, caplog):
    owner, other, _, bruno = apart
    entering = asyncio.create_task(other.registry.enter(owner.code, "key", None))
    await asyncio.sleep(0)
    loading = other.registry._loading[owner.code]
    entering.cancel()
    await asyncio.wait([entering, loading])
    del entering, loading
    gc.collect()
    await bruno.catch_up()
    assert (len(owner.registry.tables[owner.code].broadcaster.connections), caplog.messages) == (2, [])


async def test_the_table_can_close_a_socket_on_another_node(apart):
    owner, _, _, bruno = apart
    for _ in range(MAX_SOCKETS_PER_DEVICE):
        await owner.visitor(bruno.token)
    assert (await bruno.until_closed(), bruno.heard[-1]["code"]) == (4000, "replaced")


async def test_the_owners_refusal_reaches_a_socket_on_another_node(apart):
    owner, other, anna, _ = apart
    await owner.settle()
    await owner.registry.store.write([Row(owner.code, anna.seq + 1, time.time(), b"junk")])
    owner.registry.tables[owner.code].close()
    for code, reason in [(owner.code, "damaged"), ("BCDFGH", "no_such_table")]:
        with refused(reason):
            await (phone := Phone(code)).connect(other.port)
        assert await phone.until_closed() == 4000


async def test_nodes_that_race_for_a_table_agree_on_one_owner(node):
    nodes = await asyncio.gather(node(), node(), node())
    codes = [await nodes[0].open_table() for _ in range(10)]
    await asyncio.gather(*(Phone(code).connect(each.port) for code in codes for each in nodes))
    tables = [table for each in nodes for table in each.registry.tables.values()]
    assert sorted((table.code, len(table.broadcaster.connections)) for table in tables) == [
        (code, 3) for code in sorted(codes)
    ]


async def test_a_relayed_socket_has_the_same_cap_on_what_waits_and_loses_it_on_closing(apart):
    owner, _, anna, bruno = apart
    connections = owner.registry.tables[owner.code].broadcaster.connections
    with held_writes(owner):
        request = await anna.post("add_bot")
        await anna.catch_up()
        ids = [await bruno.post("edit", person=bruno.person, name=f"B{number}") for number in range(129)]
        with refused("rate_limited"):
            await bruno.reply_to(ids[-1])
        assert [message["id"] for message in bruno.heard if message["type"] == "error"] == ids[-1:]
        await bruno.drop()
        async with asyncio.timeout(30):
            while len(connections) > 1:  # noqa: ASYNC110 - no event tells of a closed socket.
                await asyncio.sleep(0.01)
    await anna.reply_to(request)
    assert (await anna.ask("add_bot"))["room"]["people"][1]["name"] == "Bruno"
