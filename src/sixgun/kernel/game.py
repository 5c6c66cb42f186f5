"""The contract that a game fulfils."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Generic

from sixgun.cards.card import Card
from sixgun.kernel.forms import Forms
from sixgun.kernel.model import MOST, Model
from sixgun.kernel.next_step import NextStep
from sixgun.kernel.play import Play, S
from sixgun.kernel.playset import Playset
from sixgun.kernel.state import Options, Sheet, hand
from sixgun.kernel.tally import Tally
from sixgun.kernel.verbs import Role, Verb, unsuited
from sixgun.kernel.view import View
from sixgun.kernel.words import listed


class Game(ABC, Generic[S]):
    id: str
    title: str
    options_type: type[Model]
    state_type: type[S]
    view_type: type[View]

    @abstractmethod
    def set_up(self, options: Any) -> S:
        """A table before its first session, with the whole pack in the deck."""

    def house_rules(self, chosen: Mapping[str, Any], playset: Playset | None) -> Model:
        """Those chosen, over the playset's."""
        if playset and isinstance(playset.options, Options):
            return playset.options.changed(chosen)
        return self.options_type.model_validate(chosen)

    def set_up_with(self, options: Any, playset: Playset | None) -> S:
        state = self.set_up(options)
        if playset:
            state.playset = playset
            cast = {seat: playset.ready_made(seat)[:1] for seat in state.sheets}
            firsts = {seat: it.model_copy(deep=True) for seat in cast for it in cast[seat]}
            state.sheets = {**state.sheets, **firsts}
        return state

    @cached_property
    def plain(self) -> Playset:
        """The playset that changes nothing."""
        default: Playset = self.state_type.model_fields["playset"].default
        return default

    @abstractmethod
    def pack(self, options: Any) -> list[Card]: ...

    @abstractmethod
    def zones(self, state: S) -> list[str]:
        """The zones that a table with these seats has."""

    @abstractmethod
    def verbs(self) -> Sequence[Verb[S]]: ...

    @abstractmethod
    def scene(self, state: S, seat: str | None) -> Model:
        """What this seat knows beyond the cards and the sheets."""

    @abstractmethod
    def waiting_on(self, state: S) -> list[str]:
        """Must not depend on anything hidden, or the wait itself would give it away."""

    def next_step(self, state: S, seat: str | None, forms: Forms) -> NextStep:
        """The kernel adds any main verb that is open, and drops what this seat cannot do."""
        return NextStep(prompt=self.prompt(state, seat))

    def prompt(self, state: S, seat: str | None) -> str:
        """Enough for a game whose next step is always its one open verb."""
        return f"Waiting for {listed(map(state.name, self.waiting_on(state)))}."

    def narrator(self, play: Play[S]) -> str | None:
        """The state's `to_narrate` after this move, which may have settled something."""
        return None

    def nudge(self, play: Play[S]) -> str | None:
        """The spark to offer, if this move has asked somebody to make something up."""
        return None

    def drop_pending(self, play: Play[S]) -> None:
        """Clears the pending procedure away, with no result."""
        play.state.pending = None

    def blank_sheet(self, state: S, seat: str) -> Sheet | None:
        """The sheet that a position starts from, or `None` for a seat with no character."""
        return None

    def counters(self, state: S) -> dict[str, Tally]:
        """The numbers that the game master may set."""
        return {}

    def check_saved(self, state: S) -> None:
        """Refuses sheets, a scene or a pending step that do not fit, in half a sentence."""

    def room(self, state: S, seat: str) -> int:
        """How many cards a ruling may add to this hand."""
        return MOST

    def spare(self, state: S, seat: str) -> int:
        """How many cards a ruling may take from this hand."""
        return len(state.hand(seat))

    def may_hold(self, card: Card) -> bool:
        """Whether this card can ever be in a hand."""
        return True

    def seat(self, state: S, seat: str) -> None:
        """Brings a seat into play, if it is not there from the start."""

    def ready_made(self, seat: str) -> Sequence[Sheet]:
        """Those of a table with no playset."""
        return self.plain.ready_made(seat)

    def check_edit(self, play: Play[S], who: str, changed: set[str]) -> None:
        """Refuses or follows up a change just made to a sheet."""

    def check_correction(self, play: Play[S], who: str, changed: set[str]) -> None:
        """Does the same for a change that came from a corrected character file."""
        self.check_edit(play, who, changed)

    def welcome(self, play: Play[S], who: str) -> None:
        """Refuses or follows up somebody new, whose sheet has just replaced this seat's last."""

    def check_position(self, state: S) -> None:
        """Refuses a position that play could not carry on from."""

    def upkeep(self, play: Play[S]) -> None:
        """Rules that run after every command."""

    def add_missing_hands(self, state: S) -> None:
        """Sitting down is never undone, so the zones of an earlier moment may lack a seat's."""
        hands = set(map(hand, state.seats))
        state.zones |= {z: [] for z in self.zones(state) if z in hands and z not in state.zones}

    @cached_property
    def verbs_by_name(self) -> dict[str, Verb[S]]:
        return {verb.name: verb for verb in self.verbs()}

    def verbs_for(self, state: S, seat: str) -> list[Verb[S]]:
        held = {role for role in self._roles if role.holds(state, seat)}
        wrong = unsuited(state)
        return [v for v in self.verbs_by_name.values() if v.by in held and v.cards != wrong]

    @cached_property
    def _roles(self) -> set[Role[S]]:
        return {verb.by for verb in self.verbs_by_name.values()}

    def is_anonymous(self, verb: str) -> bool:
        """Whether nothing may be kept that says which seat sent this verb."""
        return verb in self.verbs_by_name and self.verbs_by_name[verb].sort == "safety"
