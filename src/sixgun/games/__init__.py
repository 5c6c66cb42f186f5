"""The games that Sixgun knows."""

from typing import Any, Final

from sixgun.games.grit.game import Grit
from sixgun.games.gun_and_slinger.game import GunAndSlinger
from sixgun.kernel.errors import Malformed
from sixgun.kernel.words import listed
from sixgun.story.game import StoryGame

GAMES: Final[dict[str, StoryGame[Any]]] = {game.id: game for game in (GunAndSlinger(), Grit())}


def game_called(name: object) -> StoryGame[Any]:
    if not isinstance(name, str) or name not in GAMES:
        raise Malformed(f"There is no game {str(name)[:40]!r}. Choose {listed(GAMES, 'or')}.")
    return GAMES[name]
