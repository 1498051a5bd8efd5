"""One game in progress."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Generic

from tavolata.games.contract import (
    BoardT,
    CommandT,
    EventT,
    HandT,
    Order,
    Outcome,
    Rules,
    SetupT,
    StateT,
    View,
    Wait,
)


class Match(Generic[SetupT, StateT, CommandT, EventT, BoardT, HandT]):
    """A state and the rules that move it. Each method that moves it returns the events, which are not kept.

    A new match has not been dealt: call `begin`, or `replay` the events of an earlier one.
    """

    __slots__ = ("rng", "rules", "state")

    def __init__(
        self, rules: Rules[SetupT, StateT, CommandT, EventT, BoardT, HandT], setup: SetupT, rng: Random | None = None
    ) -> None:
        self.rules = rules
        self.state = rules.initial(setup)
        self.rng = rng or Random()

    def begin(self) -> list[EventT]:
        return self.replay(self.rules.begin(self.state, self.rng))

    def play(self, seat: int, command: CommandT) -> list[EventT]:
        """Raises `RefusedError`, and changes nothing, if the rules do not allow the command."""
        return self.replay(self.rules.decide(self.state, seat, command, self.rng))

    def intervene(self, order: Order) -> list[EventT]:
        return self.replay(self.rules.intervene(self.state, order, self.rng))

    def time_out(self, seats: Iterable[int] | None = None) -> list[EventT]:
        """Run out the clock of the present decision, for these seats or for all that it awaits."""
        wait = self.awaited
        if wait is None:
            return []
        late = wait.seats if seats is None else seats
        return [event for seat in late for event in self._defaults(seat, wait)]

    def replay(self, events: Iterable[EventT]) -> list[EventT]:
        evolve, state, applied = self.rules.evolve, self.state, []
        for event in events:
            evolve(state, event)
            applied.append(event)
        return applied

    def view(self, seat: int) -> View[BoardT, HandT]:
        return View(seat, self.rules.board(self.state), self.rules.hand(self.state, seat))

    def legal(self, seat: int) -> list[CommandT]:
        return self.rules.legal(self.view(seat))

    @property
    def awaited(self) -> Wait | None:
        return self.rules.awaited(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.state)

    def _defaults(self, seat: int, wait: Wait) -> Iterator[EventT]:
        # One decision may take a seat several commands, as a doubled bite does.
        while (now := self.awaited) and (now.decision, now.kind) == (wait.decision, wait.kind) and seat in now.seats:
            yield from self.play(seat, self.rules.default(self.state, seat, self.rng))
