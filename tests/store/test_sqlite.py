import asyncio
import resource
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from tavolata.store import Row, StoreError, sqlite_file
from tavolata.store.sqlite import SqliteStore
from tests.support.evening import Evening
from tests.support.playing import first_turn
from tests.support.process import run

pytestmark = pytest.mark.only_on("sqlite")


@pytest.fixture
async def path(tmp_path):
    store = SqliteStore(path := tmp_path / "old.db")
    await store.create(Row("A", 1, 100, b"first"))
    await store.close()
    return path


def ask(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def assert_refused_untouched(path, reason):
    files = [each for each in (path, path.with_name(f"{path.name}-wal")) if each.exists()]
    before = [each.read_bytes() for each in files]
    with pytest.raises(StoreError, match=reason):
        SqliteStore(path)
    assert [each.read_bytes() for each in files] == before


async def test_a_second_server_is_refused_with_the_reason(evening, database, tmp_path):
    (alias := tmp_path / "alias.db").symlink_to(database)
    second = await asyncio.to_thread(run, "serve", "--port", 0, "--db", alias)
    assert (second.returncode, second.stderr.count("\n")) == (1, 1)
    assert f"Another Tavolata server is using {alias}" in second.stderr
    await evening.lobby(1)


def test_only_its_owner_can_read_the_file(path):
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_newer_format_is_refused_untouched(path):
    ask(path, "PRAGMA user_version = 99")
    assert_refused_untouched(path, "format 99, from a newer release")


def test_so_is_one_whose_server_was_killed(path):
    killed = path.with_name("killed.db")
    with closing(sqlite3.connect(path, isolation_level=None)) as newer:
        newer.execute("PRAGMA user_version = 99")
        for suffix in ("", "-wal"):
            shutil.copy(f"{path}{suffix}", f"{killed}{suffix}")
    assert_refused_untouched(killed, "format 99, from a newer release")


def test_another_programs_file_is_refused_untouched(tmp_path):
    ask(tmp_path / "recipes.db", "CREATE TABLE recipes (name)")
    assert_refused_untouched(tmp_path / "recipes.db", "another program's database")


@pytest.mark.parametrize("text", ["x", "Pane, latte e uova.\n" * 50])
def test_a_file_that_is_no_database_is_refused_untouched(tmp_path, text):
    (tmp_path / "shopping.txt").write_text(text)
    assert_refused_untouched(tmp_path / "shopping.txt", "not a database")


async def test_an_older_format_is_brought_forward_once_with_its_tables(path, monkeypatch):
    monkeypatch.setattr(sqlite_file, "MIGRATIONS", (*sqlite_file.MIGRATIONS, "CREATE TABLE later (x);"))
    for _ in range(2):
        store = SqliteStore(path)
        assert await store.read("A") == [b"first"]
        await store.close()
    assert (ask(path, "PRAGMA user_version"), ask(path, "SELECT * FROM later")) == (
        [(len(sqlite_file.MIGRATIONS),)],
        [],
    )


def test_a_migration_that_fails_changes_nothing(path, monkeypatch):
    monkeypatch.setattr(sqlite_file, "MIGRATIONS", (*sqlite_file.MIGRATIONS, "DELETE FROM entries; NONSENSE;"))
    assert_refused_untouched(path, "syntax error")


async def test_a_backup_taken_during_play_is_whole_and_can_be_played_on(evening, database, tmp_path):
    anna, bruno = await first_turn(evening, 2)
    hand, seq, copy = bruno.hand, anna.seq, tmp_path / "copy.db"
    backing_up = asyncio.create_task(asyncio.to_thread(run, "backup", copy, "--db", database))
    while not backing_up.done():
        await anna.ask("configure", locked=not anna.room["locked"])
    assert (backing_up.result().returncode, ask(copy, "PRAGMA integrity_check")) == (0, [("ok",)])
    restored = await Evening(str(copy)).start()
    await bruno.connect(restored.port)
    await restored.stop()
    assert (bruno.hand, seq < bruno.seq <= anna.seq) == (hand, True)


def test_a_backup_overwrites_nothing_and_leaves_nothing_half_made(path, tmp_path):
    before = {each: each.read_bytes() for each in tmp_path.glob("*.db")}
    with pytest.raises(StoreError, match="exists already"):
        sqlite_file.back_up(path, path)
    with pytest.raises(StoreError, match="Cannot write the backup"):
        sqlite_file.back_up(path, tmp_path / "no such folder" / "copy.db")
    with pytest.raises(StoreError, match="no database at"):
        sqlite_file.back_up(tmp_path / "missing.db", tmp_path / "copy.db")
    assert {each: each.read_bytes() for each in tmp_path.glob("*.db")} == before


async def test_a_write_that_the_system_cuts_short_is_made_whole_once_there_is_room(path):
    store, row = SqliteStore(path), Row("A", 2, 100, b"x" * 1_000_000)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, limits[1]))
    try:
        with pytest.raises(StoreError, match="disk"):
            await store.write([row])
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert await store.read("A") == [b"first"]
    assert not await store.write([row])
    await store.close()
    assert ask(path, "SELECT body FROM entries") == [(b"first",), (row.body,)]


async def test_a_full_disk_pauses_the_table_and_play_resumes_with_nothing_lost(evening, caplog):
    anna, bruno = await evening.lobby(2)
    connection = evening.registry.store.connection
    connection.execute("PRAGMA max_page_count = 1")
    request = await anna.post("set_lists", lists=[{"title": "Numeri", "answers": [f"n {n}" for n in range(1000)]}])
    await bruno.next("stalled")
    assert [record.cause for record in caplog.records if record.msg == "store_failing"] == ["database or disk is full"]
    connection.execute("PRAGMA max_page_count = 1000000")
    await evening.wait(1)
    assert request in [message.get("ack") for message in anna.heard]
    await evening.restart(bruno)
    assert [each["title"] for each in bruno.room["lists"]] == ["Numeri"]
