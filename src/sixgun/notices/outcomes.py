"""Decides what a service's answer means. No outcome repeats an address, or any words of a reply."""

import math
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http.client import responses
from typing import Any, Final, NamedTuple, TypeAlias

from sixgun.notices.services import Service

LONGEST_WAIT: Final = 24 * 60 * 60
"""The most seconds that a service can ask Sixgun to wait."""


class ServiceResponse(NamedTuple):
    """A service's HTTP response."""

    status: int
    headers: Mapping[str, str] = {}
    body: Mapping[str, Any] = {}

    def parameter(self, name: str) -> Any:
        """Returns a field of the body: from `parameters` for Telegram, or else from the top."""
        inner = self.body.get("parameters")
        return (inner if isinstance(inner, dict) else self.body).get(name)


class Sent(NamedTuple):
    """The message was delivered."""

    rest: float
    """The seconds to wait before the next message to this address."""
    moved_to: str | None = None
    """The address to use from now on."""


class Retry(NamedTuple):
    """The message was not delivered, but may be if it is sent again later."""

    why: str
    after: float = 0
    """The seconds that the service asked Sixgun to wait, or 0."""


class Refused(NamedTuple):
    """The service will never take this message, but may take the next."""

    why: str


class Gone(NamedTuple):
    """The address will never work, so its subscription should stop."""

    why: str


Outcome: TypeAlias = Sent | Retry | Refused | Gone


def judge(service: Service, answer: ServiceResponse | None) -> Outcome:
    """Returns the outcome that a service's answer means. `None` is a failure to reach it."""
    if answer is None:
        return Retry(f"{service.name} could not be reached.")
    status, code = answer.status, answer.parameter("code")
    if 200 <= status < 300:
        return Sent(max(_wait_asked(answer), service.pace))
    said = f"{service.name} answered {status} {responses.get(status, '')}".rstrip()
    if status in service.busy or status >= 500:
        return Retry(f"{said}.", _wait_asked(answer))
    if status < 400:
        return Gone(f"{said}, and redirects are not followed.")
    if type(code) is int and code in service.for_good:
        return Gone(f"{said}: {service.for_good[code]}.")
    if type(code) is int and code in service.one_message:
        return Refused(f"{said}: {service.one_message[code]}.")
    if status in (400, 413):
        return Refused(f"{said}: it would not take that message, or the address is wrong.")
    return Gone(f"{said}: the address is wrong, has been deleted, or may not be posted to.")


def _wait_asked(answer: ServiceResponse) -> float:
    """Returns the longest wait, in seconds, that an answer's headers or body ask for."""
    headers = answer.headers
    asked = [headers.get("Retry-After"), answer.parameter("retry_after")]
    with suppress(KeyError, ValueError):
        asked.append(parsedate_to_datetime(headers["Retry-After"]).timestamp() - time.time())
    if headers.get("X-RateLimit-Remaining") == "0":
        asked.append(headers.get("X-RateLimit-Reset-After"))
    return max(map(_seconds, asked))


def _seconds(value: Any) -> float:
    """Returns a value as seconds from 0 to `LONGEST_WAIT`, or 0 if it is not a finite number."""
    try:
        seconds = float(value)
    except (TypeError, ValueError, OverflowError):
        return 0
    return min(max(seconds, 0), LONGEST_WAIT) if math.isfinite(seconds) else 0
