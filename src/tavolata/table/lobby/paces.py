"""The pace of each seat. It belongs to the person, so it follows them from seat to seat and from game to game."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import get_args

from tavolata.games import Pace
from tavolata.table.history.events import Seat

_BY_HELP: tuple[Pace, ...] = get_args(Pace)


@dataclass(slots=True)
class Paces:
    """A team or a bot has a pace of its own. Until it is given one, a team goes at that of its slowest member."""

    _by_person: dict[int, Pace] = field(default_factory=dict)
    _by_seat: dict[int, Pace] = field(default_factory=dict)

    def set(self, seat: Seat, pace: Pace) -> None:
        if len(seat.people) == 1:
            self._by_person[seat.people[0]] = pace
            self._by_seat.pop(seat.id, None)
        else:
            self._by_seat[seat.id] = pace

    def of(self, seat: Seat) -> Pace:
        if len(seat.people) == 1:
            return self._by_person.get(seat.people[0], "normal")
        if seat.id in self._by_seat:
            return self._by_seat[seat.id]
        paces: list[Pace] = [self._by_person.get(person, "normal") for person in seat.people]
        return max(paces, key=_BY_HELP.index, default="normal")

    def of_all(self, seats: Iterable[Seat]) -> tuple[Pace, ...]:
        return tuple([self.of(seat) for seat in seats])
