"""Lays odds out in rows and columns, for a terminal."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from sixgun.odds.chance import Chance


class Listing(NamedTuple):
    """A table of text to print: column headings, rows and a footnote."""

    heads: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str

    @classmethod
    def of(cls, heads: Sequence[str], rows: Sequence[Sequence[str | Chance]], assumes: str) -> Self:
        """Builds a listing of chances, whose footnote gives their accuracy and assumptions."""
        chances = [cell for row in rows for cell in row if isinstance(cell, Chance)]
        written = [[str(cell) for cell in row] for row in rows]
        return cls(heads, written, f"{accuracy_note(*chances)} {assumes}")


def accuracy_note(*chances: Chance) -> str:
    """Returns a sentence that gives the largest error of these chances, or says they are exact."""
    error = max((chance.error for chance in chances), default=0)
    return f"Estimated, to within {error * 100:.2f} points (95%)." if error else "Exact."
