"""The whole truth about a game of Grit."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Final, Literal, Self, TypeAlias

from pydantic import Field

from sixgun.cards.card import Card
from sixgun.cards.poker import Category, Hand
from sixgun.games.grit.options import GritOptions
from sixgun.games.grit.playset import GritPlayset
from sixgun.games.grit.sheet import GritSheet
from sixgun.kernel import play
from sixgun.kernel.model import Model
from sixgun.kernel.moves.verbs import Role
from sixgun.kernel.state import Procedure, hand
from sixgun.story.state import StoryState

HOUSE: Final = "house"
PLAYERS: Final = tuple(f"p{number}" for number in range(1, 9))

Difficulty: TypeAlias = Literal["normal", "tough", "harder", "grim"]


class Challenge(Model):
    player: str
    trait: str | None
    text: str


class Draw(Procedure):
    kind: Literal["draw"] = "draw"
    player: str
    difficulty: Difficulty
    trait: str | None
    injuries: list[str]
    may_replace: int
    text: str


class Hurt(Procedure):
    kind: Literal["hurt"] = "hurt"
    player: str
    text: str
    gunshot: bool


class ShownHand(Model):
    cards: list[Card]
    best: list[Card]
    played_as: list[Card]
    """`best`, with each joker as the card it became."""
    category: Category
    name: str

    @classmethod
    def of(cls, cards: list[Card], ranked: Hand) -> Self:
        return cls(
            cards=cards,
            best=ranked.best,
            played_as=ranked.played_as,
            category=ranked.category,
            name=ranked.name,
        )


class Showdown(Model):
    """The last draw, which stays on show."""

    seat: str
    difficulty: Difficulty
    trait: str | None
    text: str
    narrator: str
    tie: bool
    player: ShownHand
    house: ShownHand


class Place(Model):
    """One name's place in who goes first, and the cards that it was first dealt."""

    name: str
    cards: list[Card]
    hand: str = ""
    """What five cards are called. One card needs no name."""
    then: str = ""
    """What it drew to break a tie."""


class Wound(Model):
    """A gunshot just survived, which the House may find not bad enough."""

    player: str
    text: str


class Grave(Model):
    name: str
    epitaph: str
    session: int


class GritScene(Model):
    """All of it is public."""

    challenges: list[Challenge] = []
    bonus_asks: dict[str, str] = {}
    boot_hill: list[Grave] = []
    showdown: Showdown | None = None
    order: list[Place] = []
    turns: list[str] = []
    """The seats that have yet to take their turn in that order, which outlasts its cards."""
    wound: Wound | None = None
    narrator: str | None = None
    """Who won the last draw, until the story moves on."""
    bonds_asked: bool = False
    """Whether a round of "how do you know me" is under way."""


class State(StoryState):
    titles: ClassVar[Mapping[str, str]] = {
        HOUSE: "the House",
        **{seat: f"Player {seat[1]}" for seat in PLAYERS},
    }
    game_master = HOUSE

    playset: GritPlayset = GritPlayset()
    options: GritOptions
    sheets: dict[str, GritSheet]
    scene: GritScene
    pending: Annotated[Draw | Hurt, Field(discriminator="kind")] | None = None

    @property
    def seats(self) -> list[str]:
        return [HOUSE, *sorted(self.sheets)]

    def runs_the_game(self, seat: str) -> bool:
        return seat == HOUSE

    def may_look(self, seat: str | None, zone: str) -> bool:
        """R3. Not even the House sees the House's hand."""
        return zone != hand(HOUSE) and super().may_look(seat, zone)

    @property
    def living(self) -> list[str]:
        return [seat for seat in sorted(self.sheets) if self.sheets[seat].status == "alive"]

    @property
    def challengers(self) -> list[str]:
        return [asked.player for asked in self.scene.challenges]

    @property
    def next_to_draw(self) -> str | None:
        """Whoever is next in the order of the cards, or with no order, the first challenger."""
        return next(iter(self.scene.turns or self.challengers), None)

    def strangers(self, seat: str) -> list[str]:
        """The living characters that this seat has yet to say how it knows."""
        return [each for each in self.living if seat not in (each, *self.sheets[each].bonds)]

    @property
    def bonds_owed(self) -> dict[str, list[str]]:
        asked = self.living if self.scene.bonds_asked else []
        return {seat: strangers for seat in asked if (strangers := self.strangers(seat))}

    @property
    def fresh_wound(self) -> Wound | None:
        """The gunshot just survived, until the House has worsened or healed it."""
        wound = self.scene.wound
        return wound if wound and wound.text in self.sheets[wound.player].injuries else None

    @property
    def telling(self) -> str | None:
        """Who won the last draw, and has yet to tell how it goes."""
        return self.scene.narrator if self.scene.narrator == self.to_narrate else None

    @property
    def reading(self) -> bool:
        """A practice House has won, and goes no further until somebody has read its telling."""
        return self.scene.narrator == HOUSE and self.practising

    @property
    def winding_down(self) -> bool:
        return super().winding_down and not (self.telling or self.reading or self.scene.challenges)

    def heard_from(self, seat: str) -> None:
        if self.reading and not self.telling and seat not in self.partners:
            self.scene.narrator = None
        super().heard_from(seat)

    def clear_the_felt(self) -> None:
        scene = self.scene
        scene.showdown, scene.order, scene.wound, scene.narrator = None, [], None, None


Play: TypeAlias = play.Play[State]

THE_HOUSE = Role[State](State.runs_the_game, "Only the House can do that.")
PLAYER = Role[State](lambda state, seat: seat != HOUSE, "Only a player can do that.")
