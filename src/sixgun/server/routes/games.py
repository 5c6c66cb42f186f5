"""The route that lists the installed games."""

from functools import cache

from fastapi import APIRouter

from sixgun.games import GAMES
from sixgun.wire.messages import GameInfo

router = APIRouter()


@router.get("/games")
async def list_games() -> list[GameInfo]:
    """Lists the games, with their house rules and ready-made characters."""
    return _games()


@cache
def _games() -> list[GameInfo]:
    return [
        GameInfo(
            id=game.id,
            title=game.title,
            options_schema=game.options_type.model_json_schema(),
            ready_made={seat: list(game.ready_made(seat)) for seat in game.state_type.titles},
        )
        for game in GAMES.values()
    ]
