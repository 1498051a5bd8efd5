from contextlib import AsyncExitStack

import pytest

from tests.support.evening import Evening


@pytest.fixture
async def node(postgres_url):
    """Starts a node in the test's own loop. Its lease is so long that no test could wait for a heartbeat."""
    async with AsyncExitStack() as stack:

        async def start(beside=None, **settings):
            evening = await Evening(postgres_url).start(**{"lease_seconds": 600, **settings})
            stack.push_async_callback(evening.stop)
            if beside:
                evening.code, evening.phones = beside.code, beside.phones
            return evening

        yield start
