"""Describes the counters that the game master may set by hand."""

from typing import NamedTuple

from sixgun.kernel.model import Model


class Tally(NamedTuple):
    """A counter: the integer `field` of `holder`, which may be set from `low` to `high`."""

    label: str
    holder: Model
    field: str
    sheet_of: str | None = None
    """The seat whose character sheet is the holder, if the holder is a sheet."""
    low: int = 0
    high: int = 999

    @property
    def value(self) -> int:
        return int(getattr(self.holder, self.field))
