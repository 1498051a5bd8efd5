"""Prometheus metrics. They are read from counters that the server keeps anyway, so a move pays nothing for them."""

from collections.abc import Iterator

from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tavolata.server.context import AppContext


class _Collector(Collector):
    def __init__(self, context: AppContext) -> None:
        self._context = context

    def collect(self) -> Iterator[Metric]:
        registry, limiter = self._context.registry, self._context.limiter
        writer = registry.log_writer
        playing = sum(table.state.is_playing for table in registry.tables.values())
        yield GaugeMetricFamily("tavolata_tables", "Tables in memory.", len(registry.tables))
        yield GaugeMetricFamily("tavolata_games", "Games in play at those tables.", playing)
        yield GaugeMetricFamily("tavolata_sockets", "Open sockets.", limiter.sockets)
        yield GaugeMetricFamily("tavolata_store_failing", "1 while moves cannot be saved.", registry.is_failing)
        yield CounterMetricFamily("tavolata_entries", "Moves and other changes saved.", writer.rows_written)
        yield CounterMetricFamily("tavolata_commits", "Transactions that saved them.", writer.commits)
        refusals = CounterMetricFamily("tavolata_limited", "Refusals by a limit.", labels=["code"])
        for code, count in limiter.refusals.items():
            refusals.add_metric([code], count)
        yield refusals


def route(context: AppContext) -> Route:
    collectors = CollectorRegistry()
    collectors.register(_Collector(context))
    ProcessCollector(registry=collectors)

    async def metrics(request: Request) -> Response:
        if context.caller_of(request).is_tunnelled:
            raise HTTPException(404)
        return Response(generate_latest(collectors), media_type=CONTENT_TYPE_LATEST)

    return Route("/metrics", metrics)
