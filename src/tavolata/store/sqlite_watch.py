"""What SQLite does not notice: it goes on writing to a file that has been deleted or replaced."""

import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path

from tavolata.store.contract import StoreError

_LEAST_FREE_BYTES = 1024 * 1024
_FIXED_HEADER = 20
"""These first bytes never change while a server runs, and those of a backup differ from them."""


class FileWatch:
    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self._path, self._connection = path.resolve(), connection
        # Kept open, because closing any handle on the file would drop SQLite's locks on it.
        self._file = self._path.open("rb", buffering=0)
        self._header = self._read_header()
        self._identities = {file: _identity(file) for file in (self._path, Path(f"{self._path}-wal"))}
        self.fault: str | None = None
        """Why nothing may be read or written, as of the last check."""

    def check(self) -> None:
        self._check_files()
        if self.fault:
            raise StoreError(self.fault)
        if shutil.disk_usage(self._path.parent).free < _LEAST_FREE_BYTES:
            raise StoreError(f"The disk that holds {self._path} is full.")

    def close(self) -> None:
        """Closes the connection too, which has to go first."""
        with suppress(OSError):
            self._check_files()
        self._connection.close()
        self._file.close()

    def _check_files(self) -> None:
        gone = [file for file, identity in self._identities.items() if _identity(file) != identity]
        if self._read_header() != self._header:
            self.fault = f"{self._path} was overwritten. Stop the server, and restore a backup."
        elif gone:
            self.fault = f"{gone[0]} was deleted, moved or replaced. Put it back, or restart the server."
            # The side file belongs to the database that is open. Left full, it would corrupt one that took its place.
            with suppress(sqlite3.Error):
                self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        else:
            self.fault = None

    def _read_header(self) -> bytes:
        self._file.seek(0)
        return self._file.read(_FIXED_HEADER)


def _identity(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except FileNotFoundError:
        return None
    return status.st_dev, status.st_ino
