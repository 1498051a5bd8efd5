"""Sharing work between processes that never outlive the one that asked."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from threading import Thread
from typing import TypeVar

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")

# Windows can wait on no more processes than this.
_MOST = 61


def cores() -> int:
    """Those that this process may use, which in a container can be fewer than the machine has."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def spread(work: Callable[[_Job], _Result], jobs: Sequence[_Job], workers: int) -> Iterator[Iterator[_Result]]:
    """The results, in the order of the jobs."""
    workers = min(workers, len(jobs), _MOST)
    if workers == 1:
        yield map(work, jobs)
        return
    # Forking is unsafe beside the progress bar's thread, and spawning is the same on every system.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _follow_parent)
    try:
        yield _results(pool, work, jobs, ahead=4 * workers)
    finally:
        pool.shutdown(cancel_futures=True)


def _results(pool: Executor, work: Callable[[_Job], _Result], jobs: Sequence[_Job], ahead: int) -> Iterator[_Result]:
    """`Executor.map` would queue every job before it gave the first result."""
    pending: deque[Future[_Result]] = deque()
    for job in jobs:
        pending.append(pool.submit(work, job))
        if len(pending) > ahead:
            yield pending.popleft().result()
    for future in pending:
        yield future.result()


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and stop if it is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()
