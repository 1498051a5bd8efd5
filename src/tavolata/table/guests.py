"""What anybody may ask for themselves, and the host for anybody."""

from msgspec.structs import replace

from tavolata.games import RefusedError
from tavolata.table import events as e
from tavolata.table import requests as r
from tavolata.table import seating
from tavolata.table.company import Asker
from tavolata.table.limits import MAX_PEOPLE
from tavolata.table.names import checked_name, fresh_avatar
from tavolata.table.room import Person, Room


def not_host() -> RefusedError:
    return RefusedError("not_host", "Only the host can do that.")


def in_game() -> RefusedError:
    return RefusedError("in_game", "That has to wait until the table is back in the lobby.")


def join(room: Room, request: r.Join, asker: Asker) -> list[e.Event]:
    _require_open(room, asker)
    if len(room.people) >= MAX_PEOPLE:
        raise RefusedError("room_full", f"A table holds at most {MAX_PEOPLE} people.", max=MAX_PEOPLE)
    person, name = room.last_person + 1, checked_name(room, request.name)
    avatar = request.avatar or fresh_avatar(room)
    events: list[e.Event] = [e.Joined(person, name, avatar, not request.spectate, asker.key)]
    if room.host is None:
        events.append(e.HostNamed(person))
    if not request.spectate and room.game is None:
        events.append(e.Arranged(seating.with_newcomer(room, room.seats, person)))
    return events


def watch(room: Room, request: r.Watch, asker: Asker) -> list[e.Event]:
    if asker.people:
        raise RefusedError("not_a_screen", "A device that somebody plays on cannot be a shared screen.")
    if asker.key in room.screens:
        return []
    _require_open(room, asker)
    return [e.ScreenAdded(asker.key)]


def edit(room: Room, request: r.Edit, asker: Asker) -> list[e.Event]:
    person = _own(room, request.person, asker)
    name = person.name if request.name is None else checked_name(room, request.name, person.id)
    return [e.Edited(person.id, name, request.avatar or person.avatar, person.plays)]


def remove(room: Room, request: r.Remove, asker: Asker) -> list[e.Event]:
    person = _own(room, request.person, asker).id
    events: list[e.Event] = [e.Arranged(seating.without(room, room.seats, person)), e.Left(person)]
    if person == room.host:
        others = [other for other in room.people if other != person]
        heir = max(others, key=lambda other: _fitness(room, other, asker), default=None)
        events.append(e.HostNamed(heir))
    return events


def place(room: Room, request: r.Place, asker: Asker) -> list[e.Event]:
    person, target = _own(room, request.person, asker), request.seat
    current = room.seat_of(person.id)
    if target is not None and not person.plays:
        _require_open(room, asker)
    edited = e.Edited(person.id, person.name, person.avatar, target is not None)
    if current and (target == current.id or (target == "new" and len(current.people) == 1)):
        return []
    if room.game and target is not None:
        # Whoever has seen one hand of this game may not see a second, unless the host has them take over.
        if current:
            raise in_game()
        if target == "new":
            return [edited]
        if not asker.is_host:
            raise not_host()
    seats = seating.without(room, room.seats, person.id)
    if target == "new":
        seats = seating.with_own_seat(room, seats, person.id)
    elif target is not None:
        seat = room.seat(target)
        if not seat.people and not asker.is_host:
            raise not_host()
        seats = seating.with_teammate(seats, seat, person.id)
    return [edited, e.Arranged(seats)]


def set_bot(room: Room, request: r.SetBot, asker: Asker) -> list[e.Event]:
    seat = room.seat(request.seat)
    if not asker.is_host and not set(asker.people) & set(seat.people):
        raise not_host()
    if seat.people or request.level:
        return [e.Arranged(seating.changed(room.seats, replace(seat, bot=request.level)))]
    if room.game:
        raise in_game()
    return [e.Arranged(seating.dropped(room.seats, seat))]


def resume(room: Room, request: r.Resume, asker: Asker) -> list[e.Event]:
    is_player = any(room.seat_of(person) for person in asker.people)
    if not asker.is_host and (room.paused == "host" or not is_player):
        raise not_host()
    return [e.Resumed()] if room.paused else []


def _own(room: Room, person_id: int, asker: Asker) -> Person:
    person = room.person(person_id)
    if person.key != asker.key and not asker.is_host:
        raise not_host()
    return person


def _require_open(room: Room, asker: Asker) -> None:
    if room.settings.locked and not asker.is_host:
        raise RefusedError("locked", "The host has locked this table.")


def _fitness(room: Room, person: int, asker: Asker) -> tuple[bool, bool]:
    return person in asker.company.connected, room.seat_of(person) is not None
