"""A reader's place in a journal. It shows when the table has gone back to a backup."""

from sixgun.tables.journal import Entry


class Bookmark:
    def __init__(self, after: int | None = None) -> None:
        self._after, self._version, self._resuming = after, 0, False
        self._last: Entry | None = None

    def resume(self) -> int | None:
        """The `after` to ask for. It brings the last entry again, to see that it is still there."""
        self._resuming = True
        return self._after and self._after - 1

    def read(self, version: int, entries: list[Entry]) -> list[Entry] | None:
        """The entries that are new, or `None` if they do not carry on from those before."""
        resuming, last, known = self._resuming, self._last, self._after or 0
        # Others may have played on past this reader's version, so that alone proves nothing.
        parted = resuming and last and [(e.seq, e.at) for e in entries[:1]] != [(last.seq, last.at)]
        if parted or version < self._version:
            return None
        self._version, self._resuming = version, False
        self._last, self._after = (entries[-1], entries[-1].seq) if entries else (last, known)
        return [entry for entry in entries if entry.seq > known] if resuming else entries
