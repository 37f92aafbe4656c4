"""/metrics for Prometheus, and /health."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CollectorRegistry, Metric, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from bot.cli.output import Failure
from bot.metrics import Metrics
from bot.present.i18n import _

METRICS = {
    "is_connected": (GaugeMetricFamily, "connected", "1 while every shard is connected"),
    "is_saving": (GaugeMetricFamily, "saving", "0 if the last change to a table could not be saved"),
    "is_strained": (GaugeMetricFamily, "strained", "1 while pictures are dropped for want of processor time"),
    "tables": (GaugeMetricFamily, "tables", "Open tables"),
    "waiting_messages": (GaugeMetricFamily, "waiting_messages", "Boards and panels that wait to be sent"),
    "saves": (CounterMetricFamily, "saves", "Moves and other changes to tables that were saved"),
    "interactions": (CounterMetricFamily, "interactions", "Commands and clicks that were let in"),
    "limited_requests": (CounterMetricFamily, "limited_requests", "Requests that the global limit counts"),
}


class _Collector(Collector):
    def __init__(self, metrics: Callable[[], Metrics]) -> None:
        self._metrics = metrics

    def collect(self) -> Iterator[Metric]:
        for field, value in self._metrics()._asdict().items():
            family, name, meaning = METRICS[field]
            yield family(f"paizhuo_{name}", meaning, value)


@asynccontextmanager
async def monitored(metrics: Callable[[], Metrics], host: str, port: int | None) -> AsyncIterator[None]:
    if port is None:
        yield
        return

    async def health(_request: web.Request) -> web.Response:
        now = metrics()
        trouble = "not connected" if not now.is_connected else "cannot save" if not now.is_saving else None
        return web.Response(text=trouble or "ok", status=503 if trouble else 200)

    registry = CollectorRegistry()
    registry.register(_Collector(metrics))
    ProcessCollector(registry=registry)
    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", make_aiohttp_handler(registry))])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            line = _("Cannot listen on {host}:{port}: {reason}. Check PAIZHUO_METRICS_PORT.")
            raise Failure(line.format(host=host, port=port, reason=error.strerror)) from None
        yield
    finally:
        await runner.cleanup()
