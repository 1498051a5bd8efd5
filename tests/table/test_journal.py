import pytest

from tavolata.store import Row
from tavolata.store.sqlite import SqliteStore
from tavolata.table.journal import Journal
from tests.support.clock import ManualScheduler


class Scribe:
    """A table that writes its next row as soon as the last is committed, until it has none `left`."""

    def __init__(self, journal, code, left):
        self.journal, self.code, self.left, self.seq = journal, code, left, 0
        self.committed()

    def committed(self):
        if self.left:
            self.left, self.seq = self.left - 1, self.seq + 1
            self.journal.append(Row(self.code, self.seq, 0, b"{}"), self)


@pytest.fixture
async def store(tmp_path):
    store = SqliteStore(tmp_path / "journal.db")
    yield store
    await store.close()


async def test_tables_that_move_together_share_their_commits(store):
    journal = Journal(store, ManualScheduler())
    for code in "ABCDE":
        Scribe(journal, code, 3)
    await journal.flush()
    assert (journal.rows_written, journal.commits) == (15, 3)


async def test_waiting_for_one_table_is_not_waiting_for_the_others_to_fall_silent(store):
    journal = Journal(store, ManualScheduler())
    busy, _ = Scribe(journal, "BUSY", 1000), Scribe(journal, "QUIET", 1)
    await journal.flush("QUIET")
    assert await store.read("QUIET") == [b"{}"]
    assert busy.left > 0
    busy.left = 0
    await journal.flush()
