"""What the routes and the sockets of one server share."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from starlette.datastructures import Headers
from starlette.requests import Request

from tavolata.cluster.peers import RELAY_HEADER, Relayed
from tavolata.cluster.timing import Timing
from tavolata.server.addresses import Proxies, counted_as, is_own_machine, is_own_origin, node_url
from tavolata.server.limits import RateLimiter
from tavolata.server.page import WEB, Page
from tavolata.server.proxy_faults import ProxyFaults
from tavolata.server.tunnel import Tunnel
from tavolata.settings import Settings
from tavolata.store.opening import is_postgres, open_postgres, sqlite_path
from tavolata.store.sqlite import SqliteStore
from tavolata.table.live.registry import RegistryConfig, TableRegistry
from tavolata.table.randomness import Randomness
from tavolata.table.scheduler import Scheduler


@dataclass(frozen=True, slots=True)
class Caller:
    address: str
    """What its limits are counted against."""
    is_secure: bool
    is_own_machine: bool = False
    is_tunnelled: bool = False


class AppContext:
    def __init__(self, settings: Settings, registry: TableRegistry, web: Path = WEB) -> None:
        self.settings, self.registry = settings, registry
        self.limiter = RateLimiter(settings, registry.scheduler.now)
        self.proxies = Proxies(settings.trusted_proxies)
        self.page = Page(web)
        self.proxy_faults = ProxyFaults(registry.scheduler.now)
        self.tunnel = Tunnel(is_wanted=settings.share)
        self.preferred_address: str | None = None
        """The one of this machine's addresses that its owner has put in the QR code."""

    def caller(self, peer: str, local: Sequence[Any] | None, headers: Headers) -> Caller:
        """`local` is the server's end of the connection."""
        if self.tunnel.ends_at(local):
            return Caller(counted_as(headers.get("cf-connecting-ip", "")), is_secure=True, is_tunnelled=True)
        return Caller(
            self.proxies.client(peer, headers.getlist("x-forwarded-for")),
            is_secure=headers.get("x-forwarded-proto") == "https" and self.proxies.trusts(peer),
            is_own_machine=is_own_machine(peer, headers.get("host", ""), headers, self.settings.public_url),
        )

    def caller_of(self, request: Request) -> Caller:
        return self.caller(request.client.host if request.client else "", request.scope["server"], request.headers)

    def relayed(self, headers: Headers) -> Relayed | None:
        """None for a socket that comes from the device itself. Raises `RefusedError` if no node vouches for it."""
        header = headers.get(RELAY_HEADER)
        return None if header is None else Relayed.from_header(header, self.registry.relay_secret)

    def check_origin(self, headers: Headers) -> None:
        """Raises `RefusedError` for another site's page."""
        origin, host = headers.get("origin"), headers.get("host", "")
        if not is_own_origin(origin, host, self.settings.public_url):
            raise self.proxy_faults.bad_origin(origin or "", host)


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
    await registry.join(settings.node_url or node_url(settings.host, settings.port))
    return registry
