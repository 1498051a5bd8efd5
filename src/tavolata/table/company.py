"""Who is really there, and what follows from it. None of this is stored."""

from collections.abc import Callable

from msgspec import Struct

from tavolata.table.limits import AWAY_SECONDS, HOST_AWAY_SECONDS
from tavolata.table.room import Room


class Company(Struct, frozen=True, gc=False):
    connected: tuple[int, ...] = ()
    """The people whose device has a socket open."""
    manned: tuple[int, ...] = ()
    """The seats, by place, that a person is playing: no bot's, and nobody's who is away."""
    host: int | None = None
    """The host or, while they are away, the player who acts for them."""
    attended: bool = False
    """Somebody is there for whom the clock should run."""
    changes_in: float | None = None
    """Seconds until somebody who has just dropped counts as away."""


def take_stock(room: Room, gone_for: Callable[[str], float | None]) -> Company:
    """`gone_for` gives the seconds since a device's last socket closed, or None while it has one."""
    gone = {person.id: seconds for person in room.people.values() if (seconds := gone_for(person.key)) is not None}
    connected = tuple(person for person in room.people if person not in gone)
    players = [person for seat in room.seats for person in seat.people if person not in gone]
    manned = tuple(
        place
        for place, seat in enumerate(room.seats)
        if not seat.bot and any(gone.get(person, 0) < AWAY_SECONDS for person in seat.people)
    )
    host = room.host
    if host is not None and players and gone.get(host, 0) >= HOST_AWAY_SECONDS:
        host = min(players)
    only_bots = all(seat.bot for seat in room.seats)
    pending = [
        limit - seconds for seconds in gone.values() for limit in (AWAY_SECONDS, HOST_AWAY_SECONDS) if seconds < limit
    ]
    return Company(connected, manned, host, bool(players or (only_bots and connected)), min(pending, default=None))


class Asker(Struct, frozen=True, gc=False):
    """The device behind a request."""

    key: str
    people: tuple[int, ...]
    company: Company

    @property
    def is_host(self) -> bool:
        return self.company.host in self.people
