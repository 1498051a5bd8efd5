"""A hand belongs to its seat: whoever has been shown one in this game is given nobody else's."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tavolata.games import RefusedError
from tavolata.table.history.events import Seat


@dataclass(slots=True)
class HandsSeen:
    """It lasts for the whole game, so leaving a seat or changing device first is no way round it."""

    _by_device: dict[str, set[int]] = field(default_factory=lambda: defaultdict(set))
    _by_person: dict[int, set[int]] = field(default_factory=lambda: defaultdict(set))
    _playing: dict[str, set[int]] = field(default_factory=dict)

    def note(self, seats: Sequence[Seat], keys: Mapping[int, str]) -> None:
        """`keys` has each person's device. All the people of a device can see every hand on it."""
        self._playing = {}
        for seat in seats:
            for person in seat.people:
                self._playing.setdefault(keys[person], set()).add(seat.id)
                self._by_device[keys[person]].add(seat.id)
        for person, key in keys.items():
            self._by_person[person] |= self._playing.get(key, set())

    def require_free_to_see(self, seat: Seat, key: str, newcomer: int | None = None) -> None:
        """Refuses to show a seat on a device, or to a person new to that seat. One that only a bot has had is free."""
        is_peoples = any(seat.id in seen for seen in self._by_device.values())
        if not is_peoples or seat.id in self._playing.get(key, ()):
            return
        seen = self._by_device.get(key, set())
        if newcomer is not None:
            seen = seen | self._by_person[newcomer]
        if seen - {seat.id}:
            raise RefusedError("other_hand", "Whoever has seen one hand of this game cannot be given another's.")
