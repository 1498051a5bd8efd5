"""Who sits where. Each function takes a row of seats and returns the next."""

from collections.abc import Collection

from msgspec.structs import replace

from tavolata.bots import BotLevel
from tavolata.games import RefusedError
from tavolata.table.events import Seat
from tavolata.table.limits import MAX_PLAYERS
from tavolata.table.names import bot_name
from tavolata.table.room import Room

Seats = tuple[Seat, ...]


def changed(seats: Seats, new: Seat) -> Seats:
    return tuple(new if seat.id == new.id else seat for seat in seats)


def dropped(seats: Seats, gone: Seat) -> Seats:
    return tuple(seat for seat in seats if seat.id != gone.id)


def with_newcomer(room: Room, seats: Seats, person: int) -> Seats:
    """A seat of their own if there is one, a bot's if there is not, and failing that the smallest team."""
    if _players(seats) >= MAX_PLAYERS:
        return seats
    teams, bots = [seat for seat in seats if seat.people], [seat for seat in seats if not seat.people]
    if not (room.settings.teams and len(teams) > 1):
        if len(seats) < room.kit.rules.max_seats:
            return with_own_seat(room, seats, person)
        if bots:
            return with_teammate(seats, bots[-1], person)
    return with_teammate(seats, min(teams, key=lambda seat: len(seat.people)), person)


def with_own_seat(room: Room, seats: Seats, person: int) -> Seats:
    _require_free_seat(room, seats)
    _require_free_place(seats)
    return (*seats, Seat(_fresh_id(room, seats), (person,)))


def with_teammate(seats: Seats, seat: Seat, person: int) -> Seats:
    _require_free_place(seats)
    return changed(seats, Seat(seat.id, (*seat.people, person)))


def with_bot(room: Room, seats: Seats, level: BotLevel) -> Seats:
    _require_free_seat(room, seats)
    return (*seats, Seat(_fresh_id(room, seats), (), level, bot_name(room, seats)))


def without(room: Room, seats: Seats, person: int) -> Seats:
    """A game keeps the seats that it was dealt to, so there a bot takes over from the last to leave."""
    seat = next((seat for seat in seats if person in seat.people), None)
    if seat is None:
        return seats
    rest = tuple(other for other in seat.people if other != person)
    if rest:
        return changed(seats, replace(seat, people=rest))
    if room.game:
        return changed(seats, Seat(seat.id, (), seat.bot or "normal", bot_name(room, seats), vacated=True))
    return dropped(seats, seat)


def in_teams(room: Room, count: int | None) -> Seats:
    """Deal the players round the table, into `count` teams or one to a seat. Bots stay if there is room."""
    players = [person for seat in room.seats for person in seat.people]
    most = room.kit.rules.max_seats
    count = min(count or len(players), len(players))
    if count > most:
        raise RefusedError("seats_full", f"This game has at most {most} seats.", max=most)
    first = _fresh_id(room, room.seats)
    teams = [Seat(first + team, tuple(players[team::count])) for team in range(count)]
    return (*teams, *(seat for seat in room.seats if not seat.people))[:most]


def for_next_game(room: Room, present: Collection[int]) -> Seats:
    """Vacated seats go, people who are back take over from their bots, and latecomers sit down."""
    seats = tuple(
        replace(seat, bot=None) if any(person in present for person in seat.people) and room.game else seat
        for seat in room.seats
        if not seat.vacated
    )
    for person in room.people.values():
        if person.plays and not room.seat_of(person.id):
            seats = with_newcomer(room, seats, person.id)
    return seats


def _players(seats: Seats) -> int:
    return sum(len(seat.people) for seat in seats)


def _fresh_id(room: Room, seats: Seats) -> int:
    return 1 + max([room.last_seat, *(seat.id for seat in seats)])


def _require_free_seat(room: Room, seats: Seats) -> None:
    most = room.kit.rules.max_seats
    if len(seats) >= most:
        raise RefusedError("seats_full", f"This game has at most {most} seats.", max=most)


def _require_free_place(seats: Seats) -> None:
    if _players(seats) >= MAX_PLAYERS:
        raise RefusedError("players_full", f"At most {MAX_PLAYERS} people can play.", max=MAX_PLAYERS)
