"""Stops a note that is brought again from putting back what was taken off its card's front.

The sentences that were taken off are left out of the merge altogether, so that no clash of edits
can bring one back. What the note has done to them is done on the card's back.
"""

import re
from collections.abc import Container, Sequence
from typing import Final, NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import Indel

from sixgun.kernel.errors import TooLarge
from sixgun.story.lore.sides import joined, sentences_of, split_properties, with_properties

_MOST_SENTENCES: Final = 5000
_MOST_COMPARED: Final = 500
_REWORDED: Final = 65
"""How alike two sentences are, out of 100, if one is the other reworded."""
_QUOTED: Final = 85
"""How like a part of a sentence another is, out of 100, if the first takes it in."""
_SHORTEST_QUOTED: Final = 15


class KeptBack(NamedTuple):
    was: str
    """The note's earlier front, without what was taken off."""
    note: str
    """Its new front, without that or anything that has come of it."""
    back: str
    """The card's back, which has those."""


def keeping_back(was: str, note: str, front: str, back: str) -> KeptBack:
    """Sorts the changes from `was` to `note`, given the card's `front` and `back`."""
    if note == was or front == was:
        return KeptBack(was, note, back)
    old, new = sentences_of(was), sentences_of(note)
    if max(len(old), len(new)) > _MOST_SENTENCES:
        raise TooLarge(f"It has over {_MOST_SENTENCES:,} lines, too many to merge with its card.")
    had, has = _stripped(old), _stripped(new)
    on_the_front = _stripped(sentences_of(front))
    off = {it for it in had if it not in front and (it in back or not _closest(it, on_the_front))}
    still_there = off.intersection(has)
    gone = sorted(off - still_there)

    prose, properties = split_properties(back)
    behind, start, first = set(off), 0, 0
    for same in Indel.opcodes(had, has).as_matching_blocks():
        replaced = had[start : same.a]
        dropped = [it for it in replaced if it in off and it not in still_there]
        after = had[start - 1] if start and had[start - 1] in off else ""
        written = [it for it in new[first : same.b] if it.strip() not in off]
        secrets = [it for it in written if _comes_of(it.strip(), replaced, gone, bool(after))]
        prose = _rewritten(prose, dropped, "".join(secrets), after)
        behind.update(_stripped(secrets))
        start, first = same.a + same.size, same.b + same.size
    return KeptBack(_without(old, off), _without(new, behind), with_properties(prose, properties))


def _stripped(sentences: Sequence[str]) -> list[str]:
    return [sentence.strip() for sentence in sentences]


def _closest(sentence: str, among: Sequence[str]) -> str | None:
    """Returns the sentence that this one is most likely a rewording of, if there is one."""
    few = among[:_MOST_COMPARED]
    found = process.extractOne(sentence, few, scorer=fuzz.ratio, score_cutoff=_REWORDED)
    return found[0] if found else None


def _comes_of(sentence: str, replaced: Sequence[str], gone: Sequence[str], follows: bool) -> bool:
    """Returns whether a new sentence rewords, takes in or `follows` one that was taken off.

    It stands where `replaced` did. `gone` were taken off, and the note now lacks them.
    """
    secrets = [it for it in replaced[:_MOST_COMPARED] if it in gone]
    telling = (it for it in secrets if _SHORTEST_QUOTED <= len(it) <= len(sentence))
    if any(fuzz.partial_ratio(it, sentence) >= _QUOTED for it in telling):
        return True
    # It may have been moved as well as reworded.
    if before := _closest(sentence, [*replaced[: _MOST_COMPARED // 2], *gone]):
        return before in gone
    return follows or bool(secrets)


def _without(sentences: Sequence[str], unwanted: Container[str]) -> str:
    """Joins the sentences that are wanted. One that comes to start a paragraph still starts it."""
    text, gap = "", ""
    for sentence in sentences:
        words = sentence.lstrip()
        gap = max(sentence.removesuffix(words), gap, key=lambda space: space.count("\n"))
        if words.rstrip() not in unwanted:
            text, gap = text + gap + words, ""
    return text.strip()


def _rewritten(back: str, old: Sequence[str], new: str, after: str) -> str:
    """Returns a back with `new` in the place of the sentences `old`, or else following `after`."""
    if there := [sentence for sentence in old if sentence in back]:
        head, _, tail = back.partition(there[0])
        for sentence in there[1:]:
            tail = re.sub(rf"\s*{re.escape(sentence)}", "", tail, count=1)
        return f"{head}{new.strip()}{tail}".strip()
    if new.strip() in back:
        return back
    if after and after in back:
        return back.replace(after, after + new, 1)
    return joined(back, new.strip())
