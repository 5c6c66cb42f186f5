"""Every other service, through Apprise, which is loaded only when an address needs it."""

import logging
import re
from typing import TYPE_CHECKING

from sixgun.kernel.errors import Malformed

if TYPE_CHECKING:
    from apprise import NotifyBase


def name_of(url: str) -> str:
    return str(_plugin(url).service_name)


def send(url: str, text: str) -> int | None:
    """Gives 200, or the status that the service refused with, or `None` if none is known."""
    from apprise import Apprise, NotifyFormat

    sender = Apprise()
    sender.add(_plugin(url))
    with sender.notify(body=text, body_format=NotifyFormat.TEXT) as result:
        if result:
            return 200
        # Apprise gives the status nowhere but in its plugins' warnings.
        found = re.search(r"error=([345]\d\d)\b", " ".join(log.message for log in result.logs()))
    return int(found[1]) if found else None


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
