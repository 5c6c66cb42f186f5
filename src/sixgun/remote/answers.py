"""Turns a server's responses into values or exceptions, and says when to retry."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from random import uniform
from typing import Any, Final, TypeVar

from pydantic import TypeAdapter, ValidationError

from sixgun.kernel.errors import IllegalMove, Malformed, NotYours, TooLarge
from sixgun.remote.links import BadLink, Link

T = TypeVar("T")

SECONDS_TO_ANSWER: Final = 10
RETRY_STATUSES: Final = (408, 429, 502, 503, 504)
"""The HTTP statuses of temporary failures, which are retried."""
_REFUSALS: Final = {403: NotYours, 409: IllegalMove, 413: TooLarge, 422: Malformed}


_adapter: Final[Callable[[Any], TypeAdapter[Any]]] = cache(TypeAdapter)


def read(shape: type[T], body: str | bytes, link: Link) -> T:
    """Parses a JSON response as `shape`, or raises `BadLink` if it does not fit."""
    try:
        # A later release may send fields that this one does not know.
        found: T = _adapter(shape).validate_json(body, extra="ignore")
    except ValidationError:
        cause = "It is not Sixgun, or its release or its game is not the one installed here"
        raise BadLink(f"The answer from {link.origin} makes no sense. {cause}.") from None
    return found


def error_for(status: int, body: str | bytes, link: Link) -> Exception:
    """Returns the exception to raise for an error response with this HTTP status."""
    detail = None
    with suppress(ValidationError, KeyError):
        detail = _adapter(dict[str, str]).validate_json(body)["detail"]
    if status == 401:
        return BadLink("That link does not open the table: it is cut short, or was revoked.")
    if detail and status in _REFUSALS:
        return _REFUSALS[status](detail)
    if detail and status == 404:
        return BadLink(f"There is no such table at {link.origin}. Check the link.")
    if status < 500 and status not in RETRY_STATUSES:
        return BadLink(f"{link.origin} answered {status}, not as Sixgun does. Check the link.")
    return ConnectionError(detail or f"{link.origin} answered {status}. Is Sixgun running there?")


def retry_delays() -> Iterator[float]:
    """Yields the seconds to wait before each retry, doubling up to 5.

    Each wait is partly random, so that clients do not all retry at once.
    """
    longest = 0.1
    while True:
        yield uniform(longest / 2, longest)
        longest = min(longest * 2, 5)
