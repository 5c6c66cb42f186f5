"""The `sixgun` command. Each subcommand imports its slow dependencies only when it runs."""

import io
import sys
from contextlib import suppress
from importlib import metadata
from typing import Annotated, NoReturn

import typer

from sixgun.cli.databases import backup, restore, transfer
from sixgun.cli.files import playset, sheet
from sixgun.cli.hand import hand
from sixgun.cli.mistake import Mistake
from sixgun.cli.odds import odds
from sixgun.cli.plain_help import PlainCommand
from sixgun.cli.play import play
from sixgun.cli.serve import serve
from sixgun.cli.simulate import simulate
from sixgun.cli.tables import export, import_, recover, tables
from sixgun.games import GAMES
from sixgun.hosting.saving.store import StoreError
from sixgun.kernel.errors import IllegalMove
from sixgun.kernel.wording.words import listed

app = typer.Typer(
    help=f"A card table that knows the rules of {listed(game.title for game in GAMES.values())}.",
    add_completion=False,
    pretty_exceptions_enable=False,
    # Rich's help shows each flag as if it took a <bool>, in boxes that a screen reader reads out.
    rich_markup_mode=None,
)
_HOSTING = (tables, recover, export, import_, backup, restore, transfer)
for command in (serve, play, *_HOSTING, sheet, playset, hand, simulate):
    # Left to itself, Typer cuts the summary short.
    app.command(
        command.__name__.rstrip("_"),
        short_help=(command.__doc__ or "").partition("\n")[0],
        cls=PlainCommand,
    )(command)
app.add_typer(odds, name="odds")


@app.callback(invoke_without_command=True)
def _with_no_command(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show which release this is.")] = False,
) -> None:
    if version:
        print("sixgun", metadata.version("sixgun"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())


def main() -> None:
    """Runs the command line, and reports an expected error as one line on standard error."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # An old console gets a question mark for a character that it lacks.
        sys.stdout.reconfigure(errors="replace")
    try:
        # Given the arguments, Typer does not expand the *, % and $ in them on Windows.
        status = app(sys.argv[1:], prog_name="sixgun", standalone_mode=False)
        sys.stdout.flush()
    except (Mistake, IllegalMove, StoreError) as mistake:
        _fail(str(mistake))
    except typer.TyperException as misuse:
        _fail(misuse.format_message(), status=2)
    except OSError as error:
        # Otherwise Python would try to flush the unwritten output again when it exits.
        with suppress(OSError):
            sys.stdout.close()
        if isinstance(error, BrokenPipeError):
            sys.exit(1)
        _fail(str(error))
    sys.exit(status)


def _fail(message: str, status: int = 1) -> NoReturn:
    print("sixgun:", *message.split(), file=sys.stderr)
    sys.exit(status)
