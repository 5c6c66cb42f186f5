"""Helpers that parse and check the numbers and cards in a question about odds."""

from collections import Counter
from collections.abc import Iterable, Sequence

from sixgun.cards.card import JOKER, Card
from sixgun.cards.notation import NotACard, read_cards
from sixgun.kernel.errors import Malformed


def require_in_range(what: str, number: int, low: int, high: int, unit: str = "") -> None:
    """Raises `Malformed` unless `number` is from `low` to `high`.

    `what` names it in the message.
    """
    if not low <= number <= high:
        raise Malformed(f"{what} is {low} to {f'{high} {unit}'.strip()}, not {number}.")


def cards_from(pack: Sequence[Card], written: str | Iterable[str]) -> list[Card]:
    """Parses written cards. Raises `Malformed` for a bad name, or more copies than `pack` has."""
    try:
        cards = read_cards(written)
    except NotACard as error:
        raise Malformed(str(error)) from None
    if surplus := Counter(cards) - Counter(pack):
        card = next(iter(surplus))
        name = "jokers" if card == JOKER else f"copies of {card}"
        raise Malformed(
            f"Too many {name}: {cards.count(card)}, from a pack with {pack.count(card)}."
        )
    return cards


def without(pack: Iterable[Card], seen: Iterable[Card]) -> tuple[Card, ...]:
    """Returns the pack less the cards seen. It is sorted, so it reveals nothing of their order."""
    return tuple(sorted((Counter(pack) - Counter(seen)).elements()))
