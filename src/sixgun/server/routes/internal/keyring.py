"""A browser's tokens, kept in a cookie too, since Safari deletes what scripts store after a week.

The cookie opens nothing. It is sent only to this route, which gives it back to our own pages.
"""

import re
from typing import Final

from fastapi import APIRouter, Request, Response

from sixgun.server.problems import Refusal
from sixgun.server.routes.support.bodies import WaryRoute
from sixgun.wire.browser import PREFIX, Keyring, Ring

_LASTS: Final = 400 * 24 * 60 * 60
"""The most that browsers allow. Each visit starts it again."""
_ROOM: Final = 3900
"""Of a cookie's 4,096 bytes. That is about 30 tables, and the least lately visited fall off."""

router = APIRouter(route_class=WaryRoute)


@router.post("/keyring")
async def trade_keyring(request: Request, response: Response, body: Keyring) -> Keyring:
    """Lays the page's tokens over the cookie's, and gives both back."""
    _require_our_own_page(request)
    # Cookies are shared between ports, and storage is not.
    name = "sixgun" + "".join(re.findall(r":(\d{1,5})$", request.headers.get("host", "")))
    kept, ring = _read(request.cookies.get(name, "")), Ring()
    for table in {**body.tables, **kept}:
        keys = kept.get(table, {}) | body.tables.get(table, {})
        if any(keys.values()):
            ring[table] = {whose: token for whose, token in keys.items() if token}
    response.set_cookie(
        name,
        _written(ring),
        max_age=_LASTS if ring else 0,
        path=f"{PREFIX}/keyring",
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="strict",
    )
    return Keyring(tables=ring)


def _require_our_own_page(request: Request) -> None:
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    # Over plain HTTP a browser sends only the second.
    ours = [f"{scheme}://{request.headers.get('host')}" for scheme in ("http", "https")]
    if site != "same-origin" and (site or origin not in (None, *ours)):
        raise Refusal(403, "Only Sixgun's own pages may ask for that.")


def _read(cookie: str) -> Ring:
    tables = re.findall(r"([0-9a-z]{1,20})((?::[0-9a-z]{1,20}\.[0-9a-f]{32})+)", cookie)
    return {table: dict(re.findall(r":(\w+)\.(\w+)", keys)) for table, keys in tables}


def _written(ring: Ring) -> str:
    cookie = "".join(
        table + "".join(f":{whose}.{token}" for whose, token in keys.items()) + "|"
        for table, keys in ring.items()
    )
    return cookie[:_ROOM].rpartition("|")[0]
