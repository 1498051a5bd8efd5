"""The loads. Each goes on until it is cancelled, or has nothing left to send."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count, cycle, islice, product
from random import Random
from string import ascii_lowercase
from typing import Any, NamedTuple

from msgspec import Raw, json
from websockets.frames import Frame, Opcode

from benchmarks.neighbours.neighbour import Neighbour, head

_TICK_SECONDS = 1 / 29
"""Just within a socket's rate."""


class Load(NamedTuple):
    run: Callable[[Neighbour], Awaitable[None]]
    seconds: float


def _full_lists(seed: int) -> Raw:
    rng = Random(seed)
    words = ["".join(rng.choices(ascii_lowercase, k=12)) for _ in range(20_000)]
    return _lists(*(words[start::4] for start in range(4)))


def _lists(*answers: list[str]) -> Raw:
    return Raw(json.encode([{"title": f"List {number}", "answers": each} for number, each in enumerate(answers)]))


async def repeats(neighbour: Neighbour) -> None:
    """`set_lists` of 1 MB: one answer 200,000 times, under a title of accents or of ligatures."""
    _, host = await neighbour.host()
    for letter in cycle("è\ufdfa"):
        await host.ask("set_lists", lists=[{"title": letter * 80, "answers": ["a"] * 200_000}])
        await asyncio.sleep(1)


async def language(neighbour: Neighbour) -> None:
    """Own lists of 4 times 5,000 answers, and the language switched again and again."""
    _, host = await neighbour.host()
    await host.ask("set_lists", lists=_full_lists(0))
    for name in cycle(("en", "it")):
        await host.ask("configure", language=name)
        await asyncio.sleep(_TICK_SECONDS)


async def endings(neighbour: Neighbour) -> None:
    """2,000 answers that differ only in their endings, sent and dealt again and again."""
    _, host = await neighbour.host()
    stems = ("gatt", "ross", "piccol", "bell", "nuov", "lung")
    answers = [" ".join(map(str.__add__, stems, ends)) for ends in islice(product("aeio", repeat=6), 2000)]
    await host.ask("set_options", game="cracklist", options={"levels": []})
    for turn in count():
        await host.ask("set_lists", lists=_lists(answers[turn:], ["uno"], ["due"]))
        await host.ask("start")
        await asyncio.sleep(0.5)
        await host.ask("end", what="game")


async def inbox(neighbour: Neighbour) -> None:
    """28 sockets at one table, each within its rate: half rename themselves, and half send moves of 15 KB."""
    code, _ = await neighbour.host()
    devices = [await neighbour.enter(code) for _ in range(28)]
    for number, device in enumerate(devices):
        await device.ask("join", name=f"Guest {number}")
    move: Any = {"type": "answer", "text": "a" * 15_000}
    for turn in count():
        for number, device in enumerate(devices):
            if number % 2:
                device.send("move", seat=0, decision=1, move=move)
            else:
                device.send("edit", person=number + 2, name=f"Guest {number} {turn}")
        await asyncio.sleep(_TICK_SECONDS)


async def rematches(neighbour: Neighbour) -> None:
    """`start` and `end` in a loop, at 8 tables."""
    hosts = [(await neighbour.host())[1] for _ in range(8)]
    while True:
        for kind, fields in (("start", {}), ("end", {"what": "game"})):
            await asyncio.gather(asyncio.sleep(_TICK_SECONDS), *(host.ask(kind, **fields) for host in hosts))


async def tables(neighbour: Neighbour) -> None:
    """120 tables with full own lists, each with a game begun."""
    lists = bytes(_full_lists(0))
    for number in range(119):
        if not (code := await neighbour.open_table()):
            return
        host = await neighbour.enter(code)
        await host.ask("join", name="Host")
        await host.ask("add_bot")
        await host.ask("set_lists", lists=Raw(lists.replace(b'","', b'%d","' % number)))
        await host.ask("set_options", game="cracklist", options={"levels": []})
        await host.ask("start")


async def exports(neighbour: Neighbour) -> None:
    """Game 77 of a long table is asked for 60 times by clients that hang up, and then by one that waits."""
    code, host = await neighbour.host()
    for _ in range(77):
        await host.ask("start")
        await host.ask("end", what="game")
        await asyncio.sleep(_TICK_SECONDS)
    path = f"/api/tables/{code}/games/77"
    connections = [await neighbour.begin(head("GET", path)) for _ in range(60)]
    await asyncio.sleep(0.1)
    for _, writer in connections:
        writer.close()
    for _ in range(20):
        await neighbour.request("GET", f"{path}/replay")


async def unfinished(neighbour: Neighbour) -> None:
    """600 HTTP connections that never finish a request: silent, or stuck in the headers, or in the body."""

    async def wait(data: bytes) -> None:
        reader, _ = await neighbour.begin(data)
        neighbour.answers["open"] += 1
        with suppress(ConnectionError):
            await reader.read()
        neighbour.answers.update(open=-1, dropped=1)

    beginnings = (b"", b"GET / HTTP/1.1\r\nHost: 127.0", head("POST", "/api/tables", 100) + b"{")
    await asyncio.gather(*map(wait, beginnings * 200))


async def crowd(neighbour: Neighbour) -> None:
    """120 sockets at one table, whose 64 people send reactions and drafts within their rates."""
    code, host = await neighbour.host()
    guests = [await neighbour.enter(code) for _ in range(63)]
    for number, guest in enumerate(guests):
        await guest.ask("join", name=f"Guest {number}")
    for _ in range(56):
        await (await neighbour.enter(code)).ask("watch")
    for turn in count():
        host.send("edit", person=1, name=f"Host {turn}")
        for number, guest in enumerate(guests, 2):
            guest.tell("react", person=number, emoji="👏")
            guest.tell("draft", person=number, text="a" * 200)
        await asyncio.sleep(2 * _TICK_SECONDS)


async def frames(neighbour: Neighbour) -> None:
    """380 sockets: half flood the server with tiny messages, and half send all but the end of one of 1 MiB."""
    codes = [await neighbour.open_table() for _ in range(10)]
    devices = [await neighbour.enter(code) for code in codes * 38 if code]
    tiny = Frame(Opcode.TEXT, b"{}").serialize(mask=True) * 8000
    large = Frame(Opcode.TEXT, bytes(2**20)).serialize(mask=True)[:-1]
    for device, data in zip(devices, cycle((tiny, large))):
        device.socket.write(data)
    await asyncio.gather(*(device.socket.closed.wait() for device in devices))


async def requests(neighbour: Neighbour) -> None:
    """600 HTTP clients ask for the deck again and again, while 100 more send lists of 1 MB to be written out."""
    lists = bytes(_lists(["ab"] * 200_000))

    async def ask_for_ever() -> None:
        while True:
            await neighbour.request("GET", "/api/lists")

    uploads = (neighbour.request("POST", "/api/lists/write", lists) for _ in range(100))
    await asyncio.gather(*uploads, *(ask_for_ever() for _ in range(600)))


LOADS = {
    load.run.__name__: load
    for load in (
        Load(repeats, 3),
        Load(language, 4),
        Load(endings, 4),
        Load(inbox, 12),
        Load(rematches, 8),
        Load(tables, 20),
        Load(exports, 12),
        Load(unfinished, 25),
        Load(crowd, 6),
        Load(frames, 6),
        Load(requests, 6),
    )
}
