"""What the routes and the sockets of one server share."""

from tavolata.cluster.pace import Pace
from tavolata.server.addresses import Proxies
from tavolata.server.limits import Gate
from tavolata.server.page import Page
from tavolata.settings import Settings
from tavolata.store.opening import is_postgres, open_postgres, sqlite_path
from tavolata.store.sqlite import SqliteStore
from tavolata.table.hall import Hall, HallRules
from tavolata.table.scheduler import Scheduler


class Venue:
    def __init__(self, settings: Settings, hall: Hall) -> None:
        self.settings, self.hall = settings, hall
        self.gate = Gate(settings, hall.scheduler.now)
        self.proxies = Proxies(settings.trusted_proxies)
        self.page = Page()


async def open_hall(settings: Settings, scheduler: Scheduler | None = None) -> Hall:
    """Raises `StoreError` if the database cannot be used."""
    rules = HallRules(
        max_tables=settings.max_tables,
        idle_seconds=settings.idle_seconds,
        keep_days=settings.keep_days,
        bot_pace=settings.bot_pace,
    )
    if not is_postgres(settings.db):
        return Hall(SqliteStore(sqlite_path(settings.db)), rules, scheduler)
    pace = Pace(settings.lease_seconds)
    store = await open_postgres(settings.db, pace.patience)
    # Only now, when the extra is known to be installed.
    from tavolata.cluster.hall import ClusterHall

    hall = ClusterHall(store, rules, scheduler, pace)
    await hall.join()
    return hall
