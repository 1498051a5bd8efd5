"""The room as everybody in it sees it."""

from collections.abc import Mapping

from tavolata.games import RefusedError
from tavolata.kits import KITS
from tavolata.table import notices as n
from tavolata.table.company import Company
from tavolata.table.events import Seat
from tavolata.table.hosting import prepare
from tavolata.table.limits import MISSES_BEFORE_BOT
from tavolata.table.names import seat_avatar, seat_name
from tavolata.table.room import Room


def room_view(
    code: str, room: Room, company: Company, missed: Mapping[int, int], claims: list[n.ClaimView]
) -> n.RoomView:
    settings, seat_ids = room.settings, {seat.id for seat in room.seats}
    return n.RoomView(
        code=code,
        phase="playing" if room.is_playing else "over" if room.game else "lobby",
        game=settings.game,
        max_seats=room.kit.rules.max_seats,
        language=settings.language,
        host=company.host,
        people=[
            n.PersonView(one.id, one.name, one.avatar, one.plays, one.id in company.connected, one.wins)
            for one in room.people.values()
        ],
        seats=[_seat_view(room, seat, company, missed.get(place, 0)) for place, seat in enumerate(room.seats)],
        teams=settings.teams,
        starter=settings.starter if settings.starter in seat_ids else None,
        honoured=settings.honoured if settings.honoured in seat_ids else None,
        locked=settings.locked,
        paused=room.paused,
        options={game: room.options_of(game) for game in KITS},
        lists=[n.ListSummary(own.title, len(own.answers)) for own in room.lists],
        claims=claims,
        games=room.games,
        problem=None if room.is_playing else _problem(room, company),
    )


def _seat_view(room: Room, seat: Seat, company: Company, missed: int) -> n.SeatView:
    return n.SeatView(
        id=seat.id,
        name=seat_name(room, seat),
        avatar=seat_avatar(room, seat),
        people=seat.people,
        bot=seat.bot,
        present=not seat.people or any(person in company.connected for person in seat.people),
        wins=max((room.people[person].wins for person in seat.people), default=room.bot_wins.get(seat.id, 0)),
        offer_bot=missed >= MISSES_BEFORE_BOT and not seat.bot and room.is_playing,
    )


def _problem(room: Room, company: Company) -> n.Problem | None:
    try:
        prepare(room, company)
    except RefusedError as error:
        return n.Problem(error.code, str(error), error.detail)
    return None
