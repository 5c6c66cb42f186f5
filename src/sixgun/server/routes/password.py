"""Checks who may start tables: anybody with the password or, with none set, the home network."""

import hashlib
import hmac
from typing import Annotated, Final
from urllib.parse import unquote_to_bytes

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from sixgun.server.home import is_from_home
from sixgun.server.problems import Refusal
from sixgun.server.services import Services, services_of
from sixgun.server.strangers import rate_key

_BEARER: Final = HTTPBearer(
    auto_error=False,
    scheme_name="Password",
    description="The server's password, if it has one, percent-encoded as UTF-8.",
)
_CHALLENGE: Final = {"WWW-Authenticate": "Bearer"}
_NOT_FOR_STRANGERS: Final = (
    "This server has no password, so tables are started only from its own computer or network. "
    "To play, ask the host for an invite.\n"
    "If you run it, open the address that it printed when it started. To start tables from here, "
    "set SIXGUN_PASSWORD and start it again."
)


async def _require_may_start_tables(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]
) -> None:
    services = services_of(request)
    if services.settings.password is None:
        if not is_from_home(request):
            raise Refusal(403, _NOT_FOR_STRANGERS)
        return
    if bearer is None:
        raise Refusal(401, "This server needs its password to start a table.", _CHALLENGE)
    check_password(
        services, rate_key(request), unquote_to_bytes(bearer.credentials.encode("latin-1"))
    )


def check_password(services: Services, who: str, given: bytes) -> None:
    """Refuses a wrong password, and counts the guess against `who`. With none set, any passes."""
    if (password := services.settings.password) is None:
        return
    # Even the right one is refused once the guesses are used up, or guessing could go on.
    services.rates.guesses.require_room(who)
    wanted = password.get_secret_value().encode(errors="surrogateescape")
    # Digests, so that the time taken does not show the password's length.
    if not hmac.compare_digest(hashlib.sha256(given).digest(), hashlib.sha256(wanted).digest()):
        services.rates.guesses.count(who)
        raise Refusal(401, "That is not this server's password.", _CHALLENGE)


NEEDS_PASSWORD: Final = Depends(_require_may_start_tables)
# The empty alternative says that a server may have no password.
PASSWORD_IS_OPTIONAL: Final[dict[str, object]] = {"security": [{}]}
