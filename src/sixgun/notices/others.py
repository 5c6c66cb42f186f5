"""Sends to every other service through Apprise, which is imported only when an address needs it."""

import logging
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING, Any, Final

from sixgun.kernel.errors import Malformed
from sixgun.notices.outcomes import ServiceResponse

if TYPE_CHECKING:
    from apprise import NotifyBase

_refusals: Final[ContextVar[list[ServiceResponse]]] = ContextVar("refusals")
"""The HTTP refusals met while sending the current message. Apprise's own threads inherit it."""


def name_of(url: str) -> str:
    """Returns the name of an Apprise URL's service, or raises `Malformed`."""
    return str(_plugin(url).service_name)


def send(url: str, text: str) -> ServiceResponse | None:
    """Sends a message, and returns the service's answer, or `None` if there was none to read."""
    from apprise import Apprise, NotifyFormat

    _watch_requests()
    refusals: list[ServiceResponse] = []
    _refusals.set(refusals)
    sender = Apprise()
    sender.add(_plugin(url))
    with sender.notify(body=text, body_format=NotifyFormat.TEXT) as result:
        if result:
            return ServiceResponse(200)
    return refusals[-1] if refusals else None


@cache
def _watch_requests() -> None:
    """Makes `requests` note each refusal that it receives during `send`.

    Apprise reports only success or failure. Its plugins call `requests.post` and the like, so
    there is no session on which to set a hook, and the one method that they all reach is wrapped.
    """
    from requests import PreparedRequest, Response, Session

    send_request = Session.send

    def send_and_note(self: Session, request: PreparedRequest, **options: Any) -> Response:
        response = send_request(self, request, **options)
        if response.status_code >= 300:
            _refusals.get([]).append(ServiceResponse(response.status_code, response.headers))
        return response

    Session.send = send_and_note  # type: ignore[method-assign]


def _plugin(url: str) -> "NotifyBase":
    # Its warnings quote addresses, and its HTTP library logs every URL.
    for name in ("apprise", "urllib3"):
        logging.getLogger(name).propagate = False
    from apprise import Apprise, AppriseAsset

    asset = AppriseAsset(app_id="Sixgun", http_redirects=False, allow_templates=False)
    plugin = Apprise.instantiate(f"{url}?overflow=split", asset=asset)
    if plugin is None:
        raise Malformed("Apprise cannot use that URL. Compare it with Apprise's own examples.")
    return plugin
