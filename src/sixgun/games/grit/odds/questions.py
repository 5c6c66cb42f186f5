"""Answers questions about the odds of a draw, from a seat's view or from given numbers."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Final, TypeAlias

from pydantic import ValidationError

from sixgun.cards.card import Card, pack
from sixgun.cards.poker import MOST_CARDS
from sixgun.games.grit.odds.answers import (
    Advice,
    Cell,
    Discard,
    GritOdds,
    HandCounts,
    NarrationTable,
)
from sixgun.games.grit.options import JOKERS_A_DECK, GritOptions
from sixgun.games.grit.rules.draws import DIFFICULTIES, HAND, DrawSize, draw_size
from sixgun.games.grit.sheet import RATINGS
from sixgun.games.grit.state import HOUSE, Difficulty
from sixgun.games.grit.view import GritView
from sixgun.kernel.errors import Malformed, explain
from sixgun.kernel.model import MOST
from sixgun.kernel.state import DECK, DISCARD, hand
from sixgun.kernel.wording.words import listed, some
from sixgun.odds.chance import Chance
from sixgun.odds.questions import cards_from, require_in_range, without

Cards: TypeAlias = tuple[Card, ...]
Rules: TypeAlias = GritOptions | Mapping[str, Any] | None

MOST_DECKS: Final = 8
ADVICE_DEALS: Final = 50_000
_WHOLE_PACK_DEALS: Final = 400_000
_PART_PACK_DEALS: Final = 60_000
"""A partial pack gets fewer deals, since it changes after every draw and misses the cache."""


def odds_for(view: GritView) -> GritOdds:
    """Returns the narration table for the House, or advice on discarding for any other seat."""
    if view.seat != HOUSE:
        return GritOdds(version=view.version, table=None, advice=advise(view))
    gone = view.zones[DISCARD].cards or []
    table = _table(view.options, gone, view.zones[DECK].count)
    return GritOdds(version=view.version, table=table, advice=None)


def advise(view: GritView, deals: int = ADVICE_DEALS) -> Advice | None:
    """Returns the chances for each discard, or None unless this seat has been dealt in."""
    draw = view.scene.draw
    if draw is None or draw.player != view.seat:
        return None
    held, gone = (view.zones[zone].cards or [] for zone in (hand(draw.player), DISCARD))
    # A ruling may have changed the House's hand, or run the deck so short that the discards return.
    house, short = view.zones[hand(HOUSE)].count, view.zones[DECK].count < draw.may_replace
    return _advice(view.options, held, [] if short else gone, draw.may_replace, house, deals)


def narration_table(rules: Rules = None, injuries: int | None = None) -> NarrationTable:
    """Returns the chances to narrate with this many injuries, or with each of 0-4 if None."""
    require_in_range("The number of injuries", injuries or 0, 0, MOST)
    table = _table(_options(rules), [], 0)
    if injuries is not None:
        table.cells = [cell for cell in table.cells if cell.injuries == min(injuries, HAND - 1)]
    return table


def win_chance(trait: int, difficulty: str, injuries: int = 0, rules: Rules = None) -> Chance:
    """Returns the chance to narrate before the deal, for a player who discards well."""
    options = _options(rules)
    draw = _size(options, trait, injuries, difficulty)
    return _chances(_pool(options, []), (draw,), options.ties, _WHOLE_PACK_DEALS)[draw]


def best_discard(
    cards: str | Sequence[str], trait: int, difficulty: str, injuries: int = 0, rules: Rules = None
) -> Advice:
    """Returns the chances for each way to discard from these cards, dealt from a whole pack."""
    options = _options(rules)
    dealt, may_replace, house = _size(options, trait, injuries, difficulty)
    held = cards_from(pack(options.decks, options.jokers), cards)
    if len(held) != dealt:
        hurt = some(injuries, "injury")
        raise Malformed(f"With {hurt} the hand is {some(dealt, 'card')}, not {len(held)}.")
    return _advice(options, held, [], may_replace, house, ADVICE_DEALS)


@lru_cache(maxsize=64)
def hand_counts(cards: int, decks: int = 2, jokers: int | None = None) -> HandCounts:
    """Counts the possible hands of each poker category. `jokers` defaults to two a deck."""
    require_in_range("A hand to count", cards, HAND, MOST_CARDS, "cards")
    require_in_range("A pack", decks, 1, MOST_DECKS, "decks")
    jokers = decks * JOKERS_A_DECK if jokers is None else jokers
    require_in_range("The number of jokers", jokers, 0, MOST_DECKS * JOKERS_A_DECK)
    from sixgun.cards.counting import count_categories

    counts = count_categories(pack(decks, jokers), cards)
    total = sum(counts.values())
    return HandCounts(cards=cards, decks=decks, jokers=jokers, total=total, counts=counts)


def _options(rules: Rules) -> GritOptions:
    """Returns the house rules as validated options, or raises `Malformed`."""
    try:
        return GritOptions.model_validate(rules or {})
    except ValidationError as error:
        raise explain(error, "Those house rules will not do") from None


def _difficulty(difficulty: str) -> Difficulty:
    """Returns the difficulty with this name in any letter case, or raises `Malformed`."""
    for name in DIFFICULTIES:
        if name == difficulty.strip().lower():
            return name
    choices = listed(DIFFICULTIES, "or")
    raise Malformed(f"There is no difficulty {difficulty[:40]!r}. Choose {choices}.")


def _size(options: GritOptions, trait: int, injuries: int, difficulty: str) -> DrawSize:
    """Checks what was asked, and returns the numbers of cards in that draw."""
    require_in_range("A Trait's rating", trait, 0, max(RATINGS))
    require_in_range("The number of injuries", injuries, 0, MOST)
    return draw_size(options, trait, injuries, _difficulty(difficulty))


def _pool(options: GritOptions, seen: Sequence[Card]) -> Cards:
    """Returns the table's pack without the cards that have been seen."""
    return without(pack(options.decks, options.jokers), seen)


def _pack_and_ties(options: GritOptions, gone: Sequence[Card]) -> str:
    """Returns a sentence that says which pack and tie rule the odds assume."""
    less = f", less {some(len(gone), 'discard')}" if gone else ""
    way = "against" if options.ties == "house" else "to"
    made_of = f"{some(options.decks, 'deck')} with {some(options.jokers, 'joker')}{less}"
    return f"The pack is {made_of}, and a tie goes {way} the player."


def _table(options: GritOptions, gone: Sequence[Card], deck: int) -> NarrationTable:
    """Builds the narration table, given the discard pile `gone` and the deck's size `deck`."""
    draws = {
        (trait, name, injuries): draw_size(options, trait, injuries, name)
        for injuries in range(HAND)
        for trait in range(max(RATINGS) + 1)
        for name in DIFFICULTIES
    }
    every = tuple(sorted(set(draws.values())))
    # R9: a draw that might run the deck short has the discards shuffled in first.
    fitting = tuple(draw for draw in every if gone and sum(draw) <= deck)
    chances = dict[DrawSize, Chance]()
    if fitting != every:
        chances |= _chances(_pool(options, []), every, options.ties, _WHOLE_PACK_DEALS)
    if fitting:
        chances |= _chances(_pool(options, gone), fitting, options.ties, _PART_PACK_DEALS)
    return NarrationTable(
        cells=[
            Cell(trait=trait, difficulty=name, injuries=injuries, win=chances[draw])
            for (trait, name, injuries), draw in draws.items()
        ],
        assumes="The player discards well, without seeing the draw. "
        + _pack_and_ties(options, gone if fitting else []),
    )


@lru_cache(maxsize=128)
def _chances(
    pool: Cards, draws: tuple[DrawSize, ...], ties: str, deals: int
) -> Mapping[DrawSize, Chance]:
    """Returns `before_the_deal`'s result, from a cache if it can."""
    from sixgun.games.grit.odds.deals import before_the_deal

    return before_the_deal(pool, draws, ties == "player", deals)


def _advice(
    options: GritOptions,
    held: Sequence[Card],
    gone: Sequence[Card],
    may_replace: int,
    house: int,
    deals: int,
) -> Advice:
    """Ranks every discard from `held`, given the discard pile `gone` and the House's hand size."""
    pool = _pool(options, [*held, *gone])
    chances = _discards(tuple(sorted(held)), pool, may_replace, house, options.ties, deals)
    choices = [Discard(cards=list(cards), win=win) for cards, win in chances.items()]
    choices.sort(key=lambda choice: -choice.win.value)
    return Advice(
        best=choices[0],
        stand=chances[()],
        discards=choices,
        assumes="Every card that you cannot see is as likely to be anywhere. "
        + _pack_and_ties(options, gone),
    )


@lru_cache(maxsize=256)
def _discards(
    held: Cards, pool: Cards, may_replace: int, house: int, ties: str, deals: int
) -> Mapping[Cards, Chance]:
    """Returns the chance to win after each discard. It is exact where the player must stand."""
    from sixgun.games.grit.odds.deals import discards, standing

    if not may_replace and house >= HAND:
        return {(): standing(held, pool, house, ties == "player")}
    return discards(held, pool, DrawSize(len(held), may_replace, house), ties == "player", deals)
