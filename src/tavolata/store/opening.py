"""From what `--db` says to a store."""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from tavolata.store.contract import Store, StoreError
from tavolata.store.sqlite import SqliteStore

if TYPE_CHECKING:
    from tavolata.store.postgres import PostgresStore

_SQLITE = "sqlite:///"
_READING_SECONDS = 60
# Taken for a path, one of these would become a file with a password in its name.
_MEANT_FOR_A_SERVER = re.compile(r"://|^\W*postgres(ql)?:|\b(host|dbname|password)=", re.IGNORECASE)


def is_postgres(database: str) -> bool:
    return database.startswith(("postgresql://", "postgres://"))


def sqlite_path(database: str) -> Path:
    if _MEANT_FOR_A_SERVER.search(database) and not database.startswith(_SQLITE):
        raise StoreError("--db takes the path of an SQLite file, or a postgresql:// URL.")
    name = database.removeprefix(_SQLITE)
    if name == ":memory:":
        raise StoreError("Tavolata keeps every move on disk, so --db cannot be :memory:. Give it a file.")
    try:
        return Path(name).expanduser()
    except RuntimeError:
        raise StoreError(f"There is no home folder {Path(name).parts[0]}. Your own is ~/ in --db.") from None


async def open_postgres(url: str, statement_seconds: float, *, read_only: bool = False) -> "PostgresStore":
    try:
        from tavolata.store.postgres import PostgresStore
    except ModuleNotFoundError:
        command = f'{sys.executable} -m pip install -e ".[postgres]"'
        raise StoreError(f"PostgreSQL needs the postgres extra. In your checkout, run: {command}") from None
    return await PostgresStore.open(url, statement_seconds, read_only=read_only)


async def open_to_read(database: str) -> Store:
    """Safe beside a running server."""
    if is_postgres(database):
        return await open_postgres(database, _READING_SECONDS, read_only=True)
    return SqliteStore(sqlite_path(database), read_only=True)
