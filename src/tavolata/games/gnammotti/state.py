"""A game as it stands, secrets included."""

from typing import Literal

from msgspec import Struct

from tavolata.games.contract import Outcome
from tavolata.games.gnammotti.cards import Card
from tavolata.games.gnammotti.commands import Bite
from tavolata.games.gnammotti.figures import Plate, last_intact
from tavolata.games.gnammotti.setup import Setup, check_setup

Stage = Literal["pick", "bite", "take", "give", "over"]


class Meal(Struct):
    """An eat card being resolved. Nothing leaves a plate until everybody has chosen."""

    card: Card
    helpings: int
    spared: int
    choosers: tuple[int, ...]
    """Those who have yet to finish choosing."""
    chosen: dict[int, tuple[Bite, ...]] = {}
    shielded: set[int] = set()


class State(Struct, kw_only=True):
    setup: Setup
    plates: list[Plate]
    reserve: tuple[int, ...] = ()
    hands: list[list[Card]]
    face_up: list[Card] = []
    pile: list[Card] = []
    discards: list[Card] = []
    wolves: int = 0
    """Pairs, as are the shields."""
    shields: list[int]
    personal_spent: bool = False
    stage: Stage = "pick"
    turn: int = 0
    picks: int = 0
    meal: Meal | None = None
    fed: list[tuple[int, ...]]
    outcome: Outcome | None = None

    @property
    def neighbour(self) -> int:
        """On the left of the active player: picked from now, and next to play, so that their hand refills at once."""
        return (self.turn + 1) % len(self.plates)

    def contenders(self) -> tuple[int, ...]:
        return tuple([seat for seat, plate in enumerate(self.plates) if plate])

    def targets(self) -> tuple[int, ...]:
        """Whom the active player may take from, or give to, at this stage.

        A theft needs an opponent's intact figure. A gift cannot go to one who is out: only a theft brings them back.
        """
        opponents = [seat for seat in self.contenders() if seat != self.turn]
        if self.stage == "take":
            return tuple(seat for seat in opponents if last_intact(self.plates[seat]) is not None)
        return tuple(opponents)

    def awaited_seats(self) -> tuple[int, ...]:
        if self.stage == "over":
            return ()
        return self.meal.choosers if self.meal else (self.turn,)


def initial(setup: Setup) -> State:
    check_setup(setup)
    seats = len(setup.split)
    return State(
        setup=setup,
        plates=[()] * seats,
        hands=[[] for _ in range(seats)],
        shields=[0] * seats,
        fed=[(0,) * seats] * seats,
    )
