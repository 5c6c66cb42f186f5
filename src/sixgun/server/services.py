"""The objects that all requests to one server share, such as its store and its limits."""

from collections.abc import Callable
from dataclasses import dataclass, field

from starlette.requests import HTTPConnection

from sixgun.hosting.live.presence import Presence
from sixgun.hosting.registry import Registry
from sixgun.hosting.saving.store import Store
from sixgun.notices.sender import NoticeSender
from sixgun.server.addresses import Addresses
from sixgun.server.odds_queue import OddsQueue
from sixgun.server.rates import Rates
from sixgun.server.settings import Settings
from sixgun.wire.browser import Progress


@dataclass(frozen=True)
class Services:
    settings: Settings
    store: Store
    registry: Registry
    rates: Rates
    odds_queue: OddsQueue
    notice_sender: NoticeSender
    presence: Presence
    addresses: Addresses
    observe: Callable[[str, int, float], None]
    """Records a request's route, status and duration in seconds, if metrics are on."""
    progress: dict[tuple[str, str], Progress] = field(default_factory=dict)
    """How far each folder that is being brought has come, by its table and its seat."""


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.state.services
    return services
