"""Tells whether a piece of writing touches one of a table's lines or veils."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Final, NamedTuple

from sixgun.kernel.state import Safety
from sixgun.kernel.wording.folding import folded

NO_SUBJECT: Final = "none"
"""The answer that a line or a veil is near to none of the subjects."""

_WORD: Final = re.compile(r"[^\W\d_]{3,}")
_ENDING: Final = re.compile(r"(?<=\w{3})(ies|es|ing|ed|e|y|(?<!s)s)$")
_DOUBLED: Final = re.compile(r"(?<=\w{2})([^\Waeiouls])\1$")
_SAYS_NOTHING: Final = """about against all and any anybody anyone anything are bad being but can
come description detail detailed explicit for from get graphic happen harm has have hurt into
involving its keep kind like mention more much nobody not nothing off one onscreen other our out
over people please really scene screen some somebody someone something stuff such that the their
them there they thing this too toward very violence want what when who with would you your"""
"""The words of a line or a veil that do not say what it is about."""


class Subject(NamedTuple):
    """Something that a story can touch on, with the stems of the words for it."""

    label: str
    words: frozenset[str]
    """The words that give it away in any text."""
    typed: frozenset[str]
    """Those, and any others that name it in a line or a veil."""


def _stems(text: str) -> frozenset[str]:
    """Returns a text's words without their endings, so that `spiders` matches `spider`."""
    return frozenset(map(_stem, _WORD.findall(folded(text).replace("*", ""))))


def _stem(word: str) -> str:
    # A last y and a last i are alike: fly and flies, monkey and monkeys, zombie and zombies.
    stem = re.sub("y$", "i", _ENDING.sub("", word))
    return _DOUBLED.sub(r"\1", re.sub(r"(?<=\w{3})i$", "", stem))


@cache
def subjects() -> dict[str, Subject]:
    """Returns the subjects that Sixgun knows, by their keys."""
    written = tomllib.loads((files("sixgun.story") / "subjects.toml").read_text(encoding="utf-8"))
    return {
        key: Subject(it["label"], _stems(it["words"]), _stems(f"{it['words']} {it['typed']}"))
        for key, it in written.items()
    }


@lru_cache(256)
def subjects_named(text: str) -> frozenset[str]:
    """Returns the keys of the subjects that a line, a veil or a card's list of subjects names."""
    words = _stems(text)
    return frozenset(
        key for key, subject in subjects().items() if words & (subject.typed | _stems(key))
    )


class Limits(NamedTuple):
    """What a table has ruled out: some subjects, and the stems of some words."""

    subjects: frozenset[str] = frozenset()
    words: frozenset[str] = frozenset()

    @property
    def labels(self) -> list[str]:
        return [subjects()[key].label for key in sorted(self.subjects)]

    def are_hit_by(self, text: str, tags: Iterable[str] = ()) -> bool:
        """Returns whether a text, with the keys of the subjects that it is tagged with, is out."""
        return bool(self.subjects.intersection(tags) or (self.words and self.words & _stems(text)))


@lru_cache(64)
def limits_from(typed: tuple[str, ...], chosen: tuple[str, ...]) -> Limits:
    """Returns the limits that these lines and veils set, with the subjects chosen for them."""
    keys = {key for text in typed for key in subjects_named(text)} | (subjects().keys() & chosen)
    words = _stems(" ".join(typed)) - _stems(_SAYS_NOTHING)
    return Limits(frozenset(keys), words.union(*(subjects()[key].words for key in keys)))


def subjects_labelled(labels: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(key for key, subject in subjects().items() if subject.label in labels)


def unplaced(safety: Safety) -> str | None:
    """Returns the newest line or veil that matches no subject, until one is said to be nearest."""
    typed = reversed((*safety.veils, *safety.lines))
    return next((it for it in typed if it not in safety.nearest and not subjects_named(it)), None)
