"""Fits a player's choices to an offer's slots, for any client. The offer has every rule.

The browser's `table/draft.ts` does the same, and both pass `tests/games/draft_cases.json`.
"""

import re
from collections import Counter
from typing import Any, Final

from sixgun.cards.card import a_rank, show
from sixgun.kernel.moves.offers import Offer, Preview
from sixgun.kernel.moves.slots import Answers, Args, Choice, Flag, Names, Number, Pick, Picks, Slot
from sixgun.kernel.wording.words import mentioned

_GAP: Final = re.compile(r"\{(\w+)\}")


class Draft:
    """A move that is being put together.

    `slots` are those that apply, given the choices so far, and `args` is what would be sent.
    """

    def __init__(self, offer: Offer, chosen: Args) -> None:
        self.offer = offer
        self._declined = {name for name, value in chosen.items() if value is None}
        self._fill(chosen)
        self.preview = next(filter(self._fits, offer.previews), None)
        if self.preview:
            # Fill again, since a choice that the preview makes may bring in more slots.
            unmade = [name for name, value in self.args.items() if value is None]
            self._fill({**chosen, **{name: self.preview.args.get(name) for name in unmade}})

    @property
    def missing(self) -> list[Slot]:
        """The slots that must be filled before the move can be sent."""
        return [slot for slot in self.slots if not self._is_filled(slot)]

    @property
    def act(self) -> str:
        """The words on the button that sends the move."""
        said = {slot.name: self._spoken(slot) for slot in self.slots}
        for act in self.offer.acts:
            gaps = _GAP.findall(act.words)
            if act.when.items() <= self.args.items() and all(map(said.get, gaps)):
                return _GAP.sub(lambda gap: said[gap[1]], act.words)
        if self.preview:
            return self.preview.label if self.preview.allowed else self.preview.sum.verdict
        return self.offer.label

    @property
    def flags(self) -> list[Flag]:
        """The flags worth asking about, which are all but those that every preview agrees on."""
        ways = self.offer.previews
        flags = (it for it in self.slots if isinstance(it, Flag))
        return [it for it in flags if len({way.args.get(it.name) for way in ways}) != 1]

    def choices(self, slot: Pick | Picks | Names) -> list[Choice]:
        """Returns the slot's choices that are open, given the choices before it."""
        return [it for it in slot.choices if it.applies(self.args) and not it.reason]

    def _fill(self, chosen: Args) -> None:
        self.slots: list[Slot] = []
        self.args: dict[str, Any] = {}
        for slot in self.offer.slots:
            if slot.applies(self.args):
                self.args[slot.name] = self._value(slot, chosen)
                self.slots.append(slot)

    def _value(self, slot: Slot, chosen: Args) -> Any:
        """Returns what was chosen if it is still open, or else what the slot starts from."""
        value = chosen.get(slot.name)
        match slot:
            case Pick():
                return self._one(slot, value)
            case Picks():
                return self._several(slot, value or [])
            case Number() if value is None and slot.default is None:
                return self._starting_number(slot)
            case Number() | Flag():
                return slot.default if value is None else value
            case Answers():
                return value or [False] * len(slot.questions)
            case Names():
                return [it.value for it in self.choices(slot)] if value is None else value
            case _:
                return value or None

    def _one(self, slot: Pick, value: Any) -> Any:
        """Returns `value` if it can still be chosen, or else a default or the only choice."""
        values = [it.value for it in self.choices(slot)]
        if value in values:
            return value
        if slot.default or not values:
            return slot.default
        return values[0] if slot.required and len(values) == 1 else None

    def _several(self, slot: Picks, values: list[str]) -> list[str] | None:
        """Returns those of `values` that can still be chosen."""
        left = Counter(it.value for it in self.choices(slot) * slot.copies)
        kept = []
        for value in values:
            if left[value]:
                left[value] -= 1
                kept.append(value)
        # An empty list would be refused as too few, so an optional one is left out.
        return None if not kept and slot.least and not slot.required else kept

    def _starting_number(self, slot: Number) -> int | None:
        """Returns a number slot's first value: the previous choice's `worth`, or else `low`."""
        if not slot.required or slot.presets:
            return None
        before = self.slots[-1] if self.slots else None
        chosen = self._chosen(before) if isinstance(before, Pick) else None
        return slot.low if chosen is None or chosen.worth is None else chosen.worth

    def _chosen(self, slot: Pick) -> Choice | None:
        return next((it for it in self.choices(slot) if it.value == self.args[slot.name]), None)

    def _is_filled(self, slot: Slot) -> bool:
        value = self.args[slot.name]
        if isinstance(slot, Picks) and value is not None:
            return len(value) >= max(slot.least, slot.is_awaited)
        if isinstance(slot, Pick) and slot.unless and slot.unless.applies(self.args):
            return value is not None or slot.name in self._declined or not self.choices(slot)
        return not slot.required or value not in (None, [])

    def _fits(self, preview: Preview) -> bool:
        return all(self._agrees(slot, preview.args.get(slot.name)) for slot in self.slots)

    def _agrees(self, slot: Slot, theirs: Any) -> bool:
        mine = self.args[slot.name]
        if isinstance(slot, Picks):
            # One preview stands for every set of choices that is worth the same.
            return self._worth(slot, theirs) == self._worth(slot, mine)
        if isinstance(slot, Pick) and not slot.required:
            return bool(theirs == mine)
        return slot.kind == "words" or mine is None or theirs == mine

    def _worth(self, slot: Picks, values: list[str] | None) -> int:
        return sum(it.worth or 0 for it in self.choices(slot) if it.value in (values or ()))

    def _spoken(self, slot: Slot) -> str:
        """Returns a slot's value as it reads on the send button, or "" if it has none."""
        value = self.args[slot.name]
        if isinstance(slot, Pick) and (chosen := self._chosen(slot)):
            if slot.of == "rank":
                return a_rank(value)
            if slot.of == "card":
                return show(value)
            return mentioned(chosen.label) if slot.of == "seat" else chosen.label
        return "" if value in (None, []) else str(len(value) if isinstance(value, list) else value)
