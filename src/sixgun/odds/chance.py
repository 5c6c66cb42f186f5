"""A probability that says how far it can be trusted."""

from math import sqrt
from typing import Final, Self

from pydantic import BaseModel, ConfigDict

Z: Final = 1.96
"""Standard errors in half a 95% interval."""


class Chance(BaseModel):
    model_config = ConfigDict(frozen=True)

    value: float
    """From 0 to 1."""
    error: float
    """The true chance is this close 19 times in 20. Zero when exact."""
    exact: bool

    def __str__(self) -> str:
        return f"{self.value:.1%}"

    @classmethod
    def counted(cls, ways: int, of: int) -> Self:
        return cls(value=ways / of, error=0, exact=True)

    @classmethod
    def sampled(cls, hits: int, tries: int) -> Self:
        # Agresti and Coull's correction: never seeing a thing does not make it impossible.
        share = (hits + 2) / (tries + 4)
        error = Z * sqrt(share * (1 - share) / tries)
        return cls(value=round(hits / tries, 5), error=round(error, 5), exact=False)
