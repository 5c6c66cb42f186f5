"""The server's settings, taken from flags, then `SIXGUN_*` variables, then the defaults."""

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
    """Parses a rate such as `300/minute` into a count and a period in seconds."""
    most, _, period = text.partition("/")
    if not most.isdecimal() or period not in _SECONDS:
        raise ValueError("a rate is written like 300/minute, or per second, hour or day")
    return int(most), _SECONDS[period]


def _checked_rate(text: str) -> str:
    read_rate(text)
    return text


def _read_allow_list(given: str | list[str]) -> list[str]:
    places = (given if isinstance(given, str) else ",".join(given)).replace(",", " ").split()
    AllowList(places)
    return places


def read_origin(url: str) -> str:
    """Returns a URL's scheme, host and port, assuming `https://`. Refuses one that has more."""
    url = url.strip()
    try:
        parts = HttpUrl(url if "://" in url else f"https://{url}")
    except ValidationError:
        raise ValueError("it must be an address, such as https://sixgun.example.org") from None
    if parts.path != "/" or parts.query or parts.username or parts.fragment:
        raise ValueError("Sixgun needs a host name of its own, with no sub-path or anything else")
    return str(parts).rstrip("/")


def _read_ssh_destination(text: str) -> str:
    if not re.fullmatch(r"(ssh://)?(\w[\w.-]*@)?(\w[\w.-]*|\[[0-9a-fA-F:]+\])(:\d+)?", text):
        raise ValueError("it must be written HOST or USER@HOST, with :PORT if that is not 22")
    return f"ssh://{text.removeprefix('ssh://')}"


Rate = Annotated[str, AfterValidator(_checked_rate)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SIXGUN_", env_ignore_empty=True)

    host: str | None = None
    port: int = Field(8000, ge=0, le=65535)
    db: str | None = None
    lan: bool = False
    share: bool = False
    share_ssh: Annotated[str, AfterValidator(_read_ssh_destination)] | None = None
    """The operator's own ssh host, to tunnel through."""
    share_port: int = Field(8000, ge=1, le=65535)
    """The loopback port on that host to which its proxy forwards requests."""
    share_timeout: float = Field(45, gt=0, le=3600)
    """How many seconds a tunnel has to start working."""
    public_url: Annotated[str, AfterValidator(read_origin)] | None = None
    browser: bool = True
    password: SecretStr | None = Field(None, min_length=1)
    """The password for starting or importing a table."""
    discord_token: SecretStr | None = None
    """The Discord bot's token. Setting it turns the bot on."""
    metrics: bool = False
    rate_limit: bool = True
    table_rate: Rate = "300/minute"
    """The limit on new and imported tables from one address."""
    join_rate: Rate = "1200/minute"
    """The limit on changes to seats, partners and links from one address."""
    claim_rate: Rate = "30/minute"
    """The limit on claims and Discord codes from one address."""
    claim_timeout: float = Field(15 * 60, gt=0, le=10**6)
    """How many seconds a claim on a seat, or a code for Discord, stays valid."""
    command_rate: Rate = "10000/minute"
    """The limit on commands from one seat. Its lines and veils are counted separately."""
    odds_rate: Rate = "300/minute"
    """The limit on requests for odds from one address."""
    file_rate: Rate = "120/minute"
    """The limit on downloads, uploads and searches from one address."""
    notice_rate: Rate = "20/minute"
    """The limit on changes and tests of where notices go, from one address."""
    password_rate: Rate = "10/minute"
    """The limit on wrong passwords from one address."""
    sockets_per_link: PositiveInt = 500
    sockets_per_address: PositiveInt = 5000
    sockets_per_server: PositiveInt = 20_000
    table_size: ByteSize = ByteSize(256 * 2**20)
    """The size on disk, in bytes, beyond which a table accepts no more talk or notes."""
    picture_room: ByteSize = ByteSize(96 * 2**20)
    """How many bytes one table's stored pictures may take."""
    backup_days: NonNegativeInt = 7
    """How many days' automatic backups of a SQLite database are kept."""
    client_timeout: float = Field(30, gt=0, le=3600)
    """How many seconds to wait for a client that has stopped reading or sending."""
    idle_timeout: float = Field(300, ge=0.1, le=10**6)
    """How many seconds a table that nobody is at stays in memory."""
    allow_notices: Annotated[list[str], NoDecode, BeforeValidator(_read_allow_list)] = []
    """Where notices may go, besides the four services' own hosts."""
    partner_pause: float = Field(1.2, ge=0, le=60)
    """How many seconds a partner waits before each move."""

    @property
    def playset_room(self) -> int:
        """How many bytes a playset's pictures may take, which is a game master's share."""
        return self.picture_room * 2 // 3
