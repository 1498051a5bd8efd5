"""One live table: the queue that people, bots and deadlines all go through."""

import logging
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec import Raw

from tavolata.games import RefusedError
from tavolata.store import Row
from tavolata.table import claims, play
from tavolata.table import events as e
from tavolata.table import notices as n
from tavolata.table import requests as r
from tavolata.table.audience import COME_BACK, Audience, Guest
from tavolata.table.bot_seats import BotSeats, Thought
from tavolata.table.company import Asker, Company, take_stock
from tavolata.table.deadline import Deadline
from tavolata.table.decide import decide
from tavolata.table.guests import not_host
from tavolata.table.journal import Journal
from tavolata.table.limits import MAX_LOG_BYTES
from tavolata.table.room import SIGNATURE, Room
from tavolata.table.scheduler import Alarm, Scheduler
from tavolata.table.views import room_view

log = logging.getLogger(__name__)

_Asked = tuple[Guest, str] | None


@dataclass(frozen=True)
class House:
    """What all the tables of a server share."""

    journal: Journal
    scheduler: Scheduler
    bot_pace: float
    forget: Callable[["Table"], None]


def storage_failing() -> RefusedError:
    return RefusedError("storage", "The game cannot be saved just now. It will go on by itself as soon as it can.")


class Table:
    """Save, then send. While an entry is on its way to the store the room is ahead of it, so everything else waits."""

    def __init__(self, code: str, room: Room, seq: int, size: int, house: House) -> None:
        self.code, self.room, self.seq, self._size, self._house = code, room, seq, size, house
        self.audience = Audience(house.scheduler)
        self.is_closed = False
        self.last_visit = house.scheduler.now()
        self._company = Company()
        self._misses = play.Misses()
        self._deadline = Deadline(house.scheduler, partial(self._do, self._time_out))
        self._bots = BotSeats(house.scheduler, house.bot_pace, partial(self._do, self._bot_moves))
        self._absence: Alarm | None = None
        self._saving: tuple[list[Any], _Asked, bool] | None = None
        self._is_stalled = False
        self._inbox: list[tuple[Callable[..., None], tuple[Any, ...]]] = []
        self._newcomers: list[Guest] = []
        self._warm_list: str | None = None

    @property
    def is_idle(self) -> bool:
        return not (self.audience.guests or self._saving)

    def enter(self, guest: Guest) -> None:
        self._newcomers.append(guest)
        if self._is_stalled:
            guest.link.send(n.STALLED)
        self._do(self._welcome, guest)

    def leave(self, guest: Guest) -> None:
        self.last_visit = self._house.scheduler.now()
        if guest in self._newcomers:
            self._newcomers.remove(guest)
        self.audience.discard(guest)
        self._do(self._refresh)

    def ask(self, guest: Guest, request: r.Request) -> None:
        if self._is_stalled and not self.room.has_done(guest.key, request.id):
            guest.link.send(n.refusal(storage_failing(), request.id))
        else:
            self._do(self._answer, guest, request)

    def close(self) -> None:
        """Leave memory. Devices reconnect, and find the table as it is stored."""
        if self.is_closed:
            return
        self.is_closed = True
        self._deadline.clear()
        self._bots.clear()
        if self._absence:
            self._absence.cancel()
        self._house.forget(self)
        for guest in (*self.audience.guests, *self._newcomers):
            guest.link.close(COME_BACK)

    def committed(self) -> None:
        assert self._saving
        (events, asked, has_room_changed), self._saving = self._saving, None
        self._is_stalled = False
        self._do(self._publish, events, asked, has_room_changed, True)
        jobs, self._inbox = deque(self._inbox), []
        while jobs and not self._saving:
            job, arguments = jobs.popleft()
            self._do(job, *arguments)
        self._inbox[:0] = jobs

    def stalled(self) -> None:
        if not self._is_stalled:
            self._is_stalled = True
            self._deadline.clear()
            for guest in (*self.audience.guests, *self._newcomers):
                guest.link.send(n.STALLED)

    def fenced(self) -> None:
        log.warning("table_fenced", extra={"table": self.code})
        self.close()

    def _do(self, job: Callable[..., None], *arguments: Any) -> None:
        if self.is_closed:
            return
        if self._saving:
            self._inbox.append((job, arguments))
            return
        try:
            job(*arguments)
        except Exception:
            # The room may be half changed. What is stored is whole, so start again from that.
            log.exception("table_failed", extra={"table": self.code})
            self.close()

    def _welcome(self, guest: Guest) -> None:
        if guest in self._newcomers:
            self._newcomers.remove(guest)
            self.audience.add(guest, self.room)
            self._refresh()

    def _refresh(self) -> None:
        self._publish([], None, True, False)

    def _answer(self, guest: Guest, request: r.Request) -> None:
        asked = guest, request.id
        try:
            if self.room.has_done(guest.key, request.id):
                self._publish([], asked, False, False)
            elif self._size > (MAX_LOG_BYTES // 2 if isinstance(request, r.SetLists) else MAX_LOG_BYTES):
                raise RefusedError("log_full", "This table has been played on for too long. Open a new one.")
            elif isinstance(request, r.Move):
                events = play.by_player(self.room, request, guest.seats, self._company)
                self._save([], events, asked, has_room_changed=self._misses.forgive(request.seat))
            else:
                self._arrange(guest, request)
        except RefusedError as error:
            guest.link.send(n.refusal(error, request.id))

    def _arrange(self, guest: Guest, request: r.Request) -> None:
        room = self.room
        asker = Asker(guest.key, room.people_on(guest.key), self._company)
        changes: list[e.Event] = []
        events: list[Any] = []
        match request:
            case r.Claim():
                guest.claim = room.person(request.person).id
            case r.Settle():
                changes = claims.settle(room, self.audience, request, asker)
            case r.End():
                if not asker.is_host:
                    raise not_host()
                events = play.by_host(room, request)
            case _:
                changes = decide(room, request, asker)
        for change in changes:
            room.evolve(change)
        if isinstance(request, r.Start):
            assert room.game
            self._misses, events = play.Misses(), room.game.match.begin()
        elif isinstance(request, r.Resume):
            self._misses.in_a_row = 0
        elif isinstance(request, r.SetBot):
            self._misses.forgive(room.seats.index(room.seat(request.seat)) if room.game else -1)
        if changes or events:
            self._save(changes, events, (guest, request.id), has_room_changed=True)
        else:
            self._publish([], (guest, request.id), True, False)

    def _bot_moves(self, thought: Thought) -> None:
        if self._bots.take(thought):
            self._save([], play.by_bot(self.room, thought.seat, thought.move, self._company))

    def _time_out(self) -> None:
        room, game = self.room, self.room.game
        if not (self._deadline.is_due and game and (wait := game.wait)):
            return
        seats = wait.seats if wait.seconds is not None else play.absent(room, wait, self._company)
        events, changes = game.match.time_out(seats), list[e.Event]()
        following = game.match.awaited
        # A clock may run out in stages: the turn is missed only when the decision is gone.
        is_missed = not wait.optional and following is not None and following.decision != wait.decision
        if is_missed and self._misses.count(room, seats):
            changes.append(e.Paused("idle"))
            room.evolve(changes[0])
        self._save(changes, events, has_room_changed=is_missed)

    def _save(
        self, changes: list[e.Event], events: list[Any], asked: _Asked = None, *, has_room_changed: bool = False
    ) -> None:
        """Both the room's changes and the game's events are applied already."""
        if events:
            self.room.absorb(events)
            changes.append(e.Played(Raw(n.encode(events))))
            has_room_changed = has_room_changed or not self.room.is_playing
        entry = e.Entry(e.VERSION, round(time.time(), 1), changes)
        if asked:
            entry.by, entry.id = asked[0].key[:SIGNATURE], asked[1]
            self.room.note(entry)
        body = n.encode(entry)
        self.seq += 1
        self._size += len(body)
        self._saving = events, asked, has_room_changed
        self._house.journal.append(Row(self.code, self.seq, entry.at, body), self)

    def _publish(self, events: list[Any], asked: _Asked, has_room_changed: bool, moved: bool) -> None:
        room, game, view = self.room, self.room.game, None
        if has_room_changed:
            before = self._company
            self._take_stock()
            moved = moved or (before.manned, before.attended) != (self._company.manned, self._company.attended)
            view = room_view(self.code, room, self._company, self._misses.by_seat, self.audience.claims(room))
        if game is None or (wait := game.wait) is None:
            self._deadline.clear()
            self._bots.clear()
            self.audience.show(self.seq, room, view, None, events, asked, moved=moved)
            return
        company = self._company
        running = company.attended and not room.paused
        abandoned = wait.seconds is None and bool(play.absent(room, wait, company))
        clock = self._deadline.follow(room.decision, wait, running=running, abandoned=abandoned)
        self.audience.show(self.seq, room, view, clock, events, asked, moved=moved)
        if game.open_list != self._warm_list and game.open_list:
            self._warm_list = game.open_list
            if not room.shelf.is_warm(game.open_list):
                self._house.scheduler.aside(partial(room.shelf.warm, game.open_list), lambda done: done.result())
        if not running:
            self._bots.clear()
        elif wait.optional and (silent := [seat for seat in wait.seats if seat not in company.manned]):
            self._save([], game.match.time_out(silent))
        else:
            self._bots.follow(room, game, wait)

    def _take_stock(self) -> None:
        self._company = take_stock(self.room, self.audience.gone_for)
        if self._absence:
            self._absence.cancel()
        seconds = self._company.changes_in
        self._absence = (
            None if seconds is None else self._house.scheduler.later(seconds, partial(self._do, self._refresh))
        )
