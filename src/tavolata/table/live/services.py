"""What all the tables of a server share."""

from collections.abc import Callable
from dataclasses import dataclass

from tavolata.table.fair_queue import FairQueue
from tavolata.table.history.log_writer import LogWriter
from tavolata.table.history.store_health import StoreHealth
from tavolata.table.live.list_work import ListMemory, ListWorker
from tavolata.table.randomness import Randomness
from tavolata.table.scheduler import Scheduler


@dataclass(frozen=True, kw_only=True)
class TableServices:
    log_writer: LogWriter
    health: StoreHealth
    scheduler: Scheduler
    fair_queue: FairQueue
    randomness: Randomness
    list_worker: ListWorker
    list_memory: ListMemory
    bot_pace: float
    on_close: Callable[[str], None]
    """Called with the code of a table that is leaving memory."""
