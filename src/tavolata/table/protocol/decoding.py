"""Reading a device's messages, and refusing those that cannot be read."""

from contextlib import suppress

from msgspec import DecodeError, Struct, json

from tavolata.games import RefusedError
from tavolata.table.protocol.requests import Message

UNREADABLE = (DecodeError, RecursionError, UnicodeError)

decode_message = json.Decoder(Message).decode


class _WithId(Struct):
    id: str


def request_id(data: str | bytes) -> str | None:
    """The id of a message that is refused unread, so that its sender can stop waiting."""
    with suppress(*UNREADABLE):
        return json.decode(data, type=_WithId).id[:32]
    return None


def bad_message(error: Exception) -> RefusedError:
    cause = "it is nested too deeply" if isinstance(error, RecursionError) else str(error)[:200]
    return RefusedError("bad_message", f"The message cannot be read: {cause}.")
