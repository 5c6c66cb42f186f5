"""From the tree to a sheet. The sheet's own model says what each value should be."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from types import NoneType
from typing import Annotated, Any, Final, Literal, TypeAlias, get_args, get_origin

from pydantic import BaseModel, ValidationError

from sixgun.files.sheets.from_json import from_json, is_json
from sixgun.files.sheets.from_yaml import from_yaml
from sixgun.files.sheets.nodes import Items, Node, Pairs, Scalar
from sixgun.files.sheets.shorthand import main_field
from sixgun.files.sheets.text import fault, text_of
from sixgun.games import GAMES, game_called
from sixgun.kernel.errors import IllegalMove, Malformed, TooLarge
from sixgun.kernel.state import Sheet
from sixgun.kernel.words import clipped, listed

Path: TypeAlias = tuple[str | int, ...]

_YES: Final = ("true", "yes", "y", "on", "1")
_NO: Final = ("false", "no", "n", "off", "0")


def _sheet_type(game_id: str) -> type[Sheet]:
    sheets = game_called(game_id).view_type.model_fields["sheets"]
    found: type[Sheet] = get_args(sheets.annotation)[1]
    return found


def read_sheet(game_id: str, data: bytes) -> Sheet:
    """The sheet in a YAML or JSON file, or `Malformed` with the line and the cause."""
    model, text, reader = _sheet_type(game_id), text_of(data), _Reader()
    fields = reader.read(from_json(text) if is_json(text) else from_yaml(text), model, ())
    try:
        sheet = model.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        why = re.sub(r"^\w+ (?=should)| after validation", "", first["msg"])
        kind = TooLarge if first["type"] == "string_too_long" else Malformed
        raise reader.fault(first["loc"], f"{why}.", kind) from None
    for field in fields:
        try:
            sheet.vet(field)
        except IllegalMove as error:
            raise reader.fault((field,), f"breaks a rule. {error}") from None
    return sheet


class _Reader:
    def __init__(self) -> None:
        self._lines: dict[Path, int] = {}

    def fault(self, path: Path, cause: str, kind: type[Malformed] = Malformed) -> Malformed:
        while path not in self._lines:
            path = path[:-1]
        names = [part for part in path if isinstance(part, str)]
        subject = repr(clipped(names[-1], 40)) if names else "a sheet"
        if path and isinstance(path[-1], int):
            subject = f"item {path[-1] + 1} of {subject}"
        return fault(self._lines[path], f"{subject} {cause}", kind)

    def read(self, node: Node, wanted: Any, path: Path) -> Any:
        self._lines.setdefault(path, node.line)
        origin, parts = get_origin(wanted), get_args(wanted)
        if origin is Annotated:
            return self.read(node, parts[0], path)
        if NoneType in parts:
            null = isinstance(node, Scalar) and node.bare and node.text.lower() == "null"
            return None if null or _is_blank(node) else self.read(node, parts[0], path)
        if origin is list:
            main = main_field(parts[0])
            items = self._spelt_out(node, main, path) if main else self._items(node, path)
            return [self.read(item, parts[0], (*path, at)) for at, item in enumerate(items)]
        if origin is dict:
            # A table can hold both `Aim` and `aim`, so its files can.
            pairs = _once_each(self._pairs(node, path), str)
            return {key.text: self.read(each, parts[1], (*path, key.text)) for key, each in pairs}
        if isinstance(wanted, type) and issubclass(wanted, BaseModel):
            return self._model(node, wanted, path)
        if wanted is int:
            return self._number(node, path)
        if wanted is bool:
            return self._one_of(node, _YES + _NO, "yes or no", path) in _YES
        if origin is Literal:
            return self._one_of(node, parts, listed(parts, "or"), path)
        return self._text(node, path)

    def _model(self, node: Node, model: type[BaseModel], path: Path) -> dict[str, Any]:
        if not isinstance(node, Pairs):
            raise self.fault(path, "should be lines of 'key: value', such as 'name: Jo'.")
        fields, known = {}, model.model_fields
        named = [(Scalar(key.line, _field(key, model)), value) for key, value in node.pairs]
        for key, value in _once_each(named):
            here = (*path, key.text)
            self._lines[here] = key.line
            if not _is_blank(value):
                fields[key.text] = self.read(value, known[key.text].annotation, here)
        for name, field in known.items():
            if (field.is_required() or name == "name") and name not in fields:
                if (*path, name) in self._lines:
                    raise self.fault((*path, name), "needs a value.")
                raise self.fault(path, f"needs the key {name!r}.")
        return fields

    def _items(self, node: Node, path: Path) -> list[Node]:
        if isinstance(node, Items):
            return [item for item in node.items if not _is_blank(item)]
        if isinstance(node, Scalar) and not re.search(r"[,;\n]|^[-•]", node.text.strip()):
            return [node]
        raise self.fault(path, "should be a list: each item on its own line, after '- '.")

    def _pairs(self, node: Node, path: Path) -> list[tuple[Scalar, Node]]:
        """Takes `Liar: 3` with or without a dash before it."""
        pairs = []
        for part in node.items if isinstance(node, Items) else [node]:
            if not isinstance(part, Pairs):
                cause = "should be lines of 'name: value', with a space after the colon."
                raise fault(part.line, f"{path[-1]!r} {cause}")
            pairs += part.pairs
        return pairs

    def _spelt_out(self, node: Node, main: str, path: Path) -> list[Node]:
        """Turns `Liar: 3` and `Liar: {rating: 3}` into items like a view's."""
        if isinstance(node, Items) and all(
            isinstance(item, Pairs) and len(item.pairs) > 1 for item in node.items
        ):
            return node.items
        items: list[Node] = []
        for name, value in _once_each(self._pairs(node, path)):
            rest = value.pairs if isinstance(value, Pairs) else [(Scalar(name.line, main), value)]
            items.append(Pairs(name.line, [(Scalar(name.line, "name"), name), *rest]))
        return items

    def _number(self, node: Node, path: Path) -> int:
        typed = _plain(node)
        if not (found := re.fullmatch(r"([+-]?\d{1,9})(?:\.0{1,2})?", typed)):
            but = f", not {clipped(typed, 40)!r}" if typed else ""
            raise self.fault(path, f"should be a whole number{but}.")
        return int(found[1])

    def _one_of(self, node: Node, words: Iterable[str], wanted: str, path: Path) -> str:
        if (word := _plain(node).lower().rstrip(".")) not in words:
            raise self.fault(path, f"should be {wanted}.")
        return word

    def _text(self, node: Node, path: Path) -> str:
        said = node.sentence if isinstance(node, Pairs) else node
        if _is_blank(node):
            return ""
        if not isinstance(said, Scalar) or (said.literal and not said.cut):
            raise self.fault(path, "should be one piece of text. Put it in straight quotes.")
        if said.cut:
            cause = "has a ' #', which starts a comment. If it is text, put it all in quotes."
            raise self.fault(path, cause)
        return said.text


def _plain(node: Node) -> str:
    return unicodedata.normalize("NFKC", node.text).strip() if isinstance(node, Scalar) else ""


def _is_blank(node: Node) -> bool:
    if not isinstance(node, Scalar):
        return False
    return node.literal and not node.cut and node.text not in ("true", "false")


def _field(key: Scalar, model: type[BaseModel]) -> str:
    name = re.sub(r"[\s_-]+", "_", key.text.strip().lower())
    for field in model.model_fields:
        if field.replace("_", "") == name.replace("_", ""):
            return field
    others = [game.title for game in GAMES.values() if name in _sheet_type(game.id).model_fields]
    if others and issubclass(model, Sheet):
        hint = f"Is this a character for {others[0]}?"
    elif close := get_close_matches(name[:40], model.model_fields, 1):
        hint = f"Did you mean {close[0]!r}?"
    else:
        hint = f"The keys are {listed(model.model_fields)}."
    raise fault(key.line, f"there is no key {clipped(key.text, 40)!r}. {hint}")


def _once_each(
    pairs: Iterable[tuple[Scalar, Node]], fold: Callable[[str], str] = str.casefold
) -> Iterator[tuple[Scalar, Node]]:
    first: dict[str, int] = {}
    for key, value in pairs:
        if (same := fold(key.text.strip())) in first:
            twice = f"{clipped(key.text, 40)!r} is given twice, here and on line {first[same]}"
            raise fault(key.line, f"{twice}. Keep one.")
        first[same] = key.line
        yield key, value
