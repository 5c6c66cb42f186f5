"""Sends one message and says what came of it. No outcome repeats an address or a reply's body."""

import asyncio
import json
import logging
import math
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cache
from http.client import responses
from typing import TYPE_CHECKING, Any, Final, NamedTuple, TypeAlias

from sixgun.notices import others
from sixgun.notices.allowing import Destination

if TYPE_CHECKING:
    from ssl import SSLContext

    from httpx import Response

AT_ONCE: Final = 16
TIMEOUT: Final = 10.0
LONGEST_WAIT: Final = 24 * 60 * 60

_HEADERS: Final = {"User-Agent": "Sixgun", "Accept-Encoding": "identity"}
# Threads of its own, so that a service which hangs holds up nothing else.
_apprise_threads: Final = ThreadPoolExecutor(AT_ONCE, "apprise")
_log: Final = logging.getLogger(__name__)


class Sent(NamedTuple):
    rest: float
    """Seconds to leave before the next message to this address."""


class Retry(NamedTuple):
    why: str
    after: float = 0
    """Seconds, where the service named a time."""


class Gone(NamedTuple):
    why: str


Outcome: TypeAlias = Sent | Retry | Gone


async def deliver(to: Destination, message: str, timeout: float = TIMEOUT) -> Outcome:
    """`message` comes from `first_message`. Tries once, and never raises."""
    try:
        if to.service.body is None:
            return await _hand_to_apprise(to, message, timeout)
        return await _post(to, to.service.body(message, to.address.to), timeout)
    except TimeoutError:
        pass
    except Exception as error:
        # Its text and its traceback may hold the address.
        _log.error("Sending to %s failed with %s.", to.service.name, type(error).__name__)
    return _judge(to, None)


async def _hand_to_apprise(to: Destination, message: str, timeout: float) -> Outcome:
    loop = asyncio.get_running_loop()
    sending = loop.run_in_executor(_apprise_threads, others.send, to.address.url, message)
    # Longer, because it may have to load, and cannot be stopped.
    return _judge(to, await asyncio.wait_for(sending, 2 * timeout))


async def _post(to: Destination, body: dict[str, Any], timeout: float) -> Outcome:
    trusted = await asyncio.to_thread(_certificates)
    import httpx

    for name in ("httpx", "httpcore"):  # They log every URL, and every answer's headers.
        logging.getLogger(name).propagate = False
    # One deadline for it all, since the client's own would start again with every byte.
    client = httpx.AsyncClient(headers=_HEADERS, verify=trusted, timeout=None, trust_env=False)
    try:
        async with (
            asyncio.timeout(timeout),
            client,
            client.stream("POST", to.address.url, json=body, auth=to.address.login) as answer,
        ):
            return _judge(to, answer.status_code, await _wait_asked(answer))
    except httpx.TransportError:
        return _judge(to, None)


@cache
def _certificates() -> "SSLContext":
    """Slow, as is importing httpx, and most servers never send a notice."""
    import httpx

    return httpx.create_ssl_context(trust_env=False)


def _judge(to: Destination, status: int | None, wait: float = 0) -> Outcome:
    name = to.service.name
    if status is None:
        return Retry(f"{name} could not be reached.")
    if 200 <= status < 300:
        return Sent(max(wait, to.service.pace))
    said = f"{name} answered {status} {responses.get(status, '')}".rstrip()
    if status in (408, 429) or status >= 500:
        return Retry(f"{said}.", wait)
    if status < 400:
        return Gone(f"{said}, and redirects are not followed.")
    return Gone(f"{said}: the address is wrong, has been deleted, or may not be posted to.")


async def _wait_asked(answer: "Response") -> float:
    headers = answer.headers
    asked: list[Any] = [headers.get("Retry-After")]
    with suppress(KeyError, ValueError):
        asked.append(parsedate_to_datetime(headers["Retry-After"]).timestamp() - time.time())
    if headers.get("X-RateLimit-Remaining") == "0":
        asked.append(headers.get("X-RateLimit-Reset-After"))
    if answer.status_code == 429:
        with suppress(ValueError, AttributeError):
            body = json.loads(await anext(answer.aiter_raw(4096), b""))
            # Telegram's is in `parameters`, and Discord's at the top.
            asked.append(body.get("parameters", body).get("retry_after"))
    return max(map(_seconds, asked))


def _seconds(value: Any) -> float:
    try:
        seconds = float(value)
    except (TypeError, ValueError, OverflowError):
        return 0
    return min(max(seconds, 0), LONGEST_WAIT) if math.isfinite(seconds) else 0
