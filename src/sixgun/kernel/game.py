"""The interface that a card game implements. `story/game.py` extends it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Any, Generic

from sixgun.cards.card import Card
from sixgun.kernel.model import MOST, Model
from sixgun.kernel.moves.forms import Forms
from sixgun.kernel.moves.verbs import Role, Verb
from sixgun.kernel.play import Play, S
from sixgun.kernel.state import UndoStep, hand
from sixgun.kernel.tally import Tally
from sixgun.kernel.views.next_step import NextStep
from sixgun.kernel.views.view import View
from sixgun.kernel.wording.words import listed


class Game(ABC, Generic[S]):
    """The rules of one card game. It holds no state, so one instance serves every table."""

    id: str
    title: str
    options_type: type[Model]
    state_type: type[S]
    view_type: type[View]

    @abstractmethod
    def set_up(self, options: Any) -> S:
        """Returns the state before the first session, with the whole pack in the deck."""

    @abstractmethod
    def pack(self, options: Any) -> list[Card]:
        """Returns every playing card that a table with these house rules has."""

    @abstractmethod
    def zones(self, state: S) -> list[str]:
        """Returns the names of the zones that a table with these seats has."""

    @abstractmethod
    def verbs(self) -> Sequence[Verb[S]]: ...

    @abstractmethod
    def scene(self, state: S, seat: str | None) -> Model:
        """Returns what this seat may know of play, besides the cards and the sheets."""

    @abstractmethod
    def waiting_on(self, state: S) -> list[str]:
        """Returns the seats that play is waiting for.

        The answer must not depend on anything hidden, or the wait itself would give that away.
        """

    def next_step(self, state: S, seat: str | None, forms: Forms) -> NextStep:
        """Returns this seat's prompt and the moves to put forward.

        The kernel then adds any main verb that is open, and drops what the seat cannot do.
        """
        return NextStep(prompt=self.prompt(state, seat))

    def prompt(self, state: S, seat: str | None) -> str:
        """Returns the prompt that the default `next_step` shows."""
        return f"Waiting for {listed(map(state.name, self.waiting_on(state)))}."

    def drop_pending(self, play: Play[S]) -> None:
        """Cancels the pending procedure, with no result."""
        play.state.pending = None

    def counters(self, state: S) -> dict[str, Tally]:
        """Returns the numbers that the game master may set, by name."""
        return {}

    def check_saved(self, state: S) -> None:
        """Refuses a save whose sheets, scene or pending procedure are inconsistent.

        The reason must be a clause that can follow "That save is inconsistent:".
        """

    def room(self, state: S, seat: str) -> int:
        """Returns how many cards a ruling may add to this seat's hand."""
        return MOST

    def spare(self, state: S, seat: str) -> int:
        """Returns how many cards a ruling may take from this seat's hand."""
        return len(state.hand(seat))

    def may_hold(self, card: Card) -> bool:
        """Returns whether this card can ever be in a hand."""
        return True

    def seat(self, state: S, seat: str) -> None:
        """Brings a seat into play, if it is not there from the start."""

    def has_a_character(self, seat: str) -> bool:
        """Returns whether this seat must have a sheet while it is in play."""
        return False

    def check_edit(self, play: Play[S], who: str, changed: set[str]) -> None:
        """Checks the fields just changed on `who`'s sheet. It may refuse, or apply more rules."""

    def upkeep(self, play: Play[S]) -> None:
        """Applies the rules that run automatically after each move of play."""

    def finish(self, play: Play[S], verb: Verb[S]) -> None:
        """Does any last bookkeeping for a command, before it is checked and noted for undo."""

    def note_entries(self, play: Play[S], first_seq: int) -> None:
        """Notes a command's finished entries, which are numbered from `first_seq`.

        It may replace only the state's shared fields, since the rest have been validated.
        """

    def take_back(self, state: S, step: UndoStep) -> None:
        """Undoes a step's `besides`, in a state where the rest of the step is already undone."""

    def undo_warnings(self, state: S, step: UndoStep) -> list[str]:
        """Returns sentences on what else would change if this step were taken back."""
        return []

    def public_fields(self, state: S, closed: bool) -> dict[str, Any]:
        """Returns the fields that `view_type` adds, and that are the same for every seat."""
        return {}

    def own_fields(self, state: S, seat: str | None) -> dict[str, Any]:
        """Returns the fields that `view_type` adds, and that differ from seat to seat."""
        return {}

    def add_missing_hands(self, state: S) -> None:
        """Adds an empty hand for each seat in play that lacks one.

        Sitting down is never undone, so the zones that an undo restores may lack a newer seat's.
        """
        hands = set(map(hand, state.seats))
        state.zones |= {z: [] for z in self.zones(state) if z in hands and z not in state.zones}

    @cached_property
    def verbs_by_name(self) -> dict[str, Verb[S]]:
        return {verb.name: verb for verb in self.verbs()}

    def roles_of(self, state: S, seat: str) -> tuple[Role[S], ...]:
        """Returns the roles that this seat holds, which decide the verbs that it is offered."""
        return tuple(role for role in self._roles if role.holds(state, seat))

    @cached_property
    def _roles(self) -> set[Role[S]]:
        return {verb.by for verb in self.verbs_by_name.values()}

    def is_anonymous(self, verb: str) -> bool:
        """Returns whether this is a safety verb, whose sender must never be recorded."""
        return verb in self.verbs_by_name and self.verbs_by_name[verb].category == "safety"
