"""Figures in rows and columns, for a terminal."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from sixgun.odds.chance import Chance


class Listing(NamedTuple):
    heads: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str

    @classmethod
    def of(cls, heads: Sequence[str], rows: Sequence[Sequence[str | Chance]], assumes: str) -> Self:
        chances = [cell for row in rows for cell in row if isinstance(cell, Chance)]
        written = [[str(cell) for cell in row] for row in rows]
        return cls(heads, written, f"{trust(*chances)} {assumes}")


def trust(*chances: Chance) -> str:
    error = max((chance.error for chance in chances), default=0)
    return f"Estimated, to within {error * 100:.2f} points (95%)." if error else "Exact."
