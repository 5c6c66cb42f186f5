"""A probability with its margin of error."""

from math import sqrt
from typing import Final, Self

from pydantic import BaseModel, ConfigDict

Z_95: Final = 1.96
"""How many standard errors make half of a 95% confidence interval."""


class Chance(BaseModel):
    """A probability, either counted exactly or estimated from random deals."""

    model_config = ConfigDict(frozen=True)

    value: float
    """The probability, from 0 to 1."""
    error: float
    """Half the width of the 95% confidence interval. It is zero for an exact count."""
    exact: bool

    def __str__(self) -> str:
        return f"{self.value:.1%}"

    @classmethod
    def counted(cls, ways: int, of: int) -> Self:
        """Returns the exact chance of `ways` out of `of` equally likely cases."""
        return cls(value=ways / of, error=0, exact=True)

    @classmethod
    def sampled(cls, hits: int, tries: int) -> Self:
        """Returns the chance estimated from `hits` in `tries` random trials, with its error."""
        # Agresti and Coull's correction: never seeing a thing does not make it impossible.
        share = (hits + 2) / (tries + 4)
        error = Z_95 * sqrt(share * (1 - share) / tries)
        return cls(value=round(hits / tries, 5), error=round(error, 5), exact=False)
