import pytest

from tavolata.store import Row
from tavolata.store.sqlite import SqliteStore
from tavolata.table.history.log_writer import LogWriter
from tests.support.clock import ManualScheduler


class FakeTable:
    """A table that writes its next row as soon as the last is committed, until it has none `left`."""

    def __init__(self, log_writer, code, left):
        self.log_writer, self.code, self.left, self.seq = log_writer, code, left, 0
        self.committed()

    def committed(self):
        if self.left:
            self.left, self.seq = self.left - 1, self.seq + 1
            self.log_writer.append(Row(self.code, self.seq, 0, b"{}"), self)


@pytest.fixture
async def store(tmp_path):
    store = SqliteStore(tmp_path / "log.db")
    yield store
    await store.close()


async def test_tables_that_move_together_share_their_commits(store):
    log_writer = LogWriter(store, ManualScheduler())
    for code in "ABCDE":
        FakeTable(log_writer, code, 3)
    await log_writer.flush()
    assert (log_writer.rows_written, log_writer.commits) == (15, 3)


async def test_waiting_for_one_table_is_not_waiting_for_the_others_to_fall_silent(store):
    log_writer = LogWriter(store, ManualScheduler())
    busy, _ = FakeTable(log_writer, "BUSY", 1000), FakeTable(log_writer, "QUIET", 1)
    await log_writer.flush("QUIET")
    assert await store.read("QUIET") == [b"{}"]
    assert busy.left > 0
    busy.left = 0
    await log_writer.flush()
