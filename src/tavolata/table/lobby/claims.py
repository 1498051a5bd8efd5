"""Who may let a device carry on as a person, or become a screen. A name is never enough."""

from tavolata.games import RefusedError
from tavolata.table.history import events as e
from tavolata.table.lobby.requester import Requester
from tavolata.table.lobby.state import TableState


def require_may_settle(state: TableState, requester: Requester, person: int | None, key: str, *, approve: bool) -> None:
    """The device with `key` has asked to be `person`, or a screen. It may withdraw that, but never approve it."""
    if key == requester.key:
        if approve:
            raise RefusedError("own_claim", "Somebody else has to approve this.")
    elif person not in requester.people:
        requester.require_host(or_stand_in=not approve or _is_absent_guest(state, requester, person))


def granted(state: TableState, person: int | None, key: str) -> list[e.Event]:
    if person is None:
        return [e.ScreenAdded(key)]
    require_free_to_take(state, person, key)
    return [e.Moved(person, key)]


def require_free_to_take(state: TableState, person: int, key: str) -> None:
    seat = state.seat_of(person)
    if seat and state.game and state.is_playing:
        state.game.hands_seen.require_free_to_see(seat, key)


def _is_absent_guest(state: TableState, requester: Requester, person: int | None) -> bool:
    """Nobody can tell a stand-in's second browser from the host's, so it gives away neither their role nor hand."""
    if person is None or person == state.host or person in requester.presence.connected:
        return False
    seat = state.seat_of(person)
    return seat is None or state.host not in seat.people
