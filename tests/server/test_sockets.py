import asyncio
import json
import socket

import pytest
from websockets.exceptions import InvalidStatus

from tavolata.server import sockets
from tavolata.server.limits import MAX_MESSAGE_BYTES
from tests.support.evening import refused
from tests.support.phone import Phone


async def until_sockets(evening, count):
    async with asyncio.timeout(30):
        while evening.context.limiter.sockets > count:  # noqa: ASYNC110 - the server has no event for a closed socket.
            await asyncio.sleep(0)


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", "http://127.0.0.1:1"])
async def test_another_sites_page_cannot_open_a_socket(evening, origin):
    with pytest.raises(InvalidStatus, match="403"):
        await Phone(await evening.open_table()).connect(evening.port, origin=origin)


async def test_our_own_pages_can_at_either_address(evening):
    await evening.restart(public_url="https://games.example.org")
    code = await evening.open_table()
    for origin in (f"http://127.0.0.1:{evening.port}", "https://games.example.org"):
        assert (await Phone(code).connect(evening.port, origin=origin)).room["code"] == code


@pytest.mark.parametrize("first", ['{"type": "ping"}', '{"type": "hello", "token": "short"}', "hello", b"\xff"])
async def test_a_socket_must_start_with_a_hello(evening, first):
    phone = await Phone(await evening.open_table()).dial(evening.port)
    await phone.send(first)
    assert (await phone.until_closed(), phone.heard[-1]["code"]) == (4000, "bad_message")


async def test_requests_sent_right_after_the_hello_wait_for_the_table(evening):
    phone = await Phone(await evening.open_table()).dial(evening.port)
    await phone.send({"type": "hello"})
    assert (await phone.ask("join", name="Anna"))["you"]["host"]


async def test_a_malformed_message_gets_a_coded_error_and_the_socket_goes_on(evening):
    (anna,) = await evening.lobby(1)
    seq = anna.seq
    deep = '{"type": "move", "id": "x", "seat": 0, "decision": 0, "move": ' + "[" * 9000 + "]" * 9000 + "}"
    for message in ("", "[]", "{", '{"type": 7}', '{"type": "join", "id": "x", "name": "\\ud800"}', b"\xfe\xff", deep):
        await anna.send(message)
        assert (await anna.next("error"))["code"] == "bad_message"
    with refused("bad_message") as caught:
        await anna.ask("join", name=7)
    assert "name" in caught.value.message
    assert (await anna.ask("add_bot"))["seq"] == seq + 1


async def test_a_message_may_come_in_fragments(evening):
    (anna,) = await evening.lobby(1)
    await anna.socket.send(['{"type": "add', '_bot", "id"', ': "x"}'])
    assert len((await anna.reply_to("x"))["room"]["seats"]) == 2


async def test_an_oversized_message_closes_only_its_own_socket(evening):
    anna, bruno = await evening.lobby(2)
    await bruno.send("x" * (MAX_MESSAGE_BYTES + 1))
    assert await bruno.until_closed() == 1009
    await anna.ask("start")


async def test_a_phone_that_stops_reading_is_dropped_and_delays_nobody(evening):
    anna, bruno = await evening.lobby(2)
    narrow = socket.create_connection(("127.0.0.1", evening.port))
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    slow = await Phone(evening.code, bruno.token).connect(evening.port, sock=narrow)
    slow.socket.transport.pause_reading()
    await evening.drop(bruno)
    for turn in range(2000):
        left_out = [f"{turn}-{number}".ljust(60, "x") for number in range(200)]
        await anna.ask("set_options", game="cracklist", options={"left_out": left_out})
        if not anna.room["seats"][1]["present"]:
            break
    assert evening.context.limiter.sockets == 1
    slow.socket.transport.abort()
    await evening.back(bruno)
    assert bruno.room == anna.room


async def test_silent_sockets_are_dropped_and_those_that_answer_pings_stay(evening, monkeypatch):
    anna, _ = await evening.lobby(2)
    monkeypatch.setattr(sockets, "_HEARTBEAT_SECONDS", 0.4)
    awake, asleep = await evening.visitor(), await evening.visitor()
    mute = await Phone(evening.code).dial(evening.port)
    asleep.socket.transport.pause_reading()
    await mute.until_closed()
    await until_sockets(evening, 3)
    asleep.socket.transport.abort()
    await awake.ask("join", name="Carla")
    await anna.ask("start")


async def test_a_flood_is_refused_then_cut_off_and_other_sockets_do_not_notice(evening):
    await evening.restart(messages_per_second=5)
    anna, bruno = await evening.lobby(2)
    for _ in range(20):
        await bruno.send({"type": "ping"})
    with refused("rate_limited"):
        await bruno.ask("edit", person=bruno.person, name="B")
    evening.clock.time += 4
    await bruno.ask("edit", person=bruno.person, name="B")
    for _ in range(50):
        await bruno.send(json.dumps({"type": "ping"}))
    assert await bruno.until_closed() == 1013
    await anna.ask("start")
