"""What all requests to one server share."""

from collections.abc import Callable
from dataclasses import dataclass

from fastapi import Request
from starlette.requests import HTTPConnection

from sixgun.hosting.registry import Registry
from sixgun.hosting.store import Store
from sixgun.notices.sender import NoticeSender
from sixgun.server.addresses import household
from sixgun.server.odds_queue import OddsQueue
from sixgun.server.rates import Rates
from sixgun.server.settings import Settings
from sixgun.wire.hosts import is_local


@dataclass(frozen=True)
class Services:
    settings: Settings
    store: Store
    registry: Registry
    rates: Rates
    odds_queue: OddsQueue
    notice_sender: NoticeSender
    lan_origin: str | None
    observe: Callable[[str, int, float], None]
    """Notes a route, a status and the seconds taken, if metrics are on."""

    def origin(self, request: Request) -> str:
        """The base of a link that is meant for another device."""
        if self.lan_origin and is_local(request.url.hostname or ""):
            return self.lan_origin
        return str(request.base_url).rstrip("/")


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.state.services
    return services


def sender(connection: HTTPConnection) -> str:
    return household(connection.client.host) if connection.client else ""
