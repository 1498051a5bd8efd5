"""From what `--db` says to a store."""

from pathlib import Path

from tavolata.store.contract import Store, StoreError
from tavolata.store.sqlite import SqliteStore

_SQLITE = "sqlite:///"


def is_postgres(database: str) -> bool:
    return database.startswith(("postgresql://", "postgres://"))


def sqlite_path(database: str) -> Path:
    if "://" in database and not database.startswith(_SQLITE):
        raise StoreError("--db takes the path of an SQLite file, or a postgresql:// URL.")
    return Path(database.removeprefix(_SQLITE)).expanduser()


async def open_to_read(database: str) -> Store:
    """Safe beside a running server."""
    return SqliteStore(sqlite_path(database), read_only=True)
