"""Builds the terminal's help text from the view's offers."""

from collections.abc import Iterator, Mapping
from typing import Any, Final

from sixgun.kernel.model import MOST
from sixgun.kernel.moves.offers import Offer
from sixgun.kernel.moves.slots import Slot
from sixgun.kernel.wording.words import clipped, listed
from sixgun.story.view import StoryView
from sixgun.summary import sum_of
from sixgun.terminal.commands import offer_of, usage
from sixgun.terminal.screen import Line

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


def as_typed(offer: Offer, args: Mapping[str, Any]) -> str:
    """Returns a line that a player could type to make this move with these arguments."""
    parts, in_place = [offer.verb], True
    for slot in offer.slots:
        value = args.get(slot.name)
        if not slot.applies(args):
            continue
        if value in (None, [], {}, "") or (not slot.required and value == slot.absent()):
            in_place = False
            continue
        items = value if isinstance(value, list) else [value]
        words = [("yes" if item else "no") if isinstance(item, bool) else item for item in items]
        in_place &= slot.required
        said = (" " if getattr(slot, "of", "") == "card" else ", ").join(map(str, words))
        parts.append(said if in_place else f"{slot.name}={said}")
        in_place &= slot.kind in ("pick", "number")
    return " ".join(parts)


def wanted_now(view: StoryView) -> list[str]:
    """Returns the open verbs to show first: those of the next step, and those in no group."""
    enabled = {offer.verb for offer in view.offers if offer.enabled}
    loose = [verb for verb, info in view.verbs.items() if not info["group"]]
    return [verb for verb in dict.fromkeys([*view.next.verbs(), *loose]) if verb in enabled]


def moves_now(view: StoryView, *, in_full: bool = False) -> Iterator[Line]:
    """Yields the syntax and previews of the moves in `wanted_now`.

    While the table waits on other seats it only names them, unless `in_full`.
    """
    offers, told = [offer_of(verb, view) for verb in wanted_now(view)], view.next
    if in_full or view.paused or not view.waiting_on or view.seat in view.waiting_on:
        for offer in offers:
            yield f"  {usage(offer)} - {offer.label}"
            yield from _previews(offer, _MOST_PREVIEWS)
            leads = offer.verb in (told.lead, told.step) and not offer.previews
            advised = told.advice.args if told.advice and told.advice.verb == offer.verb else None
            if leads and (args := (in_full and advised) or told.prefill.get(offer.verb)):
                yield f"      For example: {as_typed(offer, args)}"
    elif offers:
        yield f"  Meanwhile you can: {', '.join(offer.verb for offer in offers)}"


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


def _takes(slot: Slot) -> str:
    """Returns a description of the values that a slot accepts, or ""."""
    if slot.kind == "pick" or slot.kind == "picks" or slot.kind == "names":
        of_seats = getattr(slot, "of", "seat") == "seat"
        notes = [(c.value, c.label if of_seats else c.note) for c in slot.choices if not c.reason]
        names = dict.fromkeys(
            clipped(value, 60) + (f" ({note})" if note else "") for value, note in notes
        )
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
