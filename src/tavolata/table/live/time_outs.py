"""What follows when a clock runs out."""

from tavolata.table.history import events as e
from tavolata.table.live import drafts
from tavolata.table.live.broadcaster import Change
from tavolata.table.live.missed_turns import MissedTurns
from tavolata.table.lobby.requester import Presence
from tavolata.table.lobby.state import TableState


def time_out(state: TableState, seats: tuple[int, ...], presence: Presence, missed_turns: MissedTurns) -> Change:
    """Play for these seats, and pause a table that seems deserted. All that is returned is applied already."""
    game = state.game
    assert game
    wait = game.wait
    assert wait
    if events := drafts.play_at_the_bell(state, seats, presence):
        return Change(events=events, timed_out=seats)
    change = Change(events=game.match.time_out(seats), timed_out=seats)
    following = game.match.awaited
    # A clock may run out in stages: the turn is missed only when the seat's decision is gone.
    is_gone = following and (following.decision != wait.decision or set(seats).isdisjoint(following.seats))
    if is_gone and not wait.optional:
        missed_turns.record(state, seats)
        change.room_changed = True
        if missed_turns.is_table_idle(state):
            paused = e.Paused("idle")
            state.evolve(paused)
            change.table_events = [paused]
    return change
