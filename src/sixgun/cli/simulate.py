"""`sixgun simulate`, which compares house rules over many simulated sessions."""

import csv
import sys
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from sixgun.cli.files import playset_in
from sixgun.cli.mistake import Mistake
from sixgun.cli.odds import print_answer
from sixgun.games import GAMES, game_called
from sixgun.kernel.wording.words import listed
from sixgun.odds.commands import Json
from sixgun.odds.listing import Listing

if TYPE_CHECKING:
    from sixgun.lab.trial import Figure, Findings

_CHART_SUFFIXES = (".png", ".svg", ".pdf")


def simulate(
    game: Annotated[str, Argument(metavar="GAME", help=f"{listed(GAMES, 'or')}.")],
    rules: Annotated[
        list[str] | None,
        Option(
            metavar="NAME=VALUE,...",
            help="House rules to set beside the defaults. Give it again for each column.",
        ),
    ] = None,
    playset: Annotated[
        Path | None, Option(metavar="FILE", help="A playset, for every column but the first.")
    ] = None,
    sessions: Annotated[
        int, Option(metavar="N", min=2, max=100_000, help="For each column.")
    ] = 1000,
    scenes: Annotated[
        int, Option(metavar="N", min=1, max=99, help="Checks, shots or draws in a session.")
    ] = 12,
    seed: Annotated[int, Option(metavar="N", help="The same seed gives the same figures.")] = 1,
    workers: Annotated[
        int | None, Option(metavar="N", min=1, help="Processes.", show_default="one a core")
    ] = None,
    as_csv: Annotated[bool, Option("--csv", help="Print CSV.")] = False,
    as_json: Json = False,
    plot: Annotated[
        Path | None, Option(metavar="FILE", help="Also draw a .png, .svg or .pdf.")
    ] = None,
) -> None:
    """Compare house rules over many sessions played by the practice partners."""
    from rich.console import Console
    from rich.progress import Progress

    from sixgun.lab.trial import compare

    if as_csv and as_json:
        raise Mistake("Choose --csv or --json, not both.")
    if plot:
        _require_can_plot(plot)
    rules, errors = rules or [], Console(stderr=True)
    tried = playset_in(playset, game).playset if playset else None
    columns = len(rules) + (2 if tried else 1)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Playing", total=sessions * columns)
        found = compare(
            game_called(game),
            rules,
            sessions,
            scenes,
            seed,
            workers,
            lambda: bar.advance(task),
            tried,
        )
    if as_json:
        print(found.model_dump_json())
    elif as_csv:
        _print_csv(found)
    else:
        _print_table(found)
    if plot:
        from sixgun.lab.chart import draw

        try:
            draw(found, plot)
        except OSError as error:
            raise Mistake(f"Cannot write {plot}: {error.strerror}.") from None


def _require_can_plot(path: Path) -> None:
    """Refuses a chart that could not be made, before anybody has waited for the simulation."""
    if path.suffix.lower() not in _CHART_SUFFIXES:
        raise Mistake(f"A chart's name ends in {', '.join(_CHART_SUFFIXES)}, and {path} does not.")
    if not path.parent.is_dir():
        raise Mistake(f"There is no folder {path.parent}.")
    if not find_spec("matplotlib"):
        raise Mistake("A chart needs matplotlib. Install Sixgun with its `plot` extra.")


def _print_csv(found: "Findings") -> None:
    out = csv.writer(sys.stdout, lineterminator="\n")
    out.writerow(["rules", "group", "name", "value", "error", "count"])
    for row in found.rows:
        for rules, figure in zip(found.rules, row.figures, strict=True):
            if figure:
                out.writerow([rules, row.group, row.name, figure.value, figure.error, figure.count])


def _print_table(found: "Findings") -> None:
    for group, rows in groupby(found.rows, lambda row: row.group):
        cells = [[row.name, *(_cell(figure, row.share) for figure in row.figures)] for row in rows]
        last = group == found.rows[-1].group
        print_answer(Listing([group, *found.rules], cells, _basis(found) if last else ""))


def _basis(found: "Findings") -> str:
    played = f"{found.sessions:,} sessions of {found.scenes} scenes each, from seed {found.seed}"
    return f"Estimated from {played}. ± is the 95% interval."


def _cell(figure: "Figure | None", share: bool) -> str:
    if figure is None:
        return "-"
    if share:
        return f"{figure.value:.1%} ± {figure.error * 100:.1f}"
    return f"{figure.value:.2f} ± {figure.error:.2f}"
