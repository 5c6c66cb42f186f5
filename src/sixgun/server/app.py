"""Builds the FastAPI app from the routes, the WebSocket and the browser client's files."""

import asyncio
from importlib.metadata import version

from fastapi import FastAPI, Request
from starlette.types import Lifespan

from sixgun.hosting.saving.store import StoreError
from sixgun.server.pages import serve_client
from sixgun.server.problems import add_error_handlers, documented
from sixgun.server.routes import (
    claims,
    commands,
    files,
    games,
    live,
    lore,
    notices,
    odds,
    playsets,
    prep,
    seats,
    sheets,
    tables,
)
from sixgun.server.routes.internal import discord, keyring, moving, probe, push
from sixgun.server.services import services_of
from sixgun.wire import browser
from sixgun.wire.messages import Health


def make_app(lifespan: Lifespan[FastAPI] | None = None) -> FastAPI:
    """Returns the app.

    `lifespan` provides its `services`; without one, it is good only for producing the OpenAPI
    document.
    """
    app = FastAPI(
        title="Sixgun",
        version=version("sixgun"),
        description="Live updates come over a WebSocket at `/api/v1/tables/{table_id}/live`: "
        "send `token` and optionally `after`, and receive an `Update` on every change.",
        lifespan=lifespan,
        # FastAPI's documentation pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        # Its telemetry would record requests, and costs time even with nobody collecting it.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    # Routes are tried in this order.
    for part in (
        commands,
        tables,
        games,
        seats,
        claims,
        lore,
        files,
        sheets,
        playsets,
        prep,
        odds,
        notices,
        live,
    ):
        app.include_router(part.router, prefix="/api/v1")
    internal = (claims.internal, lore.internal, playsets.internal, prep.internal, seats.internal)
    for router in (discord.router, keyring.router, moving.router, push.router, *internal):
        app.include_router(router, prefix=browser.PREFIX, include_in_schema=False)
    app.include_router(probe.router)

    @app.get("/healthz", responses=documented(503))
    async def health(request: Request) -> Health:
        """Whether the server is ready, and can use its database."""
        try:
            await asyncio.wait_for(services_of(request).store.check(), 3)
        except TimeoutError:
            raise StoreError("It did not answer in 3 seconds.") from None
        return Health()

    serve_client(app)
    add_error_handlers(app)
    return app
