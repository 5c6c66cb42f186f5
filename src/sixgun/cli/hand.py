"""`sixgun hand`, which finds the best poker hand in some cards."""

import json
from typing import Annotated

import typer

from sixgun.cards.poker import best_hand
from sixgun.cli.mistake import Mistake
from sixgun.odds.commands import Json


def hand(
    cards: Annotated[
        list[str],
        typer.Argument(metavar="CARDS", help="One to eight cards: As 10h joker, or ten of hearts."),
    ],
    as_json: Json = False,
) -> None:
    """Find the best poker hand in some cards. Jokers are wild."""
    try:
        best = best_hand(" ".join(cards))
    except ValueError as error:
        raise Mistake(str(error)) from error
    found = {field: getattr(best, field) for field in ("category", "best", "played_as", "name")}
    if as_json:
        print(json.dumps(found))
        return
    for field, value in found.items():
        print(f"{field + ':':<10}", *(value if isinstance(value, list) else [value]))
