"""The slow work of HTTP requests: off the event loop, one at a time, and only for a client that is still there."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from threading import Event
from typing import TypeVar
from weakref import WeakValueDictionary

from starlette.requests import ClientDisconnect, Request

T = TypeVar("T")


class Lane:
    """One kind of work, which never waits for another kind."""

    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self._by_address = WeakValueDictionary[str, asyncio.Lock]()

    def lock_of(self, address: str) -> asyncio.Lock:
        """Taken before `lock`, so that an address holds one place in the queue however much it asks for."""
        return self._by_address.setdefault(address, asyncio.Lock())

    async def run(self, request: Request, work: Callable[[], T]) -> T:
        """The request's body must have been read, if it is wanted."""
        async with self.lock:
            await require_client(request)
            return await asyncio.to_thread(work)


async def require_client(request: Request) -> None:
    if await request.is_disconnected():
        raise ClientDisconnect


class ClientWatch:
    """Lets a thread stop when the request's client has gone."""

    def __init__(self, request: Request) -> None:
        self._request, self._gone = request, Event()

    def __enter__(self) -> "ClientWatch":
        self._watching = asyncio.create_task(self._watch())
        return self

    def __exit__(self, *_: object) -> None:
        self._watching.cancel()
        self._gone.set()

    def over(self, items: Iterable[T]) -> Iterator[T]:
        """The items, until it raises `ClientDisconnect`."""
        for item in items:
            if self._gone.is_set():
                raise ClientDisconnect
            yield item

    async def _watch(self) -> None:
        while (await self._request.receive())["type"] != "http.disconnect":
            pass
        self._gone.set()
