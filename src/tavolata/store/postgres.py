"""The store that several nodes share."""

from collections.abc import Callable, Collection, Sequence
from contextlib import closing, suppress

from tavolata.store.contract import DamagedError, Row, StoreError, in_order
from tavolata.store.postgres_connection import Database, PgConnection
from tavolata.store.postgres_schema import format_of, migrate

_OPENING_SECONDS = 10

_CREATE = """
    WITH created AS (INSERT INTO tavolata.tables VALUES ($1, $3) ON CONFLICT DO NOTHING RETURNING code)
    INSERT INTO tavolata.entries SELECT code, $2, $3, $4 FROM created RETURNING code
"""
# The update locks each table's row, so a change of owner comes wholly before this statement or wholly after it.
_WRITE = """
    WITH batch AS (
        SELECT * FROM unnest($2::text[], $3::integer[], $4::float8[], $5::bytea[]) AS batch (code, seq, at, body)
    ), owned AS (
        UPDATE tavolata.tables SET at = batch.at FROM batch
        WHERE tables.code = batch.code AND owner IS NOT DISTINCT FROM $1 RETURNING batch.*
    )
    INSERT INTO tavolata.entries SELECT * FROM owned
    ON CONFLICT (code, seq) DO UPDATE SET at = entries.at WHERE entries.body = excluded.body RETURNING code
"""
_OLD = "FROM tavolata.tables WHERE at < $1 AND (owner IS NULL OR owner = $2)"
_TRY_WRITING = """
    INSERT INTO tavolata.tables VALUES ('', 0);
    INSERT INTO tavolata.entries VALUES ('', 1, 0, '');
    DELETE FROM tavolata.tables WHERE code = '';
"""
# Files do not shrink when rows go. So once they are too large, the rows are weighed, in about 1,000 of their pages.
# Each takes about 80 bytes besides its body.
_IS_LARGER = """
    WITH sample AS (SELECT least(1, 8192000.0 / (pg_relation_size('tavolata.entries') + 1))::float4 AS share)
    SELECT CASE WHEN pg_total_relation_size('tavolata.entries') <= $1::bigint THEN false ELSE (
        SELECT coalesce(sum(pg_column_size(body) + 80), 0) / (SELECT share FROM sample) > $1::bigint
        FROM tavolata.entries TABLESAMPLE SYSTEM ((SELECT 100 * share FROM sample)) REPEATABLE (0)
    ) END
"""


class PostgresStore:
    def __init__(self, database: Database, statement_seconds: float) -> None:
        self.database = database
        self.node: int | None = None
        """Only the tables that this node owns are written. With no node, only those that nobody owns."""
        self._writes, self._queries = (
            PgConnection(database, statement_seconds),
            PgConnection(database, statement_seconds),
        )

    @classmethod
    async def open(cls, url: str, statement_seconds: float, *, read_only: bool = False) -> "PostgresStore":
        """A statement fails if it takes more than `statement_seconds` seconds."""
        database = Database(url)
        with closing(PgConnection(database, _OPENING_SECONDS)) as connection:
            version = await format_of(database, connection)
        if not read_only:
            await migrate(database, version)
        elif not version:
            raise StoreError(f"The database at {database.place} holds no Tavolata tables.")
        return cls(database, statement_seconds)

    async def create(self, first: Row) -> bool:
        return bool(await self._queries.fetch(_CREATE, *first))

    async def write(self, rows: Sequence[Row]) -> Collection[str]:
        written = await self._writes.fetch(_WRITE, self.node, *zip(*rows, strict=True))
        return {row.table for row in rows}.difference(code for (code,) in written)

    async def read(self, table: str) -> list[bytes]:
        query = "SELECT seq, body FROM tavolata.entries WHERE code = $1 ORDER BY seq"
        return in_order(await self._queries.fetch(query, table))

    async def exists(self, table: str) -> bool:
        return bool(await self._queries.fetch("SELECT FROM tavolata.tables WHERE code = $1", table))

    async def tables(self) -> list[str]:
        return [code for (code,) in await self._queries.fetch("SELECT code FROM tavolata.tables ORDER BY code")]

    async def purge(self, before: float, is_in_use: Callable[[str], bool]) -> int:
        old = await self._queries.fetch(f"SELECT code {_OLD}", before, self.node)
        # One table at a time, so that no statement is long, and only if it has not just been played on or taken.
        query = f"DELETE {_OLD} AND code = $3 RETURNING code"
        count = 0
        for (code,) in old:
            if not is_in_use(code):
                with suppress(DamagedError):
                    count += len(await self._queries.fetch(query, before, self.node, code))
        return count

    async def is_larger_than(self, size: int) -> bool:
        [(is_larger,)] = await self._queries.fetch(_IS_LARGER, size)
        return bool(is_larger)

    async def ping(self) -> None:
        await self._queries.fetch("SELECT FROM tavolata.format")

    async def try_writing(self) -> None:
        await self._queries.run(_TRY_WRITING)

    async def close(self) -> None:
        self._writes.close()
        self._queries.close()
