"""A view in words: the table, a sheet, the story."""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import BaseModel

from sixgun import summary
from sixgun.files.handwritten.writing import one_line
from sixgun.games.grit.sheet import Trait
from sixgun.kernel.story import Story
from sixgun.kernel.terms import Terms
from sixgun.kernel.view import View
from sixgun.kernel.words import written
from sixgun.terminal.screen import Line, Screen


def my_cards(view: View, screen: Screen) -> Iterator[Line]:
    for pile, cards in summary.own_cards(view).items():
        drawn = pile == "Your hand"
        yield from screen.cards(pile, cards) if drawn else [f"{pile}: {summary.in_a_row(cards)}"]


def at_stake(view: View, terms: Terms) -> Iterator[Line]:
    yield from summary.at_stake(view, terms)
    for power in summary.own_powers(view):
        if power.lit:
            yield f"It could matter now: use_power {power.name}. {power.does}"


def whole_table(view: View, terms: Terms) -> Iterator[Line]:
    when = f"session {view.session}" if view.in_session else "between sessions"
    yield "bold", f"{view.name}, {when}"
    if view.story.scene:
        yield f"Scene: {view.story.scene}"
    for seat in view.seats:
        you = "you" if seat.id == view.seat else seat.player or "free"
        you += ", away: a partner is playing" if seat.partner == "away" else ""
        stands = summary.standing(view, seat.id, terms)
        yield f"  {seat.id}: {seat.name} ({you}){'. ' if stands else ''}{stands}"
    yield from summary.on_the_table(view, terms)


def story(told: Story, terms: Terms) -> list[Line]:
    parts: dict[str, Sequence[str | None]] = {
        "Scene": [told.scene],
        "Fact": told.facts,
        terms("The Thing"): [told.thing],
        "Met": [_value(npc) for npc in told.npcs],
        "Line": told.lines,
        "Veil": told.veils,
        f"Notes, revision {told.notes_revision}": [told.notes],
        "Your notes": [told.my_notes],
    }
    lines: list[Line] = [f"  {what}: {text}" for what in parts for text in parts[what] if text]
    return lines or ["Nothing is written down yet."]


def fields_of(model: BaseModel, terms: Terms) -> Iterator[Line]:
    """Under the names, and in the forms, that an edit takes."""
    for field, value in model:
        if field == "powers":
            value = [
                f"{name}: {one_line(it.model_dump(mode='json'))}" for name, it in value.items()
            ]
        about = type(model).model_fields[field].title
        yield f"  {field}: {_value(value) or 'none'}{f' ({terms(about)})' if about else ''}"


def _value(value: Any) -> str:
    if isinstance(value, Trait):
        return f"{value.name}{'*' * value.weird} {value.rating}"
    if isinstance(value, BaseModel):
        return ": ".join(str(part) for _, part in value if part)
    if isinstance(value, dict):
        return "; ".join(f"{name} {part}" for name, part in value.items())
    if isinstance(value, list):
        return "; ".join(map(_value, value))
    return "" if value in (None, "") else written(value)
