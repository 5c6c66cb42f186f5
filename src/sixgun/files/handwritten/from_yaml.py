"""Reads YAML, with the slips that people and their editors make in it."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import count, pairwise
from typing import Final

import yaml

from sixgun.files.handwritten.advice import ANCHORS, LINE, brackets_left_open, explained, mended
from sixgun.files.handwritten.nodes import Items, Node, Pairs, Scalar, check_limits, quoted
from sixgun.files.handwritten.text import FileLimits, fault, line_at
from sixgun.kernel.errors import Malformed

_LINE_START: Final = re.compile(r"""(?m)^[ \xa0]*(?:-|[^\n:"']+:)?[ \xa0]+""")
_HASH_IN_A_SENTENCE: Final = re.compile(r" +#(?:[^\s#]| +\d).*")
_CURLY: Final = re.compile("[“„]([^“”]*)[”“]|\u2018([^\u2018]*)\u2019")
# Unicode sets these two code points aside for a program's own use.
_COLON, _QUESTION_MARK = "\ufdd0", "\ufdd1"


def from_yaml(text: str, limits: FileLimits, *, in_braces: bool = False) -> Node:
    """Parses one YAML document into a tree, or raises `Malformed` with the line and the cause.

    With `in_braces`, the file is like JSON: it has `true`, `false` and `null`, and any indents.
    """
    text = text.replace("\t", " ") if in_braces else _spaced(text)
    masked = "\n".join(_masked_lines(text))
    try:
        documents = _Tree(text, masked, limits, in_braces).documents()
    except yaml.MarkedYAMLError as error:
        raise explained(text, masked, error) from None
    except yaml.reader.ReaderError as error:
        cause = f"there is a control character (U+{error.character:04X}). Take it out."
        raise fault(line_at(text, error.position), cause) from None
    except Malformed:
        raise
    except (OverflowError, ValueError):
        # PyYAML hands the number in a \U escape straight to `chr`.
        raise fault(line_at(text, text.find("\\U")), "an escape here names no character.") from None
    filled = [each for each in documents if not (isinstance(each, Scalar) and each.literal)]
    if not filled:
        raise Malformed("That file is empty.")
    if len(filled) > 1:
        raise fault(filled[1].line, f"a second {limits.noun} starts here. Give each its own file.")
    return filled[0]


def _spaced(text: str) -> str:
    """Replaces the tabs and no-break spaces that editors insert with the spaces that YAML needs."""
    tabbed = re.search(r"(?m)^ *\t[ \t]*[^\s#]", text)
    indents = set(re.findall(r"(?m)^ [ \t]*(?=[^\s#])", text))
    if tabbed and (len(indents) > 1 or "\t" in "".join(indents)):
        cause = "this is indented with a tab, which could be any of the file's indents. Use spaces."
        raise fault(line_at(text, tabbed.start()), cause)
    step = next(iter(indents), "  ")[:8]
    text = re.sub(r"(?m)^\t+", lambda tabs: step * len(tabs[0]), text).replace("\t", " ")
    return _LINE_START.sub(lambda start: start[0].replace("\xa0", " "), text)


def _masked_lines(text: str) -> Iterator[str]:
    """Yields each line, with placeholders for the `:` and `?` that are text and not syntax.

    PyYAML would otherwise misread `flaw: One rule: never run` and `{text: Who is he?}`.
    """
    open_brackets = 0
    for line in re.sub(r"(?<=[^\s\[{,\\])\?", _QUESTION_MARK, text).split("\n"):
        start, key, value = LINE.split(line)[1:4]
        if open_brackets > 0 or value.startswith(("[", "{")):
            open_brackets += brackets_left_open(line)
        elif key and not value.startswith(('"', "'")):
            value = value.replace(":", _COLON)
        yield start + key + value


def _uncurled(text: str) -> str:
    """Removes the curly quotes around a value, which a word processor makes of straight ones."""
    found = _CURLY.fullmatch(text)
    return (found[1] or found[2] or "") if found else text


class _Tree:
    """Builds nodes from PyYAML's events for `masked`, which is `text` with placeholders."""

    def __init__(self, text: str, masked: str, limits: FileLimits, in_braces: bool) -> None:
        self._text, self._masked, self._limits, self._values = text, masked, limits, count()
        self._literals = ("", "~", "true", "false", "null") if in_braces else ("", "~")
        self._breaks = [found.start() for found in re.finditer("\n", text)]
        self._events: Iterator[yaml.Event] = yaml.parse(masked, yaml.BaseLoader)

    def documents(self) -> list[Node]:
        starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
        return [self._node(next(self._events), 0) for _ in starts]

    def _node(self, event: yaml.Event, depth: int) -> Node:
        start, end = _span(event)
        line = bisect_left(self._breaks, start) + 1
        check_limits(self._limits, line, depth, next(self._values))
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            raise fault(line, f"{ANCHORS} {mended(self._text, line)}")
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(event, line, start, end)
        children = []
        while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(child, depth + 1))
            end = _span(child)[1]
        in_brackets = self._text[start : _span(child)[1]] if self._text[start] in "[{" else ""
        if isinstance(event, yaml.SequenceStartEvent):
            return Items(line, children, in_brackets)
        keys = [key for key in children[::2] if isinstance(key, Scalar)]
        if len(keys) * 2 != len(children):
            raise fault(line, f"a name here starts with a bracket. {mended(self._text, line)}")
        pairs = list(zip(keys, children[1::2], strict=True))
        for (_, before), (key, value) in pairwise(pairs if in_brackets else []):
            # YAML takes the `who` of `{text: Well, who}` for a key with no value.
            if (
                _unquoted_text(before)
                and _unquoted_text(value) == ""
                and f"{key.text}:" not in in_brackets
            ):
                raise fault(
                    key.line, f"a comma ends text in braces. {mended(self._text, key.line)}"
                )
        typed, last = self._text[start:end], children[-1] if len(pairs) == 1 else None
        if isinstance(last, Scalar) and "\n" not in typed and typed[0] not in "{\"'":
            sentence = Scalar(line, _uncurled(typed.strip()), cut=self._cut(start, end))
            return Pairs(line, pairs, sentence)
        return Pairs(line, pairs, typed=in_brackets)

    def _scalar(self, event: yaml.ScalarEvent, line: int, start: int, end: int) -> Scalar:
        value, typed = event.value, self._text[start:end]
        if typed != self._masked[start:end]:
            value = value.replace(_COLON, ":").replace(_QUESTION_MARK, "?")
        if event.style:
            return quoted(line, value)
        if stray := re.search(r"\n *[-•\u2013]", typed):
            cause = "start each item with '- ', a dash and a space, indented like the others."
            raise fault(line_at(self._text, start + stray.end()), cause)
        text, literal = _uncurled(value), value in self._literals
        return Scalar(line, text, bare=text == value, literal=literal, cut=self._cut(start, end))

    def _cut(self, start: int, end: int) -> str:
        """Returns a value with the comment after it, if that looks like part of it, or else ''."""
        rest = _HASH_IN_A_SENTENCE.match(self._text, end)
        return self._text[start : rest.end()].strip() if rest else ""


def _unquoted_text(node: Node) -> str | None:
    """Returns the text of a value that has no quotes, or `None` for any other node."""
    return node.text if isinstance(node, Scalar) and node.bare else None


def _span(event: yaml.Event) -> tuple[int, int]:
    assert event.start_mark
    assert event.end_mark
    return event.start_mark.index, event.end_mark.index
