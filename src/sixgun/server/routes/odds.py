"""Odds: a seat's own, and the general ones, which need no table."""

from typing import Final, Literal

from fastapi import APIRouter, Depends, Request

from sixgun.games.grit.odds import questions as grit
from sixgun.games.grit.odds.answers import HandCounts, NarrationTable
from sixgun.games.grit.rules.draws import HAND
from sixgun.games.gun_and_slinger.odds import questions as gun_and_slinger
from sixgun.games.gun_and_slinger.odds.answers import CostOdds
from sixgun.odds.asking import Odds, odds_for
from sixgun.server.problems import READING, documented
from sixgun.server.routes.visitors import Admitted
from sixgun.server.services import services_of
from sixgun.server.strangers import sender
from sixgun.wire import messages


async def _count(request: Request) -> None:
    services_of(request).rates.odds.count(sender(request))


_ASKING: Final = documented(422, 429)

router = APIRouter(dependencies=[Depends(_count)], responses=_ASKING)


@router.get(
    "/tables/{table_id}/odds", response_model=messages.AnyOdds, responses=READING | documented(403)
)
async def read_odds(request: Request, visitor: Admitted) -> Odds:
    """Worked out from this token's view alone, as it was at `version`."""
    snapshot = visitor.table.now
    view = snapshot.view(visitor.seat)
    return await services_of(request).odds_queue.work_out(odds_for, snapshot.rules, view)


@router.get("/odds/grit")
async def read_grit_odds(
    request: Request,
    decks: int | None = None,
    jokers: int | None = None,
    injuries: int | None = None,
    injury_cuts: Literal["deal", "redraw"] | None = None,
    ties: Literal["house", "player"] | None = None,
) -> NarrationTable:
    """The chance to narrate by Trait and difficulty, for these `injuries` or for each of 0-4."""
    asked = {"decks": decks, "jokers": jokers, "injury_cuts": injury_cuts, "ties": ties}
    rules = {name: value for name, value in asked.items() if value is not None}
    return await services_of(request).odds_queue.work_out(grit.narration_table, rules, injuries)


@router.get("/odds/hands")
async def read_hand_counts(
    request: Request, cards: int = HAND, decks: int = 2, jokers: int | None = None
) -> HandCounts:
    """Exactly how many hands of 5-8 cards there are in each category."""
    return await services_of(request).odds_queue.work_out(grit.hand_counts, cards, decks, jokers)


@router.get("/odds/gun-and-slinger")
async def read_gun_and_slinger_odds(
    request: Request, hand_size: int = 5, stat: int = 0
) -> CostOdds:
    """How often each cost is met, at the first check of a session."""
    return await services_of(request).odds_queue.work_out(
        gun_and_slinger.cost_odds, hand_size, stat
    )
