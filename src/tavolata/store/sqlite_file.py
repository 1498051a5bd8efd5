"""An SQLite file as Tavolata keeps it: whose it is, which format it has, and who may write it."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from tavolata.store.contract import StoreError

_APPLICATION_ID = int.from_bytes(b"TAVO")
_HEADER = b"SQLite format 3\0"

MIGRATIONS = (
    """
    CREATE TABLE entries (
        code TEXT NOT NULL, seq INTEGER NOT NULL, at REAL NOT NULL, body BLOB NOT NULL, PRIMARY KEY (code, seq)
    ) WITHOUT ROWID;
    """,
)
"""Format N is what the first N scripts make. Add to the end, and never edit one that was released."""


class InUseError(StoreError):
    """Another server holds the database."""


def lock(path: Path) -> FileLock:
    """The operating system frees it when the process dies, so a killed server never blocks the next."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir():
            raise StoreError(f"{path} is a folder. Give the database a file name inside it.")
        held = FileLock(f"{path.resolve()}.lock", thread_local=False)
        held.acquire(blocking=False)
    except Timeout:
        raise InUseError(f"Another Tavolata server is using {path}. Stop it, or give this one another --db.") from None
    except OSError as error:
        raise StoreError(
            f"Cannot write to the folder {path.parent}: {error.strerror}. Choose another with --db."
        ) from None
    return held


def open_for_writing(path: Path) -> sqlite3.Connection:
    try:
        # It holds hands in play, so it is for its owner's eyes alone. SQLite gives its side files the same mode.
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
        _inspect(path)
        # Each size of batch is a statement of its own, and a cached one keeps a copy of its last rows.
        connection = sqlite3.connect(
            path, timeout=2, isolation_level=None, check_same_thread=False, cached_statements=12
        )
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot open the database {path}: {getattr(error, 'strerror', error)}.") from None
    try:
        version = _version(connection, path)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        # Without it, macOS leaves a commit in the drive's cache.
        connection.execute("PRAGMA fullfsync = ON")
        # Every move waits for a checkpoint, and one of the default 1,000 pages takes 30 ms on a full server.
        connection.execute("PRAGMA wal_autocheckpoint = 250")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            stamps = f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {number};"
            connection.executescript(f"BEGIN IMMEDIATE; {script} {stamps} COMMIT;")
        # A read makes the side file, which a restored backup does not have yet.
        _version(connection, path)
    except (StoreError, sqlite3.Error) as error:
        connection.close()
        raise error if isinstance(error, StoreError) else _unusable(path, error) from None
    return connection


def open_for_reading(path: Path) -> sqlite3.Connection:
    """Safe beside a running server."""
    if not path.is_file():
        raise StoreError(f"There is no database at {path}.")
    try:
        connection = _read_only(path)
    except sqlite3.Error as error:
        raise _unusable(path, error) from None
    try:
        if not _version(connection, path):
            raise StoreError(f"{path} holds no Tavolata tables.")
    except (StoreError, sqlite3.Error) as error:
        connection.close()
        raise error if isinstance(error, StoreError) else _unusable(path, error) from None
    return connection


def back_up(path: Path, target: Path) -> None:
    """Copy one moment of a database, live or not. The target appears sound or not at all, and is never overwritten."""
    if target.exists():
        raise StoreError(f"{target} exists already. Give the backup another name.")
    partial = target.with_name(f".{target.name}.{os.getpid()}.part")
    with closing(open_for_reading(path)) as source:
        try:
            partial.touch(0o600)
            with closing(sqlite3.connect(partial)) as copy:
                copy.execute("PRAGMA fullfsync = ON")
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
                if not _is_sound(copy):
                    raise StoreError(f"No backup was saved: its copy of {path} is damaged. Keep your earlier backups.")
            partial.rename(target)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"Cannot write the backup {target}: {getattr(error, 'strerror', error)}.") from None
        finally:
            if partial.exists():
                partial.unlink()


def is_corruption(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT


def _is_sound(connection: sqlite3.Connection) -> bool:
    # SQLite checks its own structure only, so it misses a blank page at the end of a long entry. JSON has no zero byte.
    blanked = "SELECT 1 FROM entries WHERE instr(CAST(body AS BLOB), x'00') LIMIT 1"
    try:
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
        return verdict == "ok" and not connection.execute(blanked).fetchall()
    except sqlite3.Error as error:
        if is_corruption(error):
            return False
        raise


def _read_only(path: Path) -> sqlite3.Connection:
    uri = f"{path.resolve().as_uri()}?mode=ro"
    return sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)


def _inspect(path: Path) -> None:
    """Refuse a file before it is opened for writing, since even closing it then would fold its side file into it."""
    with path.open("rb") as file:
        # SQLite itself would take a file of one byte for an empty database.
        if not _HEADER.startswith(file.read(len(_HEADER))):
            raise StoreError(f"{path} is not a database.")
    # A file that must first be recovered cannot be read like this. It is checked again once it is open.
    with suppress(sqlite3.Error), closing(_read_only(path)) as connection:
        _version(connection, path)


def _version(connection: sqlite3.Connection, path: Path) -> int:
    """Only reads, so a file that is refused stays as it was."""
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    is_blank = not (application or version or connection.execute("SELECT 1 FROM sqlite_master").fetchone())
    if not is_blank and application != _APPLICATION_ID:
        raise StoreError(f"{path} is another program's database.")
    if version > len(MIGRATIONS):
        raise StoreError(
            f"{path} is in format {version}, from a newer release; this one reads up to {len(MIGRATIONS)}. "
            "Upgrade Tavolata. The file was not changed."
        )
    return int(version)


def _unusable(path: Path, error: sqlite3.Error) -> StoreError:
    return StoreError(f"Cannot use the database {path}: {error}.")
