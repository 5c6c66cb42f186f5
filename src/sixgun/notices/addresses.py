"""Reads what people paste. Nothing here opens a socket, and no error repeats an address."""

import re
from dataclasses import dataclass, field
from typing import Final
from urllib.parse import unquote

from sixgun.kernel.errors import Malformed
from sixgun.notices.services import DISCORD, NTFY, SLACK, TELEGRAM, Service

LONGEST: Final = 1000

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
    """A secret, which is why its `repr` has only the service."""

    service: Service | None
    """`None` for an Apprise URL of some other service."""
    scheme: str = field(repr=False)
    origin: str = field(repr=False)
    """What the operator must allow."""
    url: str = field(repr=False)
    """Put together again from the checked parts, so that no other parser can read another host."""
    to: str = field(default="", repr=False)
    """The topic; or the chat, and after a slash any topic in it."""
    login: tuple[str, str] | None = field(default=None, repr=False)


def origin_of(url: re.Match[str]) -> str:
    """One spelling for the scheme, host and port that `ORIGIN` matched."""
    scheme, port = url["scheme"].lower(), url["port"] and int(url["port"])
    usual = port is None or port == _USUAL_PORTS.get(scheme)
    return f"{scheme}://{url['host'].lower()}{'' if usual else f':{port}'}"


def read_address(pasted: str) -> Address:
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
        return _on_the_web(url)
    if "://" in text and "?" in text and not text.lower().startswith("http"):
        # Among Apprise's options are some that read local files, and some that change the host.
        raise Malformed(
            "An Apprise URL may have no options here. Leave out the ? and all after it."
        )
    if not url:
        raise Malformed(_UNKNOWN)
    return Address(None, url["scheme"].lower(), origin_of(url), text)


def require_meant(pasted: str, meant: str | None) -> None:
    """Any one word reads as an ntfy topic, which is public, so a slip must not become one."""
    if read_address(pasted).service is not NTFY:
        return
    if re.fullmatch(r"\W*\d+\W*", pasted):
        raise Malformed(f"That looks like a chat's id. {_HINTS[TELEGRAM]}")
    for service, hint in _HINTS.items():
        if service.name == meant and service is not NTFY:
            raise Malformed(hint)


def _on_the_web(url: re.Match[str]) -> Address:
    """The path says which service it is, so that a self-hosted one needs no other spelling."""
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
    """ntfy takes an access token as the password of a user with no name."""
    if not text:
        return None
    user, colon, password = map(unquote, text.partition(":"))
    return (user, password) if colon else ("", user)
