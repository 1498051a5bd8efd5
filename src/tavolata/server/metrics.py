"""Prometheus metrics. They are read from counters that the server keeps anyway, so a move pays nothing for them."""

from collections.abc import Iterator

from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tavolata.server.venue import Venue


class _Figures(Collector):
    def __init__(self, venue: Venue) -> None:
        self._venue = venue

    def collect(self) -> Iterator[Metric]:
        hall, gate = self._venue.hall, self._venue.gate
        playing = sum(table.room.is_playing for table in hall.tables.values())
        yield GaugeMetricFamily("tavolata_tables", "Tables in memory.", len(hall.tables))
        yield GaugeMetricFamily("tavolata_games", "Games in play at those tables.", playing)
        yield GaugeMetricFamily("tavolata_sockets", "Open sockets.", gate.sockets)
        yield GaugeMetricFamily("tavolata_store_failing", "1 while moves cannot be saved.", hall.journal.is_failing)
        yield CounterMetricFamily("tavolata_entries", "Moves and other changes saved.", hall.journal.rows_written)
        yield CounterMetricFamily("tavolata_commits", "Transactions that saved them.", hall.journal.commits)
        refusals = CounterMetricFamily("tavolata_limited", "Refusals by a limit.", labels=["code"])
        for code, count in gate.refusals.items():
            refusals.add_metric([code], count)
        yield refusals


def route(venue: Venue) -> Route:
    registry = CollectorRegistry()
    registry.register(_Figures(venue))
    ProcessCollector(registry=registry)

    async def metrics(request: Request) -> Response:
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)

    return Route("/metrics", metrics)
