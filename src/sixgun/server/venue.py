"""What all requests to one server share."""

from dataclasses import dataclass

from fastapi import Request
from starlette.requests import HTTPConnection

from sixgun.saloon.saloon import Saloon
from sixgun.saloon.store import Store
from sixgun.server.abacus import Abacus
from sixgun.server.addresses import household, is_local
from sixgun.server.courier import Courier
from sixgun.server.rates import Rates
from sixgun.server.settings import Settings


@dataclass(frozen=True)
class Venue:
    settings: Settings
    store: Store
    saloon: Saloon
    rates: Rates
    abacus: Abacus
    courier: Courier
    lan_origin: str | None

    def origin(self, request: Request) -> str:
        """The base of a link that is meant for another device."""
        if self.lan_origin and is_local(request.url.hostname or ""):
            return self.lan_origin
        return str(request.base_url).rstrip("/")


def venue_of(connection: HTTPConnection) -> Venue:
    venue: Venue = connection.state.venue
    return venue


def sender(connection: HTTPConnection) -> str:
    return household(connection.client.host) if connection.client else ""
