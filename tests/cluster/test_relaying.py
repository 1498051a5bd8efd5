"""Players of one table on different nodes."""

import asyncio
import gc
import time

import pytest
from websockets.exceptions import InvalidStatus

from tavolata.cluster import relay
from tavolata.cluster.peers import RELAY_HEADER, Peer, Relayed
from tavolata.server.addresses import node_url
from tavolata.server.sockets import Socket
from tavolata.store import Row
from tavolata.table.limits import MAX_SOCKETS_PER_DEVICE
from tavolata.table.protocol.codes import key_of
from tavolata.table.protocol.transport import Origin
from tests.cluster.returning import until_away
from tests.support.evening import refused
from tests.support.held_writes import held_writes
from tests.support.network import WINDOWS, plug_in
from tests.support.phone import Phone
from tests.support.playing import play
from tests.support.postgres import free_port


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


async def test_messages_arrive_once_and_in_order(apart):
    _, _, anna, bruno = apart
    names = [f"Bruno {number}" for number in range(60)]
    requests = [await bruno.post("edit", person=bruno.person, name=name) for name in names]
    await bruno.reply_to(requests[-1])
    await anna.catch_up()
    assert [message["ack"] for message in bruno.heard if "ack" in message][1:] == requests
    assert [message["room"]["people"][1]["name"] for message in anna.heard[-61:-1]] == names


async def test_a_large_message_gets_through(apart):
    _, _, anna, bruno = apart
    await anna.ask("pass_host", person=bruno.person)
    await bruno.ask("set_lists", lists=[{"title": "Numeri", "answers": [f"numero {n}" for n in range(3000)]}])
    assert bruno.room["lists"] == [{"title": "Numeri", "answers": 3000}]


async def test_a_socket_that_the_owner_does_not_keep_up_with_has_to_reconnect(apart, monkeypatch):
    _, _, anna, bruno = apart
    monkeypatch.setattr(relay, "MAX_UNSENT_BYTES", -1)
    await bruno.post("add_bot")
    assert await bruno.until_closed() == 1012
    await until_away(anna, bruno.person)


async def test_a_relayed_phone_that_does_not_read_leaves_the_table(apart):
    owner, _, anna, bruno = apart
    bruno.socket.transport.pause_reading()
    connections = owner.registry.tables[owner.code].broadcaster.connections
    (to_bruno,) = [each.link for each in connections if each.key == key_of(bruno.token)]
    async with asyncio.timeout(30):
        while len(connections) > 1:
            to_bruno.send(b"x" * 50_000)
            await anna.catch_up()
    assert anna.is_open
    bruno.socket.transport.abort()


async def test_only_the_hash_of_a_token_travels(apart, monkeypatch):
    _, other, _, bruno = apart
    to_owner, receive = [], Socket.data_received

    def overhear(socket, data):
        to_owner.extend([data] * (socket._context is not other.context))
        receive(socket, data)

    monkeypatch.setattr(Socket, "data_received", overhear)
    await bruno.connect(other.port)
    (handshake,) = to_owner
    assert (key_of(bruno.token).encode() in handshake, bruno.token.encode() in handshake) == (True, False)


async def test_the_owner_counts_a_relayed_socket_under_the_players_address(node, monkeypatch):
    owner, other = await node(sockets_per_address=1), await node(trusted_proxies=("127.0.0.1",))
    (anna,) = await owner.lobby(1)
    first, second = [{"X-Forwarded-For": address} for address in ("192.0.2.1", "2001:db8::1")]
    phones = [await Phone(anna.code).connect(other.port, additional_headers=caller) for caller in (first, second)]
    with refused("too_many_sockets"):
        await (phone := Phone(anna.code)).connect(other.port, additional_headers=first)
    assert await phone.until_closed() == 1013
    senders, add = set(), owner.registry.fair_queue.add
    monkeypatch.setattr(owner.registry.fair_queue, "add", lambda sender, job: senders.add(sender) or add(sender, job))
    for phone in phones:
        await phone.catch_up()
    assert {"192.0.2.1", "2001:db8::/64"} <= senders


@pytest.mark.parametrize("header", ["", "guess 1 192.0.2.1 key", "è"])
async def test_only_a_node_can_relay_a_socket(apart, evening, header):
    owner, *_ = apart
    for server in (owner, evening):
        with pytest.raises(InvalidStatus, match="403"):
            await Phone(owner.code).dial(server.port, additional_headers={RELAY_HEADER: header})


async def test_a_socket_is_not_relayed_twice(apart):
    owner, other, _, _ = apart
    header = Relayed(owner.registry.store.node, "192.0.2.1", "key").header_for(Peer(0, "", other.registry.relay_secret))
    phone = await Phone(owner.code).dial(other.port, additional_headers=header)
    assert (await phone.until_closed(), phone.heard) == (1012, [])


@pytest.mark.parametrize("leads_to", ["nothing", "the other node"])
async def test_an_owner_that_cannot_be_reached_is_logged_once_and_keeps_its_table(node, caplog, leads_to):
    other = await node()
    url = f"http://127.0.0.1:{free_port() if leads_to == 'nothing' else other.port}"
    owner = await node(node_url=url)
    (anna,) = await owner.lobby(1)
    for _ in range(3):
        phone = await Phone(anna.code).dial(other.port)
        await phone.send({"type": "hello"})
        assert await phone.until_closed() == 1012
    assert [(record.message, record.url) for record in caplog.records] == [("peer_unreachable", url)]
    await anna.ask("add_bot")


@pytest.mark.parametrize(
    ("host", "adapters", "url"),
    [
        ("10.0.0.11", WINDOWS, "http://10.0.0.11:8000"),
        ("fd00::11", WINDOWS, "http://[fd00::11]:8000"),
        ("0.0.0.0", WINDOWS, "http://192.168.178.20:8000"),
        ("::", {}, "http://127.0.0.1:8000"),
    ],
)
def test_a_node_finds_its_own_address(monkeypatch, host, adapters, url):
    plug_in(monkeypatch, adapters)
    assert node_url(host, 8000) == url


async def test_a_socket_that_closes_on_another_node_leaves_the_table(apart):
    owner, _, anna, bruno = apart
    await bruno.drop()
    await until_away(anna, bruno.person)
    assert len(owner.registry.tables[owner.code].broadcaster.connections) == 1


async def test_a_socket_that_gives_up_on_the_way_leaves_nothing_behind(apart, caplog):
    owner, other, _, bruno = apart
    entering = asyncio.create_task(other.registry.enter(owner.code, "key", None, Origin("")))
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
