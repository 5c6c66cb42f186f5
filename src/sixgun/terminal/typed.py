"""Splits up a typed line. Quoting is optional, so apostrophes are safe."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Final

from sixgun.kernel.errors import Malformed
from sixgun.terminal.screen import harmless

_WORD: Final = re.compile(r"[^\s,_-]+")
_QUOTED: Final = re.compile(r"""(?:"(.*?)"|“(.*?)”|'(.*?)')(?=$|[\s,:])""")
_NAMED: Final = re.compile(r"(?<!\S)([A-Za-z][\w-]*?)([+-]?=)")
_YES: Final = ("yes", "y", "true", "on")
_NO: Final = ("no", "n", "false", "off")


def key(name: str) -> str:
    """Returns a name in the form used to compare it: in lower case, with `_` for `-`."""
    return name.casefold().replace("-", "_")


def words_of(text: str) -> list[str]:
    """Returns the text's words, normalised so that case, spacing and apostrophe style match."""
    return _WORD.findall(harmless(text).casefold().replace("\u2019", "'"))


def suggestion(typed: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """Returns " Did you mean ...?" with the closest known name, or "" if none is close."""
    names = {name.casefold(): name for name in known}
    close = get_close_matches(typed.casefold()[:200], names, 1, cutoff)
    return f" Did you mean '{names[close[0]]}'?" if close else ""


def yes_or_no(word: str) -> bool | None:
    return word.lower() in _YES if word.lower() in _YES + _NO else None


def whole_number(word: str) -> int | None:
    return int(word) if re.fullmatch(r"[+-]?\d{1,9}", word) else None


def wrong_value(name: str, what: str, typed: str) -> Malformed:
    """Returns the error for an argument `name` that should be `what`, but was `typed`."""
    return Malformed(f"'{name}' should be {what}, not {typed[:40]!r}.")


@dataclass
class Typed:
    """A typed line that is consumed from the left. `rest` is what remains."""

    rest: str

    def __post_init__(self) -> None:
        self.rest = self.rest.strip()

    def drop(self, length: int) -> str:
        """Consumes and returns `length` characters, and skips any spaces and comma after them."""
        taken, self.rest = (
            self.rest[:length],
            self.rest[length:].lstrip().removeprefix(",").lstrip(),
        )
        return taken.strip()

    def peek(self) -> str:
        """Returns the next word without consuming it."""
        return re.split(r"[\s,]", self.rest, maxsplit=1)[0]

    def word(self) -> str:
        """Consumes and returns the next word."""
        return self.drop(len(self.peek()))

    def quoted(self) -> str | None:
        """Consumes a quoted phrase and returns what is inside, or `None` if none comes next."""
        if not (found := _QUOTED.match(self.rest)):
            return None
        self.drop(found.end())
        return next(text for text in found.groups() if text is not None)

    def length_of(self, phrase: str) -> int:
        """Returns how many characters `phrase` matches at the start of the line, or 0."""
        expected, end = words_of(phrase), 0
        for word, typed in zip(expected, _WORD.finditer(self.rest), strict=False):
            if words_of(typed[0]) != [word]:
                return 0
            end = typed.end()
        whole = len(words_of(self.rest[:end])) == len(expected)
        return end if whole and self.rest[end : end + 1] not in ("-", "_") else 0

    def name(self) -> tuple[str, str] | None:
        """Returns the next `name` and its `=`, `+=` or `-=`, if any, without consuming them."""
        found = _NAMED.match(self.rest)
        return (found[1], found[2]) if found else None

    def until(self, names: Iterable[str]) -> str:
        """Consumes and returns the text up to the next `name=` for one of `names`, or the end.

        It refuses a `name=` that looks like a misspelling of one.
        """
        names = list(names)
        for found in _NAMED.finditer(self.rest):
            if key(found[1]) in names:
                return self.drop(found.start())
            if hint := suggestion(found[1], names, 0.75):
                raise Malformed(f"There is no {found[1][:40]!r} here.{hint}")
        return self.drop(len(self.rest))
