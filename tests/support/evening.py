"""A real server in the test's own event loop, with a clock that the test moves, and the phones around it."""

import asyncio
from contextlib import AsyncExitStack, contextmanager, suppress
from dataclasses import replace
from random import Random

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tavolata.server.page import WEB
from tavolata.server.running import running
from tavolata.settings import Settings
from tavolata.table.randomness import Randomness
from tests.support.clock import ManualScheduler
from tests.support.phone import Phone, RefusalError

NAMES = ("Anna", "Bruno", "Carla", "Dario", "Elena", "Fabio", "Gina", "Hugo")


@contextmanager
def refused(code):
    with pytest.raises(RefusalError) as caught:
        yield caught
    assert caught.value.code == code


class Evening:
    def __init__(self, database, web=WEB):
        self.web = web
        # Seeded, so that a failure comes back. A table takes its generators when it is loaded.
        seeded = Random(0)
        self.randomness = Randomness(games=seeded, bots=seeded, reactions=Random(0))
        self.settings = Settings(db=database, port=0, messages_per_second=10_000)
        self.phones = []
        self.code = None
        self._stack = AsyncExitStack()

    async def start(self, **settings):
        self.settings = replace(self.settings, **settings)
        self.clock = ManualScheduler()
        server = running(self.settings, self.clock, self.randomness, self.web)
        self.context, self.port = await self._stack.enter_async_context(server)
        self.registry = self.context.registry
        client = httpx.AsyncClient(base_url=f"http://127.0.0.1:{self.port}", trust_env=False, verify=False)
        self.http = await self._stack.enter_async_context(client)
        return self

    async def stop(self):
        await self._stack.aclose()

    async def restart(self, *returning, **settings):
        await self.stop()
        await self.start(**settings)
        for phone in returning:
            await phone.connect(self.port)
        await self.settle()

    async def open_table(self, game="cracklist", language="it"):
        response = await self.http.post("/api/tables", json={"game": game, "language": language})
        self.code = response.raise_for_status().json()["code"]
        return self.code

    async def visitor(self, token=None):
        phone = await Phone(self.code, token).connect(self.port)
        self.phones.append(phone)
        return phone

    async def join(self, name, **fields):
        phone = await self.visitor()
        await phone.ask("join", name=name, **fields)
        await self.settle()
        return phone

    async def screen(self):
        phone = await self.visitor()
        await phone.ask("watch")
        return phone

    async def lobby(self, people, game="cracklist"):
        await self.open_table(game)
        return [await self.join(name) for name in NAMES[:people]]

    async def game(self, people, game="cracklist", *, bots=0, **options):
        """A game just dealt, in which the first phone is the host and starts."""
        phones = await self.lobby(people, game)
        host = phones[0]
        for _ in range(bots):
            await host.ask("add_bot")
        await host.ask("configure", starter=host.seat_id)
        await host.ask("set_options", game=game, options=options)
        await host.ask("start")
        await self.settle()
        return phones

    async def drop(self, phone):
        before = self.context.limiter.sockets
        await phone.drop()
        async with asyncio.timeout(30):
            while self.context.limiter.sockets >= before:  # noqa: ASYNC110 - the server has no event for a closed socket.
                await asyncio.sleep(0)
        await self.settle()

    async def back(self, phone):
        await phone.connect(self.port)
        await self.settle()

    async def wait(self, seconds):
        until = self.clock.now() + seconds + 1e-6
        while self.clock.ring_next(until):
            await self.registry.log_writer.flush()
        await self.registry.health.flush()
        await self.settle()

    async def settle(self):
        """Every open phone has read all that the server has to say."""
        await self.registry.log_writer.flush()
        for phone in self.phones:
            if phone.is_open:
                with suppress(ConnectionClosed):
                    await phone.catch_up()
