import pytest

from tests.support.evening import Evening
from tests.support.postgres import Postgres

_ON_BOTH_STORES = ("store", "table")


def pytest_generate_tests(metafunc):
    if "database" in metafunc.fixturenames and metafunc.definition.path.parent.name in _ON_BOTH_STORES:
        only = metafunc.definition.get_closest_marker("only_on")
        metafunc.parametrize("database", only.args if only else ("sqlite", "postgres"), indirect=True)


def pytest_configure(config):
    config.addinivalue_line("markers", "only_on(store): for a rule of just one store, sqlite or postgres")


@pytest.fixture(scope="session")
def postgres():
    with Postgres(fsync=False) as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    with postgres.database() as url:
        yield url


@pytest.fixture
def database(request, tmp_path):
    if getattr(request, "param", "sqlite") == "postgres":
        return request.getfixturevalue("postgres_url")
    return str(tmp_path / "tavolata.db")


@pytest.fixture
async def evening(database):
    evening = await Evening(database).start()
    yield evening
    await evening.stop()
