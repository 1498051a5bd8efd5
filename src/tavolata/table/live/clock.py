"""How long the table really waits: the game's time, as the seats' paces, the host and a curtain change it."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from tavolata.games import Pace, Wait
from tavolata.table.limits import CURTAIN_SECONDS, SLOW_PACE_FACTOR
from tavolata.table.live import moves
from tavolata.table.live.deadline import Deadline
from tavolata.table.lobby.requester import Presence
from tavolata.table.lobby.state import TableState
from tavolata.table.protocol import requests as r
from tavolata.table.protocol.views import WaitView
from tavolata.table.scheduler import Scheduler, Timer

_FACTORS: dict[r.ClockSpeed, float] = {"fast": 0.5, "normal": 1, "slow": 2}


class TableClock:
    """A decision has one clock, however many seats owe an answer, and keeps the paces with which it began."""

    def __init__(
        self, state: TableState, scheduler: Scheduler, on_expiry: Callable[[], None], on_change: Callable[[], None]
    ) -> None:
        """`on_change`: a curtain has been down for too long, so `follow` would now give another view."""
        self._state, self._scheduler, self._on_change = state, scheduler, on_change
        self._deadline = Deadline(scheduler, on_expiry)
        self._question: tuple[int, str] | None = None
        self._paces: dict[int, Pace] = {}
        """Of the seats that people played, and that were awaited, when the question was put."""
        self._curtained: int | None = None
        """The last decision that has waited for a curtain."""
        self._curtain: Timer | None = None

    def follow(self, presence: Presence, *, is_running: bool) -> WaitView | None:
        state = self._state
        if state.game is None or state.game.wait is None:
            self.clear()
            return None
        self._note_question(state.game.wait)
        wait = self._paced(state.game.wait, presence)
        is_abandoned = wait.seconds is None and bool(moves.absent(state, wait, presence))
        is_running = is_running and not self._curtain
        return self._deadline.follow(state.decision, wait, running=is_running, abandoned=is_abandoned)

    def take_late(self, presence: Presence) -> tuple[int, ...]:
        """The seats whose time is up, if the clock has run out. It then starts again for whoever is left."""
        game = self._state.game
        if not (self._deadline.is_due and game and game.wait):
            return ()
        self._deadline.clear()
        wait = self._paced(game.wait, presence)
        unhurried = self._unhurried(wait, presence)
        return tuple(seat for seat in moves.late(self._state, wait, presence) if seat not in unhurried)

    def move_curtain(self, message: r.Curtain, seats: Collection[int]) -> bool:
        """A device that plays these seats can hold its own decision's clock once. Returns whether anything changed."""
        wait = self._state.game and self._state.game.wait
        if not wait or wait.optional or message.decision != self._state.decision:
            return False
        if len(seats) < 2 or not set(wait.seats) <= set(seats):
            return False
        if message.lifted:
            return self._lift_curtain()
        if self._curtained == message.decision:
            return False
        self._curtained = message.decision
        self._curtain = self._scheduler.later(CURTAIN_SECONDS, self._stop_waiting)
        return True

    def clear(self) -> None:
        """The decision gets a whole clock at the next `follow`."""
        self._deadline.clear()
        self._lift_curtain()

    def _note_question(self, wait: Wait) -> None:
        state = self._state
        if (state.decision, wait.kind) != self._question:
            self._question = state.decision, wait.kind
            self._paces = {seat: state.paces.of(state.seats[seat]) for seat in wait.seats if not state.seats[seat].bot}
            self._lift_curtain()

    def _paced(self, wait: Wait, presence: Presence) -> Wait:
        paces = set(self._paces.values())
        if wait.seconds is None or (paces <= {"normal"} and self._state.clock == "normal"):
            return wait
        # A question that silence answers always ends, or one player could hold the whole table.
        if wait.optional:
            return replace(wait, seconds=wait.seconds * SLOW_PACE_FACTOR) if paces - {"normal"} else wait
        children = {seat for seat, pace in self._paces.items() if pace == "child"}
        timed = set(wait.seats) - children - self._unhurried(wait, presence)
        is_for_children = bool(children) and all(self._state.seats[seat].bot for seat in timed)
        if self._state.clock == "off" or is_for_children:
            return replace(wait, seconds=None, countdown=0)
        seconds = wait.seconds * _FACTORS[self._state.clock] * (SLOW_PACE_FACTOR if "relaxed" in paces else 1)
        return replace(wait, seconds=max(seconds, wait.countdown))

    def _unhurried(self, wait: Wait, presence: Presence) -> set[int]:
        """The awaited children who are there, and those who must wait for a device that one of them has."""
        if wait.optional:
            return set()
        state = self._state
        present = [seat for seat in wait.seats if seat in presence.human_seats]
        devices = {seat: {state.people[person].key for person in state.seats[seat].people} for seat in present}
        taken = {key for seat in present if self._paces.get(seat) == "child" for key in devices[seat]}
        return {seat for seat in present if devices[seat] <= taken}

    def _lift_curtain(self) -> bool:
        curtain, self._curtain = self._curtain, None
        if curtain:
            curtain.cancel()
        return curtain is not None

    def _stop_waiting(self) -> None:
        self._curtain = None
        self._on_change()
