"""Character files."""

from typing import Any, Final, Literal, get_args

from sixgun.files.handwritten.reading import Reader
from sixgun.files.handwritten.text import Sort, text_of
from sixgun.files.handwritten.writing import as_fields, as_text
from sixgun.games import GAMES, game_called
from sixgun.games.gun_and_slinger.power import Power
from sixgun.kernel.state import Sheet, vetted

CHARACTER: Final = Sort("character", largest=256 * 1024, most_values=6000)


def _sheet_type(game_id: str) -> type[Sheet]:
    sheets = game_called(game_id).view_type.model_fields["sheets"]
    found: type[Sheet] = get_args(sheets.annotation)[1]
    return found


def read_sheet(game_id: str, data: bytes) -> Sheet:
    """The sheet in a YAML or JSON file, or `Malformed` with the line and the cause."""
    model = _sheet_type(game_id)
    elsewhere = {
        field: f"Is this a character for {game.title}?"
        for game in GAMES.values()
        for field in _sheet_type(game.id).model_fields
    }
    return Reader(text_of(data, CHARACTER), CHARACTER, elsewhere).whole(model, vetted)


def write_sheet(sheet: Sheet, format: Literal["yaml", "json"], *, in_ascii: bool = False) -> str:
    return as_text(as_fields(sheet), format, in_ascii)


def read_powers(line: str) -> dict[str, Any]:
    """`Ember: {uses: 2, effect: {add: 3}}`, as it would stand under `powers` in a file."""
    if not line.strip():
        return {}
    found: dict[str, Any] = Reader(line, CHARACTER).as_a(dict[str, Power], "powers")
    return found
