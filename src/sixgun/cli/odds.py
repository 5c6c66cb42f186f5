"""`sixgun odds`, whose commands come from the games."""

import typer

from sixgun.cli.plain_help import PlainCommand
from sixgun.games import from_every_game, left_out_if_broken
from sixgun.odds.asking import WithOdds
from sixgun.odds.listing import Listing


def print_answer(answer: Listing | str | None) -> None:
    if isinstance(answer, Listing):
        from sixgun.terminal.listings import laid_out

        print(*laid_out(answer), sep="\n")
    elif answer:
        print(answer)


odds = typer.Typer(help="Work out the odds in a game.", result_callback=print_answer)


@odds.callback(invoke_without_command=True)
def _help(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        print(context.get_help())


for name, command in from_every_game(
    "odds commands", lambda game: game.odds_commands() if isinstance(game, WithOdds) else {}
).items():
    with left_out_if_broken(f"The command `odds {name}`"):
        # It is tried alone first, since an option that Typer cannot read stops every command.
        alone = typer.Typer(add_completion=False)
        alone.command()(command)
        typer.main.get_command(alone)
        odds.command(name, cls=PlainCommand)(command)
