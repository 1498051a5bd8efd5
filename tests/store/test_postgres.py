import asyncio
import sys

import pytest

from tavolata.store import Row, StoreError, postgres_schema
from tavolata.store.opening import open_postgres, open_to_read
from tests.hosting.deployed import certify
from tests.support.postgres import Postgres, free_port
from tests.support.process import run

MIGRATIONS = postgres_schema.MIGRATIONS


@pytest.fixture
async def store(postgres_url):
    store = await open_postgres(postgres_url, 30)
    await store.create(Row("A", 1, 100, b"first"))
    yield store
    await store.close()


def dump(postgres, url):
    """Newer releases of pg_dump wrap it in a random key."""
    return [line for line in postgres.run("pg_dump", url).splitlines() if "restrict " not in line]


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("postgresql://tavolata:segreto@127.0.0.1:{port}/postgres", "password authentication failed"),
        ("postgresql://tavolata@127.0.0.1:{port}/postgres?password=segreto", "password authentication failed"),
        ("postgresql://tavolata@127.0.0.1:{port}/postgres", "password"),
        ("postgresql://tavolata:{password}@127.0.0.1:{port}/nessuno", 'database "nessuno" does not exist'),
        ("postgresql://tavolata:segreto@127.0.0.1:{port}/postgres?sslmode=require", "SSL"),
        ("postgresql://tavolata:segreto@127.0.0.1:{closed}/postgres", "Connection refused"),
        ("postgresql://tavolata:segreto@127.0.0.1:porta/postgres", "cannot be read"),
        ("postgresql://tavolata:segreto@127.0.0.1:{port}/postgres?sslmode=verify-full", "root.crt is missing"),
        (
            "postgresql://tavolata:segreto@127.0.0.1:{port}/postgres?sslrootcert=nessuno.pem",
            "sslrootcert, 'nessuno.pem'",
        ),
        ("postgresql://tavolata:segreto@127.0.0.1:{port}/postgres?channel_binding=require", "SSL"),
        ("postgresql://tavolata:segreto@127.0.0.1:{port}/postgres?channel_binding=forse", "channel_binding must be"),
        ("postgresql://tavolata:segreto@127.0.0.1:{port}/postgres?connect_timeout=presto", "connect_timeout must be"),
        ("postgresql://tavolata:segreto@127.0.0.1:{port}/postgres?sslmode=forse", "cannot be read"),
        ("postgresql://tavolata:x@segreto@127.0.0.1:{port}/postgres", "percent-encoded"),
        ("postgresql://tavolata:1/segreto@127.0.0.1:{port}/postgres", "percent-encoded"),
        ("postgresql://tavolata:segreto#1@127.0.0.1:{port}/postgres", "percent-encoded"),
        ("postgresql://tavolata:[segreto@127.0.0.1:{port}/postgres", "percent-encoded"),
        ("postgresql://tavolata:segreto/postgres", "cannot be read"),
        ("postgresql:/tavolata:segreto@127.0.0.1/postgres", "postgresql:// URL"),
        ("postgresql+asyncpg://tavolata:segreto@127.0.0.1/postgres", "postgresql:// URL"),
        ("host=127.0.0.1 password=segreto", "postgresql:// URL"),
    ],
)
async def test_a_database_that_cannot_be_used_gets_one_line_without_the_password(postgres, url, reason):
    with pytest.raises(StoreError, match=reason) as caught:
        await open_to_read(url.format(port=postgres.port, password=postgres.password, closed=free_port()))
    assert not [secret for secret in ("segreto", postgres.password, "\n") if secret in str(caught.value)]


def test_the_server_prints_that_line_and_nothing_else(postgres):
    done = run("serve", "--port", 0, "--db", f"postgresql://tavolata:segreto@127.0.0.1:{postgres.port}/postgres")
    cause = 'password authentication failed for user "tavolata"'
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == f"Cannot use PostgreSQL at 127.0.0.1:{postgres.port}/postgres: {cause}.\n"


async def test_without_the_extra_it_says_what_to_install(postgres, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("tavolata.store.postgres")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    with pytest.raises(StoreError, match=r"pip install .*\[postgres\]"):
        await open_to_read(postgres.url("postgres"))


async def test_reading_a_blank_database_makes_nothing_in_it(postgres, postgres_url):
    with pytest.raises(StoreError, match="holds no Tavolata tables"):
        await open_to_read(postgres_url)
    assert not postgres.sql(postgres_url, "SELECT 1 FROM pg_namespace WHERE nspname = 'tavolata'")


async def test_nodes_that_start_together_run_each_migration_once(postgres, postgres_url, monkeypatch):
    slow = "PERFORM pg_sleep(0.1); CREATE TABLE tavolata.later AS SELECT 1;"
    monkeypatch.setattr(
        postgres_schema, "MIGRATIONS", (f"{MIGRATIONS[0]} PERFORM pg_sleep(0.1);", *MIGRATIONS[1:], slow)
    )
    await asyncio.gather(*(open_postgres(postgres_url, 30) for _ in range(8)))
    assert postgres.sql(postgres_url, "SELECT count(*) FROM tavolata.format") == [str(len(MIGRATIONS) + 1)]


async def test_an_older_format_is_brought_forward_with_its_tables(store, postgres, postgres_url, monkeypatch):
    monkeypatch.setattr(postgres_schema, "MIGRATIONS", (*MIGRATIONS, "CREATE TABLE tavolata.later AS SELECT 7;"))
    await open_postgres(postgres_url, 30)
    assert (await store.read("A"), postgres.sql(postgres_url, "TABLE tavolata.later")) == ([b"first"], ["7"])


async def test_a_migration_that_fails_changes_nothing(store, postgres, postgres_url, monkeypatch):
    before = dump(postgres, postgres_url)
    monkeypatch.setattr(postgres_schema, "MIGRATIONS", (*MIGRATIONS, "DELETE FROM tavolata.tables; PERFORM 1 / 0;"))
    with pytest.raises(StoreError, match="division by zero"):
        await open_postgres(postgres_url, 30)
    assert dump(postgres, postgres_url) == before


async def test_a_newer_format_is_refused_untouched(store, postgres, postgres_url):
    postgres.sql(postgres_url, "INSERT INTO tavolata.format VALUES (99)")
    before = dump(postgres, postgres_url)
    with pytest.raises(StoreError, match="format 99, from a newer release"):
        await open_postgres(postgres_url, 30)
    assert dump(postgres, postgres_url) == before


async def test_a_dump_restores_into_a_new_database(store, postgres, postgres_url, tmp_path):
    postgres.run("pg_dump", "--format=custom", "--schema=tavolata", f"--file={tmp_path / 'dump'}", postgres_url)
    with postgres.database() as url:
        postgres.run("pg_restore", "--no-owner", f"--dbname={url}", tmp_path / "dump")
        restored = await open_postgres(url, 30)
        assert not await restored.write([Row("A", 2, 100, b"second")])
        assert await restored.read("A") == [b"first", b"second"]
        await restored.close()


async def test_moves_wait_for_the_disk_whatever_the_database_prefers(store, postgres, postgres_url):
    postgres.sql(postgres_url, f"ALTER DATABASE {postgres_url.rpartition('/')[2]} SET synchronous_commit = off")
    postgres.sql(
        postgres_url, "ALTER TABLE tavolata.entries ADD sync text DEFAULT current_setting('synchronous_commit')"
    )
    await store.write([Row("A", 2, 100, b"second")])
    assert postgres.sql(postgres_url, "SELECT sync FROM tavolata.entries ORDER BY seq") == ["off", "on"]


@pytest.mark.parametrize(
    "query", ["connect_timeout=5", "connect_timeout=0&channel_binding=prefer", "channel_binding=disable&keepalives=1"]
)
async def test_libpqs_own_parameters_are_taken(store, postgres_url, query):
    other = await open_postgres(f"{postgres_url}?{query}", 30)
    assert not await other.create(Row("A", 1, 100, b"again"))
    await other.close()


async def test_channel_binding_is_replaced_by_a_checked_certificate(tmp_path, monkeypatch):
    certify(tmp_path)
    with Postgres(fsync=False) as postgres, postgres.database() as url:
        postgres.use_tls(tmp_path / "fullchain.pem", tmp_path / "privkey.pem")
        url += "?sslmode=require&channel_binding=require"
        with pytest.raises(StoreError, match=r"certificate is not trusted.*sslrootcert"):
            await open_postgres(url, 30)
        await (await open_postgres(f"{url}&sslrootcert={tmp_path}/fullchain.pem", 30)).close()
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "fullchain.pem"))
        await (await open_postgres(url, 30)).close()
