"""What a server's answers mean, by HTTP or by the socket."""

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
PASSING: Final = (408, 429, 502, 503, 504)
"""Statuses that are worth another try."""
_REFUSALS: Final = {403: NotYours, 409: IllegalMove, 413: TooLarge, 422: Malformed}


_adapter: Final[Callable[[Any], TypeAdapter[Any]]] = cache(TypeAdapter)


def read(shape: type[T], body: str | bytes, link: Link) -> T:
    try:
        # A later release may send more than this one knows of.
        found: T = _adapter(shape).validate_json(body, extra="ignore")
    except ValidationError:
        cause = "It is not Sixgun, or its release or its game is not the one installed here"
        raise BadLink(f"The answer from {link.origin} makes no sense. {cause}.") from None
    return found


def failure(status: int, body: str | bytes, link: Link) -> Exception:
    detail = None
    with suppress(ValidationError, KeyError):
        detail = _adapter(dict[str, str]).validate_json(body)["detail"]
    if status == 401:
        return BadLink("That link does not open the table: it is cut short, or was revoked.")
    if detail and status in _REFUSALS:
        return _REFUSALS[status](detail)
    if detail and status == 404:
        return BadLink(f"There is no such table at {link.origin}. Check the link.")
    if status < 500 and status not in PASSING:
        return BadLink(f"{link.origin} answered {status}, not as Sixgun does. Check the link.")
    return ConnectionError(detail or f"{link.origin} answered {status}. Is Sixgun running there?")


def pauses() -> Iterator[float]:
    """Seconds between tries: longer each time, and uneven so that clients do not come at once."""
    longest = 0.1
    while True:
        yield uniform(longest / 2, longest)
        longest = min(longest * 2, 5)
