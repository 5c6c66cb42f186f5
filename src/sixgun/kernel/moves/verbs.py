"""A verb is a guard that says whether and how it is open, and a function that carries it out.

Offers and commands both go through the guard, so they cannot disagree.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, Literal, TypeAlias, TypedDict, TypeVar, Unpack

from sixgun.kernel.errors import IllegalMove, NotYours, require
from sixgun.kernel.model import VALUES_SHARED
from sixgun.kernel.moves.forms import Form, shut
from sixgun.kernel.moves.offers import Gravity, Offer
from sixgun.kernel.moves.slots import Args
from sixgun.kernel.moves.subjects import PROCEDURE, Subject
from sixgun.kernel.play import Play, S
from sixgun.kernel.state import State
from sixgun.kernel.wording.terms import Terms

Handler = TypeVar("Handler", bound=Callable[..., None])

Category: TypeAlias = Literal["play", "undo", "talk", "safety"]
"""The kind of a verb. Only play can be undone. Only talk and safety go on through a pause.

Safety verbs are also anonymous.
"""
DeckMode: TypeAlias = Literal["dealt", "real", "either"]
"""Whether a verb is for a table that deals, or for one with a real deck in the room."""
Prominence: TypeAlias = Literal["main", "more", "own"]
"""Where a verb is shown.

A `main` verb is put forward whenever it is open, and any other only when the next step names it.
Otherwise a `more` verb is under More, and an `own` verb is on the thing that it acts on.
"""

_PAUSABLE = ("play", "undo")
_PAUSED = "The table is paused."
_WRONG_CARDS = {
    "dealt": "This table plays with real cards, so nothing is dealt here.",
    "real": "That is for a table that plays with real cards.",
}


@dataclass(frozen=True, eq=False)
class Role(Generic[S]):
    """A test of which seats have a verb, and the refusal for the rest, who are not offered it."""

    holds: Callable[[S, str], bool]
    refusal: str


@dataclass(frozen=True, eq=False)
class Verb(Generic[S]):
    """A kind of move: who may make it (`by`), its guard (`when`) and its handler (`does`)."""

    name: str
    label: str
    """The name shown. It is put into the table's terms, as are `group` and the role's refusal."""
    by: Role[S]
    when: Callable[[S, str], Form]
    """The guard. It returns a form or refuses, and may read only what the seat may know."""
    does: Callable[..., None]
    category: Category = "play"
    cards: DeckMode = "either"
    writes: bool = False
    """Whether its point is to write something down, so that a full sheet may refuse it."""
    group: str = ""
    """Its heading in the list of every move."""
    prominence: Prominence = "main"
    gravity: Gravity = "plain"
    on: str = ""
    """The kind of thing on the screen that has a control for it, such as an enemy. Every view
    says whether such a verb is open, so its guard runs on every move."""
    hinted: bool = False
    """Whether a player may ask for the odds while choosing."""
    written: str = ""
    """The inline code that calls for it in an index card. `{cost}` stands for that slot's value."""
    answers: Subject | None = None
    """The subject that it answers, if that is not the pending procedure."""
    stands_alone: bool = False
    """Whether it means the same whatever is on the table, and so is never late."""

    @property
    def subject(self) -> Subject | None:
        """The subject that must not have changed since the sender looked, if there is one."""
        if (
            self.answers is None
            and self.category == "play"
            and not (self.writes or self.stands_alone)
        ):
            return PROCEDURE
        return self.answers

    def form(self, state: S, seat: str) -> Form:
        """Returns the guard's form, or a shut one with the guard's reason."""
        if state.safety.paused and self.category in _PAUSABLE:
            return shut(_PAUSED)
        try:
            return self.when(state, seat)
        except IllegalMove as refusal:
            return shut(str(refusal))

    def offer(self, form: Form, terms: Terms) -> Offer:
        """Returns a form of this verb as a client gets it, with its slots and previews built."""
        if form.reason and form is shut(form.reason):
            return _shut_offer(self.name, terms(self.label), form.reason, self.gravity)
        slots, gravity = form.slots(), form.gravity or self.gravity
        return Offer(
            verb=self.name,
            label=terms(form.label or self.label),
            enabled=form.reason is None,
            reason=form.reason,
            warning=form.warning,
            confirm=form.reason is None and gravity == "grave",
            gravity=gravity,
            slots=slots,
            previews=form.previews(),
            example=None if form.reason else form.example(slots),
            acts=form.acts(),
        )

    def carry_out(self, play: Play[S], args: Args) -> None:
        """Checks that the seat may make this move with these arguments, and runs the handler."""
        if self.cards == wrong_deck_mode(play.state):
            raise IllegalMove(_WRONG_CARDS[self.cards])
        if not self.by.holds(play.state, play.seat):
            raise NotYours(play.terms(self.by.refusal))
        require(not (play.state.safety.paused and self.category in _PAUSABLE), _PAUSED)
        self.does(play, **self.when(play.state, play.seat).read(args))


@lru_cache(VALUES_SHARED)
def _shut_offer(verb: str, label: str, reason: str, gravity: Gravity) -> Offer:
    """Returns an offer that has only a reason. Most offers are like that, so they are cached."""
    return Offer(verb=verb, label=label, enabled=False, reason=reason, gravity=gravity)


class VerbOptions(TypedDict, total=False):
    """The optional fields of a `Verb`, as keyword arguments."""

    category: Category
    cards: DeckMode
    writes: bool
    group: str
    prominence: Prominence
    gravity: Gravity
    on: str
    hinted: bool
    written: str
    answers: Subject
    stands_alone: bool


class Verbs(list[Verb[S]]):
    """The verbs of one rules file. Used as a decorator, it names each after its function."""

    def __init__(self, **usually: Unpack[VerbOptions]) -> None:
        self._usually = usually

    def __call__(
        self, label: str, *, by: Role[S], when: Callable[[S, str], Form], **own: Unpack[VerbOptions]
    ) -> Callable[[Handler], Handler]:
        def add(does: Handler) -> Handler:
            self.append(Verb(does.__name__, label, by, when, does, **(self._usually | own)))
            return does

        return add


ANYONE: Role[Any] = Role(lambda state, seat: True, "")
GAME_MASTER: Role[Any] = Role(
    lambda state, seat: state.runs_the_game(seat), "Only the game master can do that."
)


def wrong_deck_mode(state: State) -> DeckMode:
    """Returns the deck mode whose verbs this table cannot use."""
    return "dealt" if state.options.real_cards else "real"


def in_session(state: State) -> None:
    """Refuses unless a session is under way."""
    require(state.in_session, "The session has not started.")


def nothing_pending(state: State) -> None:
    """Refuses while a procedure is pending."""
    require(state.pending is None, "Finish what is on the table first.")


def between_moves(state: State) -> None:
    """Refuses unless a session is under way and no procedure is pending."""
    in_session(state)
    nothing_pending(state)


def can_start_session(state: State, seat: str) -> Form:
    require(not state.in_session, "A session is already under way.")
    return Form(label=f"Start session {state.session + 1}" if state.session else None)
