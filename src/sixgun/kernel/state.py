"""What every game's state has, and who may look where."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Final, Literal, Self, TypeAlias

from pydantic import ConfigDict, Field

from sixgun.cards.card import Card
from sixgun.kernel.errors import IllegalMove, Misfit, NotYours, require
from sixgun.kernel.model import Frozen, Line, Model, OptionalName, Text
from sixgun.kernel.wording.terms import Terms
from sixgun.kernel.wording.words import listed

DECK: Final = "deck"
DISCARD: Final = "discard"
TABLE: Final = "table"

Data: TypeAlias = dict[str, Any]

_OWN_TERMS: Final = Terms()


def hand(seat: str) -> str:
    return f"hand:{seat}"


class Options(Model):
    """The house rules of any card table."""

    model_config = ConfigDict(strict=True)

    real_cards: bool = Field(
        default=False,
        title="Play with real cards",
        description="Nothing is dealt here. The table keeps the sheets, and you enter the results.",
    )
    hints: bool = Field(
        default=True, title="Players may ask for odds", description="Off: trust your gut."
    )

    def changed(self, changes: Mapping[str, Any]) -> Self:
        return self.model_validate(self.model_dump() | dict(changes))


class Sheet(Model):
    condition: ClassVar[frozenset[str]] = frozenset()
    """The fields that say what play has done to a character, not who they are."""
    stays_at_the_table: ClassVar[frozenset[str]] = frozenset()
    """Those that a character does not bring from a file."""

    name: OptionalName = ""
    pronouns: OptionalName = ""
    looks: Text = ""

    def vet(self, field: str) -> None:
        """Refuses or tidies what a character file gave for this field."""

    def stated(self, field: str, terms: Terms) -> object:
        """A field's value, as the journal tells of it."""
        return getattr(self, field)

    def shorthand(self) -> dict[str, Any]:
        """Returns the fields in the forms that people type them in."""
        return self.model_dump(mode="json")

    def longhand(self, field: str, typed: Any) -> Any:
        """Returns the value that a field's shorthand stands for."""
        return typed


def vetted(sheet: Sheet) -> Sheet:
    """As a file gave it, or `Misfit`."""
    if "name" not in sheet.model_fields_set:
        raise Misfit("needs the key 'name'.")
    for field in type(sheet).model_fields:
        try:
            sheet.vet(field)
        except Misfit:
            raise
        except IllegalMove as error:
            raise Misfit(f"breaks a rule. {error}", field) from None
    return sheet


class Procedure(Model):
    """The one thing the table is in the middle of."""

    id: str = ""
    """Set by the kernel when the procedure opens, and never used again at that table."""


# A table keeps dozens, and a model would take three times the memory.
@dataclass(frozen=True, slots=True)
class UndoStep:
    """A move that can still be taken back."""

    seat: str
    what: str
    seen: list[str]
    """Like `what`, in the words that a spectator was given."""
    after: int
    through: int
    """Its entries are those with `after < seq <= through`."""
    back: str
    """The changes that undo it, as JSON text, which takes far less memory than lists would."""
    glimpsed: bool = False
    """Somebody saw cards that stayed in the deck."""
    besides: str = ""
    """What else it changed, in the JSON that its game's `take_back` reads."""


class Safety(Frozen):
    """The pause, and the lines and veils. Nothing here says who paused or who drew a line."""

    paused: bool = False
    lines: tuple[Line, ...] = ()
    veils: tuple[Line, ...] = ()


class UndoRequest(Model):
    seat: str
    what: str
    seen: list[str]
    approvers: list[str]
    """Any one of them decides."""


PartnerKind: TypeAlias = Literal["practice", "away"]


class Partner(Model):
    """Has a seat to itself for `practice`, or stands in for an owner who is `away`."""

    kind: PartnerKind
    guided: bool = False


class State(Model):
    """The whole truth about a game, secrets included. Each game narrows these fields."""

    titles: ClassVar[Mapping[str, str]]
    """Every seat the game can have, and what to call it in a sentence."""
    game_master: ClassVar[str | None] = None
    shared_fields: ClassVar[frozenset[str]] = frozenset({"safety"})
    """The fields that are never changed in place, and so are shared by the state's copies."""
    never_undone: ClassVar[frozenset[str]] = shared_fields | {
        "undo_request",
        "players",
        "partners",
        "changed_at",
    }

    options: Options
    zones: dict[str, list[Card]]
    """The top of the deck comes first."""
    sheets: Mapping[str, Sheet]
    scene: Model
    pending: Procedure | None = None
    players: dict[str, str] = {}
    """The name of the person in each taken seat."""
    partners: dict[str, Partner] = {}
    """The taken seats that the server plays."""
    session: int = 0
    in_session: bool = False
    stepped_out: list[str] = []
    """Seats that a change of house rules took out of play. They watch until it is changed back."""
    safety: Safety = Safety()
    history: tuple[UndoStep, ...] = Field((), exclude=True)
    """Here for the rules to read. It is saved beside the state, not in it."""
    undo_request: UndoRequest | None = None
    changed_at: dict[str, int] = {}
    """The version at which each subject of a command last changed. See `subjects.py`."""

    @property
    def seats(self) -> list[str]:
        """The seats in play."""
        return self.chairs

    @property
    def chairs(self) -> list[str]:
        """The seats that this table has room for, in play or not."""
        return list(self.titles)

    @property
    def terms(self) -> Terms:
        """The words that the table shows in the place of the game's own."""
        return _OWN_TERMS

    def runs_the_game(self, seat: str) -> bool:
        """Whether this seat has the game master's verbs."""
        raise NotImplementedError

    def seats_named(self) -> set[str]:
        """Returns every seat that the state mentions, so that a save can be checked for strays."""
        return {*self.players, *self.sheets, *self.stepped_out}

    def nobody_there(self) -> NotYours:
        return NotYours(f"Nobody is in that seat. The seats are {listed(self.seats)}.")

    def partnered(self, kind: PartnerKind) -> set[str]:
        return {seat for seat, partner in self.partners.items() if partner.kind == kind}

    def require_partners_can_play(self) -> None:
        clash = self.partners and self.options.real_cards
        require(not clash, "A partner cannot hold real cards. Take its seat first.")

    def may_look(self, seat: str | None, zone: str) -> bool:
        """The one rule of secrecy for cards. `None` is a spectator."""
        return zone in (DISCARD, TABLE) or zone.partition(":")[2] == seat

    def hand(self, seat: str) -> list[Card]:
        return self.zones[hand(seat)]

    def title(self, seat: str) -> str:
        return self.terms(self.titles[seat])

    def name(self, seat: str) -> str:
        sheet = self.sheets.get(seat)
        return (sheet and sheet.name) or self.title(seat)

    def told_apart(self, seat: str) -> str:
        """The name, and the seat's title too if another character has that name."""
        name = self.name(seat)
        alike = [it for it in self.sheets.values() if it.name.casefold() == name.casefold()]
        return f"{name} ({self.title(seat)})" if len(alike) > 1 else name

    def as_data(self) -> Data:
        """All that a rule may change in place."""
        return self.model_dump(exclude=set(self.shared_fields))

    def reloaded(self, data: Data | None = None) -> Self:
        """A copy, far quicker than `deepcopy`. Give `as_data` if it is already to hand."""
        shared = {field: getattr(self, field) for field in self.shared_fields}
        copy = self.model_validate((data or self.as_data()) | shared)
        vars(copy)["history"] = self.history
        return copy

    def settled(self, before: Self, was: Data) -> tuple[Self, list[str]]:
        """Checks the fields that differ from `before`, and names them. The rest are shared."""
        changed = {field: now for field, now in self.as_data().items() if now != was[field]}
        kept = {field: getattr(before, field) for field in was if field not in changed}
        kept |= {field: getattr(self, field) for field in self.shared_fields}
        state = self.model_validate(kept | changed)
        vars(state).update(kept, history=self.history)
        return state, list(changed)
