"""How a second start finds the first: a server leaves its address in a file beside its SQLite database."""

import time
import webbrowser
from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, Struct, json

from tavolata.cli.output import fail
from tavolata.cli.terminal import in_host_language, tell
from tavolata.settings import Settings
from tavolata.store import StoreError, sqlite_file
from tavolata.store.opening import is_postgres, sqlite_path

_STARTING_SECONDS = 20


class _Server(Struct):
    url: str
    is_shared: bool


def _note(database: str) -> Path:
    return Path(f"{sqlite_path(database).resolve()}-address")


def leave_note(settings: Settings, url: str) -> None:
    if not is_postgres(settings.db):
        with suppress(OSError):
            _note(settings.db).write_bytes(json.encode(_Server(url, settings.share)))


def open_if_running(settings: Settings) -> bool:
    """Whether another server has these tables. If so, the browser is sent there."""
    server = _find(settings.db)
    if server is None:
        return False
    if settings.share and not server.is_shared:
        fail(
            in_host_language(
                en="Tavolata is already running, with no link for friends far away. Close its window, and try again.",
                it="Tavolata è già aperta, ma senza il link per gli amici lontani. Chiudi la sua finestra e riprova.",
            )
        )
    tell(en=f"Tavolata is already running at {server.url}", it=f"Tavolata è già aperta: {server.url}")
    webbrowser.open(server.url)
    return True


def _find(database: str) -> _Server | None:
    """The server that holds this database, once it is ready. If none holds it, an earlier one's note is removed."""
    deadline = time.monotonic() + _STARTING_SECONDS
    while not is_postgres(database) and time.monotonic() < deadline:
        try:
            lock = sqlite_file.lock(sqlite_path(database))
        except sqlite_file.InUseError:
            with suppress(OSError, DecodeError):
                return json.decode(_note(database).read_bytes(), type=_Server)
            time.sleep(0.1)
        except StoreError:
            return None
        else:
            with suppress(OSError):
                _note(database).unlink()
            lock.release()
            return None
    return None
