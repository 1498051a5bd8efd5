"""What anybody may ask for themselves, and the host for anybody."""

from msgspec.structs import replace

from tavolata.games import RefusedError
from tavolata.table.history import events as e
from tavolata.table.limits import MAX_PEOPLE
from tavolata.table.lobby import seating
from tavolata.table.lobby.errors import in_game, stand_in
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
    if state.host is None or requester.key == state.opener:
        events.append(e.HostNamed(person))
    if not request.spectate and state.game is None:
        events.append(e.Arranged(seating.with_newcomer(state, state.seats, person)))
    return events


def require_may_watch(state: TableState, requester: Requester) -> None:
    if requester.people:
        raise RefusedError("not_a_screen", "A device that somebody plays on cannot be a shared screen.")
    if requester.key in state.removed:
        raise RefusedError("removed", "The host has removed this device from the table.")
    if requester.key not in state.screens:
        _require_open(state, requester)


def edit(state: TableState, request: r.Edit, requester: Requester) -> list[e.Event]:
    person = _own_person(state, request.person, requester)
    name = person.name if request.name is None else checked_name(state, request.name, person.id)
    return [e.Edited(person.id, name, request.avatar or person.avatar, person.plays)]


def remove(state: TableState, request: r.Remove, requester: Requester) -> list[e.Event]:
    person = _own_person(state, request.person, requester).id
    left = e.Left(person, removed=person not in requester.people)
    events: list[e.Event] = [e.Arranged(seating.without(state, state.seats, person)), left]
    if person == state.host:
        others = [other for other in state.people if other != person]
        heir = max(others, key=lambda other: _rank_as_host(state, other, requester), default=None)
        events.append(e.HostNamed(heir))
    return events


def place(state: TableState, request: r.Place, requester: Requester) -> list[e.Event]:
    person, target = _own_person(state, request.person, requester), request.seat
    current = state.seat_of(person.id)
    edited = e.Edited(person.id, person.name, person.avatar, target is not None)
    if current and (target == current.id or (target == "new" and len(current.people) == 1)):
        return []
    if state.game and target is not None:
        if current:
            raise in_game()
        if target == "new":
            return [edited]
        requester.require_host()
        if state.is_playing:
            state.game.hands_seen.require_free_to_see(state.seat(target), person.key, person.id)
    seats = seating.without(state, state.seats, person.id)
    if target == "new":
        seats = seating.with_own_seat(state, seats, person.id)
    elif target is not None:
        seat = state.seat(target)
        if not seat.people:
            requester.require_host()
        if requester.is_stand_in and state.host in seat.people:
            raise stand_in()
        seats = seating.with_teammate(seats, seat, person.id)
    return [edited, e.Arranged(seats)]


def set_bot(state: TableState, request: r.SetBot, requester: Requester) -> list[e.Event]:
    seat = state.seat(request.seat)
    if set(requester.people).isdisjoint(seat.people):
        is_absent = bool(seat.people) and set(requester.presence.connected).isdisjoint(seat.people)
        requester.require_host(or_stand_in=is_absent)
    if seat.people or request.level:
        return [e.Arranged(seating.changed(state.seats, replace(seat, bot=request.level)))]
    if state.game:
        raise in_game()
    return [e.Arranged(seating.dropped(state.seats, seat))]


def resume(state: TableState, request: r.Resume, requester: Requester) -> list[e.Event]:
    is_player = any(state.seat_of(person) for person in requester.people)
    if state.paused == "host" or not is_player:
        requester.require_host(or_stand_in=True)
    return [e.Resumed()] if state.paused else []


def _own_person(state: TableState, person_id: int, requester: Requester) -> Person:
    person = state.person(person_id)
    if person.key != requester.key:
        requester.require_host()
    return person


def _require_open(state: TableState, requester: Requester) -> None:
    is_inside = bool(requester.people) or requester.key == state.opener
    if state.settings.locked and not is_inside:
        raise RefusedError("locked", "The host has locked this table.")


def _rank_as_host(state: TableState, person: int, requester: Requester) -> tuple[bool, bool]:
    return person in requester.presence.connected, state.seat_of(person) is not None
