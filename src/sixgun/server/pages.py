"""The browser client's files."""

import mimetypes
import re
from pathlib import Path
from typing import Final

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from sixgun.server.problems import Refusal, answer

_CLIENT: Final = Path(__file__).with_name("client")
_PAGES: Final = ("/", "/t/{table_id}", "/rules/{game}", "/odds")
# Windows takes these from its registry, where they are often wrong, and `nosniff` is strict.
_TYPES: Final = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
_OURS_ALONE: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)


def serve_client(app: FastAPI) -> None:
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    for path in _PAGES:
        app.add_route(path, _page, include_in_schema=False)
    assets = StaticFiles(directory=_CLIENT / "assets", check_dir=False)
    app.mount("/assets", GZipMiddleware(assets, compresslevel=6))
    app.add_exception_handler(404, _not_found)


async def _not_found(request: Request, error: Exception) -> Response:
    """Somebody who mistypes an address gets the home page. A program gets the usual error."""
    wants_page = "text/html" in request.headers.get("accept", "")
    if not wants_page or request.url.path.startswith(("/api/", "/assets/")):
        return await answer(request, error)
    try:
        page = _page(request)
    except Refusal as unbuilt:
        return await answer(request, unbuilt)
    page.status_code = 404
    return page


def _page(request: Request) -> HTMLResponse:
    try:
        page = (_CLIENT / "index.html").read_bytes()
    except FileNotFoundError:
        raise Refusal(503, "The browser client has not been built. Run `make client`.") from None
    policy, host = _OURS_ALONE, request.url.netloc
    # Older Safaris do not count WebSockets as 'self'. Behind a proxy, the scheme is not certain.
    if re.fullmatch(r"[A-Za-z0-9.-]+(:[0-9]+)?", host):
        policy += f" ws://{host} wss://{host}"
    headers = {"Cache-Control": "no-cache", "Content-Security-Policy": policy}
    return HTMLResponse(page, headers=headers)
