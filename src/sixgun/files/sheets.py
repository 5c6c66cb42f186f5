"""Reads and writes character files."""

from typing import Final, Literal

from sixgun.files.handwritten.reading import Reader
from sixgun.files.handwritten.text import FileLimits, text_of
from sixgun.files.handwritten.writing import as_fields, as_text
from sixgun.games import GAMES, game_called
from sixgun.kernel.state import Sheet, vetted

CHARACTER: Final = FileLimits("character", largest=256 * 1024, most_values=6000)


def read_sheet(game_id: str, data: bytes) -> Sheet:
    """Returns the sheet in a YAML or JSON file, or raises `Malformed` with its line and cause."""
    model = game_called(game_id).sheet_type
    elsewhere = {
        field: f"Is this a character for {game.title}?"
        for game in GAMES.values()
        for field in game.sheet_type.model_fields
    }
    return Reader(text_of(data, CHARACTER), CHARACTER, elsewhere).whole(model, vetted)


def write_sheet(sheet: Sheet, format: Literal["yaml", "json"], *, in_ascii: bool = False) -> str:
    return as_text(as_fields(sheet), format, in_ascii)
