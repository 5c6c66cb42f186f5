"""Matches typed words to one of a slot's choices, such as a seat."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sixgun.kernel.errors import Malformed
from sixgun.kernel.moves.slots import Choice, Conditional, Pick, Slot
from sixgun.kernel.wording.words import clipped, listed, without_article
from sixgun.story.view import StoryView
from sixgun.terminal.typed import Typed, suggestion, words_of

Spellings = Sequence[Mapping[str, Iterable[str]]]
"""Mappings from each value to the ways to type it. On a tie, an earlier mapping wins."""


def may_apply(part: Conditional, args: Mapping[str, Any]) -> bool:
    """Returns whether a slot or a choice can still apply, given the arguments so far.

    A missing argument rules nothing out, since `name=value` can come in any order.
    """
    return all(args[name] in values for name, values in part.given.items() if name in args)


def numbered(slot: Slot) -> list[str]:
    """Returns the values of a slot that can be typed by number, since they take many words."""
    if not (isinstance(slot, Pick) and slot.required and slot.of == "option"):
        return []
    values = [choice.value for choice in slot.choices]
    is_long = any(len(value.split()) > 2 for value in values)
    return values if is_long and not any(value[:1].isdigit() for value in values) else []


def spellings(choices: Sequence[Choice], view: StoryView, *, loosely: bool = True) -> Spellings:
    """Returns the ways to type each choice: its value, its label, or a seat's name or title.

    `loosely` adds `me`, the player's name and any one word of the seat's name. Those could also be
    the start of a sentence.
    """
    values = {choice.value for choice in choices}
    seats = [seat for seat in view.seats if seat.id in values]
    ways: list[Mapping[str, Iterable[str]]] = [
        {value: [value] for value in values},
        {choice.value: [choice.label] for choice in choices},
        {seat.id: [seat.name, seat.title] for seat in seats},
        {choice.value: [without_article(choice.label)] for choice in choices},
        {seat.id: [without_article(seat.title)] for seat in seats},
    ]
    if loosely:
        ways.append({seat.id: ["me"] for seat in seats if seat.id == view.seat})
        ways.append({seat.id: [seat.player] for seat in seats if seat.player})
        ways.append({seat.id: set(words_of(seat.name)) - {"the"} for seat in seats})
    return ways


def take_choice(line: Typed, ways: Spellings, view: StoryView) -> str | None:
    """Consumes and returns the choice that the line starts with, or returns `None`."""
    ahead = Typed(line.rest)
    if (quoted := ahead.quoted()) is not None:
        found = _longest(Typed(quoted), ways)
        if found and found[1] == len(quoted.strip()):
            line.rest = ahead.rest
            return found[0]
    # Nobody can take over a seat's id by working it into their character's name.
    if (word := line.peek().lower()) in ways[0] and any(word == seat.id for seat in view.seats):
        return line.word().lower()
    if found := _longest(line, ways):
        line.drop(found[1])
        return found[0]
    return None


def _longest(line: Typed, ways: Spellings) -> tuple[str, int] | None:
    """Returns the value and length of the longest match that starts the line. Refuses a tie."""
    lengths = [
        {value: max(map(line.length_of, names), default=0) for value, names in way.items()}
        for way in ways
    ]
    longest = max((length for way in lengths for length in way.values()), default=0)
    if not longest:
        return None
    for way in lengths:
        values = sorted(value for value, length in way.items() if length == longest)
        exact = [value for value in values if value == line.rest[:longest]]
        if len(exact or values) > 1:
            raise Malformed(f"{line.rest[:longest]!r} could be {listed(values, 'or')}. Say which.")
        if values:
            return (exact or values)[0], longest
    return None


def nearest(line: Typed, choices: Sequence[Choice], cutoff: float) -> str:
    """Returns a "Did you mean" hint if the line starts with something like a choice, or ""."""
    words = line.rest.split()
    for name in (name for choice in choices for name in (choice.value, choice.label)):
        if hint := suggestion(" ".join(words[: len(name.split())]), [clipped(name)], cutoff):
            return hint
    return ""


def offered(choices: Sequence[Choice]) -> str:
    """Returns a sentence that lists the open choices."""
    names = dict.fromkeys(clipped(choice.value, 40) for choice in choices if not choice.reason)
    return f"Choose {listed(names, 'or')}." if names else "There is nothing to choose from."
