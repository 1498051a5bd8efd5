"""What one address can make the server hold, or do, has an end."""

import asyncio
import threading
from contextlib import suppress

import pytest
from websockets.frames import Frame, Opcode

from tavolata.games import Match
from tavolata.server import api, http_connection, limits, sockets
from tavolata.table.history import exports
from tavolata.table.history.events import Seat
from tavolata.table.limits import MAX_SCORES
from tavolata.table.lobby.results import Scoreboard
from tavolata.table.protocol.views import Player
from tests.support.evening import refused
from tests.support.held_writes import held_writes


def errors(phone):
    return [(message["code"], message.get("id")) for message in phone.heard if message["type"] == "error"]


async def begin(evening, data):
    reader, writer = await asyncio.open_connection("127.0.0.1", evening.port)
    writer.write(data)
    return reader, writer


async def until_dropped(reader, writer):
    answer = b""
    with suppress(ConnectionError):
        answer = await asyncio.wait_for(reader.read(), 30)
    writer.close()
    return answer


async def finished_games(evening, count):
    anna, _ = await evening.lobby(2)
    for _ in range(count):
        await anna.ask("start")
        await anna.ask("end", what="game")
    return f"/api/tables/{evening.code}/games/{count}"


@pytest.mark.parametrize(("size", "kept"), [(1, 128), (15_000, 5)])
async def test_a_socket_with_too_much_waiting_is_refused_and_the_others_are_not(evening, size, kept):
    anna, bruno = await evening.lobby(2)
    with held_writes(evening):
        await anna.post("add_bot")
        await anna.catch_up()
        ids = [await bruno.post("move", seat=1, decision=1, move="a" * size) for _ in range(kept + 3)]
        await bruno.catch_up()
        assert errors(bruno) == [("rate_limited", each) for each in ids[kept:]]
        request = await anna.post("add_bot")
    await anna.reply_to(request)
    await bruno.ask("edit", person=bruno.person, name="B")
    assert errors(bruno)[3:] == [("no_game", each) for each in ids[:kept]]


async def test_a_closed_sockets_requests_are_dropped_and_act_once_when_sent_again(evening):
    anna, bruno = await evening.lobby(2)
    sockets_left = evening.context.limiter.sockets - 1
    with held_writes(evening):
        await anna.post("add_bot")
        await anna.catch_up()
        request = await bruno.post("edit", person=bruno.person, name="B")
        await bruno.catch_up()
        await bruno.drop()
        while evening.context.limiter.sockets > sockets_left:  # noqa: ASYNC110 - no event tells of a closed socket.
            await asyncio.sleep(0)
    await evening.back(bruno)
    assert anna.room["people"][1]["name"] == "Bruno"
    await bruno.send({"type": "edit", "id": request, "person": bruno.person, "name": "B"})
    assert (await bruno.reply_to(request))["room"]["people"][1]["name"] == "B"


async def test_an_address_may_leave_only_so_much_unfinished(evening, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNFINISHED_BYTES", 100_000)
    anna, bruno = await evening.lobby(2)
    bruno.socket.transport.write(Frame(Opcode.TEXT, bytes(200_000)).serialize(mask=True)[:101_000])
    assert (await bruno.until_closed(), errors(bruno)) == (1013, [("rate_limited", None)])
    await anna.ask("add_bot")
    await evening.back(bruno)
    for _ in range(3):
        with refused("no_game"):
            await bruno.ask("move", seat=1, decision=1, move="a" * 60_000)


async def test_a_message_that_never_ends_does_not_keep_its_socket_alive(evening, monkeypatch):
    monkeypatch.setattr(sockets, "_HEARTBEAT_SECONDS", 0.4)
    await evening.open_table()
    phone = await evening.visitor()
    phone.socket.transport.write(Frame(Opcode.TEXT, b"{", fin=False).serialize(mask=True))
    assert await phone.until_closed() is None


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"GET / HTTP/1.1\r\nHost: he",
        b"POST /api/tables HTTP/1.1\r\nHost: here\r\nContent-Length: 9\r\n\r\n{",
        b"GET /healthz HTTP/1.1\r\nHost: here\r\n\r\nGET /hea",
    ],
)
async def test_a_request_that_is_never_finished_is_dropped_and_sockets_stay(evening, monkeypatch, sent):
    monkeypatch.setattr(http_connection, "REQUEST_SECONDS", 0.5)
    (anna,) = await evening.lobby(1)
    answer = await until_dropped(*await begin(evening, sent))
    assert answer.count(b"HTTP/1.1") == sent.count(b"/healthz")
    await anna.ask("add_bot")


async def test_http_connections_are_counted_and_given_back(evening):
    await evening.restart(sockets_per_address=1)
    request = b"GET /healthz HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n"
    held = [await begin(evening, b"") for _ in range(2)]
    assert await until_dropped(*await begin(evening, request)) == b""
    for reader, writer in held:
        writer.write(request)
        assert (await until_dropped(reader, writer)).endswith(b"ok\n")
    assert (await evening.http.get("/healthz")).status_code == 200


async def test_an_export_replays_only_its_own_game(evening, monkeypatch):
    path = await finished_games(evening, 5)
    replayed, replay = [], Match.replay
    monkeypatch.setattr(Match, "replay", lambda match, events: replayed.append(match) or replay(match, events))
    game = (await evening.http.get(path)).json()
    assert len(replayed) == len(game["steps"]) == 2
    assert [seat["name"] for seat in game["seats"]] == ["Anna", "Bruno"]


async def test_a_replay_is_the_same_with_and_without_compression(evening):
    path = await finished_games(evening, 1) + "/replay"
    packed, plain = [await evening.http.get(path, headers={"Accept-Encoding": how}) for how in ("gzip", "identity")]
    assert (packed.headers["content-encoding"], plain.headers.get("content-encoding")) == ("gzip", None)
    assert packed.json() == plain.json()
    assert len(plain.json()["frames"]) == 2


async def test_exports_hold_up_only_exports_and_stop_for_a_client_that_has_gone(evening, monkeypatch):
    path = await finished_games(evening, 1)
    began, may_go_on, export = threading.Event(), threading.Event(), exports.export
    calls = []

    def held(bodies, number):
        calls.append("began")
        began.set()
        may_go_on.wait(30)
        game = export(bodies, number)
        calls.append("ended")
        return game

    monkeypatch.setattr(api.exports, "export", held)
    clients = [await begin(evening, f"GET {path} HTTP/1.1\r\nHost: here\r\n\r\n".encode()) for _ in range(10)]
    await asyncio.to_thread(began.wait, 30)
    for reader, writer in clients:
        writer.write_eof()
        assert await until_dropped(reader, writer) == b""
    assert (await evening.http.get(f"/api/tables/{evening.code}/qr.svg")).status_code == 200
    assert (await evening.http.post("/api/lists/read?name=a.txt", content="Frutti\nmela\npera")).status_code == 200
    may_go_on.set()
    assert (await evening.http.get(path)).status_code == 200
    assert calls == ["began", "began", "ended"]


def test_the_evenings_score_keeps_the_last_game_and_those_with_most_wins():
    board = Scoreboard()
    for person in (1, 1, *range(2, 100)):
        board.record([Seat(1, (person,))], [Player(name=str(person), avatar=(0, 0, 0), people=(), bot=None)], [0])
    scores = board.scores({}, [])
    assert (len(scores), scores[0].wins, scores[-1].name) == (MAX_SCORES, 2, "99")
