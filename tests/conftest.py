import pytest

from tests.support.evening import Evening


@pytest.fixture
def database(tmp_path):
    return str(tmp_path / "tavolata.db")


@pytest.fixture
async def evening(database):
    evening = await Evening(database).start()
    yield evening
    await evening.stop()
