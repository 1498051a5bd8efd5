"""From a device's request to the change that it makes. The change is applied to the state, and not yet saved."""

from collections.abc import Callable

from tavolata.table.history import events as e
from tavolata.table.live import moves
from tavolata.table.live.broadcaster import Change, Connection
from tavolata.table.live.claims import Claims
from tavolata.table.live.clock import TableClock
from tavolata.table.live.missed_turns import MissedTurns
from tavolata.table.lobby.decide import decide
from tavolata.table.lobby.requester import Presence, Requester
from tavolata.table.lobby.state import TableState, bytes_for_words
from tavolata.table.protocol import requests as r


class RequestHandler:
    __slots__ = ("_admit_lists", "_claims", "_clock", "_missed_turns", "_state")

    def __init__(
        self,
        state: TableState,
        claims: Claims,
        clock: TableClock,
        missed_turns: MissedTurns,
        admit_lists: Callable[[int], None],
    ) -> None:
        """`admit_lists` refuses a size that the server has no room for."""
        self._state, self._claims, self._clock, self._missed_turns = state, claims, clock, missed_turns
        self._admit_lists = admit_lists

    def apply(self, connection: Connection, request: r.Request, presence: Presence, *, is_log_full: bool) -> Change:
        """Raises `RefusedError`, and changes nothing, if the request is not allowed."""
        state = self._state
        change = Change(sender=connection, request_id=request.id)
        if isinstance(request, r.Move):
            change.events = moves.by_player(state, request, connection.seats, presence)
            change.room_changed = self._missed_turns.forgive(request.seat)
            self._pass_the_device(connection, request.seat)
            return change
        requester = Requester(connection.key, state.people_on(connection.key), presence)
        if isinstance(request, r.Applaud):
            change.events = moves.by_applause(state, request, requester.people)
            return change
        if isinstance(request, r.End):
            change.events = moves.by_host(state, request, requester, is_log_full=is_log_full)
        else:
            change.table_events = self._decide(connection, request, requester)
            self._evolve(change, starts_game=isinstance(request, r.Start))
        self._missed_turns.after_command(state, request)
        change.room_changed = True
        return change

    def _pass_the_device(self, connection: Connection, answered: int) -> None:
        """The next person on a device gets a whole clock."""
        if len(connection.seats) > 1:
            assert self._state.game
            wait = self._state.game.match.awaited
            if wait and answered not in wait.seats and any(seat in wait.seats for seat in connection.seats):
                self._clock.clear()

    def _decide(self, connection: Connection, request: r.Request, requester: Requester) -> list[e.Event]:
        match request:
            case r.Claim():
                return self._claims.claim(request, connection)
            case r.Watch():
                return self._claims.watch(requester)
            case r.Settle():
                return self._claims.settle(request, requester)
        events = decide(self._state, request, requester)
        if isinstance(request, r.SetWords):
            self._admit_lists(self._state.upload_bytes + bytes_for_words(request.words))
        return events

    def _evolve(self, change: Change, *, starts_game: bool) -> None:
        """Apply the table's events, and add what they cause in the game."""
        state = self._state
        paces = state.paces.of_all(state.seats)
        for event in change.table_events:
            state.evolve(event)
        if starts_game:
            assert state.game
            change.events = state.game.match.begin()
            change.starts_game = True
        elif change.table_events:
            change.events = moves.by_new_paces(state, paces)
