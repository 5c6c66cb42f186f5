"""`sixgun play`, which starts the terminal client."""

from typing import Annotated

import typer

from sixgun.cli.mistake import Mistake
from sixgun.games import GAMES
from sixgun.kernel.errors import IllegalMove
from sixgun.kernel.wording.words import listed
from sixgun.partners.moving import WithPartner

_PRACTISED = [game.id for game in GAMES.values() if isinstance(game, WithPartner)]


def play(
    link: Annotated[
        str | None,
        typer.Argument(metavar="LINK", help="A seat's link or an invite. With none, you practise."),
    ] = None,
    game: Annotated[
        str | None,
        typer.Option("--game", metavar="GAME", help=f"To practise: {listed(_PRACTISED, 'or')}."),
    ] = None,
    seat: Annotated[
        str | None, typer.Option("--seat", metavar="SEAT", help="The seat to take.")
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Your name, when you take a seat.")
    ] = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="For a screen reader: cards in words, no redrawing.")
    ] = False,
) -> None:
    """Play in the terminal. Piped input is one command a line."""
    from sixgun.remote.links import BadLink
    from sixgun.terminal.joining import enter
    from sixgun.terminal.screen import harmless

    if link is not None and game:
        raise Mistake("A link's table has its own game. Give a link or --game, not both.")
    try:
        enter(link, game, seat, name, plain=plain)
    except BrokenPipeError:
        # Whatever was reading has gone, which is no fault of the server's.
        raise
    except (IllegalMove, BadLink, ConnectionError) as error:
        raise Mistake(harmless(str(error))) from None
    except EOFError:
        print()
