"""What anybody may ask for themselves, and the host for anybody."""

from msgspec.structs import replace

from tavolata.games import RefusedError
from tavolata.table.history import events as e
from tavolata.table.limits import MAX_PEOPLE
from tavolata.table.lobby import seating
from tavolata.table.lobby.errors import in_game, not_host
from tavolata.table.lobby.names import checked_name, fresh_avatar
from tavolata.table.lobby.requester import Requester
from tavolata.table.lobby.state import Person, TableState
from tavolata.table.protocol import requests as r


def join(state: TableState, request: r.Join, requester: Requester) -> list[e.Event]:
    _require_open(state, requester)
    if len(state.people) >= MAX_PEOPLE:
        raise RefusedError("room_full", f"A table holds at most {MAX_PEOPLE} people.", max=MAX_PEOPLE)
    person, name = state.last_person + 1, checked_name(state, request.name)
    avatar = request.avatar or fresh_avatar(state)
    events: list[e.Event] = [e.Joined(person, name, avatar, not request.spectate, requester.key)]
    if state.host is None:
        events.append(e.HostNamed(person))
    if not request.spectate and state.game is None:
        events.append(e.Arranged(seating.with_newcomer(state, state.seats, person)))
    return events


def watch(state: TableState, request: r.Watch, requester: Requester) -> list[e.Event]:
    if requester.people:
        raise RefusedError("not_a_screen", "A device that somebody plays on cannot be a shared screen.")
    if requester.key in state.screens:
        return []
    _require_open(state, requester)
    return [e.ScreenAdded(requester.key)]


def edit(state: TableState, request: r.Edit, requester: Requester) -> list[e.Event]:
    person = _own_person(state, request.person, requester)
    name = person.name if request.name is None else checked_name(state, request.name, person.id)
    return [e.Edited(person.id, name, request.avatar or person.avatar, person.plays)]


def remove(state: TableState, request: r.Remove, requester: Requester) -> list[e.Event]:
    person = _own_person(state, request.person, requester).id
    events: list[e.Event] = [e.Arranged(seating.without(state, state.seats, person)), e.Left(person)]
    if person == state.host:
        others = [other for other in state.people if other != person]
        heir = max(others, key=lambda other: _rank_as_host(state, other, requester), default=None)
        events.append(e.HostNamed(heir))
    return events


def place(state: TableState, request: r.Place, requester: Requester) -> list[e.Event]:
    person, target = _own_person(state, request.person, requester), request.seat
    current = state.seat_of(person.id)
    if target is not None and not person.plays:
        _require_open(state, requester)
    edited = e.Edited(person.id, person.name, person.avatar, target is not None)
    if current and (target == current.id or (target == "new" and len(current.people) == 1)):
        return []
    if state.game and target is not None:
        # Whoever has seen one hand of this game may not see a second, unless the host has them take over.
        if current:
            raise in_game()
        if target == "new":
            return [edited]
        if not requester.is_host:
            raise not_host()
    seats = seating.without(state, state.seats, person.id)
    if target == "new":
        seats = seating.with_own_seat(state, seats, person.id)
    elif target is not None:
        seat = state.seat(target)
        if not seat.people and not requester.is_host:
            raise not_host()
        seats = seating.with_teammate(seats, seat, person.id)
    return [edited, e.Arranged(seats)]


def set_bot(state: TableState, request: r.SetBot, requester: Requester) -> list[e.Event]:
    seat = state.seat(request.seat)
    if not requester.is_host and not set(requester.people) & set(seat.people):
        raise not_host()
    if seat.people or request.level:
        return [e.Arranged(seating.changed(state.seats, replace(seat, bot=request.level)))]
    if state.game:
        raise in_game()
    return [e.Arranged(seating.dropped(state.seats, seat))]


def resume(state: TableState, request: r.Resume, requester: Requester) -> list[e.Event]:
    is_player = any(state.seat_of(person) for person in requester.people)
    if not requester.is_host and (state.paused == "host" or not is_player):
        raise not_host()
    return [e.Resumed()] if state.paused else []


def _own_person(state: TableState, person_id: int, requester: Requester) -> Person:
    person = state.person(person_id)
    if person.key != requester.key and not requester.is_host:
        raise not_host()
    return person


def _require_open(state: TableState, requester: Requester) -> None:
    if state.settings.locked and not requester.is_host:
        raise RefusedError("locked", "The host has locked this table.")


def _rank_as_host(state: TableState, person: int, requester: Requester) -> tuple[bool, bool]:
    return person in requester.presence.connected, state.seat_of(person) is not None
