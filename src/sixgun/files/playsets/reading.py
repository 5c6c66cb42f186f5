"""Reads a playset from a file, or by the name of one that is shipped."""

import re
from functools import cache
from typing import Any, Final

from sixgun.files.handwritten.reading import Reader
from sixgun.files.handwritten.text import FileLimits, text_of
from sixgun.games import GAMES, from_every_game, game_called
from sixgun.kernel.wording.words import nearest
from sixgun.story.game import StoryGame
from sixgun.story.playset import Playset

PLAYSET: Final = FileLimits("playset", largest=500_000, most_values=30_000)


@cache
def shipped() -> dict[str, str]:
    """Returns the text of each playset that comes with a game, by its file's name."""
    return from_every_game("playsets", _shipped_with)


def _shipped_with(game: StoryGame[Any]) -> dict[str, str]:
    files = sorted(game.playsets.iterdir(), key=str) if game.playsets else []
    playsets = (file for file in files if file.name.endswith(".yaml"))
    return {file.name.removesuffix(".yaml"): file.read_text("utf-8") for file in playsets}


def read_playset(file: str | bytes, game_id: str | None = None) -> Playset:
    """Returns a playset, given a file's contents or a shipped playset's name.

    Raises `Malformed` with the line and the cause. With `game_id`, it must be for that game.
    """
    text = text_of(file, PLAYSET)
    reader = Reader(shipped().get(text, text), PLAYSET)
    named = reader.text_under("game")
    games = {_letters(name): game for game in GAMES.values() for name in (game.id, game.title)}
    if (game := games.get(_letters(named))) is None:
        raise reader.fault(("game",), f"names no game. {nearest(named, GAMES, 'games')}")
    if game_id is not None and game.id != game_id:
        wanted = game_called(game_id).title
        raise reader.fault(("game",), f"is {game.title}, but this table is for {wanted}.")
    playset = reader.whole(type(game.plain))
    if not playset.name:
        raise reader.fault(("name",), "needs a value.")
    return playset.model_copy(update={"game": game.id})


def _letters(name: str) -> str:
    return re.sub(r"[^a-z0-9&]", "", name.lower())
