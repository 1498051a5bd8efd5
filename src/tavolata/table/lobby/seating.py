"""Who sits where. Each function takes a row of seats and returns the next."""

from collections.abc import Collection

from msgspec.structs import replace

from tavolata.bots import BotLevel
from tavolata.games import RefusedError
from tavolata.table.history.events import Seat
from tavolata.table.limits import MAX_PLAYERS
from tavolata.table.lobby.names import bot_name
from tavolata.table.lobby.state import TableState

Seats = tuple[Seat, ...]


def changed(seats: Seats, new: Seat) -> Seats:
    return tuple(new if seat.id == new.id else seat for seat in seats)


def dropped(seats: Seats, gone: Seat) -> Seats:
    return tuple(seat for seat in seats if seat.id != gone.id)


def with_newcomer(state: TableState, seats: Seats, person: int) -> Seats:
    """A seat of their own if there is one, a bot's if there is not, and else none. With teams, the smallest."""
    if _players(seats) >= MAX_PLAYERS:
        return seats
    teams = [seat for seat in seats if seat.people]
    bots = [seat for seat in seats if not seat.people]
    if state.settings.teams and len(teams) > 1:
        return with_teammate(seats, min(teams, key=lambda seat: len(seat.people)), person)
    if len(seats) < state.kit.rules.max_seats:
        return with_own_seat(state, seats, person)
    return with_teammate(seats, bots[-1], person) if bots else seats


def with_own_seat(state: TableState, seats: Seats, person: int) -> Seats:
    _require_free_seat(state, seats)
    _require_free_place(seats)
    return (*seats, Seat(_fresh_id(state, seats), (person,)))


def with_teammate(seats: Seats, seat: Seat, person: int) -> Seats:
    _require_free_place(seats)
    return changed(seats, Seat(seat.id, (*seat.people, person)))


def with_bot(state: TableState, seats: Seats, level: BotLevel) -> Seats:
    _require_free_seat(state, seats)
    return (*seats, Seat(_fresh_id(state, seats), (), level, bot_name(state, seats)))


def without(state: TableState, seats: Seats, person: int) -> Seats:
    """A game keeps the seats that it was dealt to, so there a bot takes over from the last to leave."""
    seat = next((seat for seat in seats if person in seat.people), None)
    if seat is None:
        return seats
    rest = tuple(other for other in seat.people if other != person)
    if rest:
        return changed(seats, replace(seat, people=rest))
    if state.game:
        return changed(seats, Seat(seat.id, (), seat.bot or "normal", bot_name(state, seats), vacated=True))
    return dropped(seats, seat)


def in_teams(state: TableState, count: int | None) -> Seats:
    """Deal the players round the table, into `count` teams or one to a seat. Bots stay if there is room."""
    players = [person for seat in state.seats for person in seat.people]
    if count:
        players = [*players, *_waiting(state)][:MAX_PLAYERS]
    most = state.kit.rules.max_seats
    count = min(count or len(players), len(players))
    if count > most:
        raise RefusedError("seats_full", f"This game has at most {most} seats.", max=most)
    first = _fresh_id(state, state.seats)
    teams = [Seat(first + team, tuple(players[team::count])) for team in range(count)]
    bots = [seat for seat in state.seats if not seat.people]
    return (*teams, *bots)[:most]


def for_next_game(state: TableState, present: Collection[int]) -> Seats:
    """Vacated seats go, people who are back take over from their bots, and latecomers sit down."""
    seats = tuple(seat for seat in state.seats if not seat.vacated)
    if state.game:
        seats = tuple(_taken_back(seat, present) for seat in seats)
    for person in _waiting(state):
        seats = with_newcomer(state, seats, person)
    return seats


def _waiting(state: TableState) -> list[int]:
    return [person.id for person in state.people.values() if person.plays and not state.seat_of(person.id)]


def _taken_back(seat: Seat, present: Collection[int]) -> Seat:
    is_back = any(person in present for person in seat.people)
    return replace(seat, bot=None) if is_back else seat


def _players(seats: Seats) -> int:
    return sum(len(seat.people) for seat in seats)


def _fresh_id(state: TableState, seats: Seats) -> int:
    return 1 + max([state.last_seat, *(seat.id for seat in seats)])


def _require_free_seat(state: TableState, seats: Seats) -> None:
    most = state.kit.rules.max_seats
    if len(seats) >= most:
        raise RefusedError("seats_full", f"This game has at most {most} seats.", max=most)


def _require_free_place(seats: Seats) -> None:
    if _players(seats) >= MAX_PLAYERS:
        raise RefusedError("players_full", f"At most {MAX_PLAYERS} people can play.", max=MAX_PLAYERS)
