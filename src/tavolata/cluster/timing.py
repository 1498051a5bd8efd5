"""How the length of a lease sets every other time in a cluster. None of them follows the tables' scheduler."""

import asyncio
from contextlib import suppress
from typing import NamedTuple


class Timing(NamedTuple):
    lease: float

    @property
    def heartbeat(self) -> float:
        return self.lease / 10

    @property
    def statement_seconds(self) -> float:
        """With a heartbeat it is less than a lease, so a node gives up before the others give it up."""
        return self.lease * 0.6

    async def wait_for(self, wakeup: asyncio.Event) -> None:
        """No longer than a heartbeat: a NOTIFY that goes astray costs only time."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self.heartbeat):
                await wakeup.wait()
        wakeup.clear()
