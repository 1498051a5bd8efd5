"""The sockets of one table, and the one exit by which they are told anything of it."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Raw, Struct
from msgspec.structs import replace

from tavolata.games import RefusedError
from tavolata.table.history import events as e
from tavolata.table.limits import MAX_SOCKETS_PER_DEVICE, MAX_VISITORS, RETURN_SECONDS
from tavolata.table.lobby.state import Game, TableState
from tavolata.table.protocol import notices as n
from tavolata.table.protocol import views
from tavolata.table.protocol.requests import Loudspeaker
from tavolata.table.protocol.transport import CLOSE_FINAL, Link
from tavolata.table.scheduler import Scheduler

_SILENT = Loudspeaker(sound=False, voice=False)


class Connection:
    """One socket at one table."""

    __slots__ = ("is_local", "key", "link", "loudspeaker", "seats", "waiting_bytes", "you")

    def __init__(self, key: str, link: Link, *, is_local: bool) -> None:
        self.key, self.link = key, link
        self.is_local = is_local
        """It comes from the server's own machine."""
        self.loudspeaker = _SILENT
        self.seats: tuple[int, ...] = ()
        self.you: views.You | None = None
        self.waiting_bytes = 0
        """Of its messages in the table's inbox."""

    @property
    def is_member(self) -> bool:
        return self.you is not None and (bool(self.you.people) or self.you.screen)


class Change(Struct, kw_only=True):
    """What the connections have yet to be told."""

    events: Sequence[Any] = ()
    """The game's own."""
    table_events: Sequence[e.Event] = ()
    timed_out: tuple[int, ...] = ()
    """The seats whose clock has caused them."""
    sender: Connection | None = None
    request_id: str | None = None
    """The sender's request, to acknowledge."""
    starts_game: bool = False
    room_changed: bool = False
    """People, seats or presence may have changed, so the room's view is built again."""
    for_everybody: bool = False
    """Even a connection whose view of the room is the same gets an update."""


class Broadcaster:
    __slots__ = ("_last_room", "_left_at", "_scheduler", "_since", "connections")

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self.connections: list[Connection] = []
        self._left_at: dict[str, float] = {}
        self._since = scheduler.now() + RETURN_SECONDS
        self._last_room = b""

    def add(self, connection: Connection, state: TableState) -> None:
        known = {*state.screens, *(person.key for person in state.people.values())}
        self._evict_oldest(self.of_device(connection.key), MAX_SOCKETS_PER_DEVICE)
        if connection.key not in known:
            self._evict_oldest([other for other in self.connections if other.key not in known], MAX_VISITORS)
        self.connections.append(connection)
        self._left_at = {key: moment for key, moment in self._left_at.items() if key in known}

    def discard(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            self._left_at[connection.key] = self._scheduler.now()

    def of_device(self, key: str) -> list[Connection]:
        return [connection for connection in self.connections if connection.key == key]

    def seconds_offline(self, key: str) -> float | None:
        if self.of_device(key):
            return None
        return self._scheduler.now() - self._left_at.get(key, self._since)

    def tell_members(self, notice: bytes) -> None:
        for connection in self.connections:
            if connection.is_member:
                connection.link.send(notice)

    def broadcast(
        self,
        seq: int,
        state: TableState,
        change: Change,
        view: views.RoomView | None,
        wait: views.WaitView | None,
        claims: Mapping[str, int],
    ) -> None:
        """Send an update to each socket for which something is new. `claims` has the id of each device's."""
        is_new_room = False
        if view:
            encoded = n.encode(view)
            is_new_room = encoded != self._last_room
            self._last_room = encoded
        game = _game_view(state, wait, change)
        for connection in self.connections:
            is_sender = connection is change.sender
            is_new_you = view is not None and _update_identity(connection, state, view, claims.get(connection.key))
            if not (change.for_everybody or is_new_room or is_new_you or is_sender):
                continue
            update = n.Update(seq, game=None, ack=change.request_id if is_sender else None)
            if is_new_room or is_new_you:
                update.room, update.you = view, connection.you
            if game and state.game and (connection.seats or connection.is_member):
                update.game = _for_seats(game, state.game, change, connection.seats)
            connection.link.send(n.encode(update))

    def _evict_oldest(self, connections: list[Connection], most: int) -> None:
        if len(connections) >= most:
            oldest = connections[0]
            self.connections.remove(oldest)
            oldest.link.send(n.refusal(RefusedError("replaced", "A newer window has taken this one's place.")))
            oldest.link.close(CLOSE_FINAL)


def _update_identity(connection: Connection, state: TableState, view: views.RoomView, claim: int | None) -> bool:
    """Work out whose connection this is. Returns whether that has changed."""
    people = state.people_on(connection.key)
    connection.seats = tuple(place for place, seat in enumerate(state.seats) if set(seat.people) & set(people))
    you = views.You(
        people=people,
        host=view.host in people,
        screen=connection.key in state.screens,
        claim=claim,
        stand_in=view.host in people and view.host != state.host,
        return_code=state.return_code if state.host in people else None,
        voted=state.latest_votes if state.host in people else (),
    )
    is_new = you != connection.you
    connection.you = you
    return is_new


def hand_view(game: Game, seat: int) -> views.HandView:
    state = game.match.state
    return views.HandView(seat, game.kit.advise(state, seat, game.kit.rules.hand(state, seat), game.resources))


def _for_seats(view: views.GameView, game: Game, change: Change, seats: tuple[int, ...]) -> views.GameView:
    """Fills in the hands. A device that several seats share is another's screen too, so nothing is unmasked for it."""
    if len(seats) != 1:
        view.hands = [hand_view(game, seat) for seat in seats]
        return view
    view.hands = [hand_view(game, seats[0])]
    if own := game.kit.unmask(game.match.state, change.events, seats[0]):
        board, news = own
        return replace(view, board=Raw(n.encode(board)), news=Raw(n.encode(news)))
    return view


def _game_view(state: TableState, wait: views.WaitView | None, change: Change) -> views.GameView | None:
    if state.game is None:
        return None
    match = state.game.match
    rules = match.rules
    news = Raw(n.encode([item for item in map(rules.announce, change.events) if item is not None]))
    board = Raw(n.encode(rules.board(match.state)))
    outcome = None if wait else match.outcome
    return views.GameView(rules.name, state.games, news, board, [], wait, outcome, state.game.players, change.timed_out)
