"""The devices that are waiting to carry on as somebody, or to be a screen. None of this is stored."""

from collections.abc import Callable
from itertools import count

from msgspec import Struct

from tavolata.games import RefusedError
from tavolata.table.history import events as e
from tavolata.table.limits import CLAIM_SECONDS, MAX_VISITORS, WRONG_RETURN_CODES
from tavolata.table.live.broadcaster import Broadcaster, Connection
from tavolata.table.lobby import claims
from tavolata.table.lobby.player_commands import require_may_watch
from tavolata.table.lobby.requester import Requester
from tavolata.table.lobby.state import TableState
from tavolata.table.protocol import notices as n
from tavolata.table.protocol import requests as r
from tavolata.table.protocol.codes import is_same_code
from tavolata.table.scheduler import Scheduler, Timer


class Claim(Struct, gc=False):
    id: int
    key: str
    person: int | None
    """None for a screen."""
    is_denied: bool = False
    """It is then kept only until its device can be told."""
    expiry: Timer | None = None


class Claims:
    """One for each device."""

    __slots__ = ("_broadcaster", "_by_key", "_ids", "_on_expiry", "_scheduler", "_state", "_wrong_at")

    def __init__(
        self, state: TableState, broadcaster: Broadcaster, scheduler: Scheduler, on_expiry: Callable[[], None]
    ) -> None:
        self._state, self._broadcaster = state, broadcaster
        self._scheduler, self._on_expiry = scheduler, on_expiry
        self._by_key: dict[str, Claim] = {}
        self._ids = count(1)
        self._wrong_at: list[float] = []

    def claim(self, request: r.Claim, connection: Connection) -> list[e.Event]:
        person, key = self._state.person(request.person), connection.key
        if person.key == key:
            return []
        claims.require_free_to_take(self._state, person.id, key)
        if request.code is not None:
            self._check_code(person.id, request.code)
        elif not self._is_host_at_the_server(person.id, connection):
            self._open(key, person.id)
            return []
        self._close(key)
        return claims.granted(self._state, person.id, key)

    def watch(self, requester: Requester) -> list[e.Event]:
        require_may_watch(self._state, requester)
        if requester.key in self._state.screens:
            return []
        if not self._state.screens_need_approval:
            return claims.granted(self._state, None, requester.key)
        self._open(requester.key, None)
        return []

    def settle(self, request: r.Settle, requester: Requester) -> list[e.Event]:
        claim = next((claim for claim in self.pending if claim.id == request.claim), None)
        if claim is None:
            raise RefusedError("no_such_claim", "Nobody is asking for that seat any more.")
        claims.require_may_settle(self._state, requester, claim.person, claim.key, approve=request.approve)
        events = claims.granted(self._state, claim.person, claim.key) if request.approve else []
        if request.approve or claim.key == requester.key:
            self._close(claim.key)
        else:
            claim.is_denied = True
        return events

    @property
    def pending(self) -> list[Claim]:
        return [claim for claim in self._by_key.values() if not claim.is_denied]

    def refresh(self) -> None:
        """Drop the claims that have lost their point, and time those whose device has gone."""
        for claim in list(self._by_key.values()):
            if self._is_moot(claim):
                self._close(claim.key)
            elif self._broadcaster.of_device(claim.key):
                _stop_timing(claim)
            elif claim.expiry is None:
                self._start_timing(claim)

    def tell_denied(self) -> None:
        for claim in [claim for claim in self._by_key.values() if claim.is_denied]:
            for connection in self._broadcaster.of_device(claim.key):
                connection.link.send(n.refusal(RefusedError("claim_denied", "The seat was not given to you.")))
                self._close(claim.key)

    def clear(self) -> None:
        for key in list(self._by_key):
            self._close(key)

    def _open(self, key: str, person: int | None) -> None:
        if any((claim.key, claim.person) == (key, person) for claim in self.pending):
            return
        self._close(key)
        if len(self._by_key) >= MAX_VISITORS:
            self._close(min(self._by_key.values(), key=lambda claim: claim.expiry is None).key)
        self._by_key[key] = Claim(next(self._ids), key, person)

    def _close(self, key: str) -> None:
        if claim := self._by_key.pop(key, None):
            _stop_timing(claim)

    def _start_timing(self, claim: Claim) -> None:
        def expire() -> None:
            self._close(claim.key)
            self._on_expiry()

        claim.expiry = self._scheduler.later(CLAIM_SECONDS, expire)

    def _is_moot(self, claim: Claim) -> bool:
        if claim.person is None:
            return bool(self._state.people_on(claim.key))
        person = self._state.people.get(claim.person)
        return person is None or person.key == claim.key

    def _check_code(self, person: int, typed: str) -> None:
        """Tokens are free, so wrong codes count against the table. Past the limit a right one is refused too."""
        now, code = self._scheduler.now(), self._state.return_code
        self._wrong_at = [moment for moment in self._wrong_at if now - moment < 60]
        if len(self._wrong_at) >= WRONG_RETURN_CODES:
            raise RefusedError("too_many_wrong_codes", "Too many wrong codes were tried. Wait a minute and try again.")
        if not (person == self._state.host and code and is_same_code(typed, code)):
            self._wrong_at.append(now)
            raise RefusedError("wrong_return_code", "That is not the host's return code.")

    def _is_host_at_the_server(self, person: int, connection: Connection) -> bool:
        """The server's own machine vouches for an absent host, unless somebody else is playing on it."""
        state, broadcaster = self._state, self._broadcaster
        if not connection.is_local or person != state.host or broadcaster.of_device(state.people[person].key):
            return False
        return not any(other.is_local and state.people_on(other.key) for other in broadcaster.connections)


def _stop_timing(claim: Claim) -> None:
    if claim.expiry:
        claim.expiry.cancel()
        claim.expiry = None
