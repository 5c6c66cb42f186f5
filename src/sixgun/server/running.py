"""Opens the port and the database, and serves until told to stop."""

import asyncio
import gc
import signal
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, ExitStack, asynccontextmanager, nullcontext
from typing import NamedTuple, Protocol, TypeAlias

import uvicorn
from fastapi import FastAPI

from sixgun.hosting.live.presence import Presence
from sixgun.hosting.partners import Partners
from sixgun.hosting.registry import Registry
from sixgun.hosting.subscribing import TablesForNotices
from sixgun.notices.allowing import AllowList
from sixgun.notices.sender import NoticeSender
from sixgun.server.addresses import Addresses
from sixgun.server.app import make_app
from sixgun.server.connections import allow_many_connections, protocols
from sixgun.server.headers import WithHeaders
from sixgun.server.listening import CannotServe, listen, origins
from sixgun.server.logs import start_logging
from sixgun.server.odds_queue import OddsQueue
from sixgun.server.rates import Rates
from sixgun.server.services import Services
from sixgun.server.settings import Settings
from sixgun.server.strangers import MarkArrivals
from sixgun.sharing.sharing import Sharing, SharingReporter
from sixgun.sharing.tunnels import Cloudflared, LocalhostRun, OwnHost, Tunnel
from sixgun.store.backups.keeping import keeping_backups
from sixgun.store.database import Database
from sixgun.store.opening import open_database
from sixgun.store.sql import SqlStore
from sixgun.store.sqlite import Sqlite
from sixgun.wire.messages import LARGEST_BODY


class Serving(NamedTuple):
    """A running server's addresses, database and services."""

    origin: str
    lan_origin: str | None
    database: Database
    services: Services


class Operator(SharingReporter, Protocol):
    """Whoever started the server. It is told when the server and its tunnel are ready."""

    def serving(self, serving: Serving) -> None:
        """Reports that the server is ready for requests. It is called on the event loop."""


SideService: TypeAlias = Callable[[Serving], AbstractAsyncContextManager[object]]
"""Starts something that runs for as long as the server does, such as the Discord bot."""


def run(settings: Settings, operator: Operator, side_service: SideService = nullcontext) -> None:
    """Serves until SIGINT or SIGTERM. Raises `CannotServe` if it cannot listen or share."""
    start_logging()
    allow_many_connections()
    host = settings.host or ("0.0.0.0" if settings.lan else "127.0.0.1")
    tunnels = _tunnels(settings)
    with ExitStack() as stack:
        listeners = [stack.enter_context(listen(host, settings.port))]
        sharing = None
        if tunnels:
            listeners.append(stack.enter_context(listen("127.0.0.1", 0)))
            port = listeners[-1].getsockname()[1]
            sharing = Sharing(tunnels, port, settings.share_timeout, operator)
        database = open_database(settings.db)
        origin, lan = origins(listeners[0])
        addresses = Addresses(settings.public_url, lan, sharing)

        @asynccontextmanager
        async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Services]]:
            async with _open_services(settings, database, addresses) as services:
                # The database's writer thread waits this long for the GIL after each statement.
                sys.setswitchinterval(0.0005)
                operator.serving(serving := Serving(origin, lan, database, services))
                async with side_service(serving):
                    yield {"services": services}

        server = _server(make_app(lifespan), settings, sharing)
        # Uvicorn raises the signal again after shutdown. Unhandled, that is a failing exit status.
        signal.signal(signal.SIGTERM, server.handle_exit)
        server.run(listeners)


def _tunnels(settings: Settings) -> list[Tunnel]:
    """Returns the tunnels to try, in order. There are none without `--share`."""
    if not settings.share:
        return []
    if settings.share_ssh is None:
        return [Cloudflared(), LocalhostRun()]
    if settings.public_url is None:
        raise CannotServe("SIXGUN_SHARE_SSH needs --public-url: the address of the proxy there.")
    return [OwnHost(settings.share_ssh, settings.share_port, settings.public_url)]


@asynccontextmanager
async def _open_services(
    settings: Settings, database: Database, addresses: Addresses
) -> AsyncIterator[Services]:
    """Yields the server's services, with their background tasks running."""
    store = SqlStore(database)
    partners, odds_queue, presence = Partners(settings.partner_pause), OddsQueue(), Presence(store)
    registry = Registry(store, partners, settings.idle_timeout)
    background = [
        registry.keep_watch(),
        presence.keep_telling(),
        _collect_garbage(settings.idle_timeout),
    ]
    if addresses.sharing:
        background.append(addresses.sharing.keep_open(presence.wake_everybody))
    tasks = list(map(asyncio.create_task, background))
    notice_sender = NoticeSender(
        store.outbox,
        TablesForNotices(registry, store),
        AllowList(settings.allow_notices),
        lambda: addresses.told,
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
            presence,
            addresses,
            _observer(settings),
        )
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
    await partners.stop()
    odds_queue.close()
    await store.close()


def _observer(settings: Settings) -> Callable[[str, int, float], None]:
    """Returns the function that records a request's duration. It does nothing without metrics."""
    if not settings.metrics:
        return lambda route, status, seconds: None
    from sixgun.server.metrics import observe

    return observe


async def _collect_garbage(every: float) -> None:
    """Runs a full garbage collection at intervals of `every` seconds, and makes others rare.

    A full collection pauses every table, and a quiet server would never start one by itself.
    """
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)
    gc.enable()
    while True:
        await asyncio.sleep(every)
        # A closed socket leaves a cycle behind, which keeps its table in memory.
        gc.collect()


def _server(app: FastAPI, settings: Settings, sharing: Sharing | None) -> uvicorn.Server:
    if settings.metrics:
        from sixgun.server.metrics import serve_metrics

        serve_metrics(app)
    http, ws = protocols(settings.client_timeout)
    config = uvicorn.Config(
        # These wrap the app, since middleware added to it never sees a 500.
        WithHeaders(MarkArrivals(app, sharing)),
        proxy_headers=False,  # MarkArrivals reads them, after noting who really connected.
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
