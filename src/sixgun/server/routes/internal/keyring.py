"""Backs up a browser's tokens in a cookie, since Safari deletes what scripts store after a week.

The cookie authorises nothing. It is sent only to this route, which gives it back to our own pages.
"""

import re
from typing import Final

from fastapi import APIRouter, Request, Response

from sixgun.server.problems import Refusal
from sixgun.server.routes.support.bodies import StrictJsonRoute
from sixgun.wire.browser import PREFIX, Keyring, Ring

_COOKIE_SECONDS: Final = 400 * 24 * 60 * 60
"""The longest lifetime that browsers allow. Each visit renews it."""
_COOKIE_BYTES: Final = 3900
"""How much of a cookie's 4,096 bytes is used. It holds the 30 or so tables last visited."""

router = APIRouter(route_class=StrictJsonRoute)


@router.post("/keyring")
async def trade_keyring(request: Request, response: Response, body: Keyring) -> Keyring:
    """Merges the page's tokens into the cookie's, and returns the result. The page's win."""
    _require_our_own_page(request)
    # Cookies are shared between ports, and storage is not.
    name = "sixgun" + "".join(re.findall(r":(\d{1,5})$", request.headers.get("host", "")))
    kept, ring = _parse_cookie(request.cookies.get(name, "")), Ring()
    for table in {**body.tables, **kept}:
        keys = kept.get(table, {}) | body.tables.get(table, {})
        if any(keys.values()):
            ring[table] = {whose: token for whose, token in keys.items() if token}
    response.set_cookie(
        name,
        _format_cookie(ring),
        max_age=_COOKIE_SECONDS if ring else 0,
        path=f"{PREFIX}/keyring",
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="strict",
    )
    return Keyring(tables=ring)


def _require_our_own_page(request: Request) -> None:
    """Refuses a request that a page at another origin made."""
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    # Over plain HTTP a browser sends Origin, but not Sec-Fetch-Site.
    ours = [f"{scheme}://{request.headers.get('host')}" for scheme in ("http", "https")]
    if site != "same-origin" and (site or origin not in (None, *ours)):
        raise Refusal(403, "Only Sixgun's own pages may ask for that.")


def _parse_cookie(cookie: str) -> Ring:
    tables = re.findall(r"([0-9a-z]{1,20})((?::[0-9a-z]{1,20}\.[0-9a-f]{32})+)", cookie)
    return {table: dict(re.findall(r":(\w+)\.(\w+)", keys)) for table, keys in tables}


def _format_cookie(ring: Ring) -> str:
    """Returns `TABLE:SEAT.TOKEN:SEAT.TOKEN|TABLE...`, without the tables that do not fit."""
    cookie = "".join(
        table + "".join(f":{whose}.{token}" for whose, token in keys.items()) + "|"
        for table, keys in ring.items()
    )
    return cookie[:_COOKIE_BYTES].rpartition("|")[0]
