"""`sixgun sheet`."""

import json
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sixgun.cli.mistake import Mistake


def sheet(
    file: Annotated[Path, Argument(metavar="FILE", help="A character, in YAML or JSON.")],
    game: Annotated[str, Option("--game", metavar="GAME", help="gun-and-slinger or grit.")],
    as_json: Annotated[bool, Option("--json", help="Print JSON, as in a view.")] = False,
) -> None:
    """Check a character file, and print the sheet that it makes."""
    from sixgun.files.sheets import LARGEST_IN_BYTES, read_sheet, write_sheet

    try:
        with file.open("rb") as opened:
            data = opened.read(LARGEST_IN_BYTES + 1)
    except OSError as error:
        raise Mistake(f"Cannot read {file}: {error.strerror}.") from None
    found = read_sheet(game, data)
    if as_json:
        print(json.dumps(found.model_dump(mode="json")))
    else:
        # A pipe on Windows is not UTF-8, and would lose the letters that it lacks.
        print(write_sheet(found, "yaml", in_ascii=sys.stdout.encoding != "utf-8"), end="")
    if sys.stderr.isatty() and not data.isascii():
        print("If any letter looks wrong, save the file as UTF-8.", file=sys.stderr)
