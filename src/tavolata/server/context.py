"""What the routes and the sockets of one server share."""

from pathlib import Path

from starlette.requests import Request

from tavolata.cluster.timing import Timing
from tavolata.server.addresses import Proxies
from tavolata.server.limits import RateLimiter
from tavolata.server.page import WEB, Page
from tavolata.settings import Settings
from tavolata.store.opening import is_postgres, open_postgres, sqlite_path
from tavolata.store.sqlite import SqliteStore
from tavolata.table.live.registry import RegistryConfig, TableRegistry
from tavolata.table.randomness import Randomness
from tavolata.table.scheduler import Scheduler


class AppContext:
    def __init__(self, settings: Settings, registry: TableRegistry, web: Path = WEB) -> None:
        self.settings, self.registry = settings, registry
        self.limiter = RateLimiter(settings, registry.scheduler.now)
        self.proxies = Proxies(settings.trusted_proxies)
        self.page = Page(web)

    def address_of(self, request: Request) -> str:
        peer = request.client.host if request.client else ""
        return self.proxies.client(peer, request.headers.getlist("x-forwarded-for"))


async def open_registry(settings: Settings, scheduler: Scheduler, randomness: Randomness) -> TableRegistry:
    """Raises `StoreError` if the database cannot be used."""
    config = RegistryConfig(
        max_tables=settings.max_tables,
        max_database_mib=settings.max_database_mib,
        idle_seconds=settings.idle_seconds,
        keep_days=settings.keep_days,
        bot_pace=settings.bot_pace,
    )
    if not is_postgres(settings.db):
        return TableRegistry(SqliteStore(sqlite_path(settings.db)), config, scheduler, randomness)
    timing = Timing(settings.lease_seconds)
    store = await open_postgres(settings.db, timing.statement_seconds)
    # Only now, when the extra is known to be installed.
    from tavolata.cluster.registry import ClusterRegistry

    registry = ClusterRegistry(store, config, scheduler, randomness, timing)
    await registry.join()
    return registry
