"""Reads a hand-written file into a pydantic model, whose types say how to read each value.

A model's optional `short` names the field to fill when it is given as plain text. Its optional
`absent` maps keys that it does not have to a hint for whoever wrote one.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from types import NoneType, UnionType
from typing import Annotated, Any, Final, Literal, TypeAlias, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from sixgun.files.handwritten.advice import quote_it
from sixgun.files.handwritten.from_json import from_json, is_json
from sixgun.files.handwritten.from_yaml import from_yaml
from sixgun.files.handwritten.nodes import Items, Node, Pairs, Scalar
from sixgun.files.handwritten.shorthand import main_field
from sixgun.files.handwritten.text import FileLimits, fault
from sixgun.kernel.errors import Malformed, Misfit, TooLarge
from sixgun.kernel.wording.words import clipped, listed, nearest
from sixgun.story.spelling import closest

M = TypeVar("M", bound=BaseModel)
FieldPath: TypeAlias = tuple[str | int, ...]

_YES: Final = ("true", "yes", "y", "on", "1")
_NO: Final = ("false", "no", "n", "off", "0")


class Reader:
    """Reads one YAML or JSON file. Each refusal is `Malformed`, with the line and the cause."""

    def __init__(self, text: str, limits: FileLimits, absent: Mapping[str, str] = {}) -> None:
        """Parses the text. `absent` maps unknown top-level keys to the hints to give for them."""
        self._root = from_json(text, limits) if is_json(text) else from_yaml(text, limits)
        self._limits, self._absent = limits, absent
        self._lines: dict[FieldPath, int] = {(): self._root.line}

    def text_under(self, name: str) -> str:
        """Returns the text of a required top-level key. It needs no model."""
        keys = self._keyed(self._root, ())
        for key, value in keys:
            if _spelling(key.text) == name:
                self._lines[name,] = key.line
                if _is_blank(value):
                    raise self.fault((name,), "needs a value.")
                return self._text(value, (name,))
        for key, _ in keys:
            if closest(key.text, ["game", "name"]) == name:
                raise _no_such_key(key, f"Did you mean {name!r}?")
        raise self.fault((), f"needs the key {name!r}.")

    def as_a(self, wanted: Any, name: str) -> Any:
        """Reads the whole text as one field, `name`, of type `wanted`. No model validates it."""
        return self.read(self._root, wanted, (name,))

    def whole(self, model: type[M], check: Callable[[M], object] = bool) -> M:
        """Returns the file as a validated `model`. `check` may refuse it by raising `Misfit`."""
        fields = self.read(self._root, model, ())
        self.text_under("name")
        try:
            check(found := model.model_validate(fields))
        except Misfit as misfit:
            raise self.fault(misfit.path, misfit.cause) from None
        except ValidationError as error:
            first = error.errors()[0]
            if isinstance(why := first.get("ctx", {}).get("error"), Misfit):
                raise self.fault((*first["loc"], *why.path), why.cause) from None
            cause = re.sub(r"^\w+ (?=should)| after validation", "", first["msg"])
            cause = cause.replace("Value error, ", "will not do: ")
            kind = TooLarge if first["type"] == "string_too_long" else Malformed
            raise self.fault(first["loc"], f"{cause}.", kind) from None
        return found

    def fault(self, path: FieldPath, cause: str, kind: type[Malformed] = Malformed) -> Malformed:
        """Returns an error that gives the line and name of the field at `path`, then `cause`."""
        while path not in self._lines:
            path = path[:-1]
        names = [part for part in path if isinstance(part, str)]
        subject = repr(clipped(names[-1], 40)) if names else f"a {self._limits.noun}"
        if path and isinstance(path[-1], int):
            subject = f"item {path[-1] + 1} of {subject}"
        return fault(self._lines[path], f"{subject} {cause}", kind)

    def read(self, node: Node, wanted: Any, path: FieldPath) -> Any:
        """Converts a node to plain Python data in the shape of the type `wanted`."""
        self._lines.setdefault(path, node.line)
        origin, parts = get_origin(wanted), get_args(wanted)
        if origin is Annotated:
            return self.read(node, parts[0], path)
        if NoneType in parts:
            null = isinstance(node, Scalar) and node.bare and node.text.lower() == "null"
            return None if null or _is_blank(node) else self.read(node, parts[0], path)
        if origin in (Union, UnionType):
            # A number, or else a word.
            word = _plain(node).lower()
            return word if word.isalpha() else self._number(node, path)
        if origin is list:
            main = main_field(parts[0])
            items = self._spelt_out(node, main, path) if main else self._items(node, path)
            return [self.read(item, parts[0], (*path, at)) for at, item in enumerate(items)]
        if origin is dict:
            # A table can hold both `Aim` and `aim`, so its files can.
            pairs = list(_once_each(self._pairs(node, path), str))
            self._lines |= {(*path, key.text.strip()): key.line for key, _ in pairs}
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

    def _model(self, node: Node, model: type[BaseModel], path: FieldPath) -> dict[str, Any]:
        """Returns the fields that a node gives for `model`. Refuses unknown or missing keys."""
        fields, known = {}, model.model_fields
        if (short := getattr(model, "short", None)) and _is_a_sentence(node, known):
            self._lines[*path, short] = node.line
            return {short: self._text(node, path)}
        absent = {**getattr(model, "absent", {}), **({} if path else self._absent)}
        pairs = self._keyed(node, path, next(iter(known)))
        named = [(Scalar(key.line, _field(key, known, absent)), value) for key, value in pairs]
        for key, value in _once_each(named):
            here = (*path, key.text)
            self._lines[here] = key.line
            if not _is_blank(value):
                fields[key.text] = self.read(value, known[key.text].annotation, here)
        for name, field in known.items():
            if field.is_required() and name not in fields:
                if (*path, name) in self._lines:
                    raise self.fault((*path, name), "needs a value.")
                raise self.fault(path, f"needs the key {name!r}.")
        return fields

    def _keyed(
        self, node: Node, path: FieldPath, such_as: str = "name"
    ) -> list[tuple[Scalar, Node]]:
        """Returns a mapping's pairs, and refuses any other node."""
        if not isinstance(node, Pairs):
            raise self.fault(
                path, f"should be lines of 'key: value', with keys such as {such_as!r}."
            )
        return node.pairs

    def _items(self, node: Node, path: FieldPath) -> list[Node]:
        """Returns a list's items. A single item that has no dash counts as a list of one."""
        if isinstance(node, Items):
            return [item for item in node.items if not _is_blank(item)]
        if isinstance(node, Pairs) and any(_spelling(key.text) == "name" for key, _ in node.pairs):
            return [node]  # The only one, with no dash.
        if isinstance(node, Scalar) and not re.search(r"[,;\n]|^[-•]", node.text.strip()):
            return [node]
        raise self.fault(path, "should be a list: each item on its own line, after '- '.")

    def _pairs(self, node: Node, path: FieldPath) -> list[tuple[Scalar, Node]]:
        """Returns the pairs of a mapping or a list of them: `Liar: 3` or `- Liar: 3`."""
        pairs = []
        for part in node.items if isinstance(node, Items) else [node]:
            if not isinstance(part, Pairs):
                cause = "should be lines of 'name: value', with a space after the colon."
                raise fault(part.line, f"{path[-1]!r} {cause}")
            pairs += part.pairs
        return pairs

    def _spelt_out(self, node: Node, main: str, path: FieldPath) -> list[Node]:
        """Expands `Liar: 3` and `Liar: {rating: 3}` into items like `{name: Liar, rating: 3}`."""
        if isinstance(node, Items) and all(
            isinstance(item, Pairs) and len(item.pairs) > 1 for item in node.items
        ):
            return node.items
        items: list[Node] = []
        for name, value in _once_each(self._pairs(node, path)):
            rest = value.pairs if isinstance(value, Pairs) else [(Scalar(name.line, main), value)]
            items.append(Pairs(name.line, [(Scalar(name.line, "name"), name), *rest]))
        return items

    def _number(self, node: Node, path: FieldPath) -> int:
        typed = _plain(node)
        if not (found := re.fullmatch(r"([+-]?\d{1,9})(?:\.0{1,2})?", typed)):
            but = f", not {clipped(typed, 40)!r}" if typed else ""
            raise self.fault(path, f"should be a whole number{but}.")
        return int(found[1])

    def _one_of(self, node: Node, words: Iterable[str], wanted: str, path: FieldPath) -> str:
        if (word := _plain(node).lower().rstrip(".")) not in words:
            raise self.fault(path, f"should be {wanted}.")
        return word

    def _text(self, node: Node, path: FieldPath) -> str:
        said = node.sentence if isinstance(node, Pairs) else node
        if _is_blank(node):
            return ""
        if isinstance(said, Scalar) and said.cut:
            raise self.fault(path, f"has a ' #', which starts a comment. {quote_it(said.cut)}")
        if not isinstance(said, Scalar) or said.literal:
            typed = node.text if isinstance(node, Scalar) else node.typed
            raise self.fault(path, f"should be one piece of text. {quote_it(typed)}")
        return said.text


def _plain(node: Node) -> str:
    """Returns a scalar's text, normalised and stripped. Any other node gives an empty string."""
    return unicodedata.normalize("NFKC", node.text).strip() if isinstance(node, Scalar) else ""


def _is_blank(node: Node) -> bool:
    if not isinstance(node, Scalar):
        return False
    return node.literal and not node.cut and node.text not in ("true", "false")


def _is_a_sentence(node: Node, keys: Iterable[str]) -> bool:
    """Returns whether a node is text, even if YAML took it for a mapping.

    `Tell us: why?` and `Listen: who is it?` are sentences. `usess: 2` is a mistyped key.
    """
    if not isinstance(node, Pairs) or not node.sentence:
        return isinstance(node, Scalar)
    key, value = node.pairs[0]
    return " " in key.text or (
        " " in _plain(value) and key.text.istitle() and not closest(key.text, keys)
    )


def _spelling(key: str) -> str:
    """Returns a key in lower case, without spaces, underscores or hyphens."""
    return re.sub(r"[\s_-]+", "", key.lower())


def _field(key: Scalar, known: Collection[str], absent: Mapping[str, str]) -> str:
    """Returns the field that a key names, or refuses the key with a hint."""
    for field in known:
        if _spelling(field) == _spelling(key.text):
            return field
    name = re.sub(r"[\s_-]+", "_", key.text.strip().lower())
    raise _no_such_key(key, absent.get(name) or nearest(name, known, "keys"))


def _no_such_key(key: Scalar, hint: str) -> Malformed:
    return fault(key.line, f"there is no key {clipped(key.text, 40)!r}. {hint}")


def _once_each(
    pairs: Iterable[tuple[Scalar, Node]], fold: Callable[[str], str] = str.casefold
) -> Iterator[tuple[Scalar, Node]]:
    """Yields the pairs, and refuses a key that is the same as an earlier one after `fold`."""
    first: dict[str, int] = {}
    for key, value in pairs:
        if (same := fold(key.text.strip())) in first:
            twice = f"{clipped(key.text, 40)!r} is given twice, here and on line {first[same]}"
            raise fault(key.line, f"{twice}. Keep one.")
        first[same] = key.line
        yield key, value
