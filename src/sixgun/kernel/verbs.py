"""A verb is one function that says whether and how it is open, and one that carries it out.

Offers and commands both go through the first, so they cannot disagree.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from sixgun.kernel.errors import IllegalMove, Malformed, NotYours, require
from sixgun.kernel.offers import Offer, Preview
from sixgun.kernel.play import Play, S
from sixgun.kernel.slots import Args, Slot
from sixgun.kernel.state import State
from sixgun.kernel.words import listed

Handler = TypeVar("Handler", bound=Callable[..., None])

Sort: TypeAlias = Literal["play", "undo", "talk", "safety"]
"""Only play can be undone. Talk and safety go on through a pause, and safety is anonymous."""
Cards: TypeAlias = Literal["dealt", "real", "either"]
"""Whether a verb is for a table that deals, or for one with a real deck in the room."""

_WRONG_CARDS = {
    "dealt": "This table plays with real cards, so nothing is dealt here.",
    "real": "That is for a table that plays with real cards.",
}


class Form:
    """The arguments that a verb takes at this moment."""

    def __init__(
        self,
        *slots: Slot,
        label: str | None = None,
        warning: str | None = None,
        confirm: bool = False,
        previews: list[Preview] | None = None,
        example: Args | None = None,
        reason: str | None = None,
        was: Slot | None = None,
    ) -> None:
        self.slots = list(slots)
        self.label = label
        self.warning = warning
        self.confirm = confirm
        self.previews = previews or []
        self.reason = reason
        """Set when the choices are worth showing though the rule will refuse every one."""
        self._example = example or {}
        self._was = was
        """Takes what an edit began from. A client fills it in, so no offer asks for it."""

    def read(self, args: Args) -> dict[str, Any]:
        names, read = dict.fromkeys(slot.name for slot in self.slots), dict[str, Any]()
        if was := self._was:
            given = args.get(was.name)
            read[was.name] = None if given is None else was.read(given, read)
        for name, value in args.items():
            if name not in names and name not in read and value is not None:
                raise Malformed(f"There is no {name[:40]!r} here. This takes {listed(names)}.")
        for slot in self.slots:
            if not slot.applies(read):
                read.setdefault(slot.name, slot.absent())
            elif (value := args.get(slot.name)) is not None:
                read[slot.name] = slot.read(value, read)
            elif slot.required:
                raise Malformed(f"'{slot.name}' is missing: {slot.label}")
            else:
                read[slot.name] = slot.absent()
        return read

    def example(self) -> dict[str, Any]:
        args = dict(self._example)
        for slot in self.slots:
            if slot.required and slot.name not in args and slot.applies(args):
                args[slot.name] = slot.sample(args)
        return args


@dataclass(frozen=True)
class Role(Generic[S]):
    """Whose verb it is. Other seats are not offered it at all."""

    holds: Callable[[S, str], bool]
    refusal: str


@dataclass(frozen=True, eq=False)
class Verb(Generic[S]):
    name: str
    label: str
    by: Role[S]
    when: Callable[[S, str], Form]
    """Raises `IllegalMove` to say why not. It may read only what the seat may know."""
    does: Callable[..., None]
    sort: Sort
    cards: Cards
    writes: bool
    """Its point is to write something down, so a table that is full may refuse it."""

    def suits(self, state: S) -> bool:
        return self.cards in ("either", "real" if state.options.real_cards else "dealt")

    def is_for(self, state: S, seat: str) -> bool:
        return self.suits(state) and self.by.holds(state, seat)

    def form(self, state: S, seat: str) -> Form:
        if state.margins.paused and self.sort in ("play", "undo"):
            raise IllegalMove("The table is paused.")
        return self.when(state, seat)

    def offer(self, state: S, seat: str) -> Offer:
        try:
            form = self.form(state, seat)
        except IllegalMove as refusal:
            form = Form(reason=str(refusal))
        return Offer(**self.offering(form))

    def offering(self, form: Form) -> dict[str, Any]:
        """The fields of an `Offer`, which are quicker to turn into JSON without one."""
        return {
            "verb": self.name,
            "label": form.label or self.label,
            "enabled": form.reason is None,
            "reason": form.reason,
            "warning": form.warning,
            "confirm": form.confirm,
            "slots": form.slots,
            "previews": form.previews,
            "example": None if form.reason else form.example(),
        }

    def carry_out(self, play: Play[S], args: Args) -> None:
        if not self.suits(play.state):
            raise IllegalMove(_WRONG_CARDS[self.cards])
        if not self.by.holds(play.state, play.seat):
            raise NotYours(self.by.refusal)
        self.does(play, **self.form(play.state, play.seat).read(args))


class Verbs(list[Verb[S]]):
    """The verbs of one rules file. Used as a decorator, it names each after its function."""

    def __init__(self, sort: Sort = "play", cards: Cards = "either") -> None:
        self._sort, self._cards = sort, cards

    def __call__(
        self,
        label: str,
        *,
        by: Role[S],
        when: Callable[[S, str], Form],
        cards: Cards | None = None,
        writes: bool = False,
    ) -> Callable[[Handler], Handler]:
        def add(does: Handler) -> Handler:
            self.append(
                Verb(does.__name__, label, by, when, does, self._sort, cards or self._cards, writes)
            )
            return does

        return add


ANYONE: Role[Any] = Role(lambda state, seat: True, "")
GAME_MASTER: Role[Any] = Role(
    lambda state, seat: state.runs_the_game(seat), "Only the game master can do that."
)


def in_session(state: State) -> None:
    require(state.in_session, "The session has not started.")


def nothing_pending(state: State) -> None:
    require(state.pending is None, "Finish what is on the table first.")


def between_moves(state: State) -> None:
    in_session(state)
    nothing_pending(state)


def can_start_session(state: State, seat: str) -> Form:
    require(not state.in_session, "A session is already under way.")
    return Form(label=f"Start session {state.session + 1}" if state.session else None)
