"""Turns a view into lines of text: the table, a sheet or the story."""

from collections.abc import Iterator, Sequence
from typing import Any, Final

from pydantic import BaseModel

from sixgun import summary
from sixgun.files.handwritten.writing import one_line
from sixgun.kernel.state import Sheet
from sixgun.kernel.wording.terms import Terms
from sixgun.kernel.wording.words import clipped, written
from sixgun.passages import passages
from sixgun.story.lore.cards import LoreEntry
from sixgun.story.lore.links import words_only
from sixgun.story.summary import in_a_row
from sixgun.story.view import StoryView
from sixgun.tables.journal import Entry
from sixgun.terminal.commands import as_typed, offer_of
from sixgun.terminal.screen import Line, Screen

_STYLES: Final = {
    "say": "ansicyan",
    "whisper": "ansimagenta",
    "strong": "bold",
    "small": "ansibrightblack",
}


def my_cards(view: StoryView, screen: Screen) -> Iterator[Line]:
    """Yields this seat's piles of cards. Only the hand may be drawn as a picture."""
    for pile, cards in summary.own_cards(view).items():
        if pile == "Your hand":
            yield from screen.cards(pile, cards)
        else:
            yield f"{pile}: {in_a_row(cards)}"


def at_stake(view: StoryView, terms: Terms) -> Iterator[Line]:
    """Yields what is at stake now, and a tip for each thing that this seat could use on it."""
    if view.pending and view.seat in view.waiting_on:
        yield from summary.condition(view, terms)
    yield from summary.at_stake(view, terms)
    for tip in summary.tips(view):
        yield f"  {as_typed(offer_of(tip.verb, view), tip.args)} - {tip.does or tip.label}"


def entry_lines(entry: Entry, view: StoryView, before: str = "-") -> Iterator[Line]:
    """Yields an entry as large as its weight. Each line's mark sets it apart from a prompt."""
    if entry.kind in ("say", "whisper"):
        yield _STYLES[entry.kind], f"{before} {entry.text}"
        return
    for style, text in passages(entry, view):
        if style == "heading":
            yield from ("", ("bold", f"== {text} =="))
        elif style == "headstone":
            yield from ("", ("bold", f"+++ {text} +++"))
        elif style == "told":
            yield from (f"  | {line}" for line in text.splitlines())
        else:
            yield _STYLES.get(style, ""), f"{before} {text}"


def whole_table(view: StoryView, cards: Sequence[LoreEntry], terms: Terms) -> Iterator[Line]:
    """Yields the table's name, the scene, each seat's standing and what is on the table."""
    when = f"session {view.session}" if view.in_session else "between sessions"
    yield "bold", f"{view.name}, {when}"
    if scene := _scene(view, cards):
        yield f"Scene: {scene}"
    for seat in view.seats:
        you = "you" if seat.id == view.seat else seat.player or "free"
        if seat.partner == "away":
            you += ", away: a partner is playing"
        stands = summary.standing(view, seat.id, terms)
        yield f"  {seat.id}: {seat.name} ({you}){'. ' if stands else ''}{stands}"
    yield from summary.on_the_table(view, terms)


def story(view: StoryView, cards: Sequence[LoreEntry]) -> list[Line]:
    """Returns the scene, the public facts, people and things, the lines, veils and notes."""
    told, public = view.story, [card for card in cards if not card.hidden]
    parts: dict[str, Sequence[str | None]] = {
        "Scene": [_scene(view, cards)],
        "Fact": [card.text for card in public if card.kind == "fact"],
        "Met": [_in_a_line(card) for card in public if card.kind == "person"],
        "Thing": [_in_a_line(card) for card in public if card.kind == "thing"],
        "Line": told.lines,
        "Veil": told.veils,
        "Notes": [told.notes],
        "Your notes": [told.my_notes],
    }
    lines: list[Line] = [f"  {what}: {text}" for what in parts for text in parts[what] if text]
    return lines or ["Nothing is written down yet."]


def _scene(view: StoryView, cards: Sequence[LoreEntry]) -> str | None:
    return next((card.name for card in cards if card.id == view.staging.scene), None)


def _in_a_line(card: LoreEntry) -> str:
    return f"{card.name}: {clipped(words_only(card.text))}" if card.text else card.name


def fields_of(model: BaseModel, terms: Terms) -> Iterator[Line]:
    """Yields a line for each field, with its name and value written as an edit would take them."""
    fields = model.shorthand() if isinstance(model, Sheet) else model.model_dump()
    for field, value in fields.items():
        about = type(model).model_fields[field].title
        yield f"  {field}: {_value(value) or 'none'}{f' ({terms(about)})' if about else ''}"


def _value(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(
            f"{name}: {one_line(part)}" if isinstance(part, dict) else f"{name} {part}"
            for name, part in value.items()
        )
    if isinstance(value, list):
        return "; ".join(map(_value, value))
    return "" if value in (None, "") else written(value)
