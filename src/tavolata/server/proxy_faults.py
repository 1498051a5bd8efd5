"""What a badly set proxy does to requests, named in the log for whoever can mend it."""

import logging
from collections.abc import Callable

from tavolata.games import RefusedError

log = logging.getLogger(__name__)

_QUIET_SECONDS = 60
_MOST_QUOTED = 260
_PASS_HOST = "A proxy must pass the Host header whole, with its port, or Tavolata be given --public-url."
_PASS_UPGRADE = "A proxy must pass the Upgrade and Connection headers, over HTTP/1.1."


def no_upgrade() -> RefusedError:
    return RefusedError("no_upgrade", f"This address takes a WebSocket. {_PASS_UPGRADE}")


class ProxyFaults:
    """Phones keep trying, so each fault is logged at most once a minute."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._quiet_until: dict[str, float] = {}

    def bad_origin(self, origin: str, host: str) -> RefusedError:
        self._warn("origin_refused", origin=origin[:_MOST_QUOTED], host=host[:_MOST_QUOTED], mend=_PASS_HOST)
        return RefusedError("bad_origin", f"Only Tavolata's own pages may ask this. If this is one: {_PASS_HOST}")

    def note_dropped_upgrade(self) -> None:
        self._warn("upgrade_dropped", mend=_PASS_UPGRADE)

    def _warn(self, event: str, **facts: str) -> None:
        now = self._now()
        if now >= self._quiet_until.get(event, now):
            self._quiet_until[event] = now + _QUIET_SECONDS
            log.warning(event, extra=facts)
