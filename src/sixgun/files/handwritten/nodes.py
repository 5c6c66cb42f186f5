"""From text to a tree that keeps each line number, and every value as the text that was typed.

Only the model knows what should be a number, so YAML never gets to make `No` false or `1:30` 90.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Final, TypeAlias

import yaml

from sixgun.files.handwritten.text import Sort, fault, line_at
from sixgun.kernel.errors import Malformed, TooLarge

TOO_DEEP: Final = "this is nested too deeply."
_DEEPEST: Final = 9
_QUOTE_IT: Final = 'Put the text in straight quotes: "like this".'
_HASH_IN_A_SENTENCE: Final = re.compile(r" +#(?:[^\s#]| +\d)")
_CURLY: Final = re.compile("[“„]([^“”]*)[”“]|\u2018([^\u2018]*)\u2019")


@dataclass(frozen=True)
class Scalar:
    line: int
    text: str
    bare: bool = False
    """It had no quotes."""
    literal: bool = False
    """It is one of JSON's `true`, `false` and `null`, or an empty value in YAML."""
    cut: bool = False
    """What follows it is a comment to YAML, but reads like the rest of a sentence."""


@dataclass(frozen=True)
class Items:
    line: int
    items: list["Node"]


@dataclass(frozen=True)
class Pairs:
    line: int
    pairs: list[tuple[Scalar, "Node"]]
    sentence: Scalar | None = None
    """What it says if it is really one line of text with a colon in it."""


Node: TypeAlias = Scalar | Items | Pairs


def tree_of(text: str, sort: Sort, *, is_json: bool = False) -> Node:
    """Raises `MarkedYAMLError` for what a caller might repair, and `Malformed` for the rest."""
    return _Tree(text, sort, is_json).root()


def explain(text: str, error: yaml.MarkedYAMLError) -> Malformed:
    problem, context = error.problem or "", error.context or ""
    unclosed = any(word in context for word in ("quoted scalar", "simple key", "flow"))
    mark = error.context_mark if unclosed and error.context_mark else error.problem_mark
    at = min(mark.index if mark else 0, len(text.rstrip()))
    before = text[text.rfind("\n", 0, at) + 1 : at]
    if "escape" in problem:
        cause = "inside double quotes, write a backslash twice."
    elif "quoted scalar" in context:
        cause = "a quote opens here and is never closed."
    elif "flow" in context:
        cause = "a bracket opens here, and a comma or its closing bracket is missing."
    elif "simple key" in context:
        cause = "expected 'key: value' or '- item', with a space after the colon or dash."
    elif not before.strip() or ("mapping values" in problem and ": " not in before):
        cause = "this is not indented like its neighbours, or the line above lacks its ': '."
    else:
        cause = f"a quote, colon or other sign here means something to YAML. {_QUOTE_IT}"
    return fault(line_at(text, at), cause)


def uncurled(text: str) -> str:
    """A word processor curls the quotes that somebody typed around a value."""
    found = _CURLY.fullmatch(text)
    return (found[1] or found[2] or "") if found else text


class _Tree:
    def __init__(self, text: str, sort: Sort, is_json: bool) -> None:
        self._text, self._sort, self._is_json, self._values = text, sort, is_json, count()
        self._breaks = [found.start() for found in re.finditer("\n", text)]
        self._events: Iterator[yaml.Event] = yaml.parse(text, yaml.BaseLoader)

    def root(self) -> Node:
        try:
            documents = [
                self._node(next(self._events), 0)
                for event in self._events
                if isinstance(event, yaml.DocumentStartEvent)
            ]
        except yaml.reader.ReaderError as error:
            control = f"there is a control character (U+{error.character:04X})"
            cause = f"{control}. Save the file as plain text, in UTF-8."
            raise fault(line_at(self._text, error.position), cause) from None
        except Malformed:
            raise
        except (OverflowError, ValueError):
            # PyYAML hands the number in a \U escape straight to `chr`.
            line = line_at(self._text, self._text.find("\\U"))
            raise fault(line, "an escape here names no character.") from None
        filled = [each for each in documents if not (isinstance(each, Scalar) and each.literal)]
        if not filled:
            raise Malformed("That file is empty.")
        if len(filled) > 1:
            raise fault(
                filled[1].line, f"a second {self._sort.noun} starts here. Give each its own file."
            )
        return filled[0]

    def _node(self, event: yaml.Event, depth: int) -> Node:
        start, end = _span(event)
        line = bisect_left(self._breaks, start) + 1
        if depth > _DEEPEST:
            raise fault(line, TOO_DEEP)
        if next(self._values) > self._sort.most_values:
            raise fault(line, f"that is more values than a {self._sort.noun} can hold.", TooLarge)
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            cause = "&, * and ! start YAML's anchors, aliases and tags, which Sixgun does not read."
            raise fault(line, f"{cause} {_QUOTE_IT}")
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(event, line)
        children = []
        while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(child, depth + 1))
            end = _span(child)[1]
        if isinstance(event, yaml.SequenceStartEvent):
            return Items(line, children)
        keys = [key for key in children[::2] if isinstance(key, Scalar)]
        if len(keys) * 2 != len(children):
            raise fault(line, f"a name here starts with a bracket. {_QUOTE_IT}")
        pairs = list(zip(keys, children[1::2], strict=True))
        return Pairs(line, pairs, _sentence(line, self._text[start:end], pairs))

    def _scalar(self, event: yaml.ScalarEvent, line: int) -> Scalar:
        start, end = _span(event)
        if event.style:
            try:
                # JSON writes an emoji as two halves.
                text = event.value.encode("utf-16", "surrogatepass").decode("utf-16")
            except UnicodeDecodeError:
                raise fault(line, "an escape here is only half of a character.") from None
            if "\0" in text:
                raise fault(line, "text cannot hold a NUL character.")
            return Scalar(line, text)
        if stray := re.search(r"\n *[-•\u2013]", self._text[start:end]):
            cause = "start each item with '- ', a dash and a space, indented like the others."
            raise fault(line_at(self._text, start + stray.end()), cause)
        if self._is_json and event.value.startswith(("//", "/*")):
            raise fault(line, "JSON has no comments.")
        literals = ("true", "false", "null") if self._is_json else ("", "~")
        cut = _HASH_IN_A_SENTENCE.match(self._text, end) is not None
        text = uncurled(event.value)
        return Scalar(
            line, text, bare=text == event.value, literal=event.value in literals, cut=cut
        )


def _sentence(line: int, typed: str, pairs: list[tuple[Scalar, Node]]) -> Scalar | None:
    if len(pairs) != 1 or "\n" in typed or typed[0] in "{\"'":
        return None
    _, last = pairs[0]
    return Scalar(line, uncurled(typed.strip()), cut=last.cut) if isinstance(last, Scalar) else None


def _span(event: yaml.Event) -> tuple[int, int]:
    assert event.start_mark
    assert event.end_mark
    return event.start_mark.index, event.end_mark.index
