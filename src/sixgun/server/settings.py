"""How a server is set up: by flag, then by `SIXGUN_*` in the environment, then by default."""

import re
from typing import Annotated, Final

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ByteSize,
    Field,
    HttpUrl,
    NonNegativeInt,
    PositiveInt,
    SecretStr,
    ValidationError,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from sixgun.notices.allowing import AllowList

_SECONDS: Final = {"second": 1, "minute": 60, "hour": 60 * 60, "day": 24 * 60 * 60}


def read_rate(text: str) -> tuple[int, int]:
    """How many, and in how many seconds."""
    most, _, period = text.partition("/")
    if not most.isdecimal() or period not in _SECONDS:
        raise ValueError("a rate is written like 300/minute, or per second, hour or day")
    return int(most), _SECONDS[period]


def _rate(text: str) -> str:
    read_rate(text)
    return text


def _places(given: str | list[str]) -> list[str]:
    places = (given if isinstance(given, str) else ",".join(given)).replace(",", " ").split()
    AllowList(places)
    return places


def read_origin(url: str) -> str:
    """`https://` is assumed."""
    url = url.strip()
    try:
        parts = HttpUrl(url if "://" in url else f"https://{url}")
    except ValidationError:
        raise ValueError("it must be an address, such as https://sixgun.example.org") from None
    if parts.path != "/" or parts.query or parts.username or parts.fragment:
        raise ValueError("Sixgun needs a host name of its own, with no sub-path or anything else")
    return str(parts).rstrip("/")


def _destination(text: str) -> str:
    if not re.fullmatch(r"(ssh://)?(\w[\w.-]*@)?(\w[\w.-]*|\[[0-9a-fA-F:]+\])(:\d+)?", text):
        raise ValueError("it must be written HOST or USER@HOST, with :PORT if that is not 22")
    return f"ssh://{text.removeprefix('ssh://')}"


Rate = Annotated[str, AfterValidator(_rate)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SIXGUN_", env_ignore_empty=True)

    host: str | None = None
    port: int = Field(8000, ge=0, le=65535)
    db: str | None = None
    lan: bool = False
    share: bool = False
    share_ssh: Annotated[str, AfterValidator(_destination)] | None = None
    """One's own ssh host, to share through."""
    share_port: int = Field(8000, ge=1, le=65535)
    """Where the proxy on that host looks for Sixgun."""
    share_timeout: float = Field(45, gt=0, le=3600)
    """Seconds for a tunnel to start working."""
    public_url: Annotated[str, AfterValidator(read_origin)] | None = None
    browser: bool = True
    password: SecretStr | None = Field(None, min_length=1)
    """For starting tables."""
    discord_token: SecretStr | None = None
    """A bot's, which turns Discord on."""
    metrics: bool = False
    rate_limit: bool = True
    table_rate: Rate = "300/minute"
    """From one address."""
    join_rate: Rate = "1200/minute"
    """From one address."""
    claim_rate: Rate = "30/minute"
    """From one address."""
    claim_timeout: float = Field(15 * 60, gt=0, le=10**6)
    """Seconds before a claim on a seat lapses, or a code for Discord."""
    command_rate: Rate = "10000/minute"
    """From one seat, and as many again for its lines and veils."""
    odds_rate: Rate = "300/minute"
    """From one address."""
    file_rate: Rate = "120/minute"
    """Downloads, uploads and searches from one address."""
    notice_rate: Rate = "20/minute"
    """Changes and tests of where notices go, from one address."""
    password_rate: Rate = "10/minute"
    """Wrong passwords from one address."""
    sockets_per_link: PositiveInt = 500
    sockets_per_address: PositiveInt = 5000
    sockets_per_server: PositiveInt = 20_000
    table_size: ByteSize = ByteSize(256 * 2**20)
    """On disk. Beyond it a table takes no talk or notes."""
    picture_room: ByteSize = ByteSize(96 * 2**20)
    """For one table's pictures, as they are kept."""
    backup_days: NonNegativeInt = 7
    """How many days' automatic backups of a SQLite database are kept."""
    client_timeout: float = Field(30, gt=0, le=3600)
    """Seconds to wait for a client that has stopped reading or sending."""
    idle_timeout: float = Field(300, ge=0.1, le=10**6)
    """Seconds before a table that nobody is at leaves memory."""
    allow_notices: Annotated[list[str], NoDecode, BeforeValidator(_places)] = []
    """Where notices may go, besides the four services' own hosts."""
    partner_pause: float = Field(1.2, ge=0, le=60)
    """Seconds before each of a partner's moves."""
