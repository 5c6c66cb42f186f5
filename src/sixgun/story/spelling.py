"""Tells whether one name is another with its spelling corrected."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from rapidfuzz.distance import Indel

_LONGEST_COMPARED: Final = 500
_LONGEST_SOUNDED: Final = 40
_SOUNDS: Final = {
    r"gh(?=t)|\bk(?=n)|\bw(?=r)": "",
    r"ph|\Bgh": "f",
    r"c(?=[eiy])|z": "s",
    r"[cq]": "k",
    r"\B[aehiouwy]": "",
    r"(\D)\1+": r"\1",
}
"""Replacements that turn English words which sound alike into the same letters."""


def closest(name: str, among: Iterable[str], at_least: float = 0.75) -> str | None:
    """Returns the string most like `name`, or `None` if its likeness (0 to 1) is too low."""
    scores = {other: _likeness(name.casefold(), other.casefold()) for other in among}
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best is not None and scores[best] >= at_least else None


def _likeness(one: str, other: str) -> float:
    letters = Indel.normalized_similarity(one[:_LONGEST_COMPARED], other[:_LONGEST_COMPARED])
    # "Tuff" and "Tough" share no more letters than "Rope" and "Rifle" do.
    if max(len(one), len(other)) <= _LONGEST_SOUNDED and _sound(one) == _sound(other):
        return max(letters, 0.9)
    return letters


@lru_cache(256)
def _sound(words: str) -> str:
    for spelling, sound in _SOUNDS.items():
        words = re.sub(spelling, sound, words)
    return words
