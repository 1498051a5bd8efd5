"""What only the host may ask for."""

from typing import Any

from msgspec import UNSET, ValidationError, json
from msgspec.structs import asdict, replace

from tavolata import referee
from tavolata.games import RefusedError
from tavolata.kits import KITS, Kit, Party
from tavolata.table import events as e
from tavolata.table import requests as r
from tavolata.table import seating
from tavolata.table.company import Asker, Company
from tavolata.table.guests import in_game
from tavolata.table.room import CHANCE, Room


def no_game() -> RefusedError:
    return RefusedError("no_game", "No game is being played.")


def kit_named(game: str) -> Kit:
    if game not in KITS:
        raise RefusedError("no_such_game", f"The games are {' and '.join(KITS)}.")
    return KITS[game]


def order(room: Room, request: r.Order, asker: Asker) -> list[e.Event]:
    _require_lobby(room)
    if sorted(request.seats) != sorted(seat.id for seat in room.seats):
        raise RefusedError("seats_changed", "The new order must name every seat once.")
    return [e.Arranged(tuple(map(room.seat, request.seats)))]


def teams(room: Room, request: r.Teams, asker: Asker) -> list[e.Event]:
    _require_lobby(room)
    settings = replace(room.settings, teams=request.count is not None)
    return [e.Arranged(seating.in_teams(room, request.count)), e.Configured(settings)]


def add_bot(room: Room, request: r.AddBot, asker: Asker) -> list[e.Event]:
    _require_lobby(room)
    return [e.Arranged(seating.with_bot(room, room.seats, request.level))]


def configure(room: Room, request: r.Configure, asker: Asker) -> list[e.Event]:
    changes = {name: value for name, value in asdict(request).items() if name != "id" and value is not UNSET}
    if changes.keys() - {"locked"}:
        _require_no_play(room)
    if request.game is not UNSET:
        kit_named(request.game)
    for seat in (request.starter, request.honoured):
        if isinstance(seat, int):
            room.seat(seat)
    return [e.Configured(replace(room.settings, **changes))]


def set_options(room: Room, request: r.SetOptions, asker: Asker) -> list[e.Event]:
    _require_no_play(room)
    try:
        options = json.decode(request.options, type=kit_named(request.game).options_type)
    except (ValidationError, UnicodeError) as error:
        raise RefusedError("bad_options", f"These options cannot be used: {str(error)[:200]}") from None
    return [e.OptionsSet(request.game, options)]


def set_lists(room: Room, request: r.SetLists, asker: Asker) -> list[e.Event]:
    _require_no_play(room)
    try:
        lists = tuple(referee.check_lists(request.lists)) if request.lists else ()
    except referee.ListFileError as error:
        raise RefusedError(f"lists_{error.code}", str(error), **error.detail) from None
    return [e.ListsSet(lists)]


def pass_host(room: Room, request: r.PassHost, asker: Asker) -> list[e.Event]:
    return [e.HostNamed(room.person(request.person).id)]


def start(room: Room, request: r.Start, asker: Asker) -> list[e.Event]:
    _require_no_play(room)
    seats, setup = prepare(room, asker.company)
    return [e.Arranged(seats), e.GameStarted(room.settings.game, setup)]


def prepare(room: Room, company: Company) -> tuple[seating.Seats, Any]:
    """The seats and the setup of the next game. Refuses one that could not be played."""
    kit, settings = room.kit, room.settings
    seats = seating.for_next_game(room, company.connected)
    least, most = kit.rules.min_seats, kit.rules.max_seats
    if len(seats) < least:
        raise RefusedError("too_few_seats", f"This game needs at least {least} seats.", min=least)
    if len(seats) > most:
        raise RefusedError("too_many_seats", f"This game has at most {most} seats.", max=most)
    places: dict[int | None, int] = {seat.id: place for place, seat in enumerate(seats)}
    starter, honoured = places.get(settings.starter), places.get(settings.honoured)
    party = Party(seats=len(seats), shelf=room.shelf, starter=starter, honoured=honoured)
    setup = kit.setup(room.options_of(settings.game), party, CHANCE)
    kit.rules.initial(setup)
    return seats, setup


def lobby(room: Room, request: r.Lobby, asker: Asker) -> list[e.Event]:
    _require_no_play(room)
    return [e.Arranged(seating.for_next_game(room, asker.company.connected)), e.GameCleared()]


def pause(room: Room, request: r.Pause, asker: Asker) -> list[e.Event]:
    if not room.is_playing:
        raise no_game()
    return [e.Paused("host")]


def _require_lobby(room: Room) -> None:
    if room.game:
        raise in_game()


def _require_no_play(room: Room) -> None:
    if room.is_playing:
        raise in_game()
