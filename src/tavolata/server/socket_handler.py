"""The messages of one socket: the hello, the way to its table, and the rate of what follows."""

import asyncio
import logging

from msgspec import json

from tavolata.games import RefusedError
from tavolata.server.context import AppContext
from tavolata.server.limits import BURST_SECONDS, MESSAGE_UNIT_BYTES, TokenBucket
from tavolata.table.limits import MAX_WAITING_BYTES, waiting_bytes
from tavolata.table.protocol import notices
from tavolata.table.protocol.codes import fresh_token, key_of, read_code
from tavolata.table.protocol.decoding import UNREADABLE, bad_message, request_id, too_fast
from tavolata.table.protocol.requests import Hello
from tavolata.table.protocol.transport import CLOSE_FINAL, CLOSE_RECONNECT, Link, Origin, Session

log = logging.getLogger(__name__)

_TRY_LATER = 1013
_FINAL_CODES = ("no_such_table", "damaged", "bad_message")
_read_hello = json.Decoder(Hello).decode


def reject(link: Link, error: RefusedError) -> None:
    link.send(notices.refusal(error))
    link.close(CLOSE_FINAL if error.code in _FINAL_CODES else _TRY_LATER)


class SocketHandler:
    __slots__ = (
        "_bucket",
        "_code",
        "_context",
        "_early",
        "_entering",
        "_link",
        "_origin",
        "_session",
        "_unfinished",
        "address",
    )

    def __init__(self, context: AppContext, link: Link, origin: Origin, code: str) -> None:
        context.limiter.admit_socket(origin.address)
        self._context, self._link, self.address, self._code = context, link, origin.address, code
        self._origin = origin
        rate = context.settings.messages_per_second
        self._bucket = TokenBucket(rate * BURST_SECONDS, rate, context.registry.scheduler.now())
        self._session: Session | None = None
        self._entering: asyncio.Task[None] | None = None
        self._early: list[bytes] = []
        self._unfinished = 0

    @property
    def has_begun(self) -> bool:
        return bool(self._session or self._entering)

    def begin(self, key: str) -> None:
        """Go to the table as this device. Its hello does so, unless another node has heard that already."""
        self._entering = asyncio.create_task(self._enter(key))

    def spend(self, size: int) -> bool:
        """Count a frame against the rate. A socket that goes on past the refusals is closed."""
        bucket, burst = self._bucket, self._context.settings.messages_per_second * BURST_SECONDS
        is_allowed = bucket.refill(self._context.registry.scheduler.now()) >= 1
        bucket.level -= 1 + size // MESSAGE_UNIT_BYTES
        if not is_allowed and bucket.level < -burst:
            reject(self._link, too_fast())
        return is_allowed

    def on_bytes(self, size: int) -> None:
        """Count what has arrived of a message. One socket's large one may not wait beside too many of its address."""
        self._unfinished += size
        if not self._context.limiter.add_unfinished(self.address, size) and self._unfinished > MESSAGE_UNIT_BYTES:
            reject(self._link, self._context.limiter.refused(too_fast()))

    def on_nothing_unfinished(self) -> None:
        self._context.limiter.release_unfinished(self.address, self._unfinished)
        self._unfinished = 0

    def on_message(self, data: bytes) -> None:
        is_allowed = self.spend(len(data)) and self._context.limiter.allows_message(self.address, len(data))
        if not is_allowed or sum(waiting_bytes(len(early)) for early in self._early) >= MAX_WAITING_BYTES:
            self._link.send(notices.refusal(self._context.limiter.refused(too_fast()), request_id(data)))
        elif self._session:
            self._session.receive(data)
        elif self._entering:
            self._early.append(data)
        else:
            self._on_hello(data)

    def end(self) -> None:
        self.on_nothing_unfinished()
        self._context.limiter.release_socket(self.address)
        if self._entering:
            self._entering.cancel()
        if self._session:
            self._session.leave()

    def _on_hello(self, data: bytes) -> None:
        try:
            token = _read_hello(data).token or fresh_token()
        except UNREADABLE as error:
            reject(self._link, bad_message(ValueError(f"the first must be a hello ({error})")))
            return
        self._link.send(notices.encode(notices.Welcome(token, self._context.page.build)))
        # The token goes no further than this.
        self.begin(key_of(token))

    async def _enter(self, key: str) -> None:
        limiter = self._context.limiter
        try:
            limiter.admit_code(self.address)
            code = read_code(self._code)
            self._session = await self._context.registry.enter(code, key, self._link, self._origin)
        except RefusedError as error:
            limiter.note_refusal(self.address, error)
            reject(self._link, error)
        except Exception:
            log.exception("entering_failed")
            self._link.close(CLOSE_RECONNECT)
        else:
            early, self._early, self._entering = self._early, [], None
            for data in early:
                self._session.receive(data)
