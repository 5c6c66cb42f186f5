"""Three-way merging of two edits that began from the same value, so neither erases the other.

Throughout, `was` is what an edit began from, `mine` is the edit that is being saved, and `theirs`
is what the table holds by now. Text is merged by sentence, and within a sentence by word.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any, Final, NamedTuple, TypeAlias, TypeGuard

from sixgun.kernel.diffs import common_prefix_length
from sixgun.kernel.errors import TooLarge
from sixgun.kernel.model import LONGEST_TEXT

Parts: TypeAlias = list[str]
Settle: TypeAlias = Callable[[Parts, Parts, Parts], Parts]
"""A function that merges `was`, `mine` and `theirs` for a stretch that both edits changed."""

# Each part keeps the space or line break before it, so joining the parts gives the text back.
_SENTENCE_BREAK: Final = re.compile(r"(?=\n)|(?<=[.!?])(?= )|(?<=[\u3002\uff01\uff1f])(?!\n)")
_WORD: Final = re.compile(r"\s*(?:\w+|\W)")
_ABSENT: Final = object()
_MOST_COMPARED: Final = 100_000_000
"""The most pairs of parts that are compared. Each pair takes a bit of memory."""


class Collision(Exception):
    """Both edits changed the same value, in ways that cannot be merged."""


class MergedText(NamedTuple):
    text: str
    has_both_versions: bool
    """Whether both edits changed the same words, so that a sentence is there twice."""


class _Edit(NamedTuple):
    """A replacement of `was[start:end]` with `parts`."""

    start: int
    end: int
    parts: Parts
    is_mine: bool


def merged(was: Any, mine: Any, theirs: Any) -> Any:
    """Merges two edits of a field: a list by line, and a mapping by key.

    Raises `Collision` if they changed any other kind of value in different ways.
    """
    if theirs in (was, mine):
        return mine
    if mine == was:
        return theirs
    if is_lines(was) and is_lines(mine) and is_lines(theirs):
        return _merge(was, mine, theirs, _each_line_once)
    if all(isinstance(each, dict) for each in (was, mine, theirs)):
        values = {
            key: merged(*(each.get(key, _ABSENT) for each in (was, mine, theirs)))
            for key in mine | theirs
        }
        return {key: value for key, value in values.items() if value is not _ABSENT}
    raise Collision


def merged_text(was: str | None, mine: str, theirs: str, longest: int = LONGEST_TEXT) -> MergedText:
    """Merges two edits of a text, or refuses if that is too long. With no `was`, `mine` wins."""
    if was is None or was == theirs:
        return MergedText(mine, has_both_versions=False)
    has_both_versions = False

    def settle(old: Parts, new: Parts, other: Parts) -> Parts:
        nonlocal has_both_versions
        try:
            if old:
                return _merge(_words(old), _words(new), _words(other), _collide, are_words=True)
        except Collision:
            has_both_versions = has_both_versions or bool(new and other)
        return _one_after_the_other(new, other)

    text = "".join(_merge(_sentences(was), _sentences(mine), _sentences(theirs), settle)).strip()
    if len(text) > longest:
        raise TooLarge(
            f"With what was written meanwhile, that is {len(text):,} characters; "
            f"the most is {longest:,}."
        )
    return MergedText(text, has_both_versions)


def is_lines(value: object) -> TypeGuard[Parts]:
    """Returns whether the value is a list of strings."""
    return isinstance(value, list) and all(isinstance(line, str) for line in value)


def _sentences(text: str) -> Parts:
    # The first line gets a break too, so that it is the same part wherever it ends up.
    return [part for part in _SENTENCE_BREAK.split(f"\n{text}") if part] if text else []


def _words(sentences: Parts) -> Parts:
    return _WORD.findall("".join(sentences))


def _each_line_once(was: Parts, mine: Parts, theirs: Parts) -> Parts:
    """Settles a list, such as of injuries, where a line that both people added is one thing."""
    return theirs + [line for line in mine if line not in theirs]


def _collide(was: Parts, mine: Parts, theirs: Parts) -> Parts:
    raise Collision


def _one_after_the_other(mine: Parts, theirs: Parts) -> Parts:
    """Keeps both passages whole, since a line that they share may mean something in each.

    Only what they both start with, or a whole passage that is there already, is written once:
    that is one person's save arriving twice.
    """
    if f"{''.join(mine)}\n" in f"{''.join(theirs)}\n":
        return theirs
    common = common_prefix_length(mine, theirs)
    my_line, my_rest = _split_at_line_break(mine[common:])
    their_line, their_rest = _split_at_line_break(theirs[common:])
    return mine[:common] + their_line + my_line + their_rest + my_rest


def _split_at_line_break(sentences: Parts) -> tuple[Parts, Parts]:
    """Returns the sentences that carry on the line before, and then the new lines."""
    at = next((at for at, part in enumerate(sentences) if part[0] == "\n"), len(sentences))
    return sentences[:at], sentences[at:]


def _merge(
    was: Parts, mine: Parts, theirs: Parts, settle: Settle, *, are_words: bool = False
) -> Parts:
    """Applies both sides' edits to `was`, and calls `settle` where they conflict."""
    whole: Parts = []
    done = 0
    edits = sorted([*_edits(was, mine, is_mine=True), *_edits(was, theirs, is_mine=False)])
    for group in _overlapping(edits, are_words):
        start, end = group[0].start, max(edit.end for edit in group)
        old, new, other = was[start:end], was[start:end], was[start:end]
        for edit in reversed(group):
            side = new if edit.is_mine else other
            side[edit.start - start : edit.end - start] = edit.parts
        whole += was[done:start]
        if other in (old, new):
            whole += new
        elif new == old:
            whole += other
        else:
            whole += settle(old, new, other)
        done = end
    return whole + was[done:]


def _edits(was: Parts, now: Parts, *, is_mine: bool) -> Iterator[_Edit]:
    """Yields the edits that turn `was` into `now`."""
    # Imported here, since most runs of a server never merge anything.
    from rapidfuzz.distance import Indel

    if len(was) * len(now) > _MOST_COMPARED:
        head = common_prefix_length(was, now)
        tail = common_prefix_length(was[head:][::-1], now[head:][::-1])
        if was != now:
            yield _Edit(head, len(was) - tail, now[head : len(now) - tail], is_mine)
        return
    start = first = 0
    for match in Indel.opcodes(was, now).as_matching_blocks():
        if (start, first) != (match.a, match.b):
            yield _Edit(start, match.a, now[first : match.b], is_mine)
        start, first = match.a + match.size, match.b + match.size


def _overlapping(edits: list[_Edit], are_words: bool) -> list[list[_Edit]]:
    """Groups the edits, which are in order, that must be settled together."""
    groups: list[list[_Edit]] = []
    furthest: _Edit | None = None
    for edit in edits:
        if furthest and _overlap(furthest, edit, are_words):
            groups[-1].append(edit)
        else:
            groups.append([edit])
        if furthest is None or edit.end >= furthest.end:
            furthest = edit
    return groups


def _overlap(first: _Edit, second: _Edit, are_words: bool) -> bool:
    if second.start != first.end:
        return second.start < first.end
    if first.start == second.end:  # Both insert at one place.
        return True
    # Words that are added or cut beside another's edit may leave half a phrase.
    return are_words and any(len(edit.parts) != edit.end - edit.start for edit in (first, second))
