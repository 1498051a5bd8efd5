"""Reading a table's log back."""

from collections.abc import Iterable, Iterator

from msgspec import Struct, json

from tavolata.games import RefusedError
from tavolata.table.events import VERSION, Entry, Event
from tavolata.table.room import Room


class _Stamp(Struct):
    v: int


_read_stamp = json.Decoder(_Stamp).decode
_read_entry = json.Decoder(Entry).decode


def replay(room: Room, bodies: Iterable[bytes]) -> Iterator[tuple[Entry, Event]]:
    """Apply each stored event to the room, and then yield it. Refuses a log that cannot be followed to its end."""
    for seq, body in enumerate(bodies, 1):
        try:
            version = _read_stamp(body).v
            if version > VERSION:
                raise ValueError(f"it is of format {version}, written by a newer release")
            entry = _read_entry(body)
            for event in entry.events:
                room.evolve(event)
                yield entry, event
            room.note(entry)
        except Exception as error:
            raise damaged(f"Entry {seq} cannot be read") from error


def restore(bodies: Iterable[bytes]) -> Room:
    room = Room()
    for _ in replay(room, bodies):
        pass
    return room


def damaged(cause: str) -> RefusedError:
    return RefusedError("damaged", f"This table's record is damaged. {cause}.")
