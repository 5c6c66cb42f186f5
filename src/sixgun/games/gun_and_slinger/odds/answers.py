"""What the odds of Gun & Slinger are sent as."""

from typing import Literal

from sixgun.cards.card import Card, Rank
from sixgun.kernel.model import Model
from sixgun.odds.asking import Odds
from sixgun.odds.chance import Chance


class Catch(Model):
    ask: str
    rank: Rank
    hit: Chance


class FishOdds(Model):
    catches: list[Catch]
    assumes: str


class Lay(Model):
    card: Card
    win: Chance
    """With no stats added."""
    win_with_stats: Chance
    bust: Chance


class BlindPayOdds(Model):
    cards: list[Lay]
    assumes: str


class Cost(Model):
    cost: int
    alone: Chance
    """A pair and the stat are enough."""
    aided: Chance
    """The same, with the partner's best single."""
    with_faces: Chance
    """Aided, or a face card wins it or buys it."""
    blind: Chance
    """A blind pay at this difficulty succeeds."""


class CostOdds(Model):
    actor: str | None
    costs: list[Cost]
    assumes: str


class GunAndSlingerOdds(Odds):
    game: Literal["gun-and-slinger"] = "gun-and-slinger"
    fish: FishOdds | None
    """While this seat may fish."""
    blind_pay: BlindPayOdds | None
    """For a player, while cards are being laid down."""
    costs: list[CostOdds]
    """For the Maestro: one for each living player."""
