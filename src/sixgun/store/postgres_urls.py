"""Parses a PostgreSQL URL as a provider hands it out, which may be spelled for another driver."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Final
from urllib.parse import parse_qs

import psycopg
from psycopg.conninfo import conninfo_to_dict

from sixgun.hosting.saving.store import StoreError

_FOR_OTHER_DRIVERS: Final = {
    *("connection_limit", "pgbouncer", "pool_timeout", "schema", "socket_timeout"),
    *("sslaccept", "statement_cache_size", "supa", "uselibpqcompat", "workaround"),
}
_SPELLINGS: Final = {"sslmode=no-verify": "sslmode=require", "ssl=require": "sslmode=require"}


def read_url(url: str) -> tuple[dict[str, Any], str | None]:
    """Returns a URL's connection parameters for psycopg, and the schema if it names one."""
    rest = url.partition("://")[2]
    # A password may have a ? in it.
    login, at, rest = rest.partition("@") if "@" in rest.partition("/")[0] else ("", "", rest)
    place, _, query = rest.partition("?")
    ours = [each for each in query.split("&") if each.partition("=")[0] not in _FOR_OTHER_DRIVERS]
    options = "&".join(_SPELLINGS.get(each, each) for each in ours)
    # No error repeats the URL, or a part of a password that has been mistaken for a host.
    with suppress(psycopg.Error, UnicodeError):
        asked = conninfo_to_dict(f"postgresql://{login}{at}{place}?{options}")
        if "@" not in place_of(asked):
            return asked, parse_qs(query).get("schema", [None])[-1]
    raise StoreError(
        "The database's URL must be like postgresql://USER:PASSWORD@HOST/NAME, with any "
        "punctuation in the password percent-encoded, and only libpq's options after a ?."
    )


def place_of(asked: Mapping[str, Any]) -> str:
    """Returns the database, host and port in these connection parameters, as text for a message."""
    named = ", ".join(
        f"{part} {asked[part]}" for part in ("dbname", "host", "port") if part in asked
    )
    return named.replace("dbname", "database", 1) or "the default database"
