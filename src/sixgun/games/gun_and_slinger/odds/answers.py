"""The odds of Gun & Slinger, as they are sent and as they are printed."""

from typing import Literal

from sixgun.cards.card import Card, Rank, show
from sixgun.kernel.model import Model
from sixgun.odds.asking import Odds
from sixgun.odds.chance import Chance
from sixgun.odds.listing import Listing


class Catch(Model):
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
    card: Card
    win: Chance
    """With no stats added."""
    win_with_stats: Chance
    bust: Chance
    win_with_powers: Chance | None = None
    """With stats too, for a player who has a power that could add."""


class BlindPayOdds(Model):
    cards: list[Lay]
    assumes: str

    def listing(self) -> Listing:
        rows = [(show(lay.card), lay.win, lay.win_with_stats, lay.bust) for lay in self.cards]
        helped = [[it] if (it := lay.win_with_powers) else [] for lay in self.cards]
        heads = ("Card", "Wins", "With stats", "Busts", *["With powers"] * any(helped))
        return Listing.of(
            heads, [(*row, *more) for row, more in zip(rows, helped, strict=True)], self.assumes
        )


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

    def listing(self) -> Listing:
        cost = f"Cost to the {self.actor.title()}" if self.actor else "Cost"
        rows = [(str(c.cost), c.alone, c.aided, c.with_faces, c.blind) for c in self.costs]
        heads = (cost, "A pair", "With aid", "Or a face", "Blind pay")
        return Listing.of(heads, rows, self.assumes)


class GunAndSlingerOdds(Odds):
    game: Literal["gun-and-slinger"] = "gun-and-slinger"
    fish: FishOdds | None
    """While this seat may fish."""
    blind_pay: BlindPayOdds | None
    """For a player, while cards are being laid down."""
    costs: list[CostOdds]
    """For the Maestro: one for each living player."""

    def listings(self) -> list[Listing]:
        return [part.listing() for part in (self.fish, self.blind_pay, *self.costs) if part]
