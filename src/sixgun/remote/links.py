"""Parses a table's link, `ORIGIN/t/ID#TOKEN`. No error quotes a link, since it holds a secret."""

import re
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import unquote

import httpx

from sixgun.wire.hosts import is_local


class BadLink(LookupError):
    """The link opens no table, and trying again will not help."""


@dataclass(frozen=True)
class Link:
    """A table's link, split into the server's origin, the table's id and the token."""

    origin: str
    table: str
    token: str = field(repr=False)

    @classmethod
    def read(cls, text: str) -> Self:
        """Parses a pasted link, or raises `BadLink`.

        It accepts what chat programs and people do to one: brackets, re-encoding and added text.
        """
        text = re.sub(r"[\u200b-\u200d\ufeff]", "", unquote(unquote(text)))
        # A redirector's URL may come before the link, and a referrer's after it.
        found = re.search(
            r"[^#]*(?P<origin>(?i:https?)://[^\s#?@]+)/t/(?P<table>[\w-]+)/?(?P<rest>[?#].*)?",
            text,
            re.ASCII,
        )
        if not found:
            raise BadLink("That is not a table's link, which looks like http://HOST/t/ID#TOKEN.")
        secret = (found["rest"] or "").partition("#")[2]
        if not secret:
            raise BadLink("That link has lost the part after its #. Copy all of it, in quotes.")
        if not (token := re.match(r"[0-9a-f]{32}", secret.lower())):
            raise BadLink("The part of that link after its # is cut short. Copy it again.")
        try:
            address = httpx.URL(found["origin"])
            address.host.encode("idna")
        except (httpx.InvalidURL, UnicodeError):
            address = httpx.URL()
        if not address.host or not 0 < (address.port or 1) < 2**16:
            raise BadLink("The server's address in that link is damaged. Copy it again.")
        return cls(str(address).rstrip("/"), found["table"], token[0])

    def __str__(self) -> str:
        return f"{self.origin}/t/{self.table}#{self.token}"

    @property
    def api(self) -> str:
        """The URL of the table in the HTTP API."""
        return f"{self.origin}/api/v1/tables/{self.table}"

    @property
    def may_use_proxy(self) -> bool:
        """Whether the environment's proxy settings apply. They do not to a local server."""
        return not is_local(httpx.URL(self.origin).host)
