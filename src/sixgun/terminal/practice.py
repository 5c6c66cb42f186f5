"""A game in memory, with practice partners in the other seats."""

from typing import Any, Final

from sixgun.kernel.state import Partner
from sixgun.kernel.view import Seat, View
from sixgun.odds.asking import Odds, odds_for
from sixgun.partners.moving import RECENT
from sixgun.saloon.partners import partners_move
from sixgun.tables.journal import Entry, Record
from sixgun.tables.sitting import Move, Sitting

_COMPANY: Final = 3


def practice_seats(game: str) -> list[Seat]:
    return Sitting.new(game).chairs()[:_COMPANY]


class Practice:
    """Shaped like `RemoteTable`, as far as the terminal needs. Partners play as a server's do."""

    def __init__(self, game: str, seat: str, name: str, seed: int | None = None) -> None:
        self._sitting, self._seat = Sitting.new(game, seed=seed), seat
        self._records: list[Record] = []
        self._keep(self._sitting.join(seat, name))
        for other in practice_seats(game):
            if other.id != seat:
                partner = Partner(kind="practice", guided=True)
                self._keep(self._sitting.join(other.id, "Practice partner", partner))
        self._partners_play()

    def view(self) -> View:
        return self._sitting.view(self._seat)

    def odds(self) -> Odds:
        return odds_for(self._sitting.rules, self.view())

    def journal(self, after: int = 0, *, last: int | None = None) -> list[Entry]:
        start = after if last is None else max(after, len(self._records) - last)
        return [record.seen_by(self._seat) for record in self._records[start:]]

    def play(self, verb: str, /, *, about: str | None = None, **args: Any) -> None:
        self._keep(self._sitting.play(self._seat, verb, args, about))
        self._partners_play()

    def _partners_play(self) -> None:
        while move := partners_move(self._sitting, self._records[-RECENT:]):
            self._keep(move)

    def _keep(self, move: Move) -> None:
        self._sitting = move.sitting
        self._records += move.records
