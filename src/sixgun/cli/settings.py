"""Reads the server's settings for any command that needs them."""

from typing import TYPE_CHECKING, Annotated, Any

from pydantic import ValidationError
from typer import Option

from sixgun.cli.mistake import Mistake

if TYPE_CHECKING:
    from sixgun.server.settings import Settings

DbOption = Annotated[
    str | None,
    Option(
        metavar="PATH_OR_URL",
        help="A SQLite file (in your data folder unless given) or a postgresql:// URL.",
    ),
]


def read_settings(**flags: Any) -> "Settings":
    """Returns the settings, with each flag that is not `None` overriding the environment."""
    from sixgun.server.settings import Settings

    try:
        return Settings(**{name: flag for name, flag in flags.items() if flag is not None})
    except ValidationError as error:
        first = error.errors()[0]
        name, why = str(first["loc"][0]), first["msg"].removeprefix("Value error, ")
        by_flag = flags.get(name) is not None
        source = f"--{name.replace('_', '-')}" if by_flag else f"SIXGUN_{name.upper()}"
        raise Mistake(f"{source}: {why}.") from error
