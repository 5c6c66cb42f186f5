"""The commands that check hand-written files: `sixgun sheet` and `sixgun playset`."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from sixgun.cli.mistake import reading
from sixgun.games import GAMES, game_called
from sixgun.kernel.wording.words import listed

if TYPE_CHECKING:
    from sixgun.files.playsets.reading import UnpackedPlayset


def sheet(
    file: Annotated[Path, Argument(metavar="FILE", help="A character, in YAML or JSON.")],
    game: Annotated[str, Option("--game", metavar="GAME", help=f"{listed(GAMES, 'or')}.")],
    as_json: Annotated[bool, Option("--json", help="Print JSON, as in a view.")] = False,
) -> None:
    """Check a character file, and print the sheet that it makes."""
    from sixgun.files.sheets import CHARACTER, read_sheet, write_sheet

    with reading(file), file.open("rb") as opened:
        # One byte more is enough to tell that a file is too large.
        found = read_sheet(game, opened.read(CHARACTER.largest_in_bytes + 1))
    if as_json:
        print(json.dumps(found.model_dump(mode="json")))
    else:
        # A pipe on Windows is not UTF-8, and would lose the letters that it lacks.
        print(write_sheet(found, "yaml", in_ascii=sys.stdout.encoding != "utf-8"), end="")


def playset(
    file: Annotated[
        Path | None,
        Argument(metavar="FILE", help="A folder, a zip, YAML or JSON, or a shipped one's name."),
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print all of it, secrets too.")] = False,
) -> None:
    """Check a playset, and say what it changes. With none, list the shipped ones."""
    from sixgun.files.playsets.reading import read_playset, shipped
    from sixgun.files.playsets.writing import playset_fields
    from sixgun.files.text import CONTROLS

    if file is None:
        for name in shipped():
            ours = read_playset(name)
            print(f"{name}: {ours.name}, for {game_called(ours.game).title}. {ours.about}")
        return
    found, _, _, left_out = playset_in(file)
    if as_json:
        print(json.dumps(playset_fields(found.with_pictures({}))))
        return
    head = [f"{found.name}, for {game_called(found.game).title}.", found.about, found.credit]
    terms = (
        f"For {noun.one}: {', '.join(found.terms[it] for it in noun.forms)}."
        for noun in found.nouns
        if noun.one in found.terms
    )
    changes = [*terms, *found.changes()]
    lines = [*filter(None, head), *(f"- {line}" for line in changes or ["It changes nothing."])]
    lines += [f"Left out: {line}" for line in left_out]
    print(CONTROLS.sub("", "\n".join(lines)))


def playset_in(file: Path, game: str | None = None) -> "UnpackedPlayset":
    """Reads the playset at a path or, if nothing is there, the shipped playset of that name."""
    from sixgun.files.playsets.reading import shipped, unpack_playset

    ours = str(file) in shipped() and not file.exists()
    with reading(file):
        return unpack_playset(str(file) if ours else file, game)
