"""Serves the browser client: its HTML page, its assets and the files at the root."""

import html
import logging
import mimetypes
import re
from pathlib import Path
from typing import Final

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, HTMLResponse
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from sixgun.server.problems import Refusal, error_response
from sixgun.server.services import services_of

_log: Final = logging.getLogger("sixgun")
_CLIENT: Final = Path(__file__).with_name("client")
_PAGES: Final = ("/", "/t/{link:path}", "/rules/{game}", "/odds")
_AT_THE_ROOT: Final = (
    *("sw.js", "manifest.webmanifest", "preview.jpg", "too-old.css"),
    *("icon-180.png", "icon-192.png", "icon-512.png"),
)
_NO_SOCKETS: Final = (
    "A WebSocket arrived as a plain request. The proxy in front of Sixgun must pass on the "
    "Upgrade and Connection headers."
)
# Windows takes these from its registry, where they are often wrong, and `nosniff` is strict.
_TYPES: Final = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".webmanifest": "application/manifest+json",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
_CONTENT_SECURITY_POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' blob:; manifest-src 'self'; worker-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)


def serve_client(app: FastAPI) -> None:
    """Adds the routes for the client's pages and files, and the handler for 404."""
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    for path in _PAGES:
        app.add_route(path, _page, include_in_schema=False)
    for name in _AT_THE_ROOT:
        app.add_route(f"/{name}", _file, include_in_schema=False)
    assets = StaticFiles(directory=_CLIENT / "assets", check_dir=False)
    app.mount("/assets", GZipMiddleware(assets, compresslevel=6))
    app.add_exception_handler(404, _not_found)


async def _not_found(request: Request, error: Exception) -> Response:
    """Answers 404, with the client's page for a browser and the usual JSON error for a program."""
    if "sec-websocket-key" in request.headers:
        _log.warning(_NO_SOCKETS)
        return await error_response(request, Refusal(404, _NO_SOCKETS))
    wants_page = "text/html" in request.headers.get("accept", "")
    if not wants_page or request.url.path.startswith(("/api/", "/assets/")):
        return await error_response(request, error)
    try:
        page = _page(request)
    except Refusal as unbuilt:
        return await error_response(request, unbuilt)
    page.status_code = 404
    return page


def _file(request: Request) -> FileResponse:
    if not (file := _CLIENT / request.scope["path"][1:]).exists():
        raise Refusal(404)
    # A service worker is held to the policy that it comes with, and fetches icons.
    headers = {"Cache-Control": "no-cache", "Content-Security-Policy": _CONTENT_SECURITY_POLICY}
    return FileResponse(file, headers=headers)


def _page(request: Request) -> HTMLResponse:
    """Returns `index.html`, adjusted for the address that it was requested at."""
    try:
        page = (_CLIENT / "index.html").read_text("utf-8")
    except FileNotFoundError:
        raise Refusal(503, "The browser client has not been built. Run `make client`.") from None
    addresses = services_of(request).addresses
    # A chat program fetches a preview's picture only from an absolute URL.
    page = page.replace("ORIGIN/", html.escape(addresses.origin(request)) + "/")
    if not addresses.lasts(request):
        # An app installed from a temporary address would soon stop working.
        page = re.sub(r'<link rel="manifest".*?>', "", page)
    policy, host = _CONTENT_SECURITY_POLICY, request.url.netloc
    # Older Safaris do not count WebSockets as 'self'. Behind a proxy, the scheme is not certain.
    if re.fullmatch(r"[A-Za-z0-9.-]+(:[0-9]+)?", host):
        policy += f" ws://{host} wss://{host}"
    headers = {"Cache-Control": "no-cache", "Content-Security-Policy": policy}
    return HTMLResponse(page, headers=headers)
