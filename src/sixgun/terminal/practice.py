"""A practice game, which runs in memory."""

from collections.abc import Callable, Mapping
from queue import SimpleQueue
from typing import Any, Final

from sixgun.hosting.access.seating import PRACTICE_PARTNER
from sixgun.hosting.partners import partners_move
from sixgun.kernel.state import Partner
from sixgun.kernel.views.view import Seat
from sixgun.odds.asking import Odds, odds_for
from sixgun.partners.moving import RECENT
from sixgun.story.lore.cards import LoreEntry
from sixgun.tables.journal import Entry, Record, seq_named, standing
from sixgun.tables.snapshot import Snapshot, Transition
from sixgun.terminal.news import News
from sixgun.wire.messages import Update

_SEAT_COUNT: Final = 3


def practice_seats(game: str) -> list[Seat]:
    """Returns the seats that a practice game uses, which are the game's first three."""
    return Snapshot.new(game).chairs()[:_SEAT_COUNT]


class Practice:
    """A `Playable` in memory. Partners fill the other seats, and play as they do on a server."""

    def __init__(self, game: str, seat: str, name: str, seed: int | None = None) -> None:
        self._snapshot, self._seat = Snapshot.new(game, seed=seed), seat
        self._records: list[Record] = []
        self._told, self.news = 0, SimpleQueue[News]()
        self.on_news: Callable[[], None] = lambda: None
        self._keep(self._snapshot.join(seat, name))
        for other in practice_seats(game):
            if other.id != seat:
                partner = Partner(kind="practice", guided=True)
                self._keep(self._snapshot.join(other.id, PRACTICE_PARTNER, partner))
        self._partners_play()

    def wait_for_news(self) -> None:
        entries, self._told = self.entries_after(self._told), len(self._records)
        self.news.put(Update(view=self._snapshot.view(self._seat), entries=entries))

    def play(self, verb: str, args: Mapping[str, Any], about: int) -> None:
        quoted = standing(self._records, seq_named(args))
        self._keep(self._snapshot.play(self._seat, verb, args, about, quoted))
        self._partners_play()
        self.wait_for_news()

    def journal(self, last: int) -> list[Entry]:
        return self.entries_after(max(0, len(self._records) - last))

    def entries_after(self, seq: int) -> list[Entry]:
        return [record.seen_by(self._seat) for record in self._records[seq:]]

    def mark_read(self, seq: int) -> None:
        self._keep(self._snapshot.play(self._seat, "mark_read", {"seq": seq}))

    def lore(self, removed: bool) -> list[LoreEntry]:
        return list(self._snapshot.lore_for(self._seat, removed=removed))

    def odds(self) -> Odds:
        return odds_for(self._snapshot.rules, self._snapshot.view(self._seat))

    def _partners_play(self) -> None:
        while move := partners_move(self._snapshot, self._records[-RECENT:]):
            self._keep(move)

    def _keep(self, move: Transition) -> None:
        self._snapshot = move.snapshot
        self._records += move.records
