"""Parses typed changes to a sheet, an index card or the house rules, such as `scrapes+=1`."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from sixgun.files.handwritten.reading import Reader
from sixgun.files.sheets import CHARACTER
from sixgun.kernel.errors import Malformed
from sixgun.kernel.moves.slots import Fields
from sixgun.kernel.state import Sheet
from sixgun.kernel.wording.words import listed
from sixgun.story.view import StoryView
from sixgun.summary import sheet_or_rules
from sixgun.terminal.typed import Typed, key, suggestion, whole_number, wrong_value, yes_or_no


class _LoreFields(BaseModel):
    """The fields that `edit_lore` can change. Only their names and types are used."""

    name: str = ""
    text: str = ""
    secret: str = ""
    alt: str = ""
    size: int = 0
    hits: int = 0
    hunts: bool = False
    pinned: bool = False
    closed: bool = False


def subject_of(view: StoryView, slot: Fields, args: Mapping[str, Any]) -> BaseModel:
    """Returns the model whose fields a slot edits: a blank card, a sheet or the house rules."""
    return _LoreFields() if "lore" in args else sheet_or_rules(view, slot.name, args)


def read_changes(
    line: Typed, view: StoryView, slot: Fields, args: Mapping[str, Any]
) -> dict[str, Any]:
    """Consumes the line's `FIELD=VALUE` changes, and returns each field's new value."""
    subject, changes = subject_of(view, slot, args), dict[str, Any]()
    now = subject.shorthand() if isinstance(subject, Sheet) else subject.model_dump()
    while line.rest:
        typed, how = line.name() or (line.peek(), "")
        if (field := key(typed)) not in now:
            hint = suggestion(field, now) or f" The fields are {listed(now)}."
            raise Malformed(f"There is no field {typed[:40]!r}.{hint}")
        if not how:
            raise Malformed(f"Write a change as {field}=VALUE.")
        line.drop(len(typed + how))
        ahead = Typed(line.rest)
        text = ahead.quoted()
        if text is not None and (not ahead.rest or ahead.name()):
            line.rest = ahead.rest
        else:
            text = line.until(now)
        if how != "=" and isinstance(subject, _LoreFields):
            raise Malformed(f"Write a change to a card as {field}=VALUE.")
        changes[field] = _changed(subject, field, changes.get(field, now[field]), how, text)
    if isinstance(subject, Sheet):
        return {field: subject.longhand(field, value) for field, value in changes.items()}
    return changes


def _changed(subject: BaseModel, field: str, old: Any, how: str, text: str) -> Any:
    """Returns a field's value after `text` is applied to `old` by `how`: `=`, `+=` or `-=`."""
    shape = subject.model_json_schema()["properties"][field]
    values = shape.get("additionalProperties", {})
    if isinstance(old, list):
        if how == "-=":
            gone = old.index(_among(text, old, field))
            return old[:gone] + old[gone + 1 :]
        return [*old, text] if how == "+=" else [t.strip() for t in text.split(";") if t.strip()]
    if "$ref" in values and how != "-=":
        # Named things with fields of their own are typed as a character file has them.
        kind = type(subject).model_fields[field].annotation
        given = Reader(text, CHARACTER).as_a(kind, field) if text.strip() else {}
        return (old if how == "+=" else {}) | given
    if isinstance(old, dict):
        return _merged(field, old, how, text, rated=values.get("type") != "string")
    if isinstance(old, bool):
        if how != "=" or (flag := yes_or_no(text.rstrip(","))) is None:
            raise wrong_value(field, "yes or no", text)
        return flag
    if isinstance(old, int):
        if (number := whole_number(text.rstrip(","))) is None:
            raise wrong_value(field, "a whole number", text)
        return {"=": number, "+=": old + number, "-=": old - number}[how]
    if how != "=":
        raise Malformed(f"'{field}' is not a list or a number. Write {field}=VALUE.")
    if "anyOf" in shape:
        return text or None
    return text.lower() if "enum" in shape or "$ref" in shape else text


def _among(text: str, names: list[str], field: str) -> str:
    """Returns the name that matches `text` in any letter case, or raises `Malformed`."""
    for name in names:
        if name.casefold() == text.casefold():
            return name
    raise Malformed(f"{text[:40]!r} is not among the {field}.{suggestion(text, names)}")


def _merged(field: str, old: dict[str, Any], how: str, text: str, rated: bool) -> dict[str, Any]:
    """Returns a dictionary field's value after a typed change.

    `text` is like `Nerve 2, Quick Hands 1` if `rated`, and otherwise like `p2 We shared a cell`.
    """
    if how == "-=":
        gone = _among(text, list(old), field)
        return {name: value for name, value in old.items() if name != gone}
    merged, spelled = dict(old) if how == "+=" else {}, {name.casefold(): name for name in old}
    given: set[str] = set()
    for part in filter(str.strip, re.split("[,;]" if rated else ";", text)):
        pattern = r"(.+?)[\s:=]+(\d{1,9})" if rated else r"(\w+)[\s:]+(.+)"
        if not (found := re.fullmatch(pattern, part.strip())):
            raise wrong_value(
                field, "like 'Nerve 2, Quick Hands 1'" if rated else "'SEAT words'", part
            )
        if (same := found[1].casefold()) in given:
            raise Malformed(f"{found[1][:40]!r} is given twice among the {field}. Keep one.")
        given.add(same)
        merged[spelled.get(same, found[1])] = int(found[2]) if rated else found[2]
    return merged
