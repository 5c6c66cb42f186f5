"""Parses one argument, for any kind of slot, from the start of a typed line."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Final

from sixgun.cards.notation import NotACard, read_cards, read_rank
from sixgun.kernel.errors import Malformed
from sixgun.kernel.model import MOST
from sixgun.kernel.moves.slots import (
    Answers,
    Choice,
    Fields,
    Flag,
    Names,
    Number,
    Pick,
    Picks,
    Slot,
    Words,
)
from sixgun.story.view import StoryView
from sixgun.terminal.changes import read_changes, subject_of
from sixgun.terminal.choices import may_apply, nearest, numbered, offered, spellings, take_choice
from sixgun.terminal.typed import Typed, whole_number, words_of, wrong_value, yes_or_no

_TYPO_SIMILARITY: Final = 0.8
"""Words at least this similar to a choice (from 0 to 1) count as a typo, and not as free text."""
_NAME_ENDINGS: Final = {"words": r"(.+?)[:,]\s+(.*)", "number": r"(.+?),?\s+(\d+)"}


@dataclass
class ArgumentReader:
    """Reads one argument from `line`, given the `args` that are already known."""

    line: Typed
    view: StoryView
    args: dict[str, Any]
    later: Sequence[Slot]
    """The other slots that are still to be filled."""
    must: bool
    """Whether a line that does not fit the slot is refused. If not, the slot is skipped."""
    named: bool
    """Whether the argument was introduced by `name=`."""

    def value(self, slot: Slot) -> Any:
        """Consumes and returns the slot's value, or returns `None` to skip the slot."""
        match slot:
            case Pick(of="card"):
                return next(iter(self._cards(slot, 1)), None)
            case Picks(of="card") if self.line.peek().lower() == "none":
                self.line.word()
                return []
            case Picks(of="card"):
                return self._cards(slot, MOST) or None
            case Pick(of="rank"):
                return self._rank()
            case Pick():
                return self._choice(slot, self.must)
            case Picks():
                return self._choices(slot)
            case Number():
                return self._number(slot)
            case Flag():
                return self._word(slot, yes_or_no, "yes or no")
            case Answers():
                return self._answers(slot)
            case Words():
                return self._text(slot)
            case Names():
                return self._names(slot)
            case Fields():
                return read_changes(self.line, self.view, slot, self.args)

    def _open(self, slot: Pick | Picks | Names) -> list[Choice]:
        return [choice for choice in slot.choices if may_apply(choice, self.args)]

    def _word(self, slot: Slot, read: Callable[[str], Any], what: str) -> Any:
        value = read(self.line.peek())
        if value is not None:
            self.line.word()
        elif self.must:
            raise wrong_value(slot.name, what, self.line.peek())
        return value

    def _number(self, slot: Number) -> Any:
        for preset in slot.presets:
            if self.line.length_of(preset.label) and (self.must or " " not in self.line.rest):
                raise Malformed(f"{preset.label} is {preset.low} to {preset.high}. Give a number.")
        return self._word(slot, whole_number, f"a number from {slot.low} to {slot.high}")

    def _rank(self) -> str:
        try:
            return read_rank(self.line.word())
        except NotACard as error:
            raise Malformed(str(error)) from None

    def _cards(self, slot: Pick | Picks, most: int) -> list[str]:
        # A card takes up to three words, so the longest run that reads as cards is the one.
        ends = [word.end() for word in re.finditer(r"[^\s,/]+", self.line.rest)][: most * 3]
        for end in reversed(ends):
            with suppress(NotACard):
                if 0 < len(cards := read_cards(self.line.rest[:end])) <= most:
                    self.line.drop(end)
                    if isinstance(slot, Picks):
                        self.line.rest = self.line.rest.removeprefix("/").lstrip()
                    return cards
        if self.must:
            raise wrong_value(slot.name, "written like 10h, Qs or joker", self.line.peek())
        return []

    def _choice(self, slot: Pick | Picks, must: bool) -> str | None:
        choices, line = self._open(slot), self.line
        if 0 < (whole_number(line.peek()) or 0) <= len(numbers := numbered(slot)):
            return numbers[int(line.word()) - 1]
        sentence = not must and any(isinstance(each, Words) for each in self.later)
        ways = spellings(choices, self.view, loosely=not sentence)
        if (value := take_choice(line, ways, self.view)) is not None:
            return value
        if sentence:
            if hint := nearest(line, choices, _TYPO_SIMILARITY):
                raise Malformed(f"No such {slot.name}.{hint} If it is your own words, use text=.")
            return None
        # The first words of a long choice will do, when nothing follows them.
        typed = words_of(line.rest)
        begun = {c.value for c in choices if words_of(c.value)[: len(typed)] == typed}
        if line.rest and len(begun) == 1:
            line.rest = ""
            return begun.pop()
        word = line.peek().lower()
        for_a_flag = self.later and (yes_or_no(word) is not None or word in ("with", "without"))
        if must or (all(isinstance(each, Flag) for each in self.later) and not for_a_flag):
            hint = nearest(line, choices, 0.7) or f" {offered(choices)}"
            raise Malformed(f"{line.peek()[:40]!r} will not do for '{slot.name}'.{hint}")
        return None

    def _choices(self, slot: Picks) -> list[str] | None:
        picked: list[str] = []
        while self.line.rest and not self.line.name():
            if (value := self._choice(slot, self.must and not picked)) is None:
                break
            picked.append(value)
        return picked or None

    def _answers(self, slot: Answers) -> list[bool | None]:
        answers = [yes_or_no(self.line.word()) for _ in slot.questions]
        if None in answers:
            raise Malformed(f"Give a yes or no for each of these: {' '.join(slot.questions)}")
        return answers

    def _text(self, slot: Words) -> str:
        line, is_name = self.line, slot.name != "text"
        ahead = Typed(line.rest)
        quoted = ahead.quoted() if self.named or is_name else None
        if quoted is not None and (not ahead.rest or ahead.name() or (is_name and self.later)):
            line.rest = ahead.rest.removeprefix(":").lstrip()
            return quoted
        names = [each.name for each in self.later if each.name != slot.name]
        for fields in (each for each in self.later if isinstance(each, Fields)):
            names += type(subject_of(self.view, fields, {**self.args, slot.name: ""})).model_fields
        text = line.until(names)
        # What follows a name goes to the next slot: `Ma Dunmore: runs the depot`.
        ending = _NAME_ENDINGS.get(self.later[0].kind) if is_name and self.later else None
        if ending and not line.rest and (found := re.fullmatch(ending, text)):
            text, line.rest = found[1], found[2]
        return text

    def _names(self, slot: Names) -> list[str]:
        names: list[str] = []
        ways = spellings(self._open(slot), self.view)
        for part in self.line.until(each.name for each in self.later).split(","):
            line, seats = Typed(part), []
            while line.rest and (seat := take_choice(line, ways, self.view)):
                seats.append(seat)
            # `Big Jim` is a stranger, though a character is called Big Anselm.
            ids = part.lower().split()[: len(seats)] == seats
            if ids or not line.rest:
                names += seats
            if line.rest:
                stranger = Typed(line.rest if ids else part)
                names.append(stranger.quoted() or stranger.rest)
        return names
