"""Limits the hosts that notices may be sent to. Every check is on text, with no DNS look-up."""

import re
from collections.abc import Iterable
from typing import Final, NamedTuple

from sixgun.kernel.errors import NotYours
from sixgun.notices import others
from sixgun.notices.addresses import ORIGIN, Address, origin_of, read_address
from sixgun.notices.services import PUSH, Service, through_apprise

_PUSH_SERVICES: Final = re.compile(
    r"https://((fcm|android)\.googleapis\.com|jmt17\.google\.com"
    r"|updates\.push\.services\.mozilla\.com"
    r"|([a-z0-9-]+\.)+(notify\.windows\.com|push\.apple\.com))"
)


class Destination(NamedTuple):
    """An address that may be called. Only `AllowList` makes one."""

    service: Service
    address: Address


class AllowList:
    """The places that notices may go: the four services' own hosts, and any the operator adds.

    An entry is an origin (`https://ntfy.example.org`), an Apprise scheme with a host
    (`gotifys://push.example.org`), or an Apprise scheme alone (`pover://`) for any host.
    """

    def __init__(self, entries: Iterable[str] = ()) -> None:
        self._origins = {_read_entry(entry) for entry in entries}

    def check(self, pasted: str) -> Destination:
        """Returns a pasted address as a destination, or raises `Malformed` or `NotYours`.

        It may import Apprise, which is slow, so keep it off the event loop.
        """
        address = read_address(pasted)
        service, listed = address.service, address.origin in self._origins
        if service and (listed or address.origin == service.home):
            return Destination(service, address)
        if not service and (listed or f"{address.scheme}://" in self._origins):
            return Destination(through_apprise(others.name_of(address.url)), address)
        raise NotYours(
            "This server does not send notices there. Use Discord, Slack, Telegram or ntfy.sh, "
            "or ask whoever runs it to list that host with --allow-notices."
        )

    def check_push(self, endpoint: str) -> Destination:
        """Returns a Web Push endpoint as a destination, and refuses an unknown push service.

        The browser supplies the endpoint, so any player could name any host.
        """
        url = re.fullmatch(ORIGIN + r"(?P<rest>/[!-\[\]-~]*)", endpoint, re.IGNORECASE)
        origin = origin_of(url) if url else ""
        if not url or not (_PUSH_SERVICES.fullmatch(origin) or origin in self._origins):
            raise NotYours("This server does not send to this browser's push service.")
        return Destination(PUSH, Address(PUSH, url["scheme"], origin, origin + url["rest"]))


def _read_entry(entry: str) -> str:
    """Returns an allow list's entry as an origin, or raises `ValueError`."""
    spelled = re.sub(r"^ntfy(s?)://", r"http\1://", entry.strip(), flags=re.IGNORECASE)
    found = re.fullmatch(ORIGIN + "/?", spelled, re.IGNORECASE)
    if not found or (found["scheme"].lower() in ("http", "https") and not found["host"]):
        raise ValueError(
            "each place must be a scheme and a host with no path, such as "
            "https://ntfy.example.org, or an Apprise scheme, such as pover://"
        )
    return origin_of(found)
