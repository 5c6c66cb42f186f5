"""The state of a game of Grit, secrets included, and the roles that its verbs are open to."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Final, Literal, Self, TypeAlias

from pydantic import Field

from sixgun.cards.card import Card
from sixgun.cards.poker import Category, Hand
from sixgun.games.grit.options import GritOptions
from sixgun.games.grit.playset import GritPlayset
from sixgun.games.grit.sheet import GritSheet
from sixgun.kernel import play
from sixgun.kernel.model import Count, Model
from sixgun.kernel.moves.verbs import Role
from sixgun.kernel.state import Procedure, hand
from sixgun.story.deaths import Grave
from sixgun.story.state import StoryState

HOUSE: Final = "house"
PLAYERS: Final = tuple(f"p{number}" for number in range(1, 9))

Difficulty: TypeAlias = Literal["normal", "tough", "harder", "grim"]


class Challenge(Model):
    """A player's request for a draw, which waits for the House to deal."""

    player: str
    trait: str | None
    text: str


class Draw(Procedure):
    """A draw that has been dealt, and waits for the player to toss cards or stand."""

    kind: Literal["draw"] = "draw"
    player: str
    difficulty: Difficulty
    trait: str | None
    injuries: list[str]
    may_replace: int
    text: str


class Hurt(Procedure):
    """An injury or a gunshot, which waits for the player to spend a Grit or take it."""

    kind: Literal["hurt"] = "hurt"
    player: str
    text: str
    gunshot: bool


class ShownHand(Model):
    """One side's cards in a showdown, and the best poker hand in them."""

    cards: list[Card]
    best: list[Card]
    played_as: list[Card]
    """The cards of `best`, with each joker replaced by the card that it became."""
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
    """The result of the last draw, whose hands stay on show."""

    seat: str
    difficulty: Difficulty
    trait: str | None
    text: str
    narrator: str
    tie: bool
    player: ShownHand
    house: ShownHand


class Place(Model):
    """One entrant in a cut for who goes first, and the cards that they were first dealt."""

    name: str
    cards: list[Card]
    hand: str = ""
    """The name of the poker hand. It is empty when only one card was dealt."""
    then: str = ""
    """What the entrant drew to break a tie, in words."""


class Wound(Model):
    """The wound from a gunshot that was just survived. The House may make it worse."""

    player: str
    text: str


class Deeds(Model):
    """What a character has done this session, for their headstone or the epilogue."""

    is_new: bool = False
    """Whether they took the place of another character."""
    tellings: Count = 0
    shrugs: Count = 0
    """How many injuries they have spent a Grit on."""
    bullets: Count = 0
    """How many gunshots they have lived through."""


class GritScene(Model):
    """Grit's state besides the cards, the sheets and what is pending. All of it is public."""

    challenges: list[Challenge] = []
    bonus_asks: dict[str, str] = {}
    """The Trait that each seat has asked to be worth a fourth Grit."""
    boot_hill: list[Grave] = []
    deeds: dict[str, Deeds] = {}
    draws_won: Count = 0
    draws_lost: Count = 0
    """The score for this session. Like `deeds`, it lasts until the next one starts."""
    showdown: Showdown | None = None
    order: list[Place] = []
    turns: list[str] = []
    """The seats that have yet to take their turn in `order`. This outlasts the cards on show."""
    wound: Wound | None = None
    narrator: str | None = None
    """The seat that won the last draw, until the story moves on."""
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
        """Returns whether a seat may see a zone. Not even the House sees its own hand (R3)."""
        return zone != hand(HOUSE) and super().may_look(seat, zone)

    @property
    def living(self) -> list[str]:
        return [seat for seat in sorted(self.sheets) if self.sheets[seat].status == "alive"]

    @property
    def challengers(self) -> list[str]:
        return [asked.player for asked in self.scene.challenges]

    @property
    def next_to_draw(self) -> str | None:
        """The seat that is next in the order of the cards, or else the first challenger."""
        return next(iter(self.scene.turns or self.challengers), None)

    def strangers(self, seat: str) -> list[str]:
        """Returns the living players whom this seat has not yet said how it knows."""
        return [each for each in self.living if seat not in (each, *self.sheets[each].bonds)]

    @property
    def bonds_owed(self) -> dict[str, list[str]]:
        """The `strangers` of each seat that has any, while a round of bonds is under way."""
        asked = self.living if self.scene.bonds_asked else []
        return {seat: strangers for seat in asked if (strangers := self.strangers(seat))}

    @property
    def fresh_wound(self) -> Wound | None:
        """The wound from a gunshot just survived, until the House has worsened or healed it."""
        wound = self.scene.wound
        return wound if wound and wound.text in self.sheets[wound.player].injuries else None

    @property
    def telling(self) -> str | None:
        """The seat that won the last draw, if it has yet to narrate the result."""
        return self.scene.narrator if self.scene.narrator == self.to_narrate else None

    @property
    def awaits_a_telling(self) -> bool:
        """Whether play goes on only once the winner has typed. Aloud, they just tell it."""
        return self.telling is not None and not self.is_aloud

    @property
    def winding_down(self) -> bool:
        is_busy = self.awaits_a_telling or self.scene.challenges
        return super().winding_down and not is_busy

    def deeds_of(self, seat: str) -> Deeds:
        return self.scene.deeds.setdefault(seat, Deeds())

    def heroes(self) -> list[str]:
        return [self.name(seat) for seat in self.living]

    def leave_the_scene(self) -> None:
        self.clear_the_felt()
        self.scene.turns = []

    def clear_the_felt(self) -> None:
        """Stops showing the last showdown, cut and fresh wound, and forgets who was narrating."""
        scene = self.scene
        scene.showdown, scene.order, scene.wound, scene.narrator = None, [], None, None


Play: TypeAlias = play.Play[State]

THE_HOUSE = Role[State](State.runs_the_game, "Only the House can do that.")
PLAYER = Role[State](lambda state, seat: seat != HOUSE, "Only a player can do that.")
