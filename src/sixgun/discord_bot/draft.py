"""Fits a player's choices to an offer's slots, as the browser does. The offer has every rule."""

import re
from collections import Counter
from typing import Any, Final

from sixgun.cards.card import a_rank, show
from sixgun.kernel.offers import Offer, Preview
from sixgun.kernel.slots import (
    Answers,
    Args,
    Choice,
    Flag,
    Names,
    Number,
    Pick,
    Picks,
    Slot,
)
from sixgun.kernel.words import mentioned

_GAP: Final = re.compile(r"\{(\w+)\}")


class Draft:
    def __init__(self, offer: Offer, chosen: Args) -> None:
        self.offer = offer
        self.slots: list[Slot] = []
        """Those that apply, given the choices so far."""
        self.args: dict[str, Any] = {}
        for slot in offer.slots:
            if slot.applies(self.args):
                self.args[slot.name] = self._settled(slot, chosen)
                self.slots.append(slot)
        self.preview = next(filter(self._fits, offer.previews), None)
        for name, value in self.preview.args.items() if self.preview else ():
            if name in self.args and self.args[name] is None:
                self.args[name] = value

    @property
    def missing(self) -> list[Slot]:
        return [slot for slot in self.slots if not _is_filled(slot, self.args[slot.name])]

    @property
    def given(self) -> dict[str, Any]:
        """To send."""
        left_out = {it.name for it in self.slots if not it.required and self.args[it.name] == []}
        return {name: None if name in left_out else it for name, it in self.args.items()}

    @property
    def act(self) -> str:
        """The words on the button that sends it."""
        said = {slot.name: self._spoken(slot) for slot in self.slots}
        for act in self.offer.acts:
            if act.when.items() <= self.args.items() and all(
                map(said.get, _GAP.findall(act.words))
            ):
                return _GAP.sub(lambda gap: said[gap[1]], act.words)
        if self.preview:
            return self.preview.label if self.preview.allowed else self.preview.sum.verdict
        return self.offer.label

    @property
    def flags(self) -> list[Flag]:
        """Not one that is the same in every way to make the move, since that is no choice."""
        ways = self.offer.previews
        flags = (it for it in self.slots if isinstance(it, Flag))
        return [it for it in flags if len({way.args.get(it.name) for way in ways}) != 1]

    def choices(self, slot: Pick | Picks | Names) -> list[Choice]:
        return [it for it in slot.choices if it.applies(self.args) and not it.reason]

    def _settled(self, slot: Slot, chosen: Args) -> Any:
        """Choices that have stopped being open are dropped, and the rest outlast others' moves."""
        value = chosen.get(slot.name)
        match slot:
            case Pick():
                values = [it.value for it in self.choices(slot)]
                if value in values:
                    return value
                if slot.default:
                    return slot.default
                # Null is a choice of none. Where that must be meant, not choosing gives the first.
                meant = slot.unless and slot.unless.applies(self.args)
                first = meant and (value is not None or slot.name not in chosen)
                only = slot.required and len(values) == 1
                return values[0] if values and (first or only) else None
            case Picks():
                there = Counter(it.value for it in self.choices(slot) * slot.copies)
                return list((Counter(value or ()) & there).elements())
            case Number() if value is None and slot.default is None:
                return self._starting_number(slot)
            case Number() | Flag():
                return slot.default if value is None else value
            case Answers():
                return value or [False] * len(slot.questions)
            case Names() if value is None:
                return [it.value for it in self.choices(slot)]
            case _:
                return value or None

    def _starting_number(self, slot: Number) -> int | None:
        """What the choice before it is worth, such as a counter's present value."""
        if not slot.required or slot.presets:
            return None
        before = self.slots[-1] if self.slots else None
        chosen = self._chosen(before) if isinstance(before, Pick) else None
        return slot.low if chosen is None or chosen.worth is None else chosen.worth

    def _chosen(self, slot: Pick) -> Choice | None:
        return next((it for it in slot.choices if it.value == self.args[slot.name]), None)

    def _fits(self, preview: Preview) -> bool:
        return all(_alike(it, preview.args.get(it.name), self.args[it.name]) for it in self.slots)

    def _spoken(self, slot: Slot) -> str:
        value = self.args[slot.name]
        if isinstance(slot, Pick) and (chosen := self._chosen(slot)):
            if slot.of == "rank":
                return a_rank(value)
            return show(value) if slot.of == "card" else mentioned(chosen.label)
        return "" if value in (None, []) else str(len(value) if isinstance(value, list) else value)


def _alike(slot: Slot, theirs: Any, mine: Any) -> bool:
    if isinstance(slot, Picks):
        # One preview stands for every set of choices that is worth the same.
        worths = [
            sum(it.worth or 0 for it in slot.choices if it.value in (values or ()))
            for values in (theirs, mine)
        ]
        return worths[0] == worths[1]
    if isinstance(slot, Pick) and not slot.required:
        return bool(theirs == mine)
    return slot.kind == "words" or mine is None or theirs == mine


def _is_filled(slot: Slot, value: Any) -> bool:
    if isinstance(slot, Picks):
        return len(value) >= slot.least or not (value or slot.required)
    return not slot.required or value not in (None, [])
