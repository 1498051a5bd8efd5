"""Shares the event loop out among addresses, so that the busiest delays the others by one job at a time."""

import logging
from collections import OrderedDict, deque
from collections.abc import Callable

from tavolata.table.scheduler import Scheduler

log = logging.getLogger(__name__)

NOBODY = ""
"""The sender of what no address is known to have caused: handshakes, arrivals, bots and clocks."""
_SLICE_SECONDS = 0.005


class FairQueue:
    """Runs one job of each sender in rotation, and lets the loop see to its sockets after every slice of time."""

    def __init__(self, scheduler: Scheduler) -> None:
        self.sender = NOBODY
        """Whose job is running. What follows from that job is theirs too."""
        self._scheduler = scheduler
        self._jobs = OrderedDict[str, deque[Callable[[], None]]]()
        self._is_busy = False
        self._spent = 0.0

    def add(self, sender: str, job: Callable[[], None]) -> None:
        """With nothing else to do, it runs at once."""
        if sender not in self._jobs:
            self._jobs[sender] = deque()
        self._jobs[sender].append(job)
        if not self._is_busy:
            self._drain()

    def _drain(self) -> None:
        self._is_busy = True
        start = self._scheduler.now() - self._spent
        while self._jobs and self._spent < _SLICE_SECONDS:
            self._run_next()
            self._spent = self._scheduler.now() - start
        if self._jobs:
            self._spent = 0
            self._scheduler.later(0, self._drain)
        else:
            self._is_busy = False

    def _run_next(self) -> None:
        sender = self.sender = next(iter(self._jobs))
        jobs = self._jobs[sender]
        try:
            jobs.popleft()()
        except Exception:
            log.exception("job_failed")
        self.sender = NOBODY
        if jobs:
            self._jobs.move_to_end(sender)
        else:
            del self._jobs[sender]
