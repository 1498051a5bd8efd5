"""What is said on one socket: the hello, the way to its table, and the rate of what follows."""

import asyncio
import hashlib
import logging
import secrets

from msgspec import json

from tavolata.games import RefusedError
from tavolata.server.limits import BURST_SECONDS, MESSAGE_UNIT_BYTES, Bucket, too_fast
from tavolata.server.venue import Venue
from tavolata.table import notices
from tavolata.table.audience import COME_BACK, STAY_AWAY, Link
from tavolata.table.codes import read_code
from tavolata.table.requests import Hello
from tavolata.table.visit import UNREADABLE, Visit, bad_message, request_id

log = logging.getLogger(__name__)

_TRY_LATER = 1013
_FOR_GOOD = ("no_such_table", "damaged", "bad_message")
_read_hello = json.Decoder(Hello).decode


def turn_away(link: Link, error: RefusedError) -> None:
    link.send(notices.refusal(error))
    link.close(STAY_AWAY if error.code in _FOR_GOOD else _TRY_LATER)


class Conversation:
    __slots__ = ("_address", "_bucket", "_code", "_early", "_entering", "_link", "_venue", "_visit")

    def __init__(self, venue: Venue, link: Link, address: str, code: str) -> None:
        venue.gate.admit_socket(address)
        self._venue, self._link, self._address, self._code = venue, link, address, code
        rate = venue.settings.messages_per_second
        self._bucket = Bucket(rate * BURST_SECONDS, rate, venue.hall.scheduler.now())
        self._visit: Visit | None = None
        self._entering: asyncio.Task[None] | None = None
        self._early: list[bytes] = []

    @property
    def has_begun(self) -> bool:
        return bool(self._visit or self._entering)

    def spend(self, size: int) -> bool:
        """Count a frame against the rate. A socket that goes on past the refusals is closed."""
        bucket, burst = self._bucket, self._venue.settings.messages_per_second * BURST_SECONDS
        is_allowed = bucket.refill(self._venue.hall.scheduler.now()) >= 1
        bucket.level -= 1 + size // MESSAGE_UNIT_BYTES
        if not is_allowed and bucket.level < -burst:
            turn_away(self._link, too_fast())
        return is_allowed

    def hear(self, data: bytes) -> None:
        if not (self.spend(len(data)) and self._venue.gate.allows_message(self._address, len(data))):
            self._link.send(notices.refusal(self._venue.gate.refused(too_fast()), request_id(data)))
        elif self._visit:
            self._visit.receive(data)
        elif self._entering:
            self._early.append(data)
        else:
            self._greet(data)

    def end(self) -> None:
        self._venue.gate.release_socket(self._address)
        if self._entering:
            self._entering.cancel()
        if self._visit:
            self._visit.leave()

    def _greet(self, data: bytes) -> None:
        try:
            token = _read_hello(data).token or secrets.token_urlsafe(24)
        except UNREADABLE as error:
            turn_away(self._link, bad_message(ValueError(f"the first must be a hello ({error})")))
            return
        self._link.send(notices.encode(notices.Welcome(token, self._venue.page.build)))
        # The token goes no further than this. It is 192 random bits, so a plain hash is as strong as a slow one.
        self._entering = asyncio.create_task(self._enter(hashlib.sha256(token.encode()).hexdigest()))

    async def _enter(self, key: str) -> None:
        gate = self._venue.gate
        try:
            gate.admit_code(self._address)
            self._visit = await self._venue.hall.enter(read_code(self._code), key, self._link)
        except RefusedError as error:
            gate.note_refusal(self._address, error)
            turn_away(self._link, error)
        except Exception:
            log.exception("entering_failed")
            self._link.close(COME_BACK)
        else:
            early, self._early, self._entering = self._early, [], None
            for data in early:
                self._visit.receive(data)
