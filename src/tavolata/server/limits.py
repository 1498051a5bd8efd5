"""How much one socket or one address may ask of the server."""

from collections import Counter
from collections.abc import Callable

from tavolata.games import RefusedError
from tavolata.settings import Settings
from tavolata.table.protocol.decoding import too_fast

MAX_MESSAGE_BYTES = 1024 * 1024
MESSAGE_UNIT_BYTES = 16 * 1024
"""A message counts once more against the rate for each this many bytes."""
MAX_OUTBOX_BYTES = 256 * 1024
MAX_UNFINISHED_BYTES = 8 * MAX_MESSAGE_BYTES
"""Of one address's large messages that have begun to arrive."""
BURST_SECONDS = 4
_CONNECTIONS_PER_SOCKET = 2
"""An address may hold this many HTTP connections for each socket that it may."""
_HEAVY_PER_MINUTE = 120
_LOOKUPS_PER_MINUTE = 600
"""A quick player of the daily list asks about twenty times a minute."""
_BUSY_SOCKETS = 30
"""One address may send as much as this many sockets at their full rate."""
_PRUNE_ABOVE = 10_000


class TokenBucket:
    __slots__ = ("_at", "_burst", "_rate", "level")

    def __init__(self, burst: float, per_second: float, now: float) -> None:
        self._burst, self._rate, self._at = burst, per_second, now
        self.level = burst

    def refill(self, now: float) -> float:
        self.level, self._at = min(self._burst, self.level + (now - self._at) * self._rate), now
        return self.level


class _Quota:
    """So many in a period for each address, all at once if it likes."""

    def __init__(self, count: int, seconds: float, now: Callable[[], float]) -> None:
        self._count, self._rate, self._now = count, count / seconds, now
        self._buckets: dict[str, TokenBucket] = {}
        self._prune_above = _PRUNE_ABOVE

    def is_spent(self, address: str) -> bool:
        return address in self._buckets and self._buckets[address].refill(self._now()) < 1

    def take(self, address: str) -> bool:
        now = self._now()
        bucket = self._buckets.get(address) or self._add(address, now)
        if bucket.refill(now) < 1:
            return False
        bucket.level -= 1
        return True

    def _add(self, address: str, now: float) -> TokenBucket:
        if len(self._buckets) > self._prune_above:
            self._buckets = {key: bucket for key, bucket in self._buckets.items() if bucket.refill(now) < self._count}
            self._prune_above = max(_PRUNE_ABOVE, 2 * len(self._buckets))
        return self._buckets.setdefault(address, TokenBucket(self._count, self._rate, now))


class RateLimiter:
    """Each `admit` raises `RefusedError` past its limit."""

    def __init__(self, settings: Settings, now: Callable[[], float]) -> None:
        self._settings = settings
        self._sockets = Counter[str]()
        self._connections = Counter[str]()
        self._unfinished = Counter[str]()
        self.sockets = 0
        self.refusals = Counter[str]()
        self._arrivals = _Quota(2 * settings.sockets_per_address, 60, now)
        self._tables = _Quota(settings.tables_per_hour, 3600, now)
        self._wrong_codes = _Quota(settings.wrong_codes_per_minute, 60, now)
        self._heavy = _Quota(_HEAVY_PER_MINUTE, 60, now)
        self._lookups = _Quota(_LOOKUPS_PER_MINUTE, 60, now)
        self._messages = _Quota(_BUSY_SOCKETS * settings.messages_per_second * BURST_SECONDS, BURST_SECONDS, now)

    def admit_socket(self, address: str) -> None:
        if self.sockets >= self._settings.max_sockets or self._sockets[address] >= self._settings.sockets_per_address:
            raise self.refused(RefusedError("too_many_sockets", "Too many devices are connected. Try again later."))
        if not self._arrivals.take(address):
            raise self.refused(too_fast())
        self._sockets[address] += 1
        self.sockets += 1

    def release_socket(self, address: str) -> None:
        self.sockets -= 1
        _subtract(self._sockets, address, 1)

    def add_connection(self, address: str) -> bool:
        """Counts an HTTP connection until it is released. False if it is one too many."""
        self._connections[address] += 1
        return self._connections[address] <= _CONNECTIONS_PER_SOCKET * self._settings.sockets_per_address

    def release_connection(self, address: str) -> None:
        _subtract(self._connections, address, 1)

    def add_unfinished(self, address: str, size: int) -> bool:
        """Counts part of a message until it is released. False if it is too much."""
        self._unfinished[address] += size
        return self._unfinished[address] <= MAX_UNFINISHED_BYTES

    def release_unfinished(self, address: str, size: int) -> None:
        _subtract(self._unfinished, address, size)

    def allows_message(self, address: str, size: int) -> bool:
        return self._messages.take(address) and (size < MESSAGE_UNIT_BYTES or self._heavy.take(address))

    def admit_table(self, address: str) -> None:
        if not self._tables.take(address):
            message = "Too many tables were opened from this address. Try again in a few minutes."
            raise self.refused(RefusedError("too_many_new_tables", message))

    def admit_heavy(self, address: str) -> None:
        """Uploads, exports and replays."""
        if not self._heavy.take(address):
            raise self.refused(too_fast())

    def admit_lookup(self, address: str) -> None:
        """Verdicts, examples and daily lists."""
        if not self._lookups.take(address):
            raise self.refused(too_fast())

    def admit_code(self, address: str) -> None:
        """Right codes are refused too, or the refusal itself would tell a guesser which were wrong."""
        if self._wrong_codes.is_spent(address):
            message = "Too many wrong codes came from this address. Wait a minute and try again."
            raise self.refused(RefusedError("too_many_wrong_codes", message))

    def note_refusal(self, address: str, error: RefusedError) -> None:
        if error.code == "no_such_table":
            self._wrong_codes.take(address)

    def refused(self, error: RefusedError) -> RefusedError:
        self.refusals[error.code] += 1
        return error


def _subtract(counts: Counter[str], address: str, amount: int) -> None:
    counts[address] -= amount
    if not counts[address]:
        del counts[address]
