"""Tab completion and the hint under the prompt, both built from the view's offers."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from sixgun.kernel.errors import IllegalMove
from sixgun.kernel.moves.draft import Draft
from sixgun.kernel.moves.offers import Offer
from sixgun.kernel.moves.slots import Answers, Fields, Flag, Names, Number, Pick, Picks, Slot
from sixgun.kernel.wording.words import clipped, written
from sixgun.story.summary import sum_of
from sixgun.story.view import StoryView
from sixgun.terminal.changes import subject_of
from sixgun.terminal.choices import may_apply
from sixgun.terminal.commands import in_words, is_moot, offer_of, read_so_far, take_verb, usage
from sixgun.terminal.help import BUILT_INS, wanted_now
from sixgun.terminal.phrases import as_a_command
from sixgun.terminal.screen import harmless
from sixgun.terminal.typed import Typed, key

Candidate = tuple[str, str]
"""A completion's text, and a short description of it."""


class MoveCompleter(Completer):
    """Completes verbs and their arguments from the current view."""

    def __init__(self, view: Callable[[], StoryView]) -> None:
        self._view = view

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        text, view = document.text_before_cursor, self._view()
        # A choice can be several words, so the unfinished one may begin a few words back.
        starts = [0, *(gap.end() for gap in re.finditer(r"[\s,=]+", text))][-6:]
        for start in starts:
            begun = text[start:].casefold()
            options = {harmless(word): about for word, about in _options(text[:start], view)}
            fits = [word for word in options if word.casefold().startswith(begun)]
            for word in fits:
                yield Completion(
                    word, -len(text[start:]), clipped(word, 40), harmless(options[word])
                )
            if fits:
                return


def hint(text: str, view: StoryView) -> str:
    """Returns the toolbar's text: the sum that the typed move comes to, or else its syntax."""
    line = Typed(as_a_command(text, view, [*BUILT_INS]))
    try:
        verb = take_verb(line, view, BUILT_INS)
    except IllegalMove:
        return harmless(f"{view.prompt}  (Tab lists the moves)")
    if verb in BUILT_INS:
        return BUILT_INS[verb]
    offer = offer_of(verb, view)
    if not offer.enabled:
        return harmless(f"Not now. {offer.reason}")
    with suppress(IllegalMove):
        args, _ = read_so_far(line, offer, view)
        draft = Draft(offer, args)
        # A draft drops a choice that is not open, and its sum would then be for another move.
        if args and draft.preview and args.items() <= draft.args.items():
            return harmless(sum_of(draft.preview.sum))
    return harmless(f"{usage(offer)}  {offer.warning or offer.label}")


def _options(before: str, view: StoryView) -> Iterable[Candidate]:
    """Returns the completions that can follow the text `before`."""
    if key(before.strip()) in ("", "help"):
        labels = {offer.verb: offer.label for offer in view.offers if offer.enabled}
        verbs = dict.fromkeys([*wanted_now(view), *labels])
        return [*((verb, labels[verb]) for verb in verbs), *BUILT_INS.items()]
    if key(before.strip()) == "sheet":
        return [(seat, sheet.name) for seat, sheet in view.sheets.items()]
    named = re.search(r"(?<!\S)([\w-]+)=$", before)
    line = Typed(as_a_command(before[: named.start()] if named else before, view, [*BUILT_INS]))
    try:
        offer = offer_of(take_verb(line, view), view)
        args, ahead = read_so_far(line, offer, view)
    except IllegalMove:
        return []
    if named:
        slots = [s for s in offer.slots if s.name == key(named[1]) and may_apply(s, args)]
        return [option for slot in slots for option in _values(slot, args, view)]
    return _next(offer, args, ahead, view)


def _next(
    offer: Offer, args: dict[str, Any], ahead: list[Slot], view: StoryView
) -> Iterator[Candidate]:
    """Yields the completions for a move's next argument, and `name=` for optional ones."""
    last = next((slot for slot in offer.slots if [slot.name] == list(args)[-1:]), None)
    if isinstance(last, Picks | Names | Fields):
        yield from _values(last, args, view)
    ahead = [slot for slot in ahead if not (is_moot(slot, offer) or in_words(slot, offer))]
    if ahead and not isinstance(ahead[0], Flag):
        yield from _values(ahead[0], args, view)
    if not any(slot.required and slot.kind != "words" for slot in ahead):
        for slot in offer.slots:
            if not (slot.required or slot.name in args or is_moot(slot, offer)):
                for words in in_words(slot, offer).values() or [f"{slot.name}="]:
                    yield words, slot.label


def _values(slot: Slot, args: dict[str, Any], view: StoryView) -> Iterator[Candidate]:
    """Yields the completions for one slot, less any choices that are already taken."""
    if isinstance(slot, Pick | Picks | Names):
        choices = [c for c in slot.choices if may_apply(c, args) and not c.reason]
        if not isinstance(slot, Pick):
            for taken in args.get(slot.name, []):
                with suppress(ValueError):
                    del choices[[choice.value for choice in choices].index(taken)]
        for choice in choices:
            label = "" if choice.label == choice.value else choice.label
            yield choice.value, f"{label} {choice.note}".strip()
    elif isinstance(slot, Number):
        for preset in slot.presets:
            yield from ((str(n), preset.label) for n in range(preset.low, preset.high + 1))
    elif isinstance(slot, Flag | Answers):
        yield from (("yes", ""), ("no", ""))
    elif isinstance(slot, Fields):
        for field, value in subject_of(view, slot, args):
            yield f"{field}=", clipped(written(value), 40)
