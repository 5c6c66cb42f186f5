"""`sixgun odds`."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Any

import typer

from sixgun.cards.card import RANKS, show
from sixgun.cli.mistake import Mistake
from sixgun.games.grit.odds import questions as grit_odds
from sixgun.games.grit.odds.answers import Advice, NarrationTable
from sixgun.games.grit.rules.draws import DIFFICULTIES
from sixgun.games.gun_and_slinger.odds import questions as gun_odds
from sixgun.kernel.errors import Malformed
from sixgun.kernel.words import named, opening
from sixgun.odds.chance import Chance

odds = typer.Typer(help="Work out the odds in either game.")

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Decks = Annotated[int, typer.Option(help="Decks in the pack.")]
Jokers = Annotated[int | None, typer.Option(help="Jokers in the pack.", show_default="two a deck")]
Hand = Annotated[str, typer.Option(help='The cards in hand: "As 10h 7c".')]
Seen = Annotated[str, typer.Option(help="Other cards you can see: your cache, the discards.")]
Stat = Annotated[int, typer.Option(help="The stat that may be added, 0 to 3.")]


@odds.callback(invoke_without_command=True)
def _help(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        print(context.get_help())


@odds.command()
def grit(
    trait: Annotated[int | None, typer.Option(help="The Trait's rating, 0 to 3.")] = None,
    difficulty: Annotated[str | None, typer.Option(help="normal, tough, harder or grim.")] = None,
    injuries: Annotated[int, typer.Option(help="Injuries that bear on the draw.")] = 0,
    hand: Annotated[str | None, typer.Option(help="The cards dealt, for the best discard.")] = None,
    decks: Decks = 2,
    jokers: Jokers = None,
    as_json: Json = False,
) -> None:
    """Grit: the chance to narrate. With no Trait and difficulty, the whole table."""
    rules = {"decks": decks} | ({} if jokers is None else {"jokers": jokers})
    with one_line():
        if trait is None and difficulty is None and hand is None and not injuries:
            _narration(grit_odds.narration_table(rules), as_json)
        elif trait is None or difficulty is None:
            raise Mistake("Give both --trait and --difficulty, or neither for the whole table.")
        elif hand is not None:
            _advice(grit_odds.best_discard(hand, trait, difficulty, injuries, rules), as_json)
        elif as_json:
            print(json.dumps(_win(grit_odds.win_chance(trait, difficulty, injuries, rules))))
        else:
            win = grit_odds.win_chance(trait, difficulty, injuries, rules)
            print(f"The player narrates {_percent(win)} of the time. {_trust([win])}")


@odds.command()
def hands(
    cards: Annotated[int, typer.Option(help="Cards dealt, 5 to 8. The best five count.")],
    decks: Decks = 2,
    jokers: Jokers = None,
    as_json: Json = False,
) -> None:
    """Count every poker hand in a pack, exactly."""
    with one_line():
        found = grit_odds.hand_counts(cards, decks, jokers)
    if as_json:
        print(found.model_dump_json())
        return
    rows = [
        (opening(name.replace("_", " ")), f"{count:,}", f"{count / found.total:.4%}")
        for name, count in reversed(found.counts.items())
    ]
    print_table(("Hand", "Ways", "Share"), rows, f"Exact, of {found.total:,} hands.")


@odds.command()
def fish(
    hand: Hand,
    holding: Annotated[int, typer.Option(help="Cards in the hand that you ask.")] = 5,
    seen: Seen = "",
    as_json: Json = False,
) -> None:
    """Gun & Slinger: the chance that asking for each rank hits."""
    with one_line():
        found = gun_odds.fish_odds(hand, holding, seen)
    if as_json:
        print(found.model_dump_json())
        return
    rows = [(rank, *(each.hit for each in found.catches if each.rank == rank)) for rank in RANKS]
    print_table(("Rank", "Ask your partner", "Ask the Maestro"), rows, found.assumes)


@odds.command()
def blind_pay(
    hand: Hand,
    cost: Annotated[int, typer.Option(help="The difficulty, 1 to 21.")],
    modifier: Annotated[str, typer.Option(help="The card that was flipped.")],
    stat: Stat = 0,
    seen: Seen = "",
    as_json: Json = False,
) -> None:
    """Gun & Slinger: the chance that each card in hand wins a blind pay."""
    with one_line():
        found = gun_odds.blind_pay_odds(hand, cost, modifier, stat, seen)
    if as_json:
        print(found.model_dump_json())
        return
    rows = [(show(lay.card), lay.win, lay.win_with_stats, lay.bust) for lay in found.cards]
    print_table(("Card", "Wins", "With the stat", "Busts"), rows, found.assumes)


@odds.command()
def costs(
    hand_size: Annotated[int, typer.Option(help="The opening hand, 3 to 7.")] = 5,
    stat: Stat = 0,
    as_json: Json = False,
) -> None:
    """Gun & Slinger: how often each cost is met, at the first check of a session."""
    with one_line():
        found = gun_odds.cost_odds(hand_size, stat)
    if as_json:
        print(found.model_dump_json())
        return
    rows = [(str(c.cost), c.alone, c.aided, c.with_faces, c.blind) for c in found.costs]
    print_table(("Cost", "A pair", "With aid", "Or a face", "Blind pay"), rows, found.assumes)


@contextmanager
def one_line() -> Iterator[None]:
    try:
        yield
    except Malformed as error:
        raise Mistake(str(error)) from None


def _win(chance: Chance) -> dict[str, Any]:
    return {"win": chance.value, "error": chance.error, "exact": chance.exact}


def _narration(table: NarrationTable, as_json: bool) -> None:
    if as_json:
        print(table.model_dump_json())
        return
    rows: dict[tuple[str, str], list[Chance]] = {}
    for cell in table.cells:
        rows.setdefault((str(cell.injuries), str(cell.trait)), []).append(cell.win)
    heads = ("Injuries", "Trait", *map(opening, DIFFICULTIES))
    print_table(heads, [(*key, *wins) for key, wins in rows.items()], table.assumes)


def _advice(advice: Advice, as_json: bool) -> None:
    if as_json:
        choices = [{"discard": each.cards} | _win(each.win) for each in advice.discards]
        print(json.dumps(choices[0] | {"choices": choices}))
        return
    shown = [each for place, each in enumerate(advice.discards) if place < 5 or not each.cards]
    rows = [(named(each.cards), each.win) for each in shown]
    print_table(("Discard", "Narrates"), rows, advice.assumes)


def _percent(chance: Chance) -> str:
    return f"{chance.value:.1%}"


def _trust(chances: Sequence[Chance]) -> str:
    error = max(chance.error for chance in chances)
    return f"Estimated, to within {error * 100:.2f} points (95%)." if error else "Exact."


def print_table(heads: Sequence[str], rows: Iterable[Sequence[str | Chance]], note: str) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table, chances = Table(box=box.SIMPLE_HEAD), list[Chance]()
    for place, head in enumerate(heads):
        table.add_column(head, justify="right" if place else "left", overflow="fold")
    for row in rows:
        chances += [cell for cell in row if isinstance(cell, Chance)]
        table.add_row(*(_percent(cell) if isinstance(cell, Chance) else cell for cell in row))
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(table)
    console.print(f"{_trust(chances)} {note}" if chances else note)
