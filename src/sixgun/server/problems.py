"""Turns an exception from any layer into an HTTP error with a `code` and a `detail`."""

import logging
from collections.abc import Mapping
from typing import Any, Final

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from sixgun.games import NotInstalled
from sixgun.hosting.access.claims import NoClaim, TooManyClaims
from sixgun.hosting.access.credentials import BadToken
from sixgun.hosting.hosted_table import NoTable
from sixgun.hosting.saving.store import DatabaseUnavailable, InDoubt, StoreError
from sixgun.kernel.errors import IllegalMove, Malformed, NotYours, TooLarge
from sixgun.kernel.model import Model

_log = logging.getLogger("sixgun")

_STATUSES: Final = {
    401: ("bad_token", "There is no token, or it is not one of this table's any more."),
    403: ("not_yours", "That is not yours to do."),
    404: ("not_found", "There is nothing at that address."),
    405: ("wrong_method", "That address does not take this method."),
    408: ("too_slow", "What you were sending did not come in time."),
    409: ("refused", "The rules do not allow that now."),
    413: ("too_large", "The request is too large."),
    422: ("malformed", "The request is malformed."),
    429: ("too_fast", "That is too many, too fast. Wait a moment and try again."),
    500: ("bug", "Sixgun went wrong. The server's log says how."),
    503: ("unavailable", "The server cannot use its database just now. Try again shortly."),
}
_IN_DOUBT: Final = (
    "The server lost its database while saving, so that may or may not have been saved. "
    "Look at the table before trying again."
)
_STATUS_OF_ILLEGAL_MOVE: Final = (
    (TooLarge, 413),
    (Malformed, 422),
    (NotYours, 403),
    (IllegalMove, 409),
)
EXPECTED: Final = (
    HTTPException,
    IllegalMove,
    RequestValidationError,
    StoreError,
    BadToken,
    NoTable,
    NoClaim,
)
"""The exceptions that are ordinary refusals or outages. Any other is a bug."""


class Problem(Model):
    code: str
    detail: str


class Refusal(HTTPException):
    """An HTTP error. Its status decides its `code`, and its `detail` if none is given."""

    def __init__(
        self, status: int, detail: str | None = None, headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(status, detail or _STATUSES[status][1], headers)
        self.code = _STATUSES[status][0]

    def as_json(self) -> str:
        return Problem(code=self.code, detail=self.detail).model_dump_json()


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """Returns a route's OpenAPI `responses` for these error statuses."""
    return {status: {"model": Problem, "description": _STATUSES[status][1]} for status in statuses}


READING: Final = documented(401, 404, 422, 503)
"""The errors to document for a route that reads a table."""
WRITING: Final = documented(401, 403, 404, 408, 409, 413, 422, 429, 503)
"""The errors to document for a route that changes one."""


def refusal_for(error: Exception) -> Refusal:
    """Returns the HTTP error for an exception, which is a 500 if it is unexpected."""
    match error:
        case Refusal():
            return error
        case HTTPException():
            status = error.status_code if error.status_code in _STATUSES else 422
            return Refusal(status, headers=error.headers)
        case BadToken():
            return Refusal(401, headers={"WWW-Authenticate": "Bearer"})
        case NoTable() | NoClaim():
            return Refusal(404, str(error))
        case TooManyClaims():
            return Refusal(429, str(error), {"Retry-After": "60"})
        case IllegalMove():
            return Refusal(
                next(n for kind, n in _STATUS_OF_ILLEGAL_MOVE if isinstance(error, kind)),
                str(error),
            )
        case RequestValidationError():
            return _invalid(error.errors()[0])
        case StoreError(__cause__=NotInstalled() as cause):
            return Refusal(422, str(cause))
        case StoreError():
            _log.error("The database failed: %s", error)
            if isinstance(error, DatabaseUnavailable):
                return Refusal(503, f"Nothing can be saved just now: {error}.")
            return Refusal(503, _IN_DOUBT if isinstance(error, InDoubt) else None)
        case _:
            # Uvicorn hangs up once it has logged the error.
            return Refusal(500, headers={"Connection": "close"})


def _invalid(finding: Mapping[str, Any]) -> Refusal:
    """Returns the refusal for one of pydantic's validation errors."""
    where = ".".join(str(part)[:40] for part in finding["loc"]) or "body"
    why = "There is no such field" if finding["type"] == "extra_forbidden" else finding["msg"]
    status = 413 if finding["type"] == "string_too_long" else 422
    return Refusal(status, f"{where.removeprefix('body.')}: {why[0].lower()}{why[1:]}.")


async def error_response(request: Request, error: Exception) -> Response:
    refusal = refusal_for(error)
    return Response(refusal.as_json(), refusal.status_code, refusal.headers, "application/json")


def add_error_handlers(app: FastAPI) -> None:
    for kind in (*EXPECTED, Exception):
        app.add_exception_handler(kind, error_response)
