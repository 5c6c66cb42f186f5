"""One command in progress: the state it may change, its chance, and the events it makes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, TypeVar

from sixgun.cards.card import Card
from sixgun.kernel.events import Event, Secret
from sixgun.kernel.state import DECK, State
from sixgun.kernel.wording.terms import Terms
from sixgun.kernel.wording.words import listed, named, opening, some

S = TypeVar("S", bound=State)


@dataclass
class Play(Generic[S]):
    before: S
    state: S
    """A private copy, thrown away if the command is refused."""
    seat: str
    chance: Random
    events: list[Event] = field(default_factory=list)
    seen: list[str] = field(default_factory=list)
    """Public wording for each time that somebody learned something."""
    glimpsed: bool = False
    raised: set[str] = field(default_factory=set)
    """The names of subjects that the command raised anew, though the state may not show it."""
    besides: str = ""
    """What an undo of the command must take back beyond the state. See `Step`."""

    @property
    def terms(self) -> Terms:
        return self.state.terms

    @property
    def who(self) -> str:
        return self.state.name(self.seat)

    def tell(self, kind: str, text: str, /, **data: Any) -> None:
        """Tells the whole table."""
        self.events.append(Event(seat=self.seat, kind=kind, text=opening(text), data=data))

    def tell_first(self, kind: str, text: str, /, **data: Any) -> None:
        """For an act that can be worded only once its consequences are known."""
        self.tell(kind, text, **data)
        self.events.insert(0, self.events.pop())

    def confide(self, kind: str, public: str, private: str, /, **data: Any) -> None:
        """Tells the table that something was done, and only the seat that did it what."""
        self.tell(kind, public)
        self.events[-1].secret = Secret(seats=[self.seat], text=opening(private), data=data)

    def disclose(self, kind: str, text: str, /, **data: Any) -> None:
        """Tells the whole table something that was hidden, which no undo can make it forget."""
        self.tell(kind, text, **data)
        self.seen.append(self.events[-1].text)

    def show(self, cards: Sequence[Card], kind: str, text: str, /, **data: Any) -> None:
        """Shows everybody some cards that stay where they are."""
        self.disclose(kind, text, cards=list(cards), **data)

    def glimpse(
        self, cards: Sequence[Card], kind: str, words: Callable[[str], str], /, **data: Any
    ) -> None:
        """Shows this seat alone some cards that stay in the deck. `words` is as for `move`."""
        self.disclose(kind, words(some(len(cards), "card")), **data)
        private = opening(words(named(cards)))
        self.events[-1].secret = Secret(
            seats=[self.seat], text=private, data=data | {"cards": cards}
        )
        self.glimpsed = True

    def move(
        self,
        cards: Sequence[Card],
        source: str,
        target: str,
        kind: str = "",
        words: Callable[[str], str] | None = None,
        /,
        **data: Any,
    ) -> None:
        """Moves cards, and names them only to those who may look in either zone.

        `words` makes the sentence from the cards' names, or from their number for everybody else.
        Without it the move has no entry of its own.
        """
        state, cards = self.state, list(cards)
        for card in cards:
            state.zones[source].remove(card)
        state.zones[target].extend(cards)

        audience = [None, *state.seats]
        knew = {seat for seat in audience if state.may_look(seat, source)}
        know = knew | {seat for seat in audience if state.may_look(seat, target)}
        full, counted = named(cards), some(len(cards), "card")
        public = full if None in know else counted
        learned = know - knew if cards else set()
        if words is None:
            if learned:
                names = listed(state.name(seat) for seat in state.seats if seat in learned)
                self.seen.append(opening(f"{'everybody' if None in know else names} saw {public}."))
            return

        text = opening(words(public))
        if learned:
            self.seen.append(text)
        data |= {"from": source, "to": target, "count": len(cards)}
        event = Event(seat=self.seat, kind=kind, text=text, data=data)
        if None in know:
            event.data["cards"] = cards
        elif seats := [seat for seat in state.seats if seat in know]:
            event.secret = Secret(
                seats=seats, text=opening(words(full)), data=data | {"cards": cards}
            )
        self.events.append(event)

    def sweep(self, source: str, target: str) -> None:
        """Moves a whole zone, with no entry."""
        self.move(self.state.zones[source], source, target)

    def shuffle(self, text: str, *, keep_top: int = 0) -> None:
        deck = self.state.zones[DECK]
        deck[keep_top:] = self.chance.sample(deck[keep_top:], len(deck) - keep_top)
        self.tell("shuffle", text)
