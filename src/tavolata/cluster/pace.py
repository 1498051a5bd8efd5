"""How the length of a lease sets every other time in a cluster. None of them follows the tables' scheduler."""

import asyncio
from contextlib import suppress
from typing import NamedTuple


class Pace(NamedTuple):
    lease: float

    @property
    def beat(self) -> float:
        return self.lease / 10

    @property
    def patience(self) -> float:
        """For one statement. With a beat it is less than a lease, so a node gives up before the others give it up."""
        return self.lease * 0.6

    async def rest(self, bell: asyncio.Event) -> None:
        """Until the bell, but no longer than a beat: a NOTIFY that goes astray costs only time."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self.beat):
                await bell.wait()
        bell.clear()
