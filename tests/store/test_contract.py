"""What every store does."""

import asyncio
import json
from random import Random

import pytest

from tavolata.store import DamagedError, Row
from tavolata.store.opening import is_postgres, open_postgres, open_to_read, sqlite_path
from tavolata.store.sqlite import SqliteStore
from tests.support.playing import answer_unknown, first_turn
from tests.support.process import run


async def opened(database):
    return await open_postgres(database, 30) if is_postgres(database) else SqliteStore(sqlite_path(database))


@pytest.fixture
async def store(database):
    store = await opened(database)
    for code in "AB":
        await store.create(Row(code, 1, 100, b"first"))
    yield store
    await store.close()


async def test_entries_come_back_in_order_and_byte_for_byte(store):
    bodies = [b"", bytes(range(256)), b"'); DROP TABLE entries; --", b"x" * 2_000_000, *(b"%d" % n for n in range(9))]
    for seq, body in enumerate(bodies, 2):
        assert not await store.write([Row("A", seq, 100, body)])
    assert (await store.read("A"), await store.read("B")) == ([b"first", *bodies], [b"first"])


async def test_a_table_that_was_never_opened_is_not_there(store):
    assert (await store.read("C"), await store.exists("C"), await store.exists("A")) == ([], False, True)
    assert await store.tables() == ["A", "B"]


async def test_a_code_is_given_out_once(store):
    taken = await asyncio.gather(*(store.create(Row("C", 1, 100, body)) for body in (b"one", b"two")))
    assert (taken, await store.read("C")) == ([True, False], [b"one"])


async def test_writing_the_same_row_again_is_no_fault(store):
    await store.write([Row("A", 2, 100, b"a")])
    assert not await store.write([Row("A", 2, 100, b"a"), Row("B", 2, 100, b"b")])
    assert (await store.read("A"), await store.read("B")) == ([b"first", b"a"], [b"first", b"b"])


async def test_another_row_under_a_taken_number_fences_only_its_own_table(store):
    await store.write([Row("A", 2, 100, b"a")])
    assert set(await store.write([Row("A", 2, 100, b"other"), Row("B", 2, 100, b"b")])) == {"A"}
    assert (await store.read("A"), await store.read("B")) == ([b"first", b"a"], [b"first", b"b"])


async def test_five_hundred_tables_share_one_write(store):
    codes = [f"T{number}" for number in range(500)]
    for code in codes:
        await store.create(Row(code, 1, 100, b""))
    assert not await store.write([Row(code, 2, 100, code.encode()) for code in codes])
    assert [(await store.read(code))[1].decode() for code in codes] == codes


async def test_a_missing_entry_is_damage(store):
    await store.write([Row("A", 3, 100, b"third")])
    with pytest.raises(DamagedError, match="Entry 2 is missing"):
        await store.read("A")


async def test_a_purge_goes_by_the_last_entry_and_frees_the_code(store):
    await store.create(Row("C", 1, 100, b"first"))
    await store.write([Row("B", 2, 300, b"recent")])
    assert await store.purge(200, lambda code: code == "C") == 1
    assert (await store.tables(), await store.read("A")) == (["B", "C"], [])
    assert await store.create(Row("A", 1, 400, b"again"))


async def test_the_size_is_that_of_the_tables_that_are_left(store):
    noise = Random(0)
    for seq in range(2, 22):
        await store.write([Row(code, seq, at, noise.randbytes(50_000)) for code, at in (("A", 100), ("B", 300))])
    assert [await store.is_larger_than(size) for size in (1_900_000, 2_400_000)] == [True, False]
    await store.purge(200, lambda _: False)
    assert [await store.is_larger_than(size) for size in (900_000, 1_200_000)] == [True, False]


async def test_a_reader_works_beside_the_writer(store, database):
    reader = await open_to_read(database)
    await store.write([Row("A", 2, 100, b"a")])
    assert await reader.read("A") == [b"first", b"a"]
    await reader.close()


async def test_lists_voted_reads_the_database_of_a_running_server(evening, database):
    anna, bruno = await first_turn(evening, 2)
    answer = await answer_unknown(evening, anna)
    await bruno.move("challenge")
    await bruno.move("vote", ballot="yes")
    listed = await asyncio.to_thread(run, "lists", "voted", "--json", "--db", database)
    assert [(row["answer"], row["tables"]) for row in json.loads(listed.stdout)] == [(answer, 1)]
