"""The routes for a seat's odds, and for each game's general odds, which need no table."""

from collections.abc import Callable
from functools import partial
from inspect import Parameter, signature
from typing import Any, Final

from fastapi import APIRouter, Depends, Request

from sixgun.games import from_every_game, left_out_if_broken
from sixgun.kernel.model import Model
from sixgun.odds.asking import Odds, WithOdds, odds_for
from sixgun.server.problems import READING, documented
from sixgun.server.routes.support.visitors import Admitted
from sixgun.server.services import services_of
from sixgun.server.strangers import rate_key
from sixgun.wire import messages


async def _count(request: Request) -> None:
    services_of(request).rates.odds.count(rate_key(request))


_ASKING: Final = documented(422, 429)

router = APIRouter(dependencies=[Depends(_count)], responses=_ASKING)


@router.get(
    "/tables/{table_id}/odds", response_model=messages.AnyOdds, responses=READING | documented(403)
)
async def read_odds(request: Request, visitor: Admitted) -> Odds:
    """Returns the odds, worked out from this token's view alone, as it was at `version`."""
    snapshot = visitor.table.now
    view = snapshot.view(visitor.seat)
    return await services_of(request).odds_queue.work_out(odds_for, snapshot.rules, view)


def _add_route(name: str, question: Callable[..., Model]) -> None:
    """Serves a game's function, with its parameters as the query."""

    async def answer(request: Request, **query: Any) -> Model:
        return await services_of(request).odds_queue.work_out(partial(question, **query))

    asks = signature(question, eval_str=True)
    request = Parameter("request", Parameter.POSITIONAL_OR_KEYWORD, annotation=Request)
    vars(answer)["__signature__"] = asks.replace(parameters=[request, *asks.parameters.values()])
    router.get(f"/odds/{name}", name=question.__name__, description=question.__doc__)(answer)


for name, question in from_every_game(
    "odds routes", lambda game: game.odds_routes if isinstance(game, WithOdds) else {}
).items():
    with left_out_if_broken(f"The route /odds/{name}"):
        _add_route(name, question)
