"""Sends one message, with no retries, and returns what came of it. Nothing here raises."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from typing import TYPE_CHECKING, Any, Final

from sixgun.notices import others
from sixgun.notices.allowing import Destination
from sixgun.notices.outcomes import Outcome, Sent, ServiceResponse, judge
from sixgun.notices.services import DISCORD, TELEGRAM

if TYPE_CHECKING:
    from ssl import SSLContext

AT_ONCE: Final = 16
"""The most messages that one process sends at a time."""
TIMEOUT: Final = 10.0

_HEADERS: Final = {"User-Agent": "Sixgun", "Accept-Encoding": "identity"}
# Apprise has its own threads, so that a service which hangs holds up nothing else.
_apprise_threads: Final = ThreadPoolExecutor(AT_ONCE, "apprise")
_log: Final = logging.getLogger(__name__)


async def deliver(to: Destination, message: str, link: str, timeout: float = TIMEOUT) -> Outcome:
    """Sends a message that `first_message` has made, and returns the outcome.

    `link` is the table's URL, and `timeout` is in seconds.
    """
    service, address = to
    if service.body is None:
        return judge(service, await _quietly(to, _hand_to_apprise(to, message, timeout)))
    headers = {}
    if service is DISCORD:
        headers["User-Agent"] = f"DiscordBot ({link.partition('/t/')[0]}, {version('sixgun')})"
    answer = await post(to, headers, timeout, json=service.body(message, address.to, link))
    chat = answer and answer.parameter("migrate_to_chat_id")
    if service is not TELEGRAM or type(chat) is not int:
        return judge(service, answer)
    # The group has been upgraded, and has a new id.
    body = service.body(message, str(chat), link)
    outcome = judge(service, await post(to, headers, timeout, json=body))
    moved_to = f"{address.url}?chat_id={chat}"
    return outcome._replace(moved_to=moved_to) if isinstance(outcome, Sent) else outcome


async def post(
    to: Destination, headers: Mapping[str, str], timeout: float = TIMEOUT, **body: Any
) -> ServiceResponse | None:
    """Posts to a destination, and returns its answer, or `None` if it failed or timed out."""
    return await _quietly(to, _post(to, {**_HEADERS, **headers}, timeout, body))


async def _quietly(
    to: Destination, sending: Awaitable[ServiceResponse | None]
) -> ServiceResponse | None:
    """Awaits `sending`, and returns `None` instead of raising."""
    try:
        return await sending
    except TimeoutError:
        pass
    except Exception as error:
        # Only the error's type is logged, since its text and traceback may hold the address.
        _log.error("Sending to %s failed with %s.", to.service.name, type(error).__name__)
    return None


async def _hand_to_apprise(to: Destination, message: str, timeout: float) -> ServiceResponse | None:
    loop = asyncio.get_running_loop()
    sending = loop.run_in_executor(_apprise_threads, others.send, to.address.url, message)
    # Apprise gets longer, because it may have to be imported, and cannot be stopped.
    return await asyncio.wait_for(sending, 2 * timeout)


async def _post(
    to: Destination, headers: dict[str, str], timeout: float, body: dict[str, Any]
) -> ServiceResponse | None:
    trusted = await asyncio.to_thread(certificates)
    import httpx

    for name in ("httpx", "httpcore"):  # They log every URL, and every answer's headers.
        logging.getLogger(name).propagate = False
    # One deadline for it all, since the client's own would start again with every byte.
    client = httpx.AsyncClient(headers=headers, verify=trusted, timeout=None, trust_env=False)
    try:
        async with (
            asyncio.timeout(timeout),
            client,
            client.stream("POST", to.address.url, auth=to.address.login, **body) as answer,
        ):
            said = None
            if answer.is_client_error:
                with suppress(ValueError):
                    said = json.loads(await anext(answer.aiter_raw(4096), b""))
            return ServiceResponse(
                answer.status_code, answer.headers, said if type(said) is dict else {}
            )
    except httpx.TransportError:
        return None


@cache
def certificates() -> "SSLContext":
    """Returns the cached TLS context, which heeds `SSL_CERT_FILE`.

    It is made on first use, since that and importing httpx are slow, and most servers need neither.
    """
    import httpx

    return httpx.create_ssl_context()
