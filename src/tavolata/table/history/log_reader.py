"""Reading a table's log back."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from msgspec import Struct, json

from tavolata.games import RefusedError
from tavolata.table.history.events import VERSION, Entry, Event
from tavolata.table.lobby.state import TableState


class _Version(Struct):
    v: int


_read_version = json.Decoder(_Version).decode
_read_entry = json.Decoder(Entry).decode


def replay(
    state: TableState, bodies: Iterable[bytes], is_wanted: Callable[[Event], bool] | None = None
) -> Iterator[tuple[Entry, Event]]:
    """Apply each wanted event to the state, and then yield it. Refuses a log that cannot be followed to its end."""
    for seq, body in enumerate(bodies, 1):
        try:
            version = _read_version(body).v
            if version > VERSION:
                raise ValueError(f"it is of format {version}, written by a newer release")
            entry = _read_entry(body)
            for event in filter(is_wanted, entry.events):
                state.evolve(event)
                yield entry, event
            state.remember_request(entry)
        except Exception as error:
            raise damaged(f"Entry {seq} cannot be read") from error


def restore(bodies: Iterable[bytes], rng: Random | None = None) -> TableState:
    state = TableState(rng)
    for _ in replay(state, bodies):
        pass
    return state


def damaged(cause: str) -> RefusedError:
    return RefusedError("damaged", f"This table's record is damaged. {cause}.")
