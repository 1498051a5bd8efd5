"""What only the host may ask for."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import UNSET, DecodeError, Raw, Struct, json
from msgspec.structs import asdict, replace

from tavolata import referee
from tavolata.games import RefusedError
from tavolata.kits import KITS, GameContext, GameKit
from tavolata.table.history import events as e
from tavolata.table.lobby import seating
from tavolata.table.lobby.errors import in_game, no_game
from tavolata.table.lobby.names import without_rude_names
from tavolata.table.lobby.requester import Presence, Requester
from tavolata.table.lobby.state import TableState, is_for_family
from tavolata.table.protocol import requests as r


def kit_named(game: str) -> GameKit:
    if game not in KITS:
        raise RefusedError("no_such_game", f"The games are {' and '.join(KITS)}.")
    return KITS[game]


def order(state: TableState, request: r.Order, requester: Requester) -> list[e.Event]:
    _require_lobby(state)
    if sorted(request.seats) != sorted(seat.id for seat in state.seats):
        raise RefusedError("seats_changed", "The new order must name every seat once.")
    return [e.Arranged(tuple(map(state.seat, request.seats)))]


def teams(state: TableState, request: r.Teams, requester: Requester) -> list[e.Event]:
    _require_lobby(state)
    settings = replace(state.settings, teams=request.count is not None)
    return [e.Arranged(seating.in_teams(state, request.count)), e.Configured(settings)]


def add_bot(state: TableState, request: r.AddBot, requester: Requester) -> list[e.Event]:
    _require_lobby(state)
    return [e.Arranged(seating.with_bot(state, state.seats, request.level))]


def set_pace(state: TableState, request: r.SetPace, requester: Requester) -> list[e.Event]:
    return [e.PaceSet(state.seat(request.seat).id, request.pace)]


def set_clock(state: TableState, request: r.SetClock, requester: Requester) -> list[e.Event]:
    if not state.is_playing:
        raise no_game()
    return [e.ClockSet(request.speed)]


def configure(state: TableState, request: r.Configure, requester: Requester) -> list[e.Event]:
    changes = {name: value for name, value in asdict(request).items() if name != "id" and value is not UNSET}
    if changes.keys() - {"locked"}:
        _require_no_play(state)
    if request.game is not UNSET:
        kit_named(request.game)
    for seat in (request.starter, request.honoured):
        if isinstance(seat, int):
            state.seat(seat)
    settings = replace(state.settings, **changes)
    return [e.Configured(settings), *_renamed(state, state.options_of(settings.game))]


def set_options(state: TableState, request: r.SetOptions, requester: Requester) -> list[e.Event]:
    _require_no_play(state)
    options = read_options(request.game, request.options)
    renamed = _renamed(state, options) if request.game == state.settings.game else []
    return [e.OptionsSet(request.game, options), *renamed]


def read_options(game: str, options: Raw) -> Struct:
    try:
        return json.decode(options, type=kit_named(game).options_type)
    except (DecodeError, UnicodeError) as error:
        raise RefusedError("bad_options", f"These options cannot be used: {str(error)[:200]}") from None


def _renamed(state: TableState, options: Struct) -> list[e.Event]:
    return without_rude_names(state) if is_for_family(options) else []


def precheck_lists(state: TableState, request: r.SetLists, requester: Requester) -> None:
    """The refusals of `set_lists` that take no time to find."""
    requester.require_host()
    _require_no_play(state)
    with _list_refusals():
        referee.check_counts(request.lists)


def set_lists(state: TableState, request: r.SetLists, requester: Requester) -> list[e.Event]:
    """It reads every answer, so a live table calls it in a thread."""
    _require_no_play(state)
    with _list_refusals():
        return [e.ListsSet(tuple(referee.check_lists(request.lists)))]


@contextmanager
def _list_refusals() -> Iterator[None]:
    try:
        yield
    except referee.ListFileError as error:
        raise RefusedError(f"lists_{error.code}", str(error), **error.detail) from None


def set_words(state: TableState, request: r.SetWords, requester: Requester) -> list[e.Event]:
    _require_no_play(state)
    return [e.WordsSet(request.words)]


def pass_host(state: TableState, request: r.PassHost, requester: Requester) -> list[e.Event]:
    person = state.person(request.person)
    if person.id not in requester.presence.connected:
        raise RefusedError("person_away", f"{person.name} is not connected.", name=person.name)
    return [e.HostNamed(person.id)]


def remove_screen(state: TableState, request: r.RemoveScreen, requester: Requester) -> list[e.Event]:
    for key, screen in state.screens.items():
        if screen == request.screen:
            return [e.ScreenRemoved(key)]
    raise RefusedError("no_such_screen", "That screen is not at this table.")


def start(state: TableState, request: r.Start, requester: Requester) -> list[e.Event]:
    _require_no_play(state)
    seats, setup = prepare(state, requester.presence)
    game = state.settings.game
    if game not in state.setups:
        return [e.Arranged(seats), e.GameStarted(game, setup)]
    before = asdict(state.setups[game])
    changes = {name: value for name, value in asdict(setup).items() if value != before[name]}
    return [e.Arranged(seats), e.GameStarted(game, changes, as_before=True)]


def prepare(state: TableState, presence: Presence) -> tuple[seating.Seats, Any]:
    """The seats and the setup of the next game. Refuses one that could not be played."""
    kit, settings = state.kit, state.settings
    seats = seating.for_next_game(state, presence.connected)
    least, most = kit.rules.min_seats, kit.rules.max_seats
    if len(seats) < least:
        raise RefusedError("too_few_seats", f"This game needs at least {least} seats.", min=least)
    if len(seats) > most:
        raise RefusedError("too_many_seats", f"This game has at most {most} seats.", max=most)
    places: dict[int | None, int] = {seat.id: place for place, seat in enumerate(seats)}
    starter, honoured = places.get(settings.starter), places.get(settings.honoured)
    context = GameContext(
        seats=len(seats),
        resources=state.resources[settings.game],
        starter=starter,
        honoured=honoured,
        paces=state.paces.of_all(seats),
    )
    setup = kit.setup(state.options_of(settings.game), context, state.rng)
    kit.rules.initial(setup)
    return seats, setup


def lobby(state: TableState, request: r.Lobby, requester: Requester) -> list[e.Event]:
    _require_no_play(state)
    return [e.Arranged(seating.for_next_game(state, requester.presence.connected)), e.GameCleared()]


def pause(state: TableState, request: r.Pause, requester: Requester) -> list[e.Event]:
    if not state.is_playing:
        raise no_game()
    return [e.Paused("host", requester.presence.host)]


def _require_lobby(state: TableState) -> None:
    if state.game:
        raise in_game()


def _require_no_play(state: TableState) -> None:
    if state.is_playing:
        raise in_game()
