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
from sixgun.sharing.sharing import Sharing, Teller
from sixgun.sharing.tunnels import Cloudflared, LocalhostRun, OwnHost, Tunnel
from sixgun.store.backups.keeping import keeping_backups
from sixgun.store.database import Database
from sixgun.store.opening import open_database
from sixgun.store.sql import SqlStore
from sixgun.store.sqlite import Sqlite
from sixgun.wire.messages import LARGEST_BODY


class Serving(NamedTuple):
    origin: str
    lan_origin: str | None
    database: Database
    services: Services


class Operator(Teller, Protocol):
    def serving(self, serving: Serving) -> None:
        """Called on the event loop, once requests will be answered."""


Beside: TypeAlias = Callable[[Serving], AbstractAsyncContextManager[object]]
"""Another way in to the tables, which is open for as long as the server is."""


def run(settings: Settings, operator: Operator, beside: Beside = nullcontext) -> None:
    start_logging()
    allow_many_connections()
    host, tunnels = (
        settings.host or ("0.0.0.0" if settings.lan else "127.0.0.1"),
        _tunnels(settings),
    )
    with ExitStack() as stack:
        listeners, sharing = [stack.enter_context(listen(host, settings.port))], None
        if tunnels:
            listeners.append(stack.enter_context(listen("127.0.0.1", 0)))
            port = listeners[-1].getsockname()[1]
            sharing = Sharing(tunnels, port, settings.share_timeout, operator)
        database, (origin, lan) = open_database(settings.db), origins(listeners[0])
        addresses = Addresses(settings.public_url, lan, sharing)

        @asynccontextmanager
        async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Services]]:
            async with _open_services(settings, database, addresses) as services:
                # The writer's thread waits this long for its turn after each statement.
                sys.setswitchinterval(0.0005)
                operator.serving(serving := Serving(origin, lan, database, services))
                async with beside(serving):
                    yield {"services": services}

        server = _server(make_app(lifespan), settings, sharing)
        # Uvicorn passes the signal on when it has finished, which by default is a failure.
        signal.signal(signal.SIGTERM, server.handle_exit)
        server.run(listeners)


def _tunnels(settings: Settings) -> list[Tunnel]:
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
    store = SqlStore(database)
    partners, odds_queue, presence = Partners(settings.partner_pause), OddsQueue(), Presence(store)
    registry = Registry(store, partners, settings.idle_timeout)
    chores = [
        registry.keep_watch(),
        presence.keep_telling(),
        _collect_garbage(settings.idle_timeout),
    ]
    if addresses.sharing:
        chores.append(addresses.sharing.keep_open(presence.wake_everybody))
    tasks = list(map(asyncio.create_task, chores))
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


def _server(app: FastAPI, settings: Settings, sharing: Sharing | None) -> uvicorn.Server:
    if settings.metrics:
        from sixgun.server.metrics import serve_metrics

        serve_metrics(app)
    http, ws = protocols(settings.client_timeout)
    config = uvicorn.Config(
        # Around the app, since its own middleware never sees a 500.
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
