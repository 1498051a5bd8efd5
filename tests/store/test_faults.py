"""Files and disks that go wrong under a running server."""

import asyncio
import resource
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest

from tavolata.store import Row, StoreError, sqlite_file, sqlite_watch
from tavolata.store.sqlite import SqliteStore
from tavolata.table.history.log_writer import LogWriter
from tests.support.clock import ManualScheduler
from tests.support.evening import refused
from tests.support.process import run

on_sqlite = pytest.mark.only_on("sqlite")
PAGE = 4096


def zero_the_page_with(path, text):
    data = Path(path).read_bytes()
    with Path(path).open("r+b") as file:
        file.seek(data.rindex(text) // PAGE * PAGE)
        file.write(bytes(PAGE))


def causes(caplog):
    return [record.cause for record in caplog.records if record.msg == "store_failing"]


async def readiness(evening):
    return (await evening.http.get("/readyz")).status_code


@pytest.fixture
async def zeroed(tmp_path):
    """Five tables of several pages each, of which C has lost its last rows."""
    store = SqliteStore(path := tmp_path / "zeroed.db")
    for code in "ABCDE":
        await store.write([Row(code, seq, 100, f"{code}{seq}.".encode() * 50) for seq in range(1, 101)])
    store.connection.execute("VACUUM")
    await store.close()
    zero_the_page_with(path, b"C100.")
    return path


async def test_only_the_table_on_a_zeroed_page_is_damaged(zeroed):
    store, told = SqliteStore(zeroed), []

    class Listener(str):
        def committed(self):
            told.append(self)

        def damaged(self, error):
            told.append(f"{self} damaged")

    writer = LogWriter(store, ManualScheduler())
    for code in "ACE":
        writer.append(Row(code, 101, 100, b"{}"), Listener(code))
    await writer.flush()
    assert (told, writer.is_failing, len(await store.read("E"))) == (["A", "C damaged", "E"], False, 101)
    await store.close()


async def test_the_purge_reaches_both_sides_of_a_zeroed_page(zeroed):
    store = SqliteStore(zeroed)
    await store.purge(200, lambda _: False)
    assert (await store.read("A"), await store.read("E")) == ([], [])
    await store.close()


def test_a_backup_of_a_damaged_database_fails_and_leaves_no_file(zeroed, tmp_path):
    result = run("backup", tmp_path / "copy.db", "--db", zeroed)
    assert (result.returncode, result.stdout, "is damaged" in result.stderr) == (1, "", True)
    assert not list(tmp_path.glob("*copy*"))


async def test_a_backup_notices_a_zeroed_page_at_the_end_of_a_long_entry(tmp_path):
    store = SqliteStore(path := tmp_path / "long.db")
    await store.create(Row("A", 1, 100, b"x" * 20_000 + b"end"))
    await store.close()
    zero_the_page_with(path, b"xend")
    with pytest.raises(StoreError, match="is damaged"):
        sqlite_file.back_up(path, tmp_path / "copy.db")


@on_sqlite
async def test_the_players_and_the_log_are_told_of_a_table_that_cannot_be_written(evening, database, caplog):
    (anna,) = await evening.lobby(1)
    connection = evening.registry.store.connection
    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    zero_the_page_with(database, b"Anna")
    connection.execute("PRAGMA shrink_memory")
    await anna.post("configure", locked=True)
    assert (await anna.until_closed(), anna.heard[-1]["code"]) == (4000, "damaged")
    assert [record.table for record in caplog.records if record.msg == "table_damaged"] == [anna.code]


@on_sqlite
@pytest.mark.parametrize("fault", ["deleted", "side file deleted", "replaced", "overwritten"])
async def test_a_lost_file_is_noticed_and_no_more_moves_are_acknowledged(evening, database, tmp_path, caplog, fault):
    (anna,) = await evening.lobby(1)
    await asyncio.to_thread(run, "backup", copy := tmp_path / "copy.db", "--db", database)
    {
        "deleted": Path(database).unlink,
        "side file deleted": Path(f"{database}-wal").unlink,
        "replaced": lambda: copy.replace(database),
        "overwritten": lambda: shutil.copyfile(copy, database),
    }[fault]()
    await evening.wait(2)
    assert [database in cause for cause in causes(caplog)] == [True]
    assert await readiness(evening) == 503
    await anna.post("configure", locked=True)
    await anna.next("stalled")
    with refused("storage"):
        await anna.ask("add_bot")


@on_sqlite
async def test_play_goes_on_when_a_moved_file_is_put_back(evening, database, tmp_path):
    (anna,) = await evening.lobby(1)
    shutil.move(database, tmp_path / "away.db")
    await anna.ask("add_bot")
    await evening.wait(2)
    assert await readiness(evening) == 503
    shutil.move(tmp_path / "away.db", database)
    await evening.wait(2)
    await anna.ask("add_bot")
    assert await readiness(evening) == 200
    await evening.restart(anna)
    assert len(anna.room["seats"]) == 3


async def test_a_file_put_in_the_place_of_the_database_is_not_harmed_by_its_side_file(tmp_path):
    store = SqliteStore(path := tmp_path / "live.db")
    await store.create(Row("A", 1, 100, b"first"))
    sqlite_file.back_up(path, tmp_path / "copy.db")
    await store.create(Row("B", 1, 100, b"x" * 20_000))
    (tmp_path / "copy.db").replace(path)
    await store.close()
    with closing(sqlite3.connect(path)) as restored:
        assert restored.execute("SELECT code FROM entries").fetchall() == [("A",)]


async def assert_shown_until_mended(evening, caplog, mend):
    try:
        assert (await evening.http.post("/api/tables")).json()["code"] == "storage"
        await evening.wait(2)
        assert (await readiness(evening), len(causes(caplog))) == (503, 1)
    finally:
        await mend()
    await evening.wait(2)
    assert (await readiness(evening), await evening.registry.store.tables()) == (200, [])


@on_sqlite
async def test_a_disk_that_refuses_a_new_table_shows_until_it_is_mended(evening, caplog):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (PAGE, limits[1]))

    async def mend():
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    await assert_shown_until_mended(evening, caplog, mend)


@pytest.mark.only_on("postgres")
async def test_so_does_a_postgres_that_refuses_one(evening, database, caplog):
    admin = await asyncpg.connect(database)
    await admin.execute("ALTER TABLE tavolata.entries ADD CONSTRAINT no_room CHECK (false)")

    async def mend():
        await admin.execute("ALTER TABLE tavolata.entries DROP CONSTRAINT no_room")
        await admin.close()

    await assert_shown_until_mended(evening, caplog, mend)


@pytest.mark.only_on("postgres")
async def test_a_table_that_postgres_calls_corrupt_stops_no_other(evening, database):
    (anna,), (other,) = await evening.lobby(1), await evening.lobby(1)
    admin = await asyncpg.connect(database)
    await admin.execute(f"""
        CREATE FUNCTION corrupt() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE data_corrupted; END';
        CREATE TRIGGER corrupt BEFORE INSERT ON tavolata.entries
        FOR EACH ROW WHEN (NEW.code = '{anna.code}') EXECUTE FUNCTION corrupt();
    """)
    await admin.close()
    await anna.post("add_bot")
    await other.ask("add_bot")
    assert (await anna.until_closed(), anna.heard[-1]["code"], await readiness(evening)) == (4000, "damaged", 200)


@on_sqlite
async def test_a_disk_with_too_little_room_shows_before_anybody_writes(evening, tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(sqlite_watch, "_LEAST_FREE_BYTES", shutil.disk_usage(tmp_path).total + 1)
    await evening.wait(2)
    assert (await readiness(evening), ["is full" in cause for cause in causes(caplog)]) == (503, [True])


@on_sqlite
def test_commits_are_flushed_to_the_drive(evening):
    assert evening.registry.store.connection.execute("PRAGMA fullfsync").fetchall() == [(1,)]
