"""The sockets of one table, and the one exit by which they are told anything of it."""

from typing import Any, Protocol

from msgspec import Raw

from tavolata.games import RefusedError
from tavolata.table import notices as n
from tavolata.table.limits import MAX_SOCKETS_PER_DEVICE, MAX_VISITORS, RETURN_SECONDS
from tavolata.table.room import Room
from tavolata.table.scheduler import Scheduler

COME_BACK = 1012
STAY_AWAY = 4000
"""The two ways to close a socket: a client reconnects after anything but the second."""


class Link(Protocol):
    """The way back to one device. Neither method waits or raises."""

    def send(self, data: bytes) -> None: ...

    def close(self, code: int) -> None: ...


class Guest:
    """One socket at one table."""

    __slots__ = ("claim", "key", "link", "number", "seats", "you")

    def __init__(self, key: str, link: Link) -> None:
        self.key, self.link = key, link
        self.number = 0
        self.seats: tuple[int, ...] = ()
        self.you: n.You | None = None
        self.claim: int | None = None
        """The person whom this device has asked to be."""

    @property
    def is_member(self) -> bool:
        return self.you is not None and (bool(self.you.people) or self.you.screen)


class Audience:
    __slots__ = ("_count", "_left_at", "_scheduler", "_shown", "_since", "guests")

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self.guests: list[Guest] = []
        self._left_at: dict[str, float] = {}
        self._since = scheduler.now() + RETURN_SECONDS
        self._count = 0
        self._shown = b""

    def add(self, guest: Guest, room: Room) -> None:
        known = {*room.screens, *(person.key for person in room.people.values())}
        self._make_room([other for other in self.guests if other.key == guest.key], MAX_SOCKETS_PER_DEVICE)
        if guest.key not in known:
            self._make_room([other for other in self.guests if other.key not in known], MAX_VISITORS)
        self._count += 1
        guest.number = self._count
        self.guests.append(guest)
        self._left_at = {key: moment for key, moment in self._left_at.items() if key in known}

    def discard(self, guest: Guest) -> None:
        if guest in self.guests:
            self.guests.remove(guest)
            self._left_at[guest.key] = self._scheduler.now()

    def gone_for(self, key: str) -> float | None:
        if any(guest.key == key for guest in self.guests):
            return None
        return self._scheduler.now() - self._left_at.get(key, self._since)

    def claims(self, room: Room) -> list[n.ClaimView]:
        for guest in self.guests:
            if guest.claim not in room.people or room.people[guest.claim].key == guest.key:
                guest.claim = None
        return [n.ClaimView(guest.number, guest.claim) for guest in self.guests if guest.claim is not None]

    def tell(self, data: bytes) -> None:
        for guest in self.guests:
            guest.link.send(data)

    def show(
        self,
        seq: int,
        room: Room,
        view: n.RoomView | None,
        wait: n.WaitView | None,
        events: list[Any],
        asked: tuple[Guest, str] | None,
        *,
        moved: bool,
    ) -> None:
        """Send an update to each socket for which something is new: all of them if the table has `moved`."""
        is_new_room = False
        if view:
            shown = n.encode(view)
            is_new_room, self._shown = shown != self._shown, shown
        game = _game_view(room, wait, events)
        asker, request_id = asked or (None, None)
        for guest in self.guests:
            is_new_you = view is not None and _introduce(guest, room, view)
            if not (moved or is_new_room or is_new_you or guest is asker):
                continue
            update = n.Update(seq, None, request_id if guest is asker else None)
            if is_new_room or is_new_you:
                update.room, update.you = view, guest.you
            if game and room.game and (guest.seats or guest.is_member):
                match = room.game.match
                game.hands = [n.HandView(seat, match.rules.hand(match.state, seat)) for seat in guest.seats]
                update.game = game
            guest.link.send(n.encode(update))

    def _make_room(self, guests: list[Guest], most: int) -> None:
        if len(guests) >= most:
            oldest = guests[0]
            self.guests.remove(oldest)
            oldest.link.send(n.refusal(RefusedError("replaced", "A newer window has taken this one's place.")))
            oldest.link.close(STAY_AWAY)


def _introduce(guest: Guest, room: Room, view: n.RoomView) -> bool:
    people = room.people_on(guest.key)
    guest.seats = tuple(place for place, seat in enumerate(room.seats) if set(seat.people) & set(people))
    you = n.You(people, view.host in people, guest.key in room.screens, guest.claim and guest.number)
    is_new, guest.you = you != guest.you, you
    return is_new


def _game_view(room: Room, wait: n.WaitView | None, events: list[Any]) -> n.GameView | None:
    if room.game is None:
        return None
    match = room.game.match
    rules = match.rules
    news = Raw(n.encode([item for item in map(rules.announce, events) if item is not None]))
    board = Raw(n.encode(rules.board(match.state)))
    return n.GameView(rules.name, room.games, news, board, [], wait, None if wait else match.outcome)
