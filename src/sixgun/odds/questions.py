"""What the games' odds need to read a question, or to refuse it in one line."""

from collections import Counter
from collections.abc import Iterable, Sequence

from sixgun.cards.card import JOKER, Card
from sixgun.cards.notation import NotACard, read_cards
from sixgun.kernel.errors import Malformed


def within(what: str, number: int, low: int, high: int, unit: str = "") -> None:
    if not low <= number <= high:
        raise Malformed(f"{what} is {low} to {f'{high} {unit}'.strip()}, not {number}.")


def cards_from(pack: Sequence[Card], written: str | Iterable[str]) -> list[Card]:
    try:
        cards = read_cards(written)
    except NotACard as error:
        raise Malformed(str(error)) from None
    for card in Counter(cards) - Counter(pack):
        name = "jokers" if card == JOKER else f"copies of {card}"
        raise Malformed(
            f"Too many {name}: {cards.count(card)}, from a pack with {pack.count(card)}."
        )
    return cards


def without(pack: Iterable[Card], seen: Iterable[Card]) -> tuple[Card, ...]:
    """Sorted, so that it says nothing of the order in which cards were seen."""
    return tuple(sorted((Counter(pack) - Counter(seen)).elements()))
