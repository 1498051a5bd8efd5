"""Who played each game and who has won, as they were when it ended."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from tavolata.table.history.events import Seat
from tavolata.table.limits import MAX_SCORES
from tavolata.table.protocol.views import Player, Score

_Side = frozenset[int] | tuple[int, str]
"""Some people, or a bot by its seat's id and its name."""


@dataclass(slots=True)
class Scoreboard:
    """The sides of the last game, and the other sides that have won most."""

    _players: dict[_Side, Player] = field(default_factory=dict)
    _wins: dict[_Side, int] = field(default_factory=dict)

    def record(self, seats: Sequence[Seat], players: Sequence[Player], winners: Collection[int]) -> None:
        sides = [_side(seat) for seat in seats]
        for winner in winners:
            self._wins[sides[winner]] = self._wins.get(sides[winner], 0) + 1
        earlier = {side: player for side, player in self._players.items() if side in self._wins}
        self._players = earlier | dict(zip(sides, players, strict=True))
        while len(self._players) > MAX_SCORES:
            least = min((side for side in self._players if side not in sides), key=self._wins.__getitem__)
            del self._players[least], self._wins[least]

    def scores(self, people: Mapping[int, object], seats: Sequence[Seat]) -> list[Score]:
        """The most wins first. A win belongs to a seat's people, even if a bot stood in for them."""
        seated = {_side(seat) for seat in seats}
        scores = []
        for side, player in self._players.items():
            ids = tuple(member.id for member in player.people)
            is_here = side in seated or any(person in people for person in ids)
            bot = None if ids else player.bot
            scores.append(Score(player.name, player.avatar, ids, bot, self._wins.get(side, 0), left=not is_here))
        return sorted(scores, key=lambda score: -score.wins)


def _side(seat: Seat) -> _Side:
    return frozenset(seat.people) or (seat.id, seat.name)
