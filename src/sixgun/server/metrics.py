"""Serves `/metrics` for Prometheus. No label names a table or a person."""

import time

from fastapi import FastAPI, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, Gauge, Histogram, generate_latest
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sixgun.server.problems import Refusal
from sixgun.server.services import services_of
from sixgun.server.strangers import is_stranger

_REQUESTS = Histogram(
    "sixgun_request_duration_seconds",
    "Time to answer a request.",
    ["route", "status"],
    buckets=(0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
_SOCKETS = Gauge("sixgun_sockets", "Open live sockets.")
_TABLES = Gauge("sixgun_tables_in_memory", "Tables that this process has open.")


def serve_metrics(app: FastAPI) -> None:
    """Adds the `/metrics` route, and the middleware that times each request."""
    app.add_route("/metrics", _metrics, include_in_schema=False)
    app.add_middleware(_TimingMiddleware)


def observe(route: str, status: int, seconds: float) -> None:
    """Records how long one request took."""
    _REQUESTS.labels(route, status).observe(seconds)


async def _metrics(request: Request) -> Response:
    if is_stranger(request):
        raise Refusal(404)
    services = services_of(request)
    _SOCKETS.set(services.rates.sockets.total)
    _TABLES.set(services.registry.in_memory)
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


class _TimingMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started, status = time.perf_counter(), 500

        async def note_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, note_status)
        finally:
            route = getattr(scope.get("endpoint"), "__name__", "other").lstrip("_")
            observe(route, status, time.perf_counter() - started)
