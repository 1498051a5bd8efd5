"""One socket's stay at a table: its messages are read here, and the fleeting ones go no further."""

from contextlib import suppress
from typing import Protocol

from msgspec import DecodeError, Struct, json

from tavolata.games import RefusedError
from tavolata.table import notices as n
from tavolata.table import requests as r
from tavolata.table.audience import Guest, Link
from tavolata.table.table import Table

UNREADABLE = (DecodeError, RecursionError, UnicodeError)


class Visit(Protocol):
    """A socket's side of a table, wherever that table is."""

    def receive(self, data: str | bytes) -> None: ...

    def leave(self) -> None: ...


class _Labelled(Struct):
    id: str


_decode = json.Decoder(r.Message).decode


def request_id(data: str | bytes) -> str | None:
    """The id of a message that is refused unread, so that its sender can stop waiting."""
    with suppress(*UNREADABLE):
        return json.decode(data, type=_Labelled).id[:32]
    return None


def bad_message(error: Exception) -> RefusedError:
    cause = "it is nested too deeply" if isinstance(error, RecursionError) else str(error)[:200]
    return RefusedError("bad_message", f"The message cannot be read: {cause}.")


class LocalVisit:
    __slots__ = ("_guest", "_table")

    def __init__(self, table: Table, key: str, link: Link) -> None:
        self._table, self._guest = table, Guest(key, link)
        table.enter(self._guest)

    def receive(self, data: str | bytes) -> None:
        guest = self._guest
        try:
            message = _decode(data)
        except UNREADABLE as error:
            guest.link.send(n.refusal(bad_message(error), request_id(data)))
            return
        if isinstance(message, r.Request):
            self._table.ask(guest, message)
        elif isinstance(message, r.Ping):
            guest.link.send(n.PONG)
        elif guest.you is None or message.person not in guest.you.people:
            guest.link.send(n.refusal(RefusedError("not_your_seat", "That person does not play from this device.")))
        elif isinstance(message, r.React):
            self._react(message)
        else:
            self._share(message)

    def leave(self) -> None:
        self._table.leave(self._guest)

    def _react(self, message: r.React) -> None:
        data = n.encode(n.Reaction(message.person, message.emoji))
        for guest in self._table.audience.guests:
            if guest.is_member:
                guest.link.send(data)

    def _share(self, message: r.Draft) -> None:
        seat = self._table.room.seat_of(message.person)
        team = set(seat.people if seat else ())
        data = n.encode(n.Drafted(message.person, message.text, message.card))
        for guest in self._table.audience.guests:
            if guest is not self._guest and guest.you and team.intersection(guest.you.people):
                guest.link.send(data)
