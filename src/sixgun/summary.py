"""Turns a view into lines of text, for the terminal and Discord."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, Final

from pydantic import BaseModel

from sixgun.cards.card import Card
from sixgun.games import game_called
from sixgun.kernel.moves.slots import Args
from sixgun.kernel.state import DECK, DISCARD, TABLE
from sixgun.kernel.wording.folding import folded
from sixgun.kernel.wording.terms import Terms
from sixgun.story.lore.cards import LoreEntry
from sixgun.story.summary import Tip, by_rank, in_a_row
from sixgun.story.view import StoryView

NO_ODDS: Final = "There are no odds to give until you have cards to choose."


def own_cards(view: StoryView) -> dict[str, list[Card]]:
    """Returns this seat's cards, by what each pile is called."""
    piles = {}
    for name, zone in view.zones.items():
        kind, _, owner = name.partition(":")
        if owner == view.seat and zone.cards:
            called = "face-down card" if kind == "committed" else kind
            piles[f"Your {called}"] = by_rank(zone.cards) if kind == "hand" else zone.cards
    return piles


def tips(view: StoryView) -> Iterable[Tip]:
    """Returns the things of this seat's own that could matter now, as its game lists them."""
    return game_called(view.game).summary.tips(view)


def at_stake(view: StoryView, terms: Terms) -> Iterator[str]:
    """Yields what a player needs to see to answer the pending step."""
    if TABLE in view.zones and (cards := view.zones[TABLE].cards):
        yield f"On the table: {in_a_row(cards)}"
    yield from game_called(view.game).summary.at_stake(view, terms)
    if view.spark:
        yield f"A spark, for you alone: {view.spark.text}"


def standing(view: StoryView, seat: str, terms: Terms) -> str:
    """Returns a line with the sizes of a seat's piles and the condition of its character."""
    piles = []
    for name, zone in view.zones.items():
        kind, _, owner = name.partition(":")
        if owner == seat and zone.count:
            piles.append(f"{kind} {zone.count}")
    return terms(", ".join([*piles, *game_called(view.game).summary.standing(view, seat)]))


def condition(view: StoryView, terms: Terms) -> Iterator[str]:
    """Yields a line on how this seat's own character is doing, if there is anything to say."""
    seat = view.seat or ""
    if phrases := list(game_called(view.game).summary.standing(view, seat)):
        yield f"You have: {terms(', '.join(phrases))}"


def calls_in(text: str, view: StoryView) -> dict[str, tuple[str, dict[str, Any]]]:
    """Returns the verb and the choice that each piece of a card's inline code calls for."""
    calls = {}
    for code in re.findall(r"`([^`\n]+)`", text):
        words, _, value = " ".join(code.lower().split()).rpartition(" ")
        for verb, info in view.verbs.items():
            own_words, _, slot = info["written"].rpartition(" ")
            if words and words == own_words:
                given = int(value) if re.fullmatch("[0-9]{1,3}", value) else value
                calls[f"{words} {value}"] = verb, {slot.strip("{}"): given}
    return calls


def on_the_table(view: StoryView, terms: Terms) -> Iterator[str]:
    """Yields lines for what the seats share: the deck, the discards and the game's own things."""
    own = game_called(view.game).summary
    piles = f"Deck {view.zones[DECK].count}, discards {view.zones[DISCARD].count}"
    yield ", ".join([piles, *map(terms, own.counts(view))])
    yield from own.on_the_table(view, terms)


def sheet_or_rules(view: StoryView, slot: str, args: Args) -> BaseModel:
    """Returns what a slot of fields edits, if not a card: a seat's sheet, or the house rules."""
    named = [view.seat] if slot == "sheet" else args.values()
    sheets = (view.sheets[it] for it in named if isinstance(it, str) and it in view.sheets)
    return next(sheets, view.options)


def marks_of(card: LoreEntry) -> str:
    """Returns an index card's kind and status as one line: `clock, 2 of 6, pinned`."""
    marks = {
        card.kind: True,
        f"{card.filled} of {card.size}": card.size,
        "hidden from others": card.hidden,
        "pinned": card.pinned,
        "closed": card.closed,
        f"hits {card.hits}": card.hits,
        f"picture: {card.alt or 'not described'}": card.picture,
    }
    return ", ".join(mark for mark, so in marks.items() if so)


def cards_with(words: str, cards: Iterable[LoreEntry]) -> list[LoreEntry]:
    """Returns the index cards that contain every one of the words, however it is spelt."""
    wanted, found = folded(words).split(), []
    for card in cards:
        text = folded(" ".join([card.id, card.name, *card.aliases, marks_of(card)]))
        text += folded(f" {card.text} {card.secret or ''}")
        if all(word in text for word in wanted):
            found.append(card)
    return found
