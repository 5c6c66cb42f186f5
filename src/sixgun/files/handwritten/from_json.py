"""Reads JSON, with the slips that people make in it."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Final, cast

import json5

from sixgun.files.handwritten.from_yaml import from_yaml
from sixgun.files.handwritten.nodes import Items, Node, Pairs, Scalar, check_limits, quoted
from sixgun.files.handwritten.text import FileLimits, fault, line_at
from sixgun.kernel.errors import Malformed, TooLarge

_COMMENT_LINE: Final = re.compile(r"(?m)^[ \t]*(?://|#).*")
_CURLY_QUOTE: Final = re.compile("[“”„]")
_TOKEN: Final = re.compile(
    r"(?P<gap>//[^\n]*|/\*.*?(?:\*/|\Z)|\n)"
    r"""|(?P<string>"(?:[^"\\\n]|\\.)*+")|'(?:[^'\\\n]|\\.)*+'|["'][^\n]*"""
    r"""|[][{}]|[^][{}\s\ufeff,:/"']+""",
    re.DOTALL,
)


def is_json(text: str) -> bool:
    """Returns whether the file opens with a brace. It may still turn out to be YAML."""
    return re.match(r"(?:\s|//.*|#.*|/\*(?s:.*?)\*/)*+\{", text) is not None


def from_json(text: str, limits: FileLimits) -> Node:
    """Parses a file that opens with a brace, trying straight quotes or YAML if it is not JSON5."""
    text = _COMMENT_LINE.sub("", text)
    try:
        return _tree(text, limits)
    except TooLarge:
        raise
    except Malformed as slip:
        if not re.match(r"""\s*\{\s*["'“”„]|\s*/""", text):
            return from_yaml(text, limits, in_braces=True)
        with suppress(Malformed):
            if (straightened := _CURLY_QUOTE.sub('"', text)) != text:
                return _tree(straightened, limits)
            return from_yaml(text, limits, in_braces=True)
        raise slip from None


def _tree(text: str, limits: FileLimits) -> Node:
    """Parses JSON5 into a tree with line numbers.

    json5 takes seconds over long strings and gives no line numbers. So it reads an outline in which
    every double-quoted string is empty, and the strings and lines are noted separately.
    """
    values: list[tuple[int, str | None]] = []
    line, depth = 1, 0

    def outlined(token: re.Match[str]) -> str:
        nonlocal line, depth
        line += token[0].count("\n")
        if token["gap"]:
            return "\n" * token[0].count("\n") or " "
        if token[0] in "]}":
            depth -= 1
            return token[0]
        check_limits(limits, line, depth, len(values))
        if token[0] in "[{":
            depth += 1
        try:
            values.append((line, token["string"] and json.loads(token[0], strict=False)))
        except json.JSONDecodeError:
            raise fault(line, "inside double quotes, write a backslash twice.") from None
        return '""' if token["string"] else token[0]

    outline = _TOKEN.sub(outlined, text)
    if len(outline) > limits.largest:
        raise limits.too_large()
    parsed, error, at = json5.parse(
        outline, object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str
    )
    if error:
        raise _explained(outline, at)
    return _node(parsed, iter(values))


def _node(value: Any, found: Iterator[tuple[int, str | None]]) -> Node:
    """Returns a parsed value's tree. `found` yields each key's and value's line and string."""
    line, string = next(found)
    if isinstance(value, tuple):
        pairs = [(cast(Scalar, _node(key, found)), _node(each, found)) for key, each in value]
        return Pairs(line, pairs)
    if isinstance(value, list):
        return Items(line, [_node(each, found) for each in value])
    if isinstance(value, str):
        return quoted(line, string or value)
    return Scalar(line, json.dumps(value), bare=True, literal=True)


def _explained(outline: str, at: int) -> Malformed:
    """Returns the refusal for a syntax error at this index, with its likely cause."""
    if not outline[at:].strip():
        at, cause = len(outline.rstrip()), "it stops before its last }"
    elif _CURLY_QUOTE.search(outline[at:].partition("\n")[0]):
        cause = 'it has curly quotes where JSON needs straight ones (")'
    elif not outline[:at].rpartition("\n")[2].strip():
        cause = "the line before it lacks a comma or a closing bracket, or it has one too many"
    else:
        cause = 'put text in "double quotes" with \\" for a quote inside, and commas between values'
    return fault(line_at(outline, at), f"this is not JSON: {cause}.")
