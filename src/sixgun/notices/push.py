"""Sends Web Push notices, which only one browser can decrypt, through that browser's maker.

The libraries are slow to import, so each is loaded when it is first needed, off the event loop.
"""

import asyncio
import base64
import json
import time
from typing import Any, Final, NamedTuple, TypedDict
from urllib.parse import urlsplit

from sixgun.kernel.errors import Malformed
from sixgun.notices.allowing import AllowList
from sixgun.notices.delivery import post
from sixgun.notices.outcomes import Outcome, judge
from sixgun.notices.services import PUSH
from sixgun.wire.hosts import audience_of

_KEPT_FOR: Final = 7 * 24 * 60 * 60
"""The seconds for which the push service holds a notice for a phone that is off."""
_SIGNED_FOR: Final = 12 * 60 * 60
"""The seconds for which a VAPID token is valid. Apple refuses more than a day."""
_USED_FOR: Final = _SIGNED_FOR // 2
"""The seconds for which a VAPID token is reused.

Apple asks for at most one new token an hour. The unused half allows for a clock that is out.
"""


class _Token(NamedTuple):
    headers: dict[str, str]
    signed_at: int


_tokens: Final[dict[tuple[str, str, str], _Token]] = {}
"""The VAPID tokens in use, by key, push service and sender."""


class Notice(TypedDict):
    """What the service worker is given."""

    body: str
    path: str


def new_key() -> str:
    """Returns a new VAPID private key, as PEM."""
    from py_vapid import Vapid

    key = Vapid()
    key.generate_keys()
    return str(key.private_pem().decode())


def public_key(private: str) -> str:
    """Returns a private key's public key, in the base64 that `PushManager.subscribe` takes."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    point = _vapid(private).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def check_device(allowed: AllowList, address: str) -> None:
    """Refuses a browser's subscription, given as JSON, if its service or keys cannot be used."""
    device = json.loads(address)
    allowed.check_push(device["endpoint"])
    try:
        _encrypted(device, Notice(body="", path=""))
    except Exception as error:
        raise Malformed("Those are not a browser's keys for Web Push.") from error


async def push(allowed: AllowList, address: str, notice: Notice, key: str, link: str) -> Outcome:
    """Encrypts and sends a notice to the browser whose subscription's JSON is `address`.

    `key` is the server's private key, and `link` is the table's URL.
    """
    device = json.loads(address)
    to = allowed.check_push(device["endpoint"])
    content = await asyncio.to_thread(_encrypted, device, notice)
    host = urlsplit(link).hostname or ""
    # Apple refuses a sender that is on nobody's network but its own.
    sender = f"https://{host}" if audience_of(host) == "anywhere" else "mailto:sixgun@example.org"
    headers = {
        **_authorization(key, to.address.origin, sender),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(_KEPT_FOR),
        "Urgency": "high",
    }
    return judge(PUSH, await post(to, headers, content=content))


def _authorization(key: str, service: str, sender: str) -> dict[str, str]:
    """Returns the header with a VAPID token, which is signed anew only when the last is old."""
    now = int(time.time())
    for made_for, token in list(_tokens.items()):
        if not 0 <= now - token.signed_at < _USED_FOR:
            del _tokens[made_for]
    if (key, service, sender) not in _tokens:
        claims = {"aud": service, "sub": sender, "exp": now + _SIGNED_FOR}
        _tokens[key, service, sender] = _Token(_vapid(key).sign(claims), now)
    return _tokens[key, service, sender].headers


def _vapid(private: str) -> Any:
    from py_vapid import Vapid

    # Its own check of `sub` refuses some names that services take.
    return Vapid(Vapid.from_pem(private.encode()).private_key, conf={"no-strict": True})


def _encrypted(device: dict[str, Any], notice: Notice) -> bytes:
    from pywebpush import WebPusher

    return bytes(WebPusher(device).encode(json.dumps(notice, ensure_ascii=False).encode())["body"])
