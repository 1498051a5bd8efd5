"""Turns that people have let run out.

Time-outs alone could keep a game going for ever, and no rule of the games stops that. So a seat that keeps missing its
turns is offered a bot, and a table where nobody moves is paused.
"""

from collections.abc import Iterable

from tavolata.table.limits import MISSES_BEFORE_PAUSE
from tavolata.table.lobby.state import TableState
from tavolata.table.protocol import requests as r


class MissedTurns:
    __slots__ = ("by_seat", "in_a_row")

    def __init__(self) -> None:
        self.by_seat: dict[int, int] = {}
        self.in_a_row = 0

    def record(self, state: TableState, seats: Iterable[int]) -> None:
        for seat in seats:
            if not state.seats[seat].bot:
                self.by_seat[seat] = self.by_seat.get(seat, 0) + 1
                self.in_a_row += 1

    def is_table_idle(self, state: TableState) -> bool:
        """Whether so many have run out, with no move between them, that the players seem to have walked away."""
        players = sum(not seat.bot for seat in state.seats)
        return self.in_a_row > MISSES_BEFORE_PAUSE * players

    def after_command(self, state: TableState, request: r.Request) -> None:
        match request:
            case r.Start():
                self.by_seat.clear()
                self.in_a_row = 0
            case r.Resume():
                self.in_a_row = 0
            case r.SetBot() if state.game:
                self.forgive(state.seats.index(state.seat(request.seat)))

    def forgive(self, seat: int) -> bool:
        """The seat has played. Returns whether it had missed any."""
        self.in_a_row = 0
        return self.by_seat.pop(seat, 0) > 0
