"""Finds the installed games, our own included, in the entry-point group `sixgun.games`."""

import logging
from collections import UserDict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from importlib.metadata import EntryPoint, entry_points
from typing import Any, Final, TypeVar, get_args

from sixgun.kernel.errors import IllegalMove, Malformed, require
from sixgun.kernel.wording.words import listed
from sixgun.odds.asking import WithOdds
from sixgun.story.game import StoryGame

T = TypeVar("T")


class NotInstalled(Malformed):
    """A saved table belongs to a game that is not installed here."""


class _Installed(UserDict[str, StoryGame[Any]]):
    """The installed games, by id. They load on first use, since a game imports `sixgun`."""

    def __init__(self) -> None:
        pass

    @cached_property
    def data(self) -> dict[str, StoryGame[Any]]:  # type: ignore[override]
        points = sorted(entry_points(group="sixgun.games"), key=lambda point: point.value)
        games = {it.name: it.load()() for it in points if it.module.startswith(__name__)}
        if not games:
            raise ImportError("Sixgun's own games are not registered. Install Sixgun again.")
        for point in (it for it in points if not it.module.startswith(__name__)):
            with left_out_if_broken(f"The game {point.name!r} ({point.value})"):
                require(point.name not in games, "Another game has that id.")
                games[point.name] = _load_plug_in(point)
        return dict(sorted(games.items(), key=lambda pair: (pair[1].order, pair[0])))


GAMES: Final = _Installed()


def game_called(name: object) -> StoryGame[Any]:
    """Returns the installed game with this id, or raises `Malformed` with the choices."""
    if not isinstance(name, str) or name not in GAMES:
        raise Malformed(f"There is no game {str(name)[:40]!r}. Choose {listed(GAMES, 'or')}.")
    return GAMES[name]


def from_every_game(what: str, parts: Callable[[StoryGame[Any]], Mapping[str, T]]) -> dict[str, T]:
    """Merges the mappings that `parts` returns for each game.

    A game whose `parts` fails, or repeats an earlier game's key, is logged and left out. `what`
    names the parts in that log line.
    """
    found: dict[str, T] = {}
    for game in GAMES.values():
        with left_out_if_broken(f"The {what} of {game.title}"):
            own = parts(game)
            require(found.keys().isdisjoint(own), "Another game has one of the same name.")
            found |= own
    return found


@contextmanager
def left_out_if_broken(what: str) -> Iterator[None]:
    """Catches a plug-in's failure and logs it in one line, so that everything else carries on."""
    try:
        yield
    except (Exception, SystemExit) as error:
        why = str(error) if isinstance(error, IllegalMove) else repr(error)
        logging.getLogger("sixgun").warning("%s will be left out: %s", what, why)


def _load_plug_in(point: EntryPoint) -> StoryGame[Any]:
    """Loads a third-party game, and checks its id, title, schemas and ready-made characters.

    A server lists those for everybody, so a fault in one would break the other games' pages too.
    """
    game: StoryGame[Any] = point.load()()
    require(isinstance(game, StoryGame), "It is not a StoryGame.")
    require(game.id == point.name, f"Its id is {game.id!r}, which is not its entry point's name.")
    require(game.title and isinstance(game.order, int), "It needs a title, and a whole `order`.")
    for model in (game.view_type, *([game.odds_type] if isinstance(game, WithOdds) else [])):
        is_narrowed = get_args(model.model_fields["game"].annotation) == (game.id,)
        require(is_narrowed, f"{model.__name__}.game must be Literal[{game.id!r}].")
        model.model_json_schema(mode="serialization")
    game.options_type.model_json_schema()
    for seat in game.state_type.titles:
        game.ready_made(seat)
    return game
