"""A store that is slow, for as long as a test says."""

import asyncio
from contextlib import contextmanager


@contextmanager
def held_writes(evening):
    store, released = evening.registry.store, asyncio.Event()
    write = store.write

    async def held(rows):
        await released.wait()
        return await write(rows)

    store.write = held
    try:
        yield
    finally:
        store.write = write
        released.set()
