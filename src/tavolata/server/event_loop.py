"""The event loop that serves: uvloop where it exists, and a selector loop elsewhere."""

import asyncio
import selectors
import sys
import time

_MOST_IN_ONE_SELECT = 500
_POLLING_SECONDS = 0.005


class BatchingSelector(selectors.SelectSelector):
    """On Windows `select` raises past 512 sockets, which would end the loop. So many are polled in batches."""

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if len(self.get_map()) <= _MOST_IN_ONE_SELECT:
            return super().select(timeout)
        keys, ready = list(self.get_map().values()), []
        for start in range(0, len(keys), _MOST_IN_ONE_SELECT):
            with selectors.SelectSelector() as batch:
                for key in keys[start : start + _MOST_IN_ONE_SELECT]:
                    batch.register(key.fileobj, key.events, key.data)
                ready += batch.select(0)
        if not ready and timeout != 0:
            time.sleep(_POLLING_SECONDS)
        return ready


def new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        # The default loop there closes its listener for good when a connection is reset while it is being accepted.
        return asyncio.SelectorEventLoop(BatchingSelector())
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()
