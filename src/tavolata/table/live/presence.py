"""Who is really there, worked out from the open sockets. None of this is stored."""

from collections.abc import Callable

from tavolata.table.limits import AWAY_SECONDS, HOST_AWAY_SECONDS, LONG_GONE_SECONDS
from tavolata.table.lobby.requester import Presence
from tavolata.table.lobby.state import TableState

_LEAST_WAIT = 1e-9
"""What rounding leaves of a wait may be too little to move the clock."""


def presence_of(state: TableState, seconds_offline: Callable[[str], float | None]) -> Presence:
    """`seconds_offline` gives the time since a device's last socket closed, or None while it has one."""
    offline = {}
    for person in state.people.values():
        seconds = seconds_offline(person.key)
        if seconds is not None:
            offline[person.id] = seconds
    connected = tuple(person for person in state.people if person not in offline)
    players = [person for seat in state.seats for person in seat.people if person not in offline]
    only_bots = all(seat.bot for seat in state.seats)
    host = _acting_host(state, players, offline)
    return Presence(
        connected=connected,
        human_seats=_seats_seen_within(AWAY_SECONDS, state, offline),
        voting_seats=_seats_seen_within(LONG_GONE_SECONDS, state, offline),
        host=host,
        is_host_away=host != state.host,
        is_attended=bool(players or (only_bots and connected)),
        changes_in=_next_change(offline),
    )


def _seats_seen_within(seconds: float, state: TableState, offline: dict[int, float]) -> tuple[int, ...]:
    return tuple(
        place
        for place, seat in enumerate(state.seats)
        if not seat.bot and any(offline.get(person, 0) < seconds for person in seat.people)
    )


def _acting_host(state: TableState, connected_players: list[int], offline: dict[int, float]) -> int | None:
    is_away = state.host is not None and offline.get(state.host, 0) >= HOST_AWAY_SECONDS
    if is_away and connected_players:
        return min(connected_players)
    return state.host


def _next_change(offline: dict[int, float]) -> float | None:
    limits = (AWAY_SECONDS, HOST_AWAY_SECONDS, LONG_GONE_SECONDS)
    waits = [max(limit - seconds, _LEAST_WAIT) for seconds in offline.values() for limit in limits if seconds < limit]
    return min(waits, default=None)
