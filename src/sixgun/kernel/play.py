"""`Play`, through which a rule changes the state, moves cards and writes in the journal."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, TypeVar

from sixgun.cards.card import Card
from sixgun.kernel.events import Event, Secret
from sixgun.kernel.state import DECK, State
from sixgun.kernel.wording.terms import Terms
from sixgun.kernel.wording.words import capitalised, listed, named, some

S = TypeVar("S", bound=State)


@dataclass
class Play(Generic[S]):
    """One command in progress: the state that it changes, and the events that it has made."""

    before: S
    state: S
    """A private copy of `before`, which is thrown away if the command is refused."""
    seat: str
    chance: Random
    quoted: Event | None = None
    """The earlier journal entry that the command names, if it names one that still stands."""
    events: list[Event] = field(default_factory=list)
    seen: list[str] = field(default_factory=list)
    """A public sentence for each time that the command showed somebody something hidden."""
    glimpsed: bool = False
    """Whether somebody saw cards that stayed in the deck."""
    raised: set[str] = field(default_factory=set)
    """The names of subjects that count as changed, even if the state does not show it."""
    besides: str = ""
    """What else an undo of the command must take back. See `UndoStep.besides`."""

    @property
    def terms(self) -> Terms:
        return self.state.terms

    @property
    def who(self) -> str:
        """The name of the seat that sent the command."""
        return self.state.name(self.seat)

    def tell(self, kind: str, text: str, /, **data: Any) -> None:
        """Adds a journal entry that everybody sees."""
        self.events.append(Event(seat=self.seat, kind=kind, text=capitalised(text), data=data))

    def tell_first(self, kind: str, text: str, /, **data: Any) -> None:
        """Adds a public entry before the command's others, for an act that is worded last."""
        self.tell(kind, text, **data)
        self.events.insert(0, self.events.pop())

    def confide(self, kind: str, public: str, private: str, /, **data: Any) -> None:
        """Adds an entry that reads as `private` to the sender, and as `public` to the rest."""
        self.tell(kind, public)
        self.events[-1].secret = Secret(seats=[self.seat], text=capitalised(private), data=data)

    def disclose(self, kind: str, text: str, /, **data: Any) -> None:
        """Adds a public entry that reveals something hidden, so undoing it needs consent."""
        self.tell(kind, text, **data)
        self.seen.append(self.events[-1].text)

    def show(self, cards: Sequence[Card], kind: str, text: str, /, **data: Any) -> None:
        """Shows everybody some cards that stay where they are."""
        self.disclose(kind, text, cards=list(cards), **data)

    def glimpse(
        self, cards: Sequence[Card], kind: str, words: Callable[[str], str], /, **data: Any
    ) -> None:
        """Shows only the sender some cards that stay in the deck. `words` is as for `move`."""
        self.disclose(kind, words(some(len(cards), "card")), **data)
        private = capitalised(words(named(cards)))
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
                self.seen.append(
                    capitalised(f"{'everybody' if None in know else names} saw {public}.")
                )
            return

        text = capitalised(words(public))
        if learned:
            self.seen.append(text)
        data |= {"from": source, "to": target, "count": len(cards)}
        event = Event(seat=self.seat, kind=kind, text=text, data=data)
        if None in know:
            event.data["cards"] = cards
        elif seats := [seat for seat in state.seats if seat in know]:
            event.secret = Secret(
                seats=seats, text=capitalised(words(full)), data=data | {"cards": cards}
            )
        self.events.append(event)

    def sweep(self, source: str, target: str) -> None:
        """Moves every card of one zone to another, with no journal entry."""
        self.move(self.state.zones[source], source, target)

    def shuffle(self, text: str, *, keep_top: int = 0) -> None:
        """Shuffles the deck below its top `keep_top` cards, and adds `text` to the journal."""
        deck = self.state.zones[DECK]
        deck[keep_top:] = self.chance.sample(deck[keep_top:], len(deck) - keep_top)
        self.tell("shuffle", text)
