"""The default store: one SQLite file, worked by one thread."""

import asyncio
import sqlite3
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from tavolata.store import sqlite_file
from tavolata.store.contract import DamagedError, Row, StoreError, in_order
from tavolata.store.sqlite_watch import FileWatch

T = TypeVar("T")

# Each table is found by one seek from the last, so the cost is in tables and not in entries.
_WALK = """
    WITH RECURSIVE codes(code) AS (
        SELECT {first}(code) FROM entries
        UNION ALL
        SELECT (SELECT {first}(code) FROM entries WHERE code {past} codes.code) FROM codes WHERE code IS NOT NULL
    )
    SELECT code, (SELECT at FROM entries WHERE code = codes.code ORDER BY seq DESC LIMIT 1)
    FROM codes WHERE code IS NOT NULL
"""
_EVERY_TABLE = _WALK.format(first="min", past=">")
_EVERY_TABLE_BACKWARDS = _WALK.format(first="max", past="<")
_USED_BYTES = """
    SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size
"""


class SqliteStore:
    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self._lock = None if read_only else sqlite_file.lock(path)
        try:
            self.connection = sqlite_file.open_for_reading(path) if read_only else sqlite_file.open_for_writing(path)
        except StoreError:
            self._unlock()
            raise
        self._watch = None if read_only else FileWatch(path, self.connection)
        self._thread = ThreadPoolExecutor(1, "sqlite")

    async def create(self, first: Row) -> bool:
        return await self._run(self._insert_if_new, first)

    async def write(self, rows: Sequence[Row]) -> Collection[str]:
        return await self._run(self._write, rows)

    async def read(self, table: str) -> list[bytes]:
        query = "SELECT seq, CAST(body AS BLOB) FROM entries WHERE code = ? ORDER BY seq"
        return in_order(await self._run(self._fetch, query, table))

    async def exists(self, table: str) -> bool:
        return bool(await self._run(self._fetch, "SELECT 1 FROM entries WHERE code = ? LIMIT 1", table))

    async def tables(self) -> list[str]:
        return [code for code, _ in await self._run(self._fetch, _EVERY_TABLE)]

    async def purge(self, before: float, is_in_use: Callable[[str], bool]) -> int:
        last_changes: dict[str, float] = {}
        try:
            await self._run(self._walk, _EVERY_TABLE, last_changes)
        except DamagedError:
            # The tables beyond a corrupt page can still be reached from the other end.
            with suppress(DamagedError):
                await self._run(self._walk, _EVERY_TABLE_BACKWARDS, last_changes)
        # One table at a time, so that moves are written in between.
        count = 0
        for code, at in last_changes.items():
            if at < before and not is_in_use(code):
                with suppress(DamagedError):
                    count += await self._run(self._delete_if_old, code, before)
        return count

    async def is_larger_than(self, size: int) -> bool:
        [(used,)] = await self._run(self._fetch, _USED_BYTES)
        return bool(used > size)

    async def ping(self) -> None:
        await self._in_thread(self._ping)

    async def try_writing(self) -> None:
        await self._run(self._try_writing)

    async def close(self) -> None:
        await self._in_thread(self._close)
        self._thread.shutdown()
        self._unlock()

    async def _run(self, work: Callable[..., T], *arguments: Any) -> T:
        if self._watch and self._watch.fault:
            raise StoreError(self._watch.fault)
        return await self._in_thread(work, *arguments)

    async def _in_thread(self, work: Callable[..., T], *arguments: Any) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)
        except (OSError, sqlite3.Error) as error:
            if sqlite_file.is_corruption(error):
                raise DamagedError("Its part of the database file is corrupt") from error
            raise StoreError(str(error)) from error

    def _ping(self) -> None:
        if self._watch:
            self._watch.check()
        self._fetch("PRAGMA user_version")

    def _close(self) -> None:
        if self._watch:
            self._watch.close()
        else:
            self.connection.close()

    def _try_writing(self) -> None:
        with self.connection:
            self.connection.execute("BEGIN IMMEDIATE")
            # More than a page, so that it needs new ones.
            self.connection.execute("INSERT INTO entries VALUES ('', 1, 0, zeroblob(8192))")
            self.connection.execute("DELETE FROM entries WHERE code = ''")

    def _walk(self, query: str, last_changes: dict[str, float]) -> None:
        """What was found before a fault is kept."""
        last_changes.update(self.connection.execute(query))

    def _delete_if_old(self, code: str, before: float) -> bool:
        query = "DELETE FROM entries WHERE code = ?1 AND (SELECT max(at) FROM entries WHERE code = ?1) < ?2"
        return self.connection.execute(query, (code, before)).rowcount > 0

    def _fetch(self, query: str, *arguments: Any) -> list[Any]:
        return self.connection.execute(query, arguments).fetchall()

    def _write(self, rows: Sequence[Row]) -> Collection[str]:
        # One statement is one transaction, and takes the interpreter's lock back once where executemany would each row.
        query = "INSERT INTO entries VALUES " + ",".join(["(?,?,?,?)"] * len(rows))
        try:
            self.connection.execute(query, [value for row in rows for value in row])
        except sqlite3.IntegrityError:
            return {row.table for row in rows if not self._insert_if_new(row) and not self._holds(row)}
        return ()

    def _insert_if_new(self, row: Row) -> bool:
        return self.connection.execute("INSERT OR IGNORE INTO entries VALUES (?,?,?,?)", row).rowcount == 1

    def _holds(self, row: Row) -> bool:
        query = "SELECT 1 FROM entries WHERE code = ? AND seq = ? AND body = ?"
        return bool(self._fetch(query, row.table, row.seq, row.body))

    def _unlock(self) -> None:
        if self._lock:
            self._lock.release()
