"""Tracks how much of a journal has been read, and detects a restore from a backup."""

from sixgun.tables.journal import Entry


class Bookmark:
    """A reader's position in a journal, kept across reconnections."""

    def __init__(self, after: int | None = None) -> None:
        self._after, self._version, self._resuming = after, 0, False
        self._last: Entry | None = None

    def resume(self) -> int | None:
        """Notes a new connection, and returns the `after` that it should ask for.

        That is one entry early, so that `read` can check that the last entry is still there.
        """
        self._resuming = True
        return self._after - 1 if self._after else self._after

    def read(self, version: int, entries: list[Entry]) -> list[Entry] | None:
        """Advances, and returns the unread entries, or `None` if a backup has been restored."""
        resuming, last, known = self._resuming, self._last, self._after or 0
        # After a restore, others may have played past the old version, so compare the entry too.
        diverged = (
            resuming and last and [(e.seq, e.at) for e in entries[:1]] != [(last.seq, last.at)]
        )
        if diverged or version < self._version:
            return None
        self._version, self._resuming = version, False
        if entries:
            self._last, self._after = entries[-1], entries[-1].seq
        else:
            self._after = known
        return [entry for entry in entries if entry.seq > known] if resuming else entries
