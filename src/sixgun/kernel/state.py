"""What every game's state has, and who may look where."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Final, Literal, Self, TypeAlias

from pydantic import ConfigDict, Field, InstanceOf
from pydantic.json_schema import SkipJsonSchema

from sixgun.cards.card import Card
from sixgun.kernel.errors import IllegalMove, Misfit, NotYours, require
from sixgun.kernel.lore.collection import Cards, Lore
from sixgun.kernel.lore.staging import Staging, Turned
from sixgun.kernel.model import Count, Model, OptionalName, Text
from sixgun.kernel.playset import Playset
from sixgun.kernel.story import Notes, Safety, World
from sixgun.kernel.terms import Terms
from sixgun.kernel.words import listed

DECK: Final = "deck"
DISCARD: Final = "discard"
TABLE: Final = "table"

A_GOOD_SESSION: Final = 10
"""Scenes."""

Data: TypeAlias = dict[str, Any]

WRITTEN: Final = {"world", "notes", "safety", "lore", "staging", "turned", "playset"}
"""The fields of a state that its copies share."""


def hand(seat: str) -> str:
    return f"hand:{seat}"


class Options(Model):
    """The house rules that every game has."""

    model_config = ConfigDict(strict=True)

    real_cards: bool = Field(
        default=False,
        title="Play with real cards",
        description="Nothing is dealt here. The table keeps the sheets, and you enter the results.",
    )
    hints: bool = Field(
        default=True, title="Players may ask for odds", description="Off: trust your gut."
    )
    sparks: bool = Field(
        default=True,
        title="Sparks and the oracle",
        description="Off: the table offers no ideas, and answers no questions.",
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
class Step:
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


class UndoRequest(Model):
    seat: str
    what: str
    seen: list[str]
    approvers: list[str]
    """Any one of them decides."""


Standing: TypeAlias = Literal["practice", "away"]


class Partner(Model):
    """Has a seat to itself for `practice`, or stands in for an owner who is `away`."""

    kind: Standing
    guided: bool = False


class State(Model):
    """The whole truth about a game, secrets included. Each game narrows these fields."""

    titles: ClassVar[Mapping[str, str]]
    """Every seat the game can have, and what to call it in a sentence."""
    game_master: ClassVar[str | None] = None

    playset: Playset = Playset()
    """Less its house rules and its lore, which have become the table's."""
    options: Options
    zones: dict[str, list[Card]]
    """The top of the deck comes first."""
    sheets: Mapping[str, Sheet]
    changed_in_play: dict[str, list[int]] = {}
    """For each seat, checksums of the parts of its sheet that a corrected file leaves alone."""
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
    world: World = World()
    notes: Notes = Field(default_factory=Notes)
    safety: Safety = Safety()
    lore: SkipJsonSchema[InstanceOf[Lore]] = Field(default_factory=Lore, exclude=True)
    """Like `history`, it is saved beside the state."""
    staging: Staging = Staging()
    turned: Turned = Turned()
    omens: Count = 0
    """How often the game has given the sign that some clocks go by."""
    history: tuple[Step, ...] = Field((), exclude=True)
    """Here for the rules to read. It is saved beside the state, not in it."""
    undo_request: UndoRequest | None = None
    to_narrate: str | None = None
    """The seat that has yet to say how the last outcome goes. No rule waits for it."""
    scenes: Count = 0
    """Played this session, or since somebody chose to play on."""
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
        return self.playset.wording

    @property
    def unattended(self) -> bool:
        """No person has the game master's seat to come to."""
        return self.game_master not in self.chairs or self.practising

    def runs_the_game(self, seat: str) -> bool:
        """Whether this seat has the game master's verbs."""
        raise NotImplementedError

    @property
    def practising(self) -> bool:
        """A practice partner is the game master."""
        return bool(self.partners) and self.game_master in self.partnered("practice")

    def keeps_time(self, seat: str) -> bool:
        """A practice partner cannot tell when the evening is over, so its players may."""
        return self.runs_the_game(seat) or (
            self.practising and seat not in self.partnered("practice")
        )

    @property
    def winding_down(self) -> bool:
        """Each game adds what must be over first."""
        return self.scenes == A_GOOD_SESSION and self.in_session and not self.pending

    def count_a_scene(self) -> None:
        self.scenes = self.scenes % A_GOOD_SESSION + 1

    def heard_from(self, seat: str) -> None:
        """This seat has said its piece, in writing or aloud."""
        if self.to_narrate == seat:
            self.to_narrate = None

    def nobody_there(self) -> NotYours:
        return NotYours(f"Nobody is in that seat. The seats are {listed(self.seats)}.")

    def partnered(self, kind: Standing) -> set[str]:
        return {seat for seat, partner in self.partners.items() if partner.kind == kind}

    def require_partners_can_play(self) -> None:
        clash = self.partners and self.options.real_cards
        require(not clash, "A partner cannot hold real cards. Take its seat first.")

    def may_look(self, seat: str | None, zone: str) -> bool:
        """The one rule of secrecy for cards. `None` is a spectator."""
        return zone in (DISCARD, TABLE) or zone.partition(":")[2] == seat

    @property
    def index_cards(self) -> Cards:
        return self.lore.beside(self.world, self.omens, self.terms, self.unattended)

    def may_fetch(self, seat: str | None, picture: str) -> bool:
        """Whether this seat uploaded it, or may see something that shows it."""
        if (upload := self.lore.uploads.get(picture)) is None:
            return False
        on_a_card = (picture in card.pictures_for(seat) for card in self.index_cards.seen_by(seat))
        return (
            bool(seat and upload.by == seat) or picture in self.staging.pictures() or any(on_a_card)
        )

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
        return self.model_dump(exclude=WRITTEN)

    def reloaded(self, data: Data | None = None) -> Self:
        """A copy, far quicker than `deepcopy`. Give `as_data` if it is already to hand."""
        written = {field: getattr(self, field) for field in WRITTEN}
        copy = self.model_validate((data or self.as_data()) | written)
        vars(copy)["history"] = self.history
        return copy

    def settled(self, before: Self, was: Data) -> tuple[Self, list[str]]:
        """Checks the fields that differ from `before`, and names them. The rest are shared."""
        changed = {field: now for field, now in self.as_data().items() if now != was[field]}
        kept = {field: getattr(before, field) for field in was if field not in changed}
        kept |= {field: getattr(self, field) for field in WRITTEN}
        state = self.model_validate(kept | changed)
        vars(state).update(kept, history=self.history)
        return state, list(changed)
