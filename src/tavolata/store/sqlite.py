"""The default store: one SQLite file, worked by one thread."""

import asyncio
import sqlite3
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from tavolata.store import sqlite_file
from tavolata.store.contract import DamagedError, Row, StoreError, in_order

T = TypeVar("T")

# Each table is found by one seek from the last, so the cost is in tables and not in entries.
_EVERY_TABLE = """
    WITH RECURSIVE codes(code) AS (
        SELECT min(code) FROM entries
        UNION ALL SELECT (SELECT min(code) FROM entries WHERE code > codes.code) FROM codes WHERE code IS NOT NULL
    )
    SELECT code, (SELECT at FROM entries WHERE code = codes.code ORDER BY seq DESC LIMIT 1)
    FROM codes WHERE code IS NOT NULL
"""


class SqliteStore:
    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self._lock = None if read_only else sqlite_file.lock(path)
        try:
            self.connection = sqlite_file.open_for_reading(path) if read_only else sqlite_file.open_for_writing(path)
        except StoreError:
            self._unlock()
            raise
        self._thread = ThreadPoolExecutor(1, "sqlite")

    async def create(self, first: Row) -> bool:
        return await self._run(self._insert_if_new, first)

    async def write(self, rows: Sequence[Row]) -> Collection[str]:
        return await self._run(self._write, rows)

    async def read(self, table: str) -> list[bytes]:
        query = "SELECT seq, CAST(body AS BLOB) FROM entries WHERE code = ? ORDER BY seq"
        try:
            return in_order(await self._run(self._fetch, query, table))
        except StoreError as error:
            if getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT:
                raise DamagedError("Its part of the database file is corrupt") from error
            raise

    async def exists(self, table: str) -> bool:
        return bool(await self._run(self._fetch, "SELECT 1 FROM entries WHERE code = ? LIMIT 1", table))

    async def tables(self) -> list[str]:
        return [code for code, _ in await self._run(self._fetch, _EVERY_TABLE)]

    async def purge(self, before: float, keep: Collection[str]) -> int:
        old = {code for code, at in await self._run(self._fetch, _EVERY_TABLE) if at < before} - set(keep)
        # One table at a time, so that moves are written in between, and only if it has not just been played on.
        query = "DELETE FROM entries WHERE code = ?1 AND (SELECT max(at) FROM entries WHERE code = ?1) < ?2"
        for code in old:
            await self._run(self._fetch, query, code, before)
        return len(old)

    async def ping(self) -> None:
        await self.exists("")

    async def close(self) -> None:
        await self._run(self.connection.close)
        self._thread.shutdown()
        self._unlock()

    async def _run(self, work: Callable[..., T], *arguments: Any) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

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
