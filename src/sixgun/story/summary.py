"""The interface by which a game describes its table in text, for the terminal and Discord."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from sixgun.cards.card import DECK, JOKER, RANKS, Card, rank_of, show
from sixgun.kernel.moves.offers import Sum
from sixgun.kernel.wording.terms import Terms
from sixgun.story.view import StoryView

V = TypeVar("V", bound=StoryView)


class Tip(NamedTuple):
    """Something of a seat's own that could matter now, and the move that uses it."""

    verb: str
    args: dict[str, Any]
    label: str
    does: str = ""
    is_whole: bool = False
    """Whether `args` is the whole move, so that one press makes it."""


class Command(NamedTuple):
    """A move that a chat's slash command makes in one go, with the sender's words as its `text`."""

    name: str
    verb: str
    about: str
    picks: Mapping[str, str] = {}
    numbers: Mapping[str, str] = {}
    """Like `picks`, the slots that the command also takes, each with a few words on it."""


class Summary(Generic[V]):
    """A game's own lines of text about a view. The piles and hands are described without it."""

    calls: frozenset[str] = frozenset()
    """The kinds of entry that start something which the table then waits on."""
    results: frozenset[str] = frozenset()
    """The kinds of entry that end it."""
    commands: Sequence[Command] = ()

    def exhibit(self, kind: str, data: Mapping[str, Any], view: V) -> Iterable[str]:
        """Returns lines with the playing cards that an entry turned on, such as both hands."""
        return ()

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


def cards_in(data: object) -> list[Card]:
    """Returns the `cards` of an entry's data, which in an imported journal can be anything."""
    cards = data.get("cards") if isinstance(data, Mapping) else None
    return [it for it in cards if it in (*DECK, JOKER)] if isinstance(cards, list) else []


def by_rank(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (*RANKS, JOKER).index(rank_of(card)))


def sum_of(total: Sum) -> str:
    """Returns a sum as a line of text, with its terms, total and verdict."""
    terms = [
        f"{term.value} ({in_a_row(term.cards) if term.cards else term.label})"
        for term in total.terms
    ]
    return f"{' + '.join(terms) or 'Nothing'} = {total.total}. {total.verdict}"
