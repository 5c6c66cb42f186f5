"""A game in memory, with practice partners in the other seats."""

from random import Random
from typing import Any, Final

from sixgun.games import GAMES
from sixgun.kernel.errors import Malformed
from sixgun.kernel.view import Seat, View
from sixgun.kernel.words import listed
from sixgun.partners.moving import RECENT, next_move
from sixgun.tables.journal import Entry
from sixgun.tables.sitting import Sitting
from sixgun.tables.table import Table

_COMPANY: Final = 3


def practice_seats(game: str) -> list[Seat]:
    return Sitting.new(game).chairs()[:_COMPANY]


class Practice:
    """Shaped like `RemoteTable`, as far as the terminal needs."""

    def __init__(self, game: str, seat: str, name: str, seed: int | None = None) -> None:
        self._table, self._seat, self._chance = Table.new(game, seed=seed), seat, Random(seed)
        seats = [each.id for each in practice_seats(game)]
        if seat not in seats:
            raise Malformed(f"There is no seat {seat[:40]!r}. Choose {listed(seats, 'or')}.")
        for each in seats:
            self._table.join(each, name if each == seat else "Partner")
        self._partners_play()

    def view(self) -> View:
        return self._table.view(self._seat)

    def journal(self, after: int = 0, *, last: int | None = None) -> list[Entry]:
        return self._table.journal(self._seat)[after:][-(last or 0) :]

    def play(self, verb: str, /, *, about: str | None = None, **args: Any) -> list[Entry]:
        entries = self._table.play(self._seat, verb, **args)
        self._partners_play()
        return entries

    def _partners_play(self) -> None:
        while self._one_moves():
            pass

    def _one_moves(self) -> bool:
        table, now = self._table, self._table.view()
        partners = [seat.id for seat in now.seats if seat.id != self._seat]
        for seat in sorted(partners, key=lambda seat: seat in now.waiting_on):
            recent = table.journal(seat)[-RECENT:]
            game = GAMES[now.game]
            if move := next_move(game, table.view(seat), recent, self._chance, people=[self._seat]):
                table.play(seat, move.verb, **move.args)
                return True
        return False
