"""What a real client does by itself."""

import asyncio
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from tests.support.phone import RefusalError


async def come_back(phone, port):
    """Reconnect until the table answers."""
    async with asyncio.timeout(60):
        while True:
            with suppress(ConnectionClosed, RefusalError):
                await phone.connect(port)
                if phone.heard[-1]["type"] != "update":
                    await phone.next("update")
                return phone


async def eventually(is_so):
    """For what happens in the database alone, which tells no socket."""
    async with asyncio.timeout(30):
        while not await asyncio.to_thread(is_so):
            pass


async def until_away(phone, person):
    while next(each for each in phone.room["people"] if each["id"] == person)["present"]:
        await phone.next("update")
