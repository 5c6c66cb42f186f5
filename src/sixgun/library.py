"""The library's table: a game in memory, with no server."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from sixgun.files.exports import read_table, write_table
from sixgun.story.lore.cards import LoreEntry
from sixgun.story.view import StoryView
from sixgun.tables.journal import Entry, Record, seq_named, standing
from sixgun.tables.snapshot import Snapshot, Transition


class Table:
    """A game in memory. Make one with `Table.new` or `Table.loads`."""

    def __init__(
        self, snapshot: Snapshot, records: list[Record], pictures: Mapping[str, bytes] = {}
    ) -> None:
        self._snapshot = snapshot
        self._records = records
        self._pictures = pictures

    @classmethod
    def new(
        cls,
        game: str,
        options: Mapping[str, Any] | None = None,
        *,
        name: str | None = None,
        seed: int | None = None,
        position: Mapping[str, Any] | None = None,
        playset: str | bytes | Path | None = None,
    ) -> Self:
        """Returns a table for the game with this id, with `options` as its house rules.

        With a `seed`, everything but the entries' times repeats. A `position` starts in
        mid-session with the cards, sheets and scene that it gives. A `playset` is a file's text,
        a zip's bytes, the `Path` of either or of a folder, or the name of one that is shipped.
        """
        if playset is None:
            return cls(Snapshot.new(game, name, options, seed, position), [])
        # Imported here, so that YAML is loaded only when a playset is given.
        from sixgun.files.playsets.reading import unpack_playset

        read, uploads, pictures, _ = unpack_playset(playset, game)
        return cls(Snapshot.new(game, name, options, seed, position, read, uploads), [], pictures)

    def join(self, seat: str, name: str) -> list[Entry]:
        """Puts a person in a seat, with a ready-made character if it has none."""
        return self._keep(self._snapshot.join(seat, name), seat)

    def play(self, seat: str, verb: str, /, **args: Any) -> list[Entry]:
        """Makes a move and returns its entries as that seat sees them, or raises `IllegalMove`."""
        quoted = standing(self._records, seq_named(args))
        return self._keep(self._snapshot.play(seat, verb, args, quoted=quoted), seat)

    def view(self, seat: str | None = None) -> StoryView:
        """Returns what a seat may know now; `None` is a spectator."""
        return self._snapshot.view(seat).model_copy(deep=True)

    def journal(self, seat: str | None = None) -> list[Entry]:
        """Returns every journal entry as a seat sees it; `None` is a spectator."""
        return _entries(self._records, seat)

    def lore(self, seat: str | None = None, *, removed: bool = False) -> list[LoreEntry]:
        """Returns the index cards that a seat may see, oldest first; `None` is a spectator.

        With `removed`, it returns the removed cards that the seat may restore instead.
        """
        return list(self._snapshot.lore_for(seat, removed=removed))

    def dumps(self) -> str:
        """Returns the whole table as JSON, every hand and the order of the deck included."""
        return write_table(self._snapshot, self._records, self._pictures)

    @classmethod
    def loads(cls, text: str | bytes) -> Self:
        """Returns the table that `dumps` or an export wrote."""
        return cls(*read_table(text))

    def _keep(self, move: Transition, seat: str) -> list[Entry]:
        """Makes a transition the table's present, and returns its entries as the seat sees them."""
        if given_up := self._snapshot.seat_given_up(move.snapshot):
            self._records = [record.kept_from(given_up) for record in self._records]
        self._snapshot = move.snapshot
        self._records.extend(move.records)
        return _entries(move.records, seat)


def _entries(records: list[Record], seat: str | None) -> list[Entry]:
    # Copies, as views are, so that a caller who sorts or pops them cannot change the table.
    return [record.seen_by(seat).model_copy(deep=True) for record in records]
