"""The interface by which a game describes its table in text, for the terminal and Discord."""

from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from sixgun.cards.card import JOKER, RANKS, Card, rank_of, show
from sixgun.kernel.moves.offers import Sum
from sixgun.kernel.wording.terms import Terms
from sixgun.story.view import StoryView

V = TypeVar("V", bound=StoryView)


class Tip(NamedTuple):
    """Something of a seat's own that could matter now, and the verb that uses it."""

    verb: str
    name: str
    does: str


class Summary(Generic[V]):
    """A game's own lines of text about a view. The piles and hands are described without it."""

    def at_stake(self, view: V, terms: Terms) -> Iterable[str]:
        """Returns the lines that a player needs, to answer the pending step."""
        return ()

    def tips(self, view: V) -> Iterable[Tip]:
        return ()

    def standing(self, view: V, seat: str) -> Iterable[str]:
        """Returns the phrases that follow a seat's name, such as `two injuries`."""
        return ()

    def counts(self, view: V) -> Iterable[str]:
        """Returns the phrases that follow the sizes of the deck and the discards."""
        return ()

    def on_the_table(self, view: V, terms: Terms) -> Iterable[str]:
        """Returns a line for each other thing that the seats share, such as an enemy."""
        return ()


def in_a_row(cards: Sequence[Card]) -> str:
    """Returns the cards separated by spaces, `10♥ joker`, or `none`."""
    return " ".join("joker" if card == JOKER else show(card) for card in cards) or "none"


def by_rank(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (*RANKS, JOKER).index(rank_of(card)))


def sum_of(total: Sum) -> str:
    """Returns a sum as a line of text, with its terms, total and verdict."""
    terms = [
        f"{term.value} ({in_a_row(term.cards) if term.cards else term.label})"
        for term in total.terms
    ]
    return f"{' + '.join(terms) or 'Nothing'} = {total.total}. {total.verdict}"
