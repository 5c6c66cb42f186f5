"""The notes that a table keeps. They are no part of play, so they are never undone."""

from sixgun.kernel.model import Frozen, Text


class Notes(Frozen):
    """The table's shared notes, and each seat's private ones."""

    shared: Text = ""
    by: str | None = None
    """The seat that last wrote the shared notes, or empty if its edit was merged with another."""
    private: dict[str, Text] = {}
    plain_through: int = 0
    """The number of the last journal entry whose text is plain, not Markdown."""
