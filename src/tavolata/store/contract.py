"""What a store is: for each table, entries numbered from 1. It never looks inside one."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, Protocol


class StoreError(Exception):
    """The store cannot be opened, read or written. The message names the cause and holds no password."""


class DamagedError(StoreError):
    """A table's log has lost entries, or lies in a corrupt part of the database. Other tables may be sound."""


class Row(NamedTuple):
    table: str
    seq: int
    at: float
    body: bytes


class Store(Protocol):
    """Every method raises `StoreError` and nothing else when the store fails."""

    async def create(self, first: Row) -> bool:
        """Start a table's log. False if the code is taken."""

    async def write(self, rows: Sequence[Row]) -> Collection[str]:
        """Append durably, at most one row a table, and return the tables that were fenced off.

        After a `StoreError` the rows may or may not be stored, so writing the same row again is no fault. A different
        row under a number that is taken is: that table is fenced, and the other rows are still written.
        After a `DamagedError`, writing the rows one by one shows whose log is at fault.
        """

    async def read(self, table: str) -> list[bytes]:
        """Empty if there is no such table."""

    async def exists(self, table: str) -> bool: ...

    async def tables(self) -> list[str]: ...

    async def purge(self, before: float, is_in_use: Callable[[str], bool]) -> int:
        """Delete the tables whose last entry is older than this Unix time. Returns how many.

        `is_in_use` is asked just before each goes, and a `read` that begins after the question finds nothing.
        """

    async def is_larger_than(self, size: int) -> bool:
        """In bytes. The room that deleted tables have left does not count."""

    async def ping(self) -> None:
        """Look for faults, without writing."""

    async def try_writing(self) -> None:
        """Commit a change that leaves nothing behind."""

    async def close(self) -> None: ...


def in_order(rows: Sequence[tuple[int, bytes]]) -> list[bytes]:
    """The bodies of one table's rows, which come sorted by number."""
    for expected, (seq, _) in enumerate(rows, 1):
        if seq != expected:
            raise DamagedError(f"Entry {expected} is missing")
    return [body for _, body in rows]
