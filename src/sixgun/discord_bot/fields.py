"""Converts the fields of a sheet, an index card or the house rules to and from editable text."""

from typing import Any, get_args

from pydantic import BaseModel

from sixgun.discord_bot.seen import Seen
from sixgun.files.handwritten.reading import Reader
from sixgun.files.handwritten.shorthand import main_field
from sixgun.files.handwritten.writing import as_fields, as_text
from sixgun.files.sheets import CHARACTER
from sixgun.kernel.errors import IllegalMove
from sixgun.kernel.moves.slots import Args
from sixgun.kernel.wording.words import capitalised, written
from sixgun.story.lore.cards import LoreEntry
from sixgun.story.verbs.editing_lore import CHANGEABLE
from sixgun.summary import sheet_or_rules


def card_by_id(seen: Seen, lore: str) -> LoreEntry:
    """Returns the index card with this id, even a removed one, or refuses if it cannot be seen."""
    for removed in (False, True):
        if card := next((it for it in seen.lore(removed=removed) if it.id == lore), None):
            return card
    raise IllegalMove("There is no such card.")


def subject_of(seen: Seen, slot: str, args: Args) -> BaseModel:
    """Returns what a slot edits: the named card, a seat's sheet, or else the house rules."""
    if args.get("lore"):
        return card_by_id(seen, args["lore"])
    return sheet_or_rules(seen.view, slot, args)


def fields_of(subject: BaseModel) -> list[str]:
    """Returns the names of the fields that can be edited."""
    if not isinstance(subject, LoreEntry):
        return list(type(subject).model_fields)
    lacks = {"pins": True, "secret": subject.secret is None, "hits": subject.kind != "person"}
    lacks |= {"aliases": subject.secret is None, "kind": subject.kind == "fact"}
    lacks |= dict.fromkeys(("size", "hunts"), subject.size is None)
    return [field for field in CHANGEABLE if not lacks.get(field)]


def title_of(seen: Seen, subject: BaseModel, field: str) -> str:
    """Returns a field's label, in the playset's terms."""
    return capitalised(
        seen.terms(type(subject).model_fields[field].title or field.replace("_", " "))
    )


def field_as_text(subject: BaseModel, field: str) -> str:
    """Returns a field's value as text to edit in a box."""
    value = as_fields(subject)[field]
    if isinstance(value, dict):
        return as_text(value, "yaml") if value else ""
    if isinstance(value, list):
        return "\n".join(value)
    return "" if value in (None, "") else written(value)


def parse_field(subject: BaseModel, field: str, text: str) -> Any:
    """Parses a box's text into a field's value.

    Structured values are read as in a character file.
    """
    old, wanted = getattr(subject, field), type(subject).model_fields[field].annotation
    if text == field_as_text(subject, field):
        return subject.model_dump(mode="json")[field]
    if isinstance(old, str):
        return text
    if isinstance(old, list) and not main_field(get_args(wanted)[0]):
        return [line for line in text.splitlines() if line.strip()]
    if not text.strip():
        return type(old)() if isinstance(old, list | dict) else None
    return Reader(text, CHARACTER).as_a(wanted, field)
