"""The models that hold Gun & Slinger's odds, and how a terminal prints each of them."""

from typing import Literal

from sixgun.cards.card import Card, Rank, show
from sixgun.kernel.model import Model
from sixgun.odds.asking import Odds
from sixgun.odds.chance import Chance
from sixgun.odds.listing import Listing


class Catch(Model):
    """The chance that asking one seat for one rank hits."""

    ask: str
    rank: Rank
    hit: Chance


class FishOdds(Model):
    catches: list[Catch]
    assumes: str

    def listing(self) -> Listing:
        rows: dict[Rank, list[Chance]] = {}
        for catch in self.catches:
            rows.setdefault(catch.rank, []).append(catch.hit)
        heads = ("Rank", *dict.fromkeys(f"Ask the {catch.ask.title()}" for catch in self.catches))
        return Listing.of(heads, [(rank, *hits) for rank, hits in rows.items()], self.assumes)


class Lay(Model):
    """The chances of winning and of going bust if one card is laid down in a blind pay."""

    card: Card
    win: Chance
    """The chance to win with no stats added."""
    win_with_stats: Chance
    bust: Chance
    win_with_powers: Chance | None = None
    """The chance to win with stats and powers, or None if the player has no power that adds."""


class BlindPayOdds(Model):
    cards: list[Lay]
    assumes: str

    def listing(self) -> Listing:
        rows = [(show(lay.card), lay.win, lay.win_with_stats, lay.bust) for lay in self.cards]
        helped = [[it] if (it := lay.win_with_powers) else [] for lay in self.cards]
        heads: tuple[str, ...] = ("Card", "Wins", "With stats", "Busts")
        if any(helped):
            heads += ("With powers",)
        return Listing.of(
            heads, [(*row, *more) for row, more in zip(rows, helped, strict=True)], self.assumes
        )


class Cost(Model):
    """The chances of meeting one cost, in each of four ways."""

    cost: int
    alone: Chance
    """The chance that a pair and the stat are enough."""
    aided: Chance
    """The chance that a pair, the stat and the partner's best single are enough."""
    with_faces: Chance
    """The chance that an aided payment is enough, or that a face card wins or buys the check."""
    blind: Chance
    """The chance that a blind pay at this difficulty succeeds."""


class CostOdds(Model):
    actor: str | None
    costs: list[Cost]
    assumes: str

    def listing(self) -> Listing:
        cost = f"Cost to the {self.actor.title()}" if self.actor else "Cost"
        rows = [(str(c.cost), c.alone, c.aided, c.with_faces, c.blind) for c in self.costs]
        heads = (cost, "A pair", "With aid", "Or a face", "Blind pay")
        return Listing.of(heads, rows, self.assumes)


class GunAndSlingerOdds(Odds):
    game: Literal["gun-and-slinger"] = "gun-and-slinger"
    fish: FishOdds | None
    """The chance of each catch, or None unless this seat may fish."""
    blind_pay: BlindPayOdds | None
    """The chances for each of a player's cards, or None unless cards are being laid down."""
    costs: list[CostOdds]
    """Each living player's chances of meeting each cost. Only the Maestro gets them."""

    def listings(self) -> list[Listing]:
        return [part.listing() for part in (self.fish, self.blind_pay, *self.costs) if part]
