"""The fields of a sheet, a card or the house rules, as text to edit in a box."""

from typing import Any, get_args

from pydantic import BaseModel

from sixgun.discord_bot.seen import Seen
from sixgun.files.handwritten.reading import Reader
from sixgun.files.handwritten.shorthand import main_field
from sixgun.files.handwritten.writing import as_fields, as_text
from sixgun.files.sheets import CHARACTER
from sixgun.kernel.errors import IllegalMove
from sixgun.kernel.moves.slots import Args
from sixgun.kernel.wording.words import opening, written
from sixgun.story.lore.cards import LoreEntry
from sixgun.story.verbs.editing_lore import CHANGEABLE


def card_called(seen: Seen, lore: str) -> LoreEntry:
    for removed in (False, True):
        if card := next((it for it in seen.lore(removed=removed) if it.id == lore), None):
            return card
    raise IllegalMove("There is no such card.")


def subject_of(seen: Seen, slot: str, args: Args) -> BaseModel:
    """The card or the seat that is named, or one's own sheet, or else the house rules."""
    view = seen.view
    if args.get("lore"):
        return card_called(seen, args["lore"])
    named = [view.seat] if slot == "sheet" else args.values()
    sheets = (view.sheets[it] for it in named if isinstance(it, str) and it in view.sheets)
    return next(sheets, view.options)


def fields_of(subject: BaseModel) -> list[str]:
    if not isinstance(subject, LoreEntry):
        return list(type(subject).model_fields)
    lacks = {"pins": True, "secret": subject.secret is None, "hits": subject.kind != "person"}
    lacks |= dict.fromkeys(("size", "hunts"), subject.size is None)
    return [field for field in CHANGEABLE if not lacks.get(field)]


def title_of(seen: Seen, subject: BaseModel, field: str) -> str:
    return opening(seen.terms(type(subject).model_fields[field].title or field.replace("_", " ")))


def as_typed(subject: BaseModel, field: str) -> str:
    value = as_fields(subject)[field]
    if isinstance(value, dict):
        return as_text(value, "yaml") if value else ""
    if isinstance(value, list):
        return "\n".join(value)
    return "" if value in (None, "") else written(value)


def as_meant(subject: BaseModel, field: str, text: str) -> Any:
    """Whatever is not plain words is read as it would be in a character file."""
    old, wanted = getattr(subject, field), type(subject).model_fields[field].annotation
    if text == as_typed(subject, field):
        return subject.model_dump(mode="json")[field]
    if isinstance(old, str):
        return text
    if isinstance(old, list) and not main_field(get_args(wanted)[0]):
        return [line for line in text.splitlines() if line.strip()]
    if not text.strip():
        return type(old)() if isinstance(old, list | dict) else None
    return Reader(text, CHARACTER).as_a(wanted, field)
