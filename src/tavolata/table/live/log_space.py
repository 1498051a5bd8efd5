"""What is refused as a table's log or the database fills up: first what can wait, and never the end of a game."""

from tavolata.games import RefusedError
from tavolata.table.history.store_health import StoreHealth
from tavolata.table.limits import MAX_LOG_BYTES, MAX_LOG_BYTES_FOR_LISTS, MAX_LOG_BYTES_TO_START
from tavolata.table.protocol import requests as r


def is_full(log_bytes: int) -> bool:
    return log_bytes > MAX_LOG_BYTES


def require_space(request: r.Request, log_bytes: int, health: StoreHealth) -> None:
    if isinstance(request, (r.SetLists, r.SetWords, r.Applaud, r.Start)):
        health.require_room()
        most_bytes = MAX_LOG_BYTES_TO_START if isinstance(request, r.Start) else MAX_LOG_BYTES_FOR_LISTS
        is_refused = log_bytes > most_bytes
    else:
        is_refused = is_full(log_bytes) and not (isinstance(request, r.End) and request.what == "game")
    if is_refused:
        raise RefusedError("log_full", "This table has been played on for too long. End the game, and open a new one.")
