"""Reading a device's messages, and refusing those that cannot be read."""

from contextlib import suppress

from msgspec import DecodeError, Struct, json

from tavolata.games import RefusedError
from tavolata.table.protocol.requests import Message, Ping

UNREADABLE = (DecodeError, RecursionError, UnicodeError)
_PING_BYTES = 32

decode_message = json.Decoder(Message).decode


class _WithId(Struct):
    id: str


def request_id(data: str | bytes) -> str | None:
    """The id of a message that is refused unread, so that its sender can stop waiting."""
    with suppress(*UNREADABLE):
        return json.decode(data, type=_WithId).id[:32]
    return None


def is_ping(data: str | bytes) -> bool:
    """Only a short one is known here, so that no long message is read twice."""
    if len(data) <= _PING_BYTES:
        with suppress(*UNREADABLE):
            return isinstance(decode_message(data), Ping)
    return False


def too_fast() -> RefusedError:
    return RefusedError("rate_limited", "Too many requests at once. Wait a moment and try again.")


def bad_message(error: Exception) -> RefusedError:
    cause = "it is nested too deeply" if isinstance(error, RecursionError) else str(error)[:200]
    return RefusedError("bad_message", f"The message cannot be read: {cause}.")
