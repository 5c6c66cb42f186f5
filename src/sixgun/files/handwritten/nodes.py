"""The tree of a parsed file. It keeps line numbers, and every value as the text that was typed.

Only the model knows what should be a number, so YAML never gets to make `No` false or `1:30` 90.
"""

import re
from dataclasses import dataclass
from typing import Final, TypeAlias

from sixgun.files.handwritten.text import FileLimits, fault
from sixgun.kernel.errors import TooLarge

_DEEPEST: Final = 9


@dataclass(frozen=True)
class Scalar:
    """A single value or key."""

    line: int
    text: str
    bare: bool = False
    """Whether it had no quotes."""
    literal: bool = False
    """Whether it is JSON's `true`, `false` or `null`, or an empty value in YAML."""
    cut: str = ""
    """The whole text as typed, if YAML took the end of it for a comment."""


@dataclass(frozen=True)
class Items:
    """A list."""

    line: int
    items: list["Node"]
    typed: str = ""
    """Its text, if it is YAML in brackets, which may have been meant as words."""


@dataclass(frozen=True)
class Pairs:
    """A mapping, with its keys in order and any duplicates kept."""

    line: int
    pairs: list[tuple[Scalar, "Node"]]
    sentence: Scalar | None = None
    """The same line read as text, if it may be a sentence with a colon in it."""
    typed: str = ""


Node: TypeAlias = Scalar | Items | Pairs


def check_limits(limits: FileLimits, line: int, depth: int, values: int) -> None:
    """Refuses a file that has nested too deeply, or has too many values, by this line."""
    if depth > _DEEPEST:
        raise fault(line, "this is nested too deeply.")
    if values > limits.most_values:
        raise fault(line, f"that is more values than a {limits.noun} can hold.", TooLarge)


def quoted(line: int, text: str) -> Scalar:
    """Returns the node for a quoted string. Refuses a NUL or half a surrogate pair in it."""
    # JSON writes an emoji as two halves, and this joins them.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
    if re.search("[\0\ud800-\udfff]", text):
        raise fault(line, "this has a NUL, or only half of a character. Take it out.")
    return Scalar(line, text)
