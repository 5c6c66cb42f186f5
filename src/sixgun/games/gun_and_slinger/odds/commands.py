"""Gun & Slinger's commands under `sixgun odds`."""

from typing import Annotated

from typer import Option

from sixgun.games.gun_and_slinger.odds import questions
from sixgun.odds.commands import Json, json_or_listing
from sixgun.odds.listing import Listing

Hand = Annotated[str, Option(metavar="CARDS", help='The cards in hand: "As 10h 7c".')]
Seen = Annotated[
    str, Option(metavar="CARDS", help="Other cards you can see: your cache, the discards.")
]
Stat = Annotated[int, Option(metavar="N", help="The stat that may be added, 0 to 3.")]


def fish(
    hand: Hand,
    holding: Annotated[int, Option(metavar="N", help="Cards in the hand that you ask.")] = 5,
    seen: Seen = "",
    as_json: Json = False,
) -> Listing | str:
    """Gun & Slinger: the chance that asking for each rank hits."""
    return json_or_listing(questions.fish_odds(hand, holding, seen), as_json)


def blind_pay(
    hand: Hand,
    cost: Annotated[int, Option(metavar="N", help="The difficulty, 1 to 21.")],
    modifier: Annotated[str, Option(metavar="CARD", help="The card that was flipped.")],
    stat: Stat = 0,
    seen: Seen = "",
    as_json: Json = False,
) -> Listing | str:
    """Gun & Slinger: each card's chance to win a blind pay."""
    return json_or_listing(questions.blind_pay_odds(hand, cost, modifier, stat, seen), as_json)


def costs(
    hand_size: Annotated[int, Option(metavar="N", help="The opening hand, 3 to 7.")] = 5,
    stat: Stat = 0,
    as_json: Json = False,
) -> Listing | str:
    """Gun & Slinger: how often an opening hand meets each cost."""
    return json_or_listing(questions.cost_odds(hand_size, stat), as_json)
