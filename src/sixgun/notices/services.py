"""What each service takes: how much, how often, and in what shape so that text stays text.

The four that players can pick are posted to directly. Apprise reports only success or failure,
sleeps through a 429 in the sending thread, and leaves Discord's mentions switched on.
"""

import html
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Final

URL: Final = re.compile(r"(https?://[\w.-]+(?::\d+)?(?:[/?#][^\s<>]*)?(?<![.,:;\"')\]]))")
"""Matches as much as a chat program makes a link of. Nothing in a link is markup or a mention."""

_ZERO_WIDTH_SPACE: Final = "\u200b"
_MARKDOWN: Final = re.compile(r"[\\*_~`|<>#\[\]-]")
_SUPPRESS_EMBEDS: Final = 1 << 2


def _around_links(escape: Callable[[str], str], text: str) -> str:
    """Returns the text with `escape` applied to everything but its links."""
    return "".join(part if at % 2 else escape(part) for at, part in enumerate(URL.split(text)))


def _no_mentions(words: str) -> str:
    return words.replace("@", "@" + _ZERO_WIDTH_SPACE)


def _no_markdown(words: str) -> str:
    return _no_mentions(_MARKDOWN.sub(r"\\\g<0>", words))


def _utf16_units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _for_telegram(text: str, to: str, link: str) -> dict[str, Any]:
    chat, _, topic = to.partition("/")
    body = {"chat_id": chat, "text": text, "link_preview_options": {"is_disabled": True}}
    return body | ({"message_thread_id": int(topic)} if topic else {})


@dataclass(frozen=True, eq=False)
class Service:
    """A chat or push service's limits, and how to format a message for it."""

    name: str
    limit: int
    """The largest message, by `size`, once it is escaped."""
    pace: float
    """The seconds to leave between two messages to one address."""
    escape: Callable[[str], str]
    """Escapes text so that the service reads no markup or mention in it."""
    body: Callable[[str, str, str], dict[str, Any]] | None = None
    """Builds the JSON to post, from the text, the topic or chat, and the table's link.

    Without one, `deliver` hands the message to Apprise.
    """
    size: Callable[[str], int] = _utf16_units
    home: str | None = None
    """The origin of the service's public host, which is always allowed."""
    busy: tuple[int, ...] = (408, 429)
    """The HTTP statuses below 500 with which the service asks for a retry."""
    one_message: Mapping[int, str] = field(default_factory=dict)
    """The error codes in an answer's body that refuse only that message, each with its reason."""
    for_good: Mapping[int, str] = field(default_factory=dict)
    """The error codes that mean that the address will never work, each with its reason."""


DISCORD: Final = Service(
    "Discord",
    limit=2000,
    pace=2,
    escape=lambda text: _around_links(_no_markdown, text),
    body=lambda text, to, link: {
        "content": text,
        "allowed_mentions": {"parse": []},
        "flags": _SUPPRESS_EMBEDS,
    },
    home="https://discord.com",
    one_message={200000: "AutoMod blocked a message", 240000: "it blocked a link as harmful"},
    for_good={
        10003: "that channel or thread is gone",
        220001: "that is a forum channel, so add ?thread_id= and a post's id to the address",
    },
)
SLACK: Final = Service(
    "Slack",
    limit=4000,
    pace=1,
    # Slack undoes these three escapes everywhere, links included.
    escape=lambda text: html.escape(_around_links(_no_mentions, text), quote=False),
    body=lambda text, to, link: {
        "text": text,
        "mrkdwn": False,
        "unfurl_links": False,
        "unfurl_media": False,
    },
    home="https://hooks.slack.com",
)
TELEGRAM: Final = Service(
    "Telegram",
    limit=4096,
    pace=3,
    escape=lambda text: _around_links(_no_mentions, text),
    body=_for_telegram,
    home="https://api.telegram.org",
)
NTFY: Final = Service(
    "ntfy",
    # A little under its 4,096 bytes, where a message turns into an attachment.
    limit=4000,
    pace=5,
    escape=str,
    body=lambda text, to, link: {"topic": to, "title": "Sixgun", "message": text, "click": link},
    size=lambda text: len(text.encode()),
    home="https://ntfy.sh",
    for_good={40009: "that is not a topic", 40010: "that topic's name is not allowed"},
)
# Microsoft's push service throttles with 406.
PUSH: Final = Service("Web Push", limit=1000, pace=1, escape=str, busy=(406, 408, 429))


def through_apprise(name: str) -> Service:
    """Returns the `Service` for one that Apprise sends to.

    It escapes cautiously, since the service may read `<!channel>` as a mention, or `@name` even in
    a link.
    """

    def escape(text: str) -> str:
        text = URL.sub(lambda link: link[0].replace("@", "%40"), text)
        return _no_mentions(text).replace("<", "<" + _ZERO_WIDTH_SPACE)

    return Service(name, limit=2000, pace=2, escape=escape)
