"""What each released format stored must open whole for ever. Add a folder for a new format; never change an old one.

A folder holds a database with games in progress, what each of its devices saw, and the exports of its finished games.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest

from tavolata.store.sqlite_file import MIGRATIONS
from tavolata.table.history import events, exports
from tests.support.evening import Evening
from tests.support.phone import Phone
from tests.support.process import run

FOLDERS = sorted(path.parent for path in Path(__file__).parent.glob("*/tavolata.sqlite"))
GAMES = ("cracklist", "gnammotti")


def as_much_as(now, then):
    """`now` without the fields that have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: as_much_as(now.get(name), value) for name, value in then.items()}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(as_much_as, now, then))
    return now


@pytest.fixture(params=FOLDERS, ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture
def copy(folder, tmp_path):
    return shutil.copy(folder / "tavolata.sqlite", tmp_path)


@pytest.fixture
async def first_postgres(postgres, postgres_url, copy):
    """The same tables as 1.0.0 kept them in PostgreSQL, left by a node that was killed with mail unread."""
    postgres.sql(postgres_url, (Path(__file__).parent / "1-postgres/tavolata.sql").read_text())
    with closing(sqlite3.connect(copy)) as source:
        tables = source.execute("SELECT code, max(at) FROM entries GROUP BY code").fetchall()
        entries = source.execute("SELECT code, seq, at, body FROM entries").fetchall()
    target = await asyncpg.connect(postgres_url)
    await target.executemany("INSERT INTO tavolata.tables SELECT $1, $2, id FROM tavolata.nodes", tables)
    await target.executemany("INSERT INTO tavolata.entries VALUES ($1, $2, $3, $4)", entries)
    await target.execute("INSERT INTO tavolata.mail (recipient, sender, body) SELECT id, 1, '' FROM tavolata.nodes")
    await target.close()
    return postgres_url


def test_the_present_format_has_its_folder():
    assert str(max(len(MIGRATIONS), events.VERSION, exports.VERSION)) in [folder.name for folder in FOLDERS]


async def test_every_device_finds_its_table_as_it_left_it_and_can_play_on(folder, copy):
    await assert_plays_on(folder, copy)


async def test_so_it_does_on_postgresql_where_a_first_release_node_can_no_longer_join(folder, first_postgres, postgres):
    await assert_plays_on(folder, first_postgres)
    kept = postgres.sql(first_postgres, "SELECT tablename FROM pg_tables WHERE schemaname = 'tavolata' ORDER BY 1")
    assert kept == ["entries", "format", "nodes", "tables"]
    with pytest.raises(RuntimeError, match="too old: upgrade Tavolata"):
        postgres.sql(first_postgres, "INSERT INTO tavolata.nodes VALUES (1, 'tavolata 1', now())")


async def assert_plays_on(folder, database):
    devices = [json.loads(line) for line in (folder / "devices.jsonl").read_text(encoding="utf-8").splitlines()]
    evening = await Evening(database).start(keep_days=0)
    try:
        for then in devices:
            phone = await Phone(then["code"], then["token"]).connect(evening.port)
            now = {**vars(phone), "seats": phone.room["seats"], **phone.game}
            assert as_much_as(now, then) == then
        await phone.move("vote", ballot="no")
        assert phone.news("vote_closed")[0]["no"] == 2
        for number, game in enumerate(GAMES, 1):
            then = json.loads((folder / f"{game}.json").read_bytes())
            now = (await evening.http.get(f"/api/tables/{devices[0]['code']}/games/{number}")).json()
            assert as_much_as({**now, "version": then["version"]}, then) == then
    finally:
        await evening.stop()


@pytest.mark.parametrize("game", GAMES)
def test_an_exported_game_replays_to_its_outcome(folder, game):
    export = exports.read_export((folder / f"{game}.json").read_bytes())
    assert list(exports.step_through(export))[-1].awaited == ()
    lines = run("replay", folder / f"{game}.json").stdout.splitlines()
    assert lines[1] == "Player 2 is Niccolò."
    assert all(f"Player {winner + 1}" in lines[-1] for winner in export.outcome.winners)


def test_the_answers_that_were_voted_in_are_listed(copy):
    (row,) = json.loads(run("lists", "voted", "--db", copy, "--json").stdout)
    assert (row["language"], row["list"].startswith("own:"), row["tables"]) == ("it", True, 1)
    assert row["answer"] in run("lists", "voted", "--db", copy).stdout
