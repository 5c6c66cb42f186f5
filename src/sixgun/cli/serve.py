"""`sixgun serve`, which turns its flags into settings and runs the server."""

import gc
from contextlib import nullcontext, suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated

from typer import Option

from sixgun.cli.mistake import Mistake
from sixgun.cli.settings import DbOption, read_settings

if TYPE_CHECKING:
    from sixgun.server.running import SideService


def serve(
    port: Annotated[
        int | None, Option(metavar="N", help="8000 unless given; 0 takes any free port.")
    ] = None,
    db: DbOption = None,
    lan: Annotated[bool, Option("--lan", help="Let in other devices on your network.")] = False,
    host: Annotated[
        str | None,
        Option(metavar="ADDRESS", help="The one address to listen on. It wins over --lan."),
    ] = None,
    share: Annotated[
        bool, Option("--share", help="Let in friends anywhere, through a tunnel.")
    ] = False,
    public_url: Annotated[
        str | None, Option(metavar="URL", help="The address that players use, for every link.")
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open the browser.")] = False,
    no_rate_limit: Annotated[
        bool, Option("--no-rate-limit", help="Turn the rate limits off.")
    ] = False,
    password: Annotated[
        str | None,
        Option(
            metavar="TEXT",
            help="Needed to start a table. Without one, only this machine and its network can. "
            "Other users of this machine can see a flag, so prefer SIXGUN_PASSWORD.",
        ),
    ] = None,
    metrics: Annotated[bool, Option("--metrics", help="Serve /metrics, for Prometheus.")] = False,
    allow_notices: Annotated[
        list[str] | None,
        Option(
            metavar="SCHEME://HOST",
            help="Let notices go here, besides Discord, Slack, Telegram and ntfy.sh. Repeatable.",
        ),
    ] = None,
) -> None:
    """Host games, for this machine alone unless told otherwise.

    To play in Discord too, put a bot's token in SIXGUN_DISCORD_TOKEN.
    """
    gc.disable()  # Importing makes many objects and no garbage. The server turns it back on.
    from sixgun.cli.console import Console
    from sixgun.server.listening import CannotServe
    from sixgun.server.running import run

    settings = read_settings(
        port=port,
        db=db,
        host=host,
        lan=lan or None,
        share=share or None,
        public_url=public_url,
        password=password,
        metrics=metrics or None,
        browser=False if no_browser else None,
        rate_limit=False if no_rate_limit else None,
        allow_notices=allow_notices or None,
    )
    try:
        with suppress(KeyboardInterrupt):
            run(settings, Console(settings), _discord() if settings.discord_token else nullcontext)
    except CannotServe as error:
        raise Mistake(str(error)) from error


def _discord() -> "SideService":
    if not find_spec("discord"):
        raise Mistake(
            "SIXGUN_DISCORD_TOKEN needs discord.py. Install Sixgun with its `discord` extra. "
            'In a checkout: pip install ".[discord]"'
        )
    from sixgun.discord_bot.connection import connected

    return connected
