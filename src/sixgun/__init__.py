"""Sixgun: a card table that knows the rules of Gun & Slinger and Grit."""

from typing import TYPE_CHECKING

from sixgun.cards.poker import best_hand
from sixgun.kernel.errors import IllegalMove
from sixgun.library import Table

__all__ = ["IllegalMove", "RemoteTable", "Table", "best_hand"]

if TYPE_CHECKING:
    from sixgun.remote.table import RemoteTable
else:

    def __getattr__(name: str) -> object:
        # Only those who go online pay for importing the network libraries.
        if name != "RemoteTable":
            raise AttributeError(f"module 'sixgun' has no attribute {name!r}")
        from sixgun.remote.table import RemoteTable

        return RemoteTable
