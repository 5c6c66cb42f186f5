"""Turns each kind of slot into a select or a text box, and reads back what was picked."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, Final, TypedDict

from sixgun.discord_bot.controls import Box, FileInput, Option, Select, go
from sixgun.discord_bot.fields import card_by_id, field_as_text, fields_of, subject_of, title_of
from sixgun.discord_bot.seen import Seen
from sixgun.discord_bot.text import bold, plain, small
from sixgun.kernel.model import LONGEST_NAME
from sixgun.kernel.moves.draft import Draft
from sixgun.kernel.moves.slots import (
    Answers,
    Choice,
    Fields,
    Names,
    Number,
    Pick,
    Picks,
    Slot,
    Words,
)
from sixgun.kernel.wording.words import clipped, listed
from sixgun.story.summary import by_rank

LORE: Final = "lore"
"""The name of the slot that is filled by opening the move from an index card."""
PICTURE: Final = "picture"
"""The name of the slot that is filled by an upload."""


class Move(TypedDict):
    """A move that is being put together: its verb, the choices so far, and its `Seen.moment`."""

    verb: str
    chosen: dict[str, Any]
    moment: str | None


def with_chosen(move: Move, chosen: dict[str, Any]) -> Move:
    """Returns a copy of the move with these choices added."""
    return {**move, "chosen": move["chosen"] | chosen}


def selects_for(seen: Seen, draft: Draft, move: Move) -> Iterator[Select]:
    """Yields a select for each slot that has a choice to make, and one for all the flags."""
    for slot in draft.slots:
        if isinstance(slot, Fields):
            if any(isinstance(it, Pick) for it in draft.missing):
                continue  # Which fields there are depends on whose they are.
            subject, changed = subject_of(seen, slot.name, draft.args), draft.args[slot.name] or {}
            settled = with_chosen(move, draft.args)
            options = [
                Option(title_of(seen, subject, it), it, changed.get(it, field_as_text(subject, it)))
                for it in fields_of(subject)
            ]
            yield Select(slot.label, options, go("open_field", move=settled, slot=slot.name))
        elif options := _options(draft, slot):
            many = not isinstance(slot, Pick | Number)
            most = slot.most if isinstance(slot, Picks) else None
            if (many and most != 0) or (not many and len(options) > 1):
                to = go("choose", move=move, slot=slot.name)
                yield Select(slot.label, options, to, many, most)
    if flags := draft.flags:
        options = [Option(it.label, it.name, on=draft.args[it.name]) for it in flags]
        label = flags[0].label if len(flags) == 1 else "Anything else?"
        yield Select(label, options, go("tick_off", move=move), many=True)


def _in_order(draft: Draft, slot: Pick | Picks | Names) -> list[Choice]:
    """Returns a slot's choices, with any cards in the order in which a hand shows them."""
    choices = draft.choices(slot)
    if getattr(slot, "of", None) != "card":
        return choices
    cards = by_rank(it.value for it in choices)
    return sorted(choices, key=lambda it: cards.index(it.value))


def _options(draft: Draft, slot: Slot) -> list[Option]:
    value = draft.args[slot.name]
    match slot:
        case Pick():
            options = [Option(c.label, c.value, c.note) for c in _in_order(draft, slot)]
            options = list({it.value: it for it in options}.values())
            if options and not slot.required and not slot.default:
                unless = slot.unless if slot.unless and slot.unless.applies(draft.args) else None
                options.append(Option(unless.label if unless else "None", None))
            chosen = value is not None or (slot.unless and slot not in draft.missing)
            return [it._replace(on=bool(chosen) and it.value == value) for it in options]
        case Picks() | Names():
            left, choices = Counter(value), _in_order(draft, slot) * getattr(slot, "copies", 1)
            options = []
            for choice in choices:
                options.append(
                    Option(choice.label, choice.value, choice.note, left[choice.value] > 0)
                )
                left[choice.value] -= 1
            return options + [Option(name, name, on=True) for name in +left]
        case Number(low=0, high=0):
            return []
        case Number():
            notes = {n: it.label for it in slot.presets for n in range(it.low, it.high + 1)}
            numbers = range(slot.low, slot.high + 1)
            options = [Option(str(n), n, notes.get(n, ""), n == value) for n in numbers]
            if not slot.required and slot.default is None and len(numbers) > 1:
                options.insert(0, Option("None", None))
            return options
        case Answers():
            return [Option(ask, at, on=value[at]) for at, ask in enumerate(slot.questions)]
        case _:
            return []


def picked_for(slot: Slot, picked: list[Any]) -> Any:
    """Converts the values picked in a slot's select into its argument."""
    if isinstance(slot, Answers):
        return [at in picked for at in range(len(slot.questions))]
    return picked[0] if isinstance(slot, Pick | Number) else picked


def boxes_for(draft: Draft) -> Iterator[Box | FileInput]:
    """Yields a modal's input for each slot that takes text or a picture."""
    for slot in draft.slots:
        if isinstance(slot, Names):
            yield Box(slot.name, "Anybody else? One to a line.")
        elif isinstance(slot, Words) and slot.name == PICTURE:
            yield FileInput(slot.name, "A picture")
        elif isinstance(slot, Words) and slot.name != LORE:
            is_one_line = slot.longest <= LONGEST_NAME
            value = draft.args[slot.name] or ""
            yield Box(slot.name, slot.label, value, slot.hint, slot.required, is_one_line)


def lines_for(seen: Seen, draft: Draft) -> Iterator[str]:
    """Yields each question with its answer so far, since a select hides its question once used."""
    for slot in draft.slots:
        value = draft.args[slot.name]
        if isinstance(slot, Fields):
            subject = subject_of(seen, slot.name, draft.args)
            for field, text in (value or {}).items():
                yield _answered(f"{title_of(seen, subject, field)}:", text or "nothing")
        elif isinstance(slot, Answers):
            yield from map(_answered, slot.questions, ("Yes" if it else "No" for it in value))
        elif slot in draft.flags:
            yield _answered(f"{slot.label}:", "yes" if value else "no")
        elif slot.name == LORE and value:
            yield _answered("The card:", card_by_id(seen, value).name)
        elif isinstance(slot, Words) and value:
            if slot.name == PICTURE:
                yield _answered("A picture:", "added")
            else:
                yield _answered(slot.label, value)
        elif on := [it.label for it in _options(draft, slot) if it.on]:
            yield _answered(slot.label, listed(on))
        elif isinstance(slot, Pick) and slot.of == "option":
            shut = (it for it in slot.choices if it.reason and it.applies(draft.args))
            yield from (small(f"{it.label}: {it.reason}") for it in shut)


def _answered(question: str, answer: str) -> str:
    return f"{plain(question)} {bold(clipped(answer, 300))}"
