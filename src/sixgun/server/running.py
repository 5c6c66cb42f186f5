"""Opens the port and the database, and serves until told to stop."""

import asyncio
import errno
import gc
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from ipaddress import ip_address
from typing import NamedTuple

import ifaddr
import uvicorn
from fastapi import FastAPI

from sixgun.hosting.partners import Partners
from sixgun.hosting.registry import Registry
from sixgun.hosting.subscribing import TablesForNotices
from sixgun.notices.allowing import AllowList
from sixgun.notices.sender import NoticeSender
from sixgun.server.addresses import lan_address, origin_at
from sixgun.server.app import make_app
from sixgun.server.connections import allow_many_connections, protocols
from sixgun.server.headers import WithHeaders
from sixgun.server.logs import start_logging
from sixgun.server.odds_queue import OddsQueue
from sixgun.server.rates import Rates
from sixgun.server.services import Services
from sixgun.server.settings import Settings
from sixgun.store.backups import keeping_backups
from sixgun.store.database import Database
from sixgun.store.opening import open_database
from sixgun.store.sql import SqlStore
from sixgun.store.sqlite import Sqlite
from sixgun.wire.messages import LARGEST_BODY


class CannotServe(Exception):
    """The message is one line for whoever started the server."""


class Serving(NamedTuple):
    origin: str
    lan_origin: str | None
    database: str


def run(settings: Settings, announce: Callable[[Serving], None]) -> None:
    """Calls `announce` once requests will be answered."""
    start_logging()
    allow_many_connections()
    host = settings.host or ("0.0.0.0" if settings.lan else "127.0.0.1")
    with _listen(host, settings.port) as listener:
        database = open_database(settings.db)
        serving = Serving(*_origins(listener), database.name)

        @asynccontextmanager
        async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Services]]:
            async with _open_services(settings, database, serving.lan_origin) as services:
                # The writer's thread waits this long for its turn after each statement.
                sys.setswitchinterval(0.0005)
                announce(serving)
                yield {"services": services}

        server = _server(make_app(lifespan), settings)
        # Uvicorn passes the signal on when it has finished, which by default is a failure.
        signal.signal(signal.SIGTERM, server.handle_exit)
        server.run([listener])


@asynccontextmanager
async def _open_services(
    settings: Settings, database: Database, lan_origin: str | None
) -> AsyncIterator[Services]:
    store = SqlStore(database)
    partners, odds_queue = Partners(settings.partner_pause), OddsQueue()
    registry = Registry(store, partners, settings.idle_timeout)
    watch = asyncio.create_task(registry.keep_watch())
    sweeping = asyncio.create_task(_collect_garbage(settings.idle_timeout))
    notice_sender = NoticeSender(
        store.outbox, TablesForNotices(registry, store), AllowList(settings.allow_notices)
    )
    backups = (
        keeping_backups(database, settings.backup_days)
        if isinstance(database, Sqlite)
        else nullcontext()
    )
    async with backups, notice_sender.at_work():
        yield Services(
            settings,
            store,
            registry,
            Rates(settings),
            odds_queue,
            notice_sender,
            lan_origin,
            _observer(settings),
        )
    sweeping.cancel()
    watch.cancel()
    await asyncio.wait([watch])
    await partners.stop()
    odds_queue.close()
    await store.close()


def _observer(settings: Settings) -> Callable[[str, int, float], None]:
    if not settings.metrics:
        return lambda route, status, seconds: None
    from sixgun.server.metrics import observe

    return observe


async def _collect_garbage(every: float) -> None:
    """By the clock, since a full collection stops every table, and a quiet server starts none."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)
    gc.enable()
    while True:
        await asyncio.sleep(every)
        # A closed socket leaves a cycle behind, which keeps its table in memory.
        gc.collect()


def _server(app: FastAPI, settings: Settings) -> uvicorn.Server:
    if settings.metrics:
        from sixgun.server.metrics import serve_metrics

        serve_metrics(app)
    http, ws = protocols(settings.client_timeout)
    config = uvicorn.Config(
        # Around the app, since its own middleware never sees a 500.
        WithHeaders(app),
        http=http,
        ws=ws,
        lifespan="on",
        log_config=None,
        # A token that somebody puts in an address by mistake must not reach a log.
        access_log=False,
        server_header=False,
        ws_max_size=LARGEST_BODY,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        listener = socket.create_server(address, family=family)
    except (socket.gaierror, UnicodeError) as error:
        raise CannotServe(f"Cannot listen on {host!r}: there is no such address.") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotServe(f"Port {port} is in use. Choose another with --port.") from error
        # Not `os.strerror`, which does not know Windows' socket errors.
        cause = str(error.strerror).partition(" (")[0].lower()
        raise CannotServe(
            f"Cannot listen on {host}, port {port}: {cause}. Try another --host or --port."
        ) from error
    # Connections inherit this. Plain asyncio does not set it for a socket that it is handed.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _origins(listener: socket.socket) -> tuple[str, str | None]:
    """The server's address from this machine, and from others if it has one."""
    host, port = listener.getsockname()[:2]
    bound = ip_address(host)
    if not bound.is_unspecified:
        return origin_at(host, port), None if bound.is_loopback else origin_at(host, port)
    if bound.version == 6:
        return origin_at("::1", port), None
    try:
        lan = lan_address(ifaddr.get_adapters())
    except OSError:
        lan = None
    return origin_at("127.0.0.1", port), origin_at(lan, port) if lan else None
