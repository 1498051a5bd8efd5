"""The sockets of one table, and the one exit by which they are told anything of it."""

from collections.abc import Sequence
from typing import Any

from msgspec import Raw, Struct

from tavolata.games import RefusedError
from tavolata.table.limits import MAX_SOCKETS_PER_DEVICE, MAX_VISITORS, RETURN_SECONDS
from tavolata.table.lobby.state import TableState
from tavolata.table.protocol import notices as n
from tavolata.table.protocol import views
from tavolata.table.protocol.transport import CLOSE_FINAL, Link
from tavolata.table.scheduler import Scheduler


class Connection:
    """One socket at one table."""

    __slots__ = ("claim", "key", "link", "number", "seats", "you")

    def __init__(self, key: str, link: Link) -> None:
        self.key, self.link = key, link
        self.number = 0
        self.seats: tuple[int, ...] = ()
        self.you: views.You | None = None
        self.claim: int | None = None
        """The person whom this device has asked to be."""

    @property
    def is_member(self) -> bool:
        return self.you is not None and (bool(self.you.people) or self.you.screen)


class Change(Struct, kw_only=True):
    """What the connections have yet to be told."""

    events: Sequence[Any] = ()
    """The game's own."""
    sender: Connection | None = None
    request_id: str | None = None
    """The sender's request, to acknowledge."""
    room_changed: bool = False
    """People, seats or presence may have changed, so the room's view is built again."""
    for_everybody: bool = False
    """Even a connection whose view of the room is the same gets an update."""


class Broadcaster:
    __slots__ = ("_count", "_last_room", "_left_at", "_scheduler", "_since", "connections")

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self.connections: list[Connection] = []
        self._left_at: dict[str, float] = {}
        self._since = scheduler.now() + RETURN_SECONDS
        self._count = 0
        self._last_room = b""

    def add(self, connection: Connection, state: TableState) -> None:
        known = {*state.screens, *(person.key for person in state.people.values())}
        self._evict_oldest([other for other in self.connections if other.key == connection.key], MAX_SOCKETS_PER_DEVICE)
        if connection.key not in known:
            self._evict_oldest([other for other in self.connections if other.key not in known], MAX_VISITORS)
        self._count += 1
        connection.number = self._count
        self.connections.append(connection)
        self._left_at = {key: moment for key, moment in self._left_at.items() if key in known}

    def discard(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            self._left_at[connection.key] = self._scheduler.now()

    def seconds_offline(self, key: str) -> float | None:
        if any(connection.key == key for connection in self.connections):
            return None
        return self._scheduler.now() - self._left_at.get(key, self._since)

    def claims(self, state: TableState) -> list[views.ClaimView]:
        for connection in self.connections:
            if connection.claim not in state.people or state.people[connection.claim].key == connection.key:
                connection.claim = None
        return [
            views.ClaimView(connection.number, connection.claim)
            for connection in self.connections
            if connection.claim is not None
        ]

    def claimant(self, claim_id: int) -> tuple[Connection, int]:
        """The connection that made a claim, and the person whom it asks to be."""
        for connection in self.connections:
            if connection.number == claim_id and connection.claim is not None:
                return connection, connection.claim
        raise RefusedError("no_such_claim", "Nobody is asking for that seat any more.")

    def broadcast(
        self, seq: int, state: TableState, change: Change, view: views.RoomView | None, wait: views.WaitView | None
    ) -> None:
        """Send an update to each socket for which something is new."""
        is_new_room = False
        if view:
            encoded = n.encode(view)
            is_new_room = encoded != self._last_room
            self._last_room = encoded
        game = _game_view(state, wait, change.events)
        for connection in self.connections:
            is_sender = connection is change.sender
            is_new_you = view is not None and _update_identity(connection, state, view)
            if not (change.for_everybody or is_new_room or is_new_you or is_sender):
                continue
            update = n.Update(seq, game=None, ack=change.request_id if is_sender else None)
            if is_new_room or is_new_you:
                update.room, update.you = view, connection.you
            if game and state.game and (connection.seats or connection.is_member):
                match = state.game.match
                game.hands = [views.HandView(seat, match.rules.hand(match.state, seat)) for seat in connection.seats]
                update.game = game
            connection.link.send(n.encode(update))

    def _evict_oldest(self, connections: list[Connection], most: int) -> None:
        if len(connections) >= most:
            oldest = connections[0]
            self.connections.remove(oldest)
            oldest.link.send(n.refusal(RefusedError("replaced", "A newer window has taken this one's place.")))
            oldest.link.close(CLOSE_FINAL)


def _update_identity(connection: Connection, state: TableState, view: views.RoomView) -> bool:
    """Work out whose connection this is. Returns whether that has changed."""
    people = state.people_on(connection.key)
    connection.seats = tuple(place for place, seat in enumerate(state.seats) if set(seat.people) & set(people))
    you = views.You(
        people=people,
        host=view.host in people,
        screen=connection.key in state.screens,
        claim=None if connection.claim is None else connection.number,
    )
    is_new = you != connection.you
    connection.you = you
    return is_new


def _game_view(state: TableState, wait: views.WaitView | None, events: Sequence[Any]) -> views.GameView | None:
    if state.game is None:
        return None
    match = state.game.match
    rules = match.rules
    news = Raw(n.encode([item for item in map(rules.announce, events) if item is not None]))
    board = Raw(n.encode(rules.board(match.state)))
    return views.GameView(rules.name, state.games, news, board, [], wait, None if wait else match.outcome)
