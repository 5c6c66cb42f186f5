"""The state of a game of Gun & Slinger, secrets included, and the roles that its verbs need."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Final, Literal, TypeAlias

from pydantic import Field

from sixgun.cards.card import Card, Rank, rank_of
from sixgun.games.gun_and_slinger.options import GunAndSlingerOptions
from sixgun.games.gun_and_slinger.playset import GunAndSlingerPlayset
from sixgun.games.gun_and_slinger.sheet import GunAndSlingerSheet
from sixgun.kernel import play
from sixgun.kernel.model import Count, Model, Name
from sixgun.kernel.moves.offers import Sum
from sixgun.kernel.moves.verbs import Role
from sixgun.kernel.state import Procedure
from sixgun.kernel.wording.words import clipped
from sixgun.story.deaths import Grave
from sixgun.story.lore.cards import Id
from sixgun.story.state import StoryState

GUN: Final = "gun"
SLINGER: Final = "slinger"
MAESTRO: Final = "maestro"
PLAYERS: Final = (GUN, SLINGER)
FACES: Final = ("J", "Q", "K", "A")

Result: TypeAlias = Literal["success", "major", "pure", "complication", "failure"]
Purpose: TypeAlias = Literal["joint", "bargain", "shot", "attack"]
CheckStep: TypeAlias = Literal["pick", "fish", "cost", "pay"]
BlindPayStep: TypeAlias = Literal["consent", "cost", "commit", "settle"]


def other_player(player: str) -> str:
    return SLINGER if player == GUN else GUN


def cache(player: str) -> str:
    """Returns the name of the zone that holds a player's pairs."""
    return f"cache:{player}"


def committed(player: str) -> str:
    """Returns the name of the zone that holds a player's face-down card in a blind pay."""
    return f"committed:{player}"


def value(card: Card) -> int:
    """Returns what a card is worth: its number, 10 for a jack, queen or king, or 11 for an ace."""
    rank = rank_of(card)
    if rank == "A":
        return 11
    return 10 if rank in FACES else int(rank)


def of_rank(cards: list[Card], *ranks: Rank) -> list[Card]:
    return [card for card in cards if rank_of(card) in ranks]


class Aid(Model):
    """A card that one player offers towards the other's payment, and how it helps."""

    card: Card
    text: str


class Boost(Model):
    """A number or a flipped card that a power has added to the total."""

    name: str
    worth: int = 0
    card: Card | None = None
    """The card that the power flipped, if any. Its value counts instead of `worth`."""

    @property
    def adds(self) -> int:
        return value(self.card) if self.card else self.worth


class Plea(Model):
    """A payment that falls short, laid out for the partner to make up."""

    pair: list[Card]
    stat: str | None
    answered: bool = False


class Check(Procedure):
    """A check that is under way, which `actor` must answer."""

    kind: Literal["check"] = "check"
    step: CheckStep
    actor: str
    text: str = ""
    cost: int | None = None
    flipped: list[Card] = []
    aid: Aid | None = None
    boosts: list[Boost] = []
    plea: Plea | None = None

    @property
    def open_plea(self) -> Plea | None:
        """The actor's plea for help, until the other player answers it."""
        return None if self.plea is None or self.plea.answered else self.plea


class BlindPay(Procedure):
    """A blind pay that is under way."""

    kind: Literal["blind_pay"] = "blind_pay"
    step: BlindPayStep = "cost"
    purpose: Purpose
    actor: str | None = None
    """The player who bargained, attacked or asked to shoot."""
    text: str = ""
    enemy: str | None = None
    cost: int | None = None
    cost_card: Card | None = None
    modifier: Card | None = None
    revealed: dict[str, Card] = {}
    boosts: list[Boost] = []

    @property
    def is_attack(self) -> bool:
        return self.purpose in ("shot", "attack")


class Enemy(Model):
    name: Name
    hits: Annotated[Count, Field(ge=1)] = 1
    """How many more hits it takes to fell the enemy."""
    lore: Id | None = None
    """The id of the enemy's index card. In a view it is None unless that seat may see the card."""


class Reminder(Model):
    """A joker, or a face that the Maestro played, waiting for the table to say what it did."""

    card: Card
    text: str
    words: str = ""
    """What was said when the card was played."""


class Outcome(Model):
    """The last result, which stays on show until the story moves on."""

    result: Result
    text: str
    cost: int | None
    """The cost, or None for a result that was given by hand before any cost was known."""
    cards: list[Card] = []
    sum: Sum | None = None
    blind: bool = False
    felled: str | None = None
    """The name of the enemy that it brought down, if it did."""
    has_a_question: bool = False
    """Whether an ace has won a question whose answer has yet to be kept as a fact."""


class Used(Model):
    """How many times a power has been used this session."""

    times: Count = 0


class GunAndSlingerScene(Model):
    braids: Count = 0
    separated: bool = False
    enemies: list[Enemy] = []
    reminders: list[Reminder] = []
    boot_hill: list[Grave] = []
    """The characters who have died, and have not come back."""
    maestro_fished: bool = False
    outcome: Outcome | None = None
    standing_aid: dict[str, Aid] = {}
    """The aid that each seat offers in advance. Only that seat knows its card."""
    ready_to_shoot: list[str] = []
    preset_difficulty: int | None = None
    """The difficulty of attacks, if it was set in advance. Only the Maestro knows it."""
    closing: list[bool] | None = None
    """The answers to the closing questions so far, or None if they are not on the table."""
    used: dict[str, dict[str, Used]] = {}
    """This session's uses, by seat and power. They are not on the sheet, so no edit clears them."""


class State(StoryState):
    titles: ClassVar[Mapping[str, str]] = {
        GUN: "the Gun",
        SLINGER: "the Slinger",
        MAESTRO: "the Maestro",
    }
    game_master = MAESTRO

    playset: GunAndSlingerPlayset = GunAndSlingerPlayset()
    options: GunAndSlingerOptions
    sheets: dict[str, GunAndSlingerSheet]
    scene: GunAndSlingerScene
    pending: Annotated[Check | BlindPay, Field(discriminator="kind")] | None = None
    omens: Count = 0
    """How many jokers have turned up."""

    @property
    def chairs(self) -> list[str]:
        return [*PLAYERS, MAESTRO] if self.options.maestro else [*PLAYERS]

    def runs_the_game(self, seat: str) -> bool:
        return seat == MAESTRO or not self.options.maestro

    def heroes(self) -> list[str]:
        return [self.name(SLINGER)]

    def belongings(self) -> list[str]:
        trinkets = (
            it.partition(": ")[0] for sheet in self.sheets.values() for it in sheet.trinkets
        )
        return [f"“{clipped(it, 80).rstrip('.')}”" for it in trinkets] or super().belongings()

    @property
    def living(self) -> list[str]:
        return [player for player in PLAYERS if self.sheets[player].status != "dead"]

    @property
    def dying(self) -> list[str]:
        return [player for player in PLAYERS if self.sheets[player].status == "dying"]

    @property
    def winding_down(self) -> bool:
        return super().winding_down and not (self.scene.enemies or self.dying)

    def omens_seen(self) -> int:
        return self.omens

    def cards_in_play(self, seat: str | None) -> Iterator[str]:
        yield from super().cards_in_play(seat)
        yield from (enemy.lore for enemy in self.scene.enemies if enemy.lore)

    @property
    def sealed(self) -> bool:
        """Whether the pending cost, if one is set, is still the Maestro's secret (R7)."""
        return self.options.maestro and self.pending is not None and self.pending.step == "fish"

    def times_used(self, seat: str, power: str) -> int:
        used = self.scene.used.get(seat, {}).get(power.casefold())
        return used.times if used else 0

    def cached(self, player: str) -> list[list[Card]]:
        """Returns a player's cached pairs.

        The card that gives a pair its rank comes before a queen.
        """
        cards = self.zones[cache(player)]
        pairs = zip(cards[::2], cards[1::2], strict=True)
        return [[b, a] if rank_of(a) == "Q" else [a, b] for a, b in pairs]

    def pairs(self, player: str) -> dict[Rank, list[Card]]:
        """Returns a player's first cached pair of each rank, by rank."""
        pairs: dict[Rank, list[Card]] = {}
        for pair in self.cached(player):
            pairs.setdefault(rank_of(pair[0]), pair)
        return pairs

    def begin(self, procedure: Check | BlindPay) -> None:
        """Makes a check or a blind pay the pending one, and stops showing the last outcome."""
        self.pending, self.scene.outcome = procedure, None


Play: TypeAlias = play.Play[State]

PLAYER = Role[State](lambda state, seat: seat in PLAYERS, "Only the Gun or the Slinger can.")
THE_MAESTRO = Role[State](lambda state, seat: seat == MAESTRO, "Only a Maestro can do that.")
ACTING_MAESTRO = Role[State](State.runs_the_game, "Only the Maestro can do that.")
"""The role of the Maestro, which either player has when there is no Maestro."""
KEEPS_TIME = Role[State](State.keeps_time, ACTING_MAESTRO.refusal)
"""The role of whoever starts and ends sessions."""
