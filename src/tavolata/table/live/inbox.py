"""What waits at one table. Its jobs run one at a time, in order, each when the fair queue comes to its sender."""

from collections import deque
from collections.abc import Callable

from msgspec import Struct

from tavolata.table.fair_queue import NOBODY, FairQueue
from tavolata.table.limits import MAX_WAITING_BYTES, waiting_bytes
from tavolata.table.live.broadcaster import Connection

Action = Callable[[], None]


class _Job(Struct):
    action: Action
    sender: str
    connection: Connection | None = None
    size: int = 0


class Inbox:
    __slots__ = ("_held_by", "_is_closed", "_is_queued", "_jobs", "_on_failure", "_queue")

    def __init__(self, queue: FairQueue, on_failure: Action) -> None:
        """`on_failure` is called while a job's exception is being handled."""
        self._queue, self._on_failure = queue, on_failure
        self._jobs = deque[_Job]()
        self._held_by: str | None = None
        self._is_queued = self._is_closed = False

    def __len__(self) -> int:
        return len(self._jobs)

    def add(self, action: Action) -> None:
        """A job of the table's own. One that is waiting already is not added again."""
        if all(job.action != action for job in self._jobs):
            self._append(_Job(action, self._queue.sender))

    def offer(self, connection: Connection, action: Action, size: int) -> bool:
        """A job for a socket's message of this size. False if the socket has too much waiting."""
        if self._queue.sender != NOBODY and self._is_free:
            # It is the sender's turn already, since their message is being read.
            self._is_queued = True
            self._run(action)
            return True
        if connection.waiting_bytes >= MAX_WAITING_BYTES:
            return False
        job = _Job(action, self._queue.sender, connection, waiting_bytes(size))
        connection.waiting_bytes += job.size
        self._append(job)
        return True

    def drop(self, connection: Connection) -> None:
        if connection.waiting_bytes:
            self._jobs = deque(job for job in self._jobs if job.connection is not connection)
            connection.waiting_bytes = 0

    def close(self) -> None:
        self._is_closed = True
        self._jobs.clear()

    def hold(self) -> None:
        """Nothing runs until `release`."""
        self._held_by = self._queue.sender

    def release(self, first: Action) -> None:
        if not self._is_closed:
            self._jobs.appendleft(_Job(first, self._held_by or NOBODY))
        self._held_by = None
        self._ask_to_run()

    def _append(self, job: _Job) -> None:
        if not self._is_closed:
            self._jobs.append(job)
        self._ask_to_run()

    def _ask_to_run(self) -> None:
        if self._jobs and self._held_by is None and not self._is_queued:
            self._is_queued = True
            self._queue.add(self._jobs[0].sender, self._run_next)

    @property
    def _is_free(self) -> bool:
        return self._held_by is None and not (self._is_queued or self._is_closed)

    def _run_next(self) -> None:
        if not self._jobs:
            self._is_queued = False
            return
        job = self._jobs.popleft()
        if job.connection:
            job.connection.waiting_bytes -= job.size
        self._run(job.action)

    def _run(self, action: Action) -> None:
        try:
            action()
        except Exception:
            self._on_failure()
        self._is_queued = False
        self._ask_to_run()
