"""The state that every game has, and the rule for which seat may look at which cards."""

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
    """Returns the name of the zone that holds this seat's hand."""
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
        default=True,
        title="Players may ask for advice and odds",
        description="Off: trust your gut.",
    )

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """Returns a validated copy of the house rules with these changes."""
        return self.model_validate(self.model_dump() | dict(changes))


class Sheet(Model):
    """A character sheet. Each game adds its own fields."""

    condition: ClassVar[frozenset[str]] = frozenset()
    """The fields that say what play has done to a character, not who they are."""
    stays_at_the_table: ClassVar[frozenset[str]] = frozenset()
    """The fields that are ignored when a character is taken from a file."""

    name: OptionalName = ""
    pronouns: OptionalName = ""
    looks: Text = ""

    def vet(self, field: str, terms: Terms) -> None:
        """Checks the value that a character file gave for this field. It may refuse or tidy it."""

    def stated(self, field: str, terms: Terms) -> object:
        """Returns a field's value in the form that the journal reports it in."""
        return getattr(self, field)

    def shorthand(self) -> dict[str, Any]:
        """Returns the fields in the forms that people type them in."""
        return self.model_dump(mode="json")

    def longhand(self, field: str, typed: Any) -> Any:
        """Returns the value that a field's shorthand stands for."""
        return typed


def vetted(sheet: Sheet) -> Sheet:
    """Returns a sheet from a file after vetting each field. Raises `Misfit` if one is bad."""
    if "name" not in sheet.model_fields_set:
        raise Misfit("needs the key 'name'.")
    for field in type(sheet).model_fields:
        try:
            sheet.vet(field, _OWN_TERMS)
        except Misfit:
            raise
        except IllegalMove as error:
            raise Misfit(f"breaks a rule. {error}", field) from None
    return sheet


class Procedure(Model):
    """The sequence of moves, such as a check, that the table is in the middle of."""

    id: str = ""
    """The version at which the procedure opened. The kernel sets it, and never reuses one."""


# A table keeps dozens, and a model would take three times the memory.
@dataclass(frozen=True, slots=True)
class UndoStep:
    """A move that can still be taken back."""

    seat: str
    what: str
    """The text of the move's first journal entry, or else its verb's label."""
    seen: list[str]
    """A public sentence for each time that the move showed somebody something hidden."""
    after: int
    through: int
    """The move's journal entries are those with `after < seq <= through`."""
    back: str
    """The changes that undo it, as JSON text, which takes far less memory than lists would."""
    glimpsed: bool = False
    """Whether somebody saw cards that stayed in the deck."""
    besides: str = ""
    """What else the move changed, as the JSON that `Game.take_back` reads."""


class Safety(Frozen):
    """The safety tools: the pause, lines and veils. Nothing here says who used them."""

    paused: bool = False
    lines: tuple[Line, ...] = ()
    veils: tuple[Line, ...] = ()
    nearest: dict[Line, OptionalName] = {}
    """The subject that was chosen for each line or veil whose own words match none."""


class UndoRequest(Model):
    """A seat's request to undo a move that showed somebody something hidden."""

    seat: str
    what: str
    seen: list[str]
    approvers: list[str]
    """The seats that may allow or refuse it. Any one of them decides."""


PartnerKind: TypeAlias = Literal["practice", "away"]


class Partner(Model):
    """The server as a seat's player: a `practice` partner, or a stand-in for somebody `away`."""

    kind: PartnerKind
    guided: bool = False
    taught: list[OptionalName] = []
    """The names of the lessons that it has given."""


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
    """The fields that an undo leaves as they are."""

    options: Options
    zones: dict[str, list[Card]]
    """The cards in each pile, by the pile's name. The top of the deck comes first."""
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
    """The moves that can be undone, oldest first. They are saved beside the state, not in it."""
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

    @property
    def is_solo(self) -> bool:
        """Whether one person plays every seat that no partner does, and so needs no consent."""
        return False

    def runs_the_game(self, seat: str) -> bool:
        """Returns whether this seat has the game master's verbs."""
        raise NotImplementedError

    def seats_named(self) -> set[str]:
        """Returns every seat that the state mentions, so that a save can be checked for strays."""
        return {*self.players, *self.sheets, *self.stepped_out}

    def nobody_there(self) -> NotYours:
        """Returns the error to raise for a seat that is not in play."""
        return NotYours(f"Nobody is in that seat. The seats are {listed(self.seats)}.")

    def partnered(self, kind: PartnerKind) -> set[str]:
        """Returns the seats that are played by this kind of partner."""
        return {seat for seat, partner in self.partners.items() if partner.kind == kind}

    @property
    def people(self) -> list[str]:
        """The seats that belong to people, whether they are here or have a stand-in."""
        practice = self.partnered("practice")
        return [seat for seat in self.players if seat not in practice]

    def others(self, seat: str) -> list[str]:
        """Returns the seats in play besides this one."""
        return [other for other in self.seats if other != seat]

    def require_partners_can_play(self) -> None:
        """Refuses a table that has both a partner and real cards."""
        clash = self.partners and self.options.real_cards
        require(not clash, "A partner cannot hold real cards. Take its seat first.")

    def may_look(self, seat: str | None, zone: str) -> bool:
        """Returns whether a seat may see the cards in a zone. `None` is a spectator."""
        return zone in (DISCARD, TABLE) or zone.partition(":")[2] == seat

    def hand(self, seat: str) -> list[Card]:
        return self.zones[hand(seat)]

    def title(self, seat: str) -> str:
        """Returns what the seat itself is called, in the table's terms."""
        return self.terms(self.titles[seat])

    def name(self, seat: str) -> str:
        """Returns the name of the seat's character, or else the seat's title."""
        sheet = self.sheets.get(seat)
        return sheet.name if sheet and sheet.name else self.title(seat)

    def told_apart(self, seat: str) -> str:
        """Returns the seat's name, with its title too if another character has that name."""
        name = self.name(seat)
        alike = [it for it in self.sheets.values() if it.name.casefold() == name.casefold()]
        return f"{name} ({self.title(seat)})" if len(alike) > 1 else name

    def as_data(self) -> Data:
        """Returns the fields that a rule may change in place, as plain data."""
        return self.model_dump(exclude=set(self.shared_fields))

    def reloaded(self, data: Data | None = None) -> Self:
        """Returns a copy that a rule may change, far faster than `deepcopy` would.

        Pass the result of `as_data` as `data` if you already have it.
        """
        shared = {field: getattr(self, field) for field in self.shared_fields}
        copy = self.model_validate((data or self.as_data()) | shared)
        vars(copy)["history"] = self.history
        return copy

    def validated_since(self, before: Self, was: Data) -> tuple[Self, list[str]]:
        """Returns this state validated, and the names of the fields that differ from `before`.

        `was` is `before.as_data()`. The result shares its unchanged fields with `before`.
        """
        changed = {field: now for field, now in self.as_data().items() if now != was[field]}
        kept = {field: getattr(before, field) for field in was if field not in changed}
        kept |= {field: getattr(self, field) for field in self.shared_fields}
        state = self.model_validate(kept | changed)
        vars(state).update(kept, history=self.history)
        return state, list(changed)
