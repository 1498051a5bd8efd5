"""What stands between a socket and its table, so that the socket can be kept waiting while the node has no term."""

import asyncio
from contextlib import suppress

from msgspec import json

from tavolata.cluster.pace import Pace
from tavolata.table import notices
from tavolata.table.audience import COME_BACK, Link
from tavolata.table.requests import Message, Ping
from tavolata.table.visit import UNREADABLE, Visit


class Stay:
    """The socket's `Visit` and the table's `Link`."""

    __slots__ = ("_alarms", "_all", "_link", "visit")

    def __init__(self, link: Link, stays: set["Stay"]) -> None:
        self._link, self._all = link, stays
        self._alarms: tuple[asyncio.TimerHandle, ...] = ()
        self.visit: Visit | None = None
        stays.add(self)

    @property
    def is_held(self) -> bool:
        return bool(self._alarms)

    def hold(self, pace: Pace) -> None:
        """A short break goes unannounced. After a lease the device tries again, as another node may be better off."""
        if not self.is_held:
            later = asyncio.get_running_loop().call_later
            self._alarms = later(pace.beat, self._link.send, notices.STALLED), later(pace.lease, self.dismiss)

    def dismiss(self) -> None:
        self._link.close(COME_BACK)

    def receive(self, data: str | bytes) -> None:
        if self.is_held:
            # A request is left unanswered, and so comes again. It may be saved already, so a refusal could be untrue.
            with suppress(*UNREADABLE):
                if isinstance(json.decode(data, type=Message), Ping):
                    self._link.send(notices.PONG)
        elif self.visit:
            self.visit.receive(data)

    def leave(self) -> None:
        self._all.discard(self)
        for alarm in self._alarms:
            alarm.cancel()
        if self.visit:
            self.visit.leave()

    def send(self, data: bytes) -> None:
        if not self.is_held:
            self._link.send(data)

    def close(self, code: int) -> None:
        if not self.is_held:
            self._link.close(code)
