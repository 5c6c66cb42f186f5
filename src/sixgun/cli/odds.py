"""`sixgun odds`."""

import json
from typing import Annotated, Any, Protocol

import typer
from typer import Option

from sixgun.cli.mistake import Mistake
from sixgun.games.grit.odds import questions as grit_odds
from sixgun.games.gun_and_slinger.odds import questions as gun_odds
from sixgun.odds.chance import Chance
from sixgun.odds.listing import Listing, trust

odds = typer.Typer(help="Work out the odds in either game.")

Json = Annotated[bool, Option("--json", help="Print JSON.")]
Decks = Annotated[int, Option(metavar="N", help="Decks in the pack.")]
Jokers = Annotated[
    int | None, Option(metavar="N", help="Jokers in the pack.", show_default="two a deck")
]
Hand = Annotated[str, Option(metavar="CARDS", help='The cards in hand: "As 10h 7c".')]
Seen = Annotated[
    str, Option(metavar="CARDS", help="Other cards you can see: your cache, the discards.")
]
Stat = Annotated[int, Option(metavar="N", help="The stat that may be added, 0 to 3.")]


@odds.callback(invoke_without_command=True)
def _help(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        print(context.get_help())


@odds.command()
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
) -> None:
    """Grit: the chance to narrate, and the best discard.

    With no Trait and difficulty, it gives the whole table.
    """
    rules = {"decks": decks} | ({} if jokers is None else {"jokers": jokers})
    if trait is None and difficulty is None and hand is None:
        _answer(grit_odds.narration_table(rules, injuries), as_json)
    elif trait is None or difficulty is None:
        raise Mistake("Give both --trait and --difficulty, or neither for the whole table.")
    elif hand is None:
        win = grit_odds.win_chance(trait, difficulty, injuries or 0, rules)
        in_words = f"The player narrates {win} of the time. {trust(win)}"
        print(json.dumps(_win(win)) if as_json else in_words)
    else:
        advice = grit_odds.best_discard(hand, trait, difficulty, injuries or 0, rules)
        choices = [{"discard": each.cards} | _win(each.win) for each in advice.discards]
        if as_json:
            print(json.dumps(choices[0] | {"choices": choices}))
        else:
            print_listing(advice.listing())


@odds.command()
def hands(
    cards: Annotated[int, Option(metavar="N", help="Cards dealt, 5 to 8. The best five count.")],
    decks: Decks = 2,
    jokers: Jokers = None,
    as_json: Json = False,
) -> None:
    """Count every poker hand in a pack, exactly."""
    _answer(grit_odds.hand_counts(cards, decks, jokers), as_json)


@odds.command()
def fish(
    hand: Hand,
    holding: Annotated[int, Option(metavar="N", help="Cards in the hand that you ask.")] = 5,
    seen: Seen = "",
    as_json: Json = False,
) -> None:
    """Gun & Slinger: the chance that asking for each rank hits."""
    _answer(gun_odds.fish_odds(hand, holding, seen), as_json)


@odds.command()
def blind_pay(
    hand: Hand,
    cost: Annotated[int, Option(metavar="N", help="The difficulty, 1 to 21.")],
    modifier: Annotated[str, Option(metavar="CARD", help="The card that was flipped.")],
    stat: Stat = 0,
    seen: Seen = "",
    as_json: Json = False,
) -> None:
    """Gun & Slinger: each card's chance to win a blind pay."""
    _answer(gun_odds.blind_pay_odds(hand, cost, modifier, stat, seen), as_json)


@odds.command()
def costs(
    hand_size: Annotated[int, Option(metavar="N", help="The opening hand, 3 to 7.")] = 5,
    stat: Stat = 0,
    as_json: Json = False,
) -> None:
    """Gun & Slinger: how often an opening hand meets each cost."""
    _answer(gun_odds.cost_odds(hand_size, stat), as_json)


class _Answer(Protocol):
    def model_dump_json(self) -> str: ...
    def listing(self) -> Listing: ...


def _answer(found: _Answer, as_json: bool) -> None:
    if as_json:
        print(found.model_dump_json())
    else:
        print_listing(found.listing())


def _win(chance: Chance) -> dict[str, Any]:
    return {"win": chance.value, "error": chance.error, "exact": chance.exact}


def print_listing(listing: Listing) -> None:
    from sixgun.terminal.listings import laid_out

    print(*laid_out(listing), sep="\n")
