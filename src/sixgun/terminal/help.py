"""Builds the terminal's help text from the view's offers."""

from collections.abc import Iterator, Mapping
from typing import Any, Final

from sixgun.kernel.model import MOST
from sixgun.kernel.moves.offers import Offer
from sixgun.kernel.moves.slots import Choice, Pick, Slot
from sixgun.kernel.wording.words import clipped, listed, some
from sixgun.story.summary import sum_of
from sixgun.story.view import StoryView
from sixgun.terminal.choices import may_apply, numbered
from sixgun.terminal.commands import as_typed, offer_of, usage
from sixgun.terminal.phrases import awaits_a_telling, called, put_forward
from sixgun.terminal.screen import Line
from sixgun.terminal.typed import words_of

BUILT_INS: Final = {
    "look": "The table, your cards and your moves",
    "sheet": "Your sheet, or somebody else's: sheet WHO",
    "story": "The scene, facts, people, lines, veils and notes",
    "lore": "The cards of lore, or those with these words in full: lore [WORDS]",
    "rules": "The house rules",
    "odds": "The chances in what you are deciding",
    "journal": "What has happened, with times: journal [COUNT]",
    "help": "Every move, or one in full: help MOVE",
    "quit": "Leave the table",
}
"""The terminal's own commands, which are not moves, with the help for each."""
_MOST_PREVIEWS: Final = 5
_LONGEST_LIST: Final = 300


def wanted_now(view: StoryView) -> list[str]:
    """Returns the open verbs to show first: those of the next step, and those in no group."""
    enabled = {offer.verb for offer in view.offers if offer.enabled}
    loose = [verb for verb, info in view.verbs.items() if not info["group"]]
    return [verb for verb in dict.fromkeys([*view.next.verbs(), *loose]) if verb in enabled]


def moves_now(view: StoryView, *, in_full: bool = False) -> Iterator[Line]:
    """Yields what to type for the moves that are put forward, and names the rest of `wanted_now`.

    With `in_full` it spells all of those out. While the table waits on others, it names them all.
    """
    offers = [offer_of(verb, view) for verb in wanted_now(view)]
    is_due = view.paused or not view.waiting_on or view.seat in view.waiting_on
    spelt_out = offers if in_full else put_forward(view) if is_due else []
    for offer in spelt_out:
        yield from _how_to(offer, view, with_advice=in_full)
    if others := [offer.verb for offer in offers if offer not in spelt_out]:
        yield f"  {'Also' if is_due else 'Meanwhile you can'}: {', '.join(others)}"


def _how_to(offer: Offer, view: StoryView, *, with_advice: bool) -> Iterator[Line]:
    """Yields a move's syntax, and its previews or its choices."""
    told, verb = view.next, offer.verb
    label = told.labels.get(verb, offer.label)
    if verb == "say" and awaits_a_telling(view):
        yield f"  Type your words, with no command - {label}"
        return
    command = called(offer, view)
    meaning = "" if words_of(command) == words_of(label.rstrip("?")) else f" - {label}"
    yield f"  {command}{usage(offer).removeprefix(verb)}{meaning}"
    yield from _previews(offer, _MOST_PREVIEWS)
    if offer.previews:
        return
    chosen, is_asked_for = told.prefill.get(verb, {}), verb in (told.lead, told.step)
    for slot in offer.slots:
        of = getattr(slot, "of", "")
        cannot_be_guessed = isinstance(slot, Pick) and slot.required and of == "option"
        is_listed = cannot_be_guessed or (is_asked_for and of not in ("card", "rank"))
        # What an argument takes can depend on an earlier choice, which only `help` explains.
        is_listed &= sum(it.name == slot.name and may_apply(it, chosen) for it in offer.slots) == 1
        if is_listed and may_apply(slot, chosen) and (takes := _takes(slot, chosen)):
            if len(takes) > _LONGEST_LIST and not slot.required:
                takes = f"'help {verb}' lists them."
            yield f"      {slot.name.upper()}: {takes}"
    if not is_asked_for:
        return
    for it in told.shortcuts:
        if not any(it.args.values()):
            yield f"  {it.label.split()[0].lower()} - {it.label}"
    advised = told.advice.args if told.advice and told.advice.verb == verb else None
    example = (with_advice and advised) or (chosen and (offer.example or {}) | chosen)
    if example:
        yield f"      For example: {as_typed(offer, example)}"


def all_moves(view: StoryView) -> Iterator[Line]:
    """Yields the text of `help`: every move, and the terminal's own commands."""
    yield from moves_now(view, in_full=True)
    shown = wanted_now(view)
    aside = [offer.verb for offer in view.offers if offer.enabled and offer.verb not in shown]
    closed = [offer.verb for offer in view.offers if not offer.enabled]
    if view.offers:
        yield f"Also open: {', '.join(aside)}"
        yield f"Not now: {', '.join(closed)}"
    yield from (f"  {word} - {about}" for word, about in BUILT_INS.items())


def one_move(offer: Offer) -> Iterator[Line]:
    """Yields the text of `help MOVE`: its syntax, arguments, and previews or an example."""
    yield "bold", f"{usage(offer)} - {offer.label}"
    if not offer.enabled:
        yield f"Not now. {offer.reason}"
    for slot in offer.slots:
        if offer.previews and slot.kind in ("flag", "number"):
            continue  # The previews show these in words.
        when = "".join(f", for {listed(values, 'or')}" for values in slot.given.values())
        yield f"  {slot.name}{when}: {slot.label} {_takes(slot)}".rstrip()
        for choice in getattr(slot, "choices", ()):
            if choice.reason:
                yield f"      Not {clipped(choice.value, 60)}: {choice.reason}"
    if offer.warning:
        yield offer.warning
    yield from _previews(offer, len(offer.previews))
    if offer.example and not offer.previews and "changes" not in offer.example:
        yield f"For example: {as_typed(offer, offer.example)}"


def _previews(offer: Offer, most: int) -> Iterator[Line]:
    previews = [preview for preview in offer.previews if preview.allowed]
    for at, preview in enumerate(previews[:most]):
        # The first is the table's suggestion, and the rest differ from it by what is typed.
        result = f"{preview.sum.total}. {preview.sum.verdict}" if at else sum_of(preview.sum)
        yield f"      {as_typed(offer, preview.args)}: {result}"
    if len(previews) > most:
        yield f"      'help {offer.verb}' has {len(previews) - most} more."


def _takes(slot: Slot, chosen: Mapping[str, Any] = {}) -> str:
    """Returns a description of the values that a slot accepts after those `chosen`, or ""."""
    if slot.kind == "pick" or slot.kind == "picks" or slot.kind == "names":
        of_seats, numbers = getattr(slot, "of", "seat") == "seat", numbered(slot)
        names: dict[str, None] = {}
        for it in (it for it in slot.choices if not it.reason and may_apply(it, chosen)):
            note = it.label if of_seats else _worth_and_note(it)
            number = f"[{numbers.index(it.value) + 1}] " if it.value in numbers else ""
            names[number + clipped(it.value, 60) + (f" ({note})" if note else "")] = None
        if not names:
            return ""
        among = "any cards" if len(names) > 50 else listed(names, "or")
        most = getattr(slot, "most", MOST)
        return f"Up to {most}: {among}." if most < len(slot.choices) else f"{among}."
    if slot.kind == "number":
        spans = [(it.label, it.low, it.high) for it in slot.presets if it.low < it.high]
        presets = [f" {label} is {low} to {high}." for label, low, high in spans]
        return f"{slot.low} to {slot.high}.{''.join(presets)}"
    if slot.kind == "answers":
        return " ".join(slot.questions)
    if slot.kind == "fields":
        return (
            "FIELD=VALUE sets one; += and -= add and remove. 'sheet' and 'rules' show the fields."
        )
    return ""


def _worth_and_note(choice: Choice) -> str:
    """Returns a choice's note, after its worth unless the note begins by saying that."""
    if not choice.worth or choice.note.startswith(some(choice.worth, "card").split()[0]):
        return choice.note
    return f"{choice.worth}, {choice.note}".removesuffix(", ")
