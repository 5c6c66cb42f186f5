"""Joins two edits that began from the same thing, so that neither erases the other."""

import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from typing import Any, Final, NamedTuple, TypeAlias, TypeGuard

from sixgun.kernel.diffs import shared
from sixgun.kernel.errors import TooLarge
from sixgun.kernel.model import LONGEST_TEXT

Parts: TypeAlias = list[str]

_WORD: Final = re.compile(r"\s*\w+|\s*\W")
_MOST_COMPARISONS: Final = 250_000
"""Beyond this, all that lies between the first change and the last counts as one."""
_ABSENT: Final = object()


class Collision(Exception):
    """Both changed one value, and it has no room for both."""


class _Edit(NamedTuple):
    start: int
    end: int
    parts: Parts
    mine: bool


def merged(was: Any, mine: Any, theirs: Any) -> Any:
    """For a field of a form: lines by line, a mapping by key, and anything else whole."""
    if theirs in (was, mine):
        return mine
    if mine == was:
        return theirs
    if is_lines(was) and is_lines(mine) and is_lines(theirs):
        return _merged_parts(was, mine, theirs, _keep_both)
    if all(isinstance(each, dict) for each in (was, mine, theirs)):
        values = {
            key: merged(*(each.get(key, _ABSENT) for each in (was, mine, theirs)))
            for key in mine | theirs
        }
        return {key: value for key, value in values.items() if value is not _ABSENT}
    raise Collision


def merged_text(was: str | None, mine: str, theirs: str) -> tuple[str, bool]:
    """The text, and whether it has two versions of a line whose same words both changed."""
    doubled = False

    def by_word(*versions: Parts) -> Parts:
        nonlocal doubled
        was, mine, theirs = (_WORD.findall("\n".join(lines)) for lines in versions)
        try:
            return "".join(_merged_parts(was, mine, theirs, _collide, margin=1)).split("\n")
        except Collision:
            doubled |= all(versions)
            return _keep_both(*versions)

    if was is None:
        return mine, False
    old, new, other = (text.split("\n") if text else [] for text in (was, mine, theirs))
    text = "\n".join(_merged_parts(old, new, other, by_word)).strip()
    if len(text) > LONGEST_TEXT:
        raise TooLarge(
            f"With what was written meanwhile, that is {len(text):,} characters; "
            f"the most is {LONGEST_TEXT:,}."
        )
    return text, doubled


def is_lines(value: object) -> TypeGuard[Parts]:
    return isinstance(value, list) and all(isinstance(line, str) for line in value)


def _keep_both(was: Parts, mine: Parts, theirs: Parts) -> Parts:
    return theirs + [line for line in mine if line not in theirs]


def _collide(was: Parts, mine: Parts, theirs: Parts) -> Parts:
    raise Collision


def _merged_parts(
    was: Parts,
    mine: Parts,
    theirs: Parts,
    settle: Callable[[Parts, Parts, Parts], Parts],
    margin: int = 0,
) -> Parts:
    """With a `margin`, edits that only touch collide too: half a sentence may have gone."""
    whole: Parts = []
    done = 0
    for edits in _overlapping(
        sorted([*_edits(was, mine, True), *_edits(was, theirs, False)]), margin
    ):
        start, end = edits[0].start, max(edit.end for edit in edits)
        old, new, other = was[start:end], was[start:end], was[start:end]
        for edit in reversed(edits):
            (new if edit.mine else other)[edit.start - start : edit.end - start] = edit.parts
        whole += was[done:start]
        whole += new if other in (old, new) else other if new == old else settle(old, new, other)
        done = end
    return whole + was[done:]


def _edits(was: Parts, now: Parts, mine: bool) -> Iterator[_Edit]:
    head = shared(was, now)
    tail = shared(was[head:][::-1], now[head:][::-1])
    old, new = was[head : len(was) - tail], now[head : len(now) - tail]
    if len(old) * len(new) > _MOST_COMPARISONS:
        yield _Edit(head, head + len(old), new, mine)
        return
    for what, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes():
        if what != "equal":
            yield _Edit(head + start, head + end, new[first:last], mine)


def _overlapping(edits: list[_Edit], margin: int) -> list[list[_Edit]]:
    """Two insertions at one place overlap too."""
    groups: list[list[_Edit]] = []
    for edit in edits:
        if groups and any(
            edit.start < each.end + margin or edit[:2] == each[:2] for each in groups[-1]
        ):
            groups[-1].append(edit)
        else:
            groups.append([edit])
    return groups
