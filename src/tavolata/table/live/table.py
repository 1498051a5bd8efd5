"""One live table: the queue that people, bots and deadlines all go through."""

import logging
import time
from asyncio import Future
from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import Raw

from tavolata.games import RefusedError
from tavolata.store import DamagedError, Row
from tavolata.table.history import events as e
from tavolata.table.history.log_reader import damaged
from tavolata.table.live import log_space, moves
from tavolata.table.live.bot_reactions import BotReactions
from tavolata.table.live.bots import BotMove, BotRunner
from tavolata.table.live.broadcaster import Broadcaster, Change, Connection
from tavolata.table.live.claims import Claims
from tavolata.table.live.clock import TableClock
from tavolata.table.live.inbox import Inbox
from tavolata.table.live.list_work import Then, Work
from tavolata.table.live.missed_turns import MissedTurns
from tavolata.table.live.presence import presence_of
from tavolata.table.live.requests import RequestHandler
from tavolata.table.live.room_view import room_view
from tavolata.table.live.services import TableServices
from tavolata.table.live.time_outs import time_out
from tavolata.table.lobby.decide import decide
from tavolata.table.lobby.host_commands import precheck_lists
from tavolata.table.lobby.requester import Presence, Requester
from tavolata.table.lobby.state import KEY_PREFIX, TableState, bytes_for
from tavolata.table.protocol import notices as n
from tavolata.table.protocol import requests as r
from tavolata.table.protocol.transport import CLOSE_FINAL, CLOSE_RECONNECT
from tavolata.table.scheduler import Timer

log = logging.getLogger(__name__)


class LiveTable:
    """Save, then send. While an entry is on its way to the store the state is ahead of it, so everything else waits."""

    def __init__(self, code: str, state: TableState, services: TableServices, *, seq: int, log_bytes: int) -> None:
        scheduler = services.scheduler
        self.code, self.state, self.seq = code, state, seq
        self.broadcaster = Broadcaster(scheduler)
        self.is_closed = False
        self.last_used = scheduler.now()
        self._services = services
        self._log_bytes = log_bytes
        self._inbox = Inbox(services.fair_queue, self._fail)
        self._presence = Presence()
        self._presence_timer: Timer | None = None
        self._claims = Claims(state, self.broadcaster, scheduler, partial(self._inbox.add, self._on_presence_change))
        self._question: tuple[int, str] | None = None
        """The last decision for which the long gone were skipped."""
        self._missed_turns = MissedTurns()
        self._clock = TableClock(
            state, scheduler, partial(self._inbox.add, self._on_deadline), partial(self._inbox.add, self._show_clock)
        )
        admit_lists = partial(services.list_memory.admit_lists, self)
        self._requests = RequestHandler(state, self._claims, self._clock, self._missed_turns, admit_lists)
        self._bots = BotRunner(scheduler, services.randomness.bots, services.bot_pace, self._submit_bot_move)
        self._bot_reactions = BotReactions(scheduler, services.randomness.reactions, self.broadcaster)
        self._saving: Change | None = None
        self.is_stalled = False
        self._joining: list[Connection] = []
        self._work_bytes: int | None = None
        """The size of the lists that are being checked or indexed. Everything else waits for that too."""
        self._load_resources(then=lambda: None)

    @property
    def is_idle(self) -> bool:
        is_busy = self._saving or self._work_bytes is not None or self._inbox
        return not (self.broadcaster.connections or is_busy)

    @property
    def list_bytes(self) -> int:
        return max(self.state.upload_bytes, self._work_bytes or 0) + self.state.word_bytes

    def enter(self, connection: Connection) -> None:
        self._joining.append(connection)
        if self.is_stalled:
            connection.link.send(n.STALLED)
        self.submit(connection, partial(self._on_enter, connection), 0)

    def leave(self, connection: Connection) -> None:
        self.last_used = self._services.scheduler.now()
        if connection in self._joining:
            self._joining.remove(connection)
        self.broadcaster.discard(connection)
        self._inbox.drop(connection)
        self._inbox.add(self._on_presence_change)

    def submit(self, connection: Connection, job: Callable[[], None], size: int) -> bool:
        """Run a socket's job in its turn, unless the socket closes first. False if it has too much waiting."""
        return self._inbox.offer(connection, job, size)

    def close(self, code: int = CLOSE_RECONNECT) -> None:
        """Leave memory. Devices reconnect, and find the table as it is stored."""
        if self.is_closed:
            return
        self.is_closed = True
        self._inbox.close()
        self._clock.clear()
        self._bots.clear()
        self._claims.clear()
        if self._presence_timer:
            self._presence_timer.cancel()
        self._services.on_close(self.code)
        # A table is full of cycles, so its lists would stay until the next full collection.
        self.state.evolve(e.ListsSet(()))
        self.state.evolve(e.WordsSet(()))
        for connection in (*self.broadcaster.connections, *self._joining):
            connection.link.close(code)

    def committed(self) -> None:
        change, self._saving = self._saving, None
        self.is_stalled = False
        assert change
        self._inbox.release(partial(self._on_saved, change))

    def stalled(self) -> None:
        if not self.is_stalled:
            self.is_stalled = True
            self._clock.clear()
            for connection in (*self.broadcaster.connections, *self._joining):
                connection.link.send(n.STALLED)

    def fenced(self) -> None:
        log.warning("table_fenced", extra={"table": self.code})
        self.close()

    def damaged(self, error: DamagedError) -> None:
        log.error("table_damaged", extra={"table": self.code, "cause": str(error)})
        for connection in (*self.broadcaster.connections, *self._joining):
            connection.link.send(n.refusal(damaged(str(error))))
        self.close(CLOSE_FINAL)

    def _submit_bot_move(self, bot_move: BotMove) -> None:
        self._inbox.add(partial(self._on_bot_move, bot_move))

    def _fail(self) -> None:
        """The state may be half changed. What is stored is whole, so start again from that."""
        log.exception("table_failed", extra={"table": self.code})
        self.close()

    def _wait_for(self, size: int, work: Work, then: Then) -> None:
        def resume(done: "Future[Any]") -> None:
            self._work_bytes = None
            self._inbox.release(partial(then, done))

        self._work_bytes = size
        self._inbox.hold()
        self._services.list_worker.add(size, lambda: None if self.is_closed else work(), resume)

    def _load_resources(self, then: Callable[[], None]) -> None:
        def loaded(done: "Future[None]") -> None:
            done.result()
            then()

        game = self.state.game
        if game and game.wait and (size := game.resources.backlog):
            self._wait_for(size, game.resources.load, loaded)
        else:
            then()

    def _on_saved(self, change: Change) -> None:
        if change.starts_game:
            self._load_resources(then=partial(self._after_change, change))
        else:
            self._after_change(change)

    def _on_set_lists(self, connection: Connection, request: r.SetLists) -> None:
        def checked(done: "Future[list[e.Event]]") -> None:
            try:
                (event,) = done.result()
            except RefusedError as error:
                connection.link.send(n.refusal(error, request.id))
            else:
                self.state.evolve(event)
                self._save(Change(table_events=[event], sender=connection, request_id=request.id, room_changed=True))

        requester = Requester(connection.key, self.state.people_on(connection.key), self._presence)
        precheck_lists(self.state, request, requester)
        size = bytes_for(request.lists)
        self._services.list_memory.admit_lists(self, size + self.state.word_bytes)
        self._wait_for(size, partial(decide, self.state, request, requester), checked)

    def _on_enter(self, connection: Connection) -> None:
        if connection in self._joining:
            self._joining.remove(connection)
            self.broadcaster.add(connection, self.state)
            self._on_presence_change()

    def _on_presence_change(self) -> None:
        self._after_change(Change(room_changed=True))

    def on_request(self, connection: Connection, request: r.Request) -> None:
        """Only for a job that was given to `submit`."""
        if self.state.has_done(connection.key, request.id):
            self._after_change(Change(sender=connection, request_id=request.id))
            return
        try:
            log_space.require_space(request, self._log_bytes, self._services.health)
            if isinstance(request, r.SetLists):
                self._on_set_lists(connection, request)
                return
            is_log_full = log_space.is_full(self._log_bytes)
            change = self._requests.apply(connection, request, self._presence, is_log_full=is_log_full)
        except RefusedError as error:
            connection.link.send(n.refusal(error, request.id))
            return
        if change.events or change.table_events:
            self._save(change)
        else:
            self._after_change(change)

    def _on_bot_move(self, bot_move: BotMove) -> None:
        if self._bots.take(bot_move):
            self._save(Change(events=moves.by_bot(self.state, bot_move.seat, bot_move.move, self._presence)))

    def _on_deadline(self) -> None:
        if seats := self._clock.take_late(self._presence):
            self._save(time_out(self.state, seats, self._presence, self._missed_turns))
        else:
            self._after_change(Change())

    def on_curtain(self, connection: Connection, message: r.Curtain) -> None:
        """Only for a job that was given to `submit`."""
        if self._clock.move_curtain(message, connection.seats):
            self._show_clock()

    def on_loudspeaker(self, connection: Connection, message: r.Loudspeaker) -> None:
        """Only for a job that was given to `submit`."""
        if connection.key in self.state.screens and message != connection.loudspeaker:
            connection.loudspeaker = message
            self._on_presence_change()

    def _show_clock(self) -> None:
        self._after_change(Change(for_everybody=True))

    def _save(self, change: Change) -> None:
        """Both the table's events and the game's are applied already."""
        entry = e.Entry(e.VERSION, round(time.time(), 1), list(change.table_events))
        if change.events:
            votes = self.state.latest_votes
            self.state.record_game_events(change.events)
            entry.events.append(e.Played(Raw(n.encode(change.events)), change.timed_out))
            change.room_changed |= not self.state.is_playing or self.state.latest_votes != votes
        if change.sender and change.request_id:
            entry.by, entry.id = change.sender.key[:KEY_PREFIX], change.request_id
            self.state.remember_request(entry)
        body = n.encode(entry)
        self.seq += 1
        self._log_bytes += len(body)
        change.for_everybody = True
        self._saving = change
        self._inbox.hold()
        self._services.log_writer.append(Row(self.code, self.seq, entry.at, body), self)

    def _after_change(self, change: Change) -> None:
        """All that follows from a change that is saved, or that needs no saving."""
        view, claim_ids = None, {}
        if change.room_changed:
            change.for_everybody |= self._update_presence()
            self._claims.refresh()
            missed = self._missed_turns.by_seat
            view = room_view(self.code, self.state, self._presence, missed, self._claims.pending, self.broadcaster)
            claim_ids = {claim.key: claim.id for claim in self._claims.pending}
        is_running = self._presence.is_attended and not self.state.paused
        clock = self._clock.follow(self._presence, is_running=is_running)
        self.broadcaster.broadcast(self.seq, self.state, change, view, clock, claim_ids)
        self._bot_reactions.follow(self.state, change.events)
        self._claims.tell_denied()
        self._preload()
        self._start_automatic_moves(is_running=is_running)

    def _update_presence(self) -> bool:
        """Returns whether the change is one that the game's clock depends on."""
        before = self._presence
        now = self._presence = presence_of(self.state, self.broadcaster.seconds_offline)
        if self._presence_timer:
            self._presence_timer.cancel()
        if now.changes_in is not None:
            recheck = partial(self._inbox.add, self._on_presence_change)
            self._presence_timer = self._services.scheduler.later(now.changes_in, recheck)
        return before.human_seats != now.human_seats or before.is_attended != now.is_attended

    def _preload(self) -> None:
        state = self.state
        resources = state.game.resources if state.game and state.game.wait else state.resources[state.settings.game]
        if job := resources.next_preload():
            self._services.scheduler.in_thread(job, lambda done: done.result())

    def _start_automatic_moves(self, *, is_running: bool) -> None:
        """Set the bots thinking. Where silence is a fair answer, nobody waits for a bot or the long gone."""
        game = self.state.game
        if game is None or game.wait is None or not is_running:
            self._bots.clear()
            return
        wait = game.wait
        question, before = (self.state.decision, wait.kind), self._question
        self._question = question
        if silent := moves.silent(self.state, wait, self._presence, is_new=question != before):
            self._save(Change(events=game.match.time_out(silent)))
        else:
            self._bots.follow(self.state, game, wait)
