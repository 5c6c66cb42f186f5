"""Parses the addresses that people paste. Nothing here opens a socket or quotes one in an error."""

import re
from dataclasses import dataclass, field
from typing import Final
from urllib.parse import unquote

from sixgun.kernel.errors import Malformed
from sixgun.notices.services import DISCORD, NTFY, SLACK, TELEGRAM, Service

LONGEST: Final = 1000
"""The most characters in an address."""

ORIGIN: Final = (
    r"(?P<scheme>[a-z][a-z0-9]*)://(?P<host>[a-z0-9._-]*|\[[0-9a-f:]+\])(?::(?P<port>\d{1,5}))?"
)
_URL: Final = re.compile(
    ORIGIN.replace("://", "://(?:(?P<login>[^/@?#]*)@)?") + r"(?P<rest>/.*)?", re.IGNORECASE
)
_USUAL_PORTS: Final = {"http": 80, "https": 443}

_TOPIC: Final = r"[\w-]{1,64}"
_BOT: Final = r"\d+:[\w-]+"
_CHAT: Final = r"-?\d+|@\w+"
_THREAD: Final = r"\d{1,10}"
_TO_A_CHAT: Final = (
    rf"(/bot{_BOT}/sendMessage)\?chat_id=({_CHAT})(?:&message_thread_id=({_THREAD}))?"
)

# Short forms, Apprise's spellings and other names for a host, as the URL that each stands for.
_SPELLINGS: Final = {
    rf"(?:ntfys?://|ntfy\.sh/)?({_TOPIC})/?": r"https://ntfy.sh/\1",
    r"ntfys?://((?:[^/@]*@)?ntfy\.sh/.*)": r"https://\1",
    r"ntfy(s?)://(.*)": r"http\1://\2",
    rf"(?:tgram://)?(?:bot)?({_BOT})/({_CHAT})[/:]({_THREAD})/?": (
        r"https://api.telegram.org/bot\1/sendMessage?chat_id=\2&message_thread_id=\3"
    ),
    rf"(?:tgram://)?(?:bot)?({_BOT})/({_CHAT})/?": (
        r"https://api.telegram.org/bot\1/sendMessage?chat_id=\2"
    ),
    r"discord://(.*)": r"https://discord.com/api/webhooks/\1",
    r"(?:https://)?(?:(?:ptb|canary|www)\.)?discord(?:app)?\.com/(.*)": r"https://discord.com/\1",
    r"(?:slack://|hooks\.slack\.com/services/)(.*)": r"https://hooks.slack.com/services/\1",
}

_HINTS: Final = {
    DISCORD: "A Discord address is a webhook's URL: https://discord.com/api/webhooks/ID/TOKEN.",
    SLACK: "A Slack address is an incoming webhook's URL: https://hooks.slack.com/services/T/B/KEY.",
    TELEGRAM: "A Telegram address is a bot's token, a slash and a chat's id: BOT_TOKEN/CHAT_ID.",
    NTFY: "An ntfy address is a topic of up to 64 letters, digits, - and _, or that topic's URL.",
}
_UNKNOWN: Final = (
    "That is not an address for notices. Paste a Discord or Slack webhook's URL, "
    "an ntfy topic, or BOT_TOKEN/CHAT_ID for Telegram."
)


@dataclass(frozen=True)
class Address:
    """A parsed address for notices. It is a secret, so its `repr` shows only the service."""

    service: Service | None
    """The service, or `None` for an Apprise URL of some other one."""
    scheme: str = field(repr=False)
    origin: str = field(repr=False)
    """The scheme, host and port, which the allow list checks."""
    url: str = field(repr=False)
    """The URL to send to.

    A web one is rebuilt from checked parts, so no parser sees another host.
    """
    to: str = field(default="", repr=False)
    """The ntfy topic, or the Telegram chat followed by a slash and any topic in it."""
    login: tuple[str, str] | None = field(default=None, repr=False)


def origin_of(url: re.Match[str]) -> str:
    """Returns the scheme, host and port that `ORIGIN` matched, lowercased, with no default port."""
    scheme, port = url["scheme"].lower(), url["port"] and int(url["port"])
    usual = port is None or port == _USUAL_PORTS.get(scheme)
    return f"{scheme}://{url['host'].lower()}{'' if usual else f':{port}'}"


def read_address(pasted: str) -> Address:
    """Parses a pasted address in any of its spellings, or raises `Malformed` with a hint."""
    text = pasted.strip().strip("<>\"'")
    if len(text) > LONGEST or not re.fullmatch(r"[!-\[\]-~]+", text):
        raise Malformed(_UNKNOWN)
    for spelling, meaning in _SPELLINGS.items():
        if found := re.fullmatch(spelling, text, re.IGNORECASE):
            text = found.expand(meaning)
            break
    if re.match(rf"tgram:|(?:bot)?{_BOT}", text, re.IGNORECASE):
        raise Malformed(_HINTS[TELEGRAM])
    url = _URL.fullmatch(text)
    if url and url["scheme"].lower() in _USUAL_PORTS:
        return _read_web_address(url)
    if "://" in text and "?" in text and not text.lower().startswith("http"):
        # Among Apprise's options are some that read local files, and some that change the host.
        raise Malformed(
            "An Apprise URL may have no options here. Leave out the ? and all after it."
        )
    if not url:
        raise Malformed(_UNKNOWN)
    return Address(None, url["scheme"].lower(), origin_of(url), text)


def require_meant(pasted: str, meant: str | None) -> None:
    """Refuses text that parses as an ntfy topic, but seems meant for another service.

    `meant` names the service that the person chose. Any one word reads as a topic, and topics are
    public, so a slip must not become one.
    """
    if read_address(pasted).service is not NTFY:
        return
    if re.fullmatch(r"\W*\d+\W*", pasted):
        raise Malformed(f"That looks like a chat's id. {_HINTS[TELEGRAM]}")
    for service, hint in _HINTS.items():
        if service.name == meant and service is not NTFY:
            raise Malformed(hint)


def _read_web_address(url: re.Match[str]) -> Address:
    """Parses an http or https address. Its path tells the service, so self-hosted ones work too."""
    scheme, origin, rest = url["scheme"].lower(), origin_of(url), url["rest"] or ""
    address = None
    if found := re.fullmatch(r"/api((?:/v\d+)?/webhooks/\d+/[\w-]+)/?(?:\?(thread_id=\d+))?", rest):
        # Without `wait`, Discord answers 204 even to a message that it goes on to drop.
        query = "&".join(filter(None, ["wait=true", found[2]]))
        address = Address(DISCORD, scheme, origin, f"{origin}/api{found[1]}?{query}")
    elif found := re.fullmatch(r"(/services/\w+/\w+/\w+)/?", rest):
        address = Address(SLACK, scheme, origin, origin + found[1])
    elif found := re.fullmatch(_TO_A_CHAT, rest):
        chat = "/".join(filter(None, [found[2], found[3]]))
        address = Address(TELEGRAM, scheme, origin, origin + found[1], chat)
    elif found := re.fullmatch(rf"/({_TOPIC})/?", rest):
        address = Address(NTFY, scheme, origin, origin + "/", found[1], _login(url["login"]))
    owner = next((service for service in _HINTS if service.home == origin), None)
    if (
        address is None
        or owner not in (None, address.service)
        or (url["login"] and not address.login)
    ):
        raise Malformed(_HINTS[owner] if owner else _UNKNOWN)
    return address


def _login(text: str | None) -> tuple[str, str] | None:
    """Returns a URL's user and password. A lone token is the password of a user with no name."""
    if not text:
        return None
    user, colon, password = map(unquote, text.partition(":"))
    return (user, password) if colon else ("", user)
