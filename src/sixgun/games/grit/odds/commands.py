"""Grit's commands under `sixgun odds`."""

import json
from typing import Annotated, Any

from typer import Option

from sixgun.games.grit.odds import questions
from sixgun.kernel.errors import Malformed
from sixgun.odds.chance import Chance
from sixgun.odds.commands import Json, json_or_listing
from sixgun.odds.listing import Listing, accuracy_note

Decks = Annotated[int, Option(metavar="N", help="Decks in the pack.")]
Jokers = Annotated[
    int | None, Option(metavar="N", help="Jokers in the pack.", show_default="two a deck")
]


def grit(
    trait: Annotated[int | None, Option(metavar="N", help="The Trait's rating, 0 to 3.")] = None,
    difficulty: Annotated[
        str | None, Option(metavar="NAME", help="normal, tough, harder or grim.")
    ] = None,
    injuries: Annotated[
        int | None, Option(metavar="N", help="Injuries that bear on the draw.")
    ] = None,
    hand: Annotated[
        str | None, Option(metavar="CARDS", help="The cards dealt, for the best discard.")
    ] = None,
    decks: Decks = 2,
    jokers: Jokers = None,
    as_json: Json = False,
) -> Listing | str:
    """Grit: the chance to narrate, and the best discard.

    With no Trait and difficulty, it gives the whole table.
    """
    rules = {"decks": decks} | ({} if jokers is None else {"jokers": jokers})
    if trait is None and difficulty is None and hand is None:
        return json_or_listing(questions.narration_table(rules, injuries), as_json)
    if trait is None or difficulty is None:
        raise Malformed("Give both --trait and --difficulty, or neither for the whole table.")
    if hand is None:
        win = questions.win_chance(trait, difficulty, injuries or 0, rules)
        in_words = f"The player narrates {win} of the time. {accuracy_note(win)}"
        return json.dumps(_win(win)) if as_json else in_words
    advice = questions.best_discard(hand, trait, difficulty, injuries or 0, rules)
    choices = [{"discard": each.cards} | _win(each.win) for each in advice.discards]
    return json.dumps(choices[0] | {"choices": choices}) if as_json else advice.listing()


def hands(
    cards: Annotated[int, Option(metavar="N", help="Cards dealt, 5 to 8. The best five count.")],
    decks: Decks = 2,
    jokers: Jokers = None,
    as_json: Json = False,
) -> Listing | str:
    """Count every poker hand in a pack, exactly."""
    return json_or_listing(questions.hand_counts(cards, decks, jokers), as_json)


def _win(chance: Chance) -> dict[str, Any]:
    """Returns a chance as the fields that `--json` prints."""
    return {"win": chance.value, "error": chance.error, "exact": chance.exact}
