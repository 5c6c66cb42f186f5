"""JSON, with the slips that people make in it."""

import json
import re
from contextlib import suppress
from typing import Final

import yaml

from sixgun.files.handwritten.nodes import TOO_DEEP, Node, explain, tree_of
from sixgun.files.handwritten.text import Sort, fault
from sixgun.kernel.errors import Malformed

_COMMENT_LINE: Final = re.compile(r"(?m)^[ \t]*(?://|#|/\*.*\*/ *$).*")
_CURLY_QUOTE: Final = re.compile("[“”„]")
_STRING_OR_KEY: Final = re.compile(r'("(?:[^"\\]|\\.)*")(?:(\s*):)?')
_ODD_TO_YAML: Final = re.compile(r"[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def is_json(text: str) -> bool:
    return _COMMENT_LINE.sub("", text).lstrip().startswith("{")


def from_json(text: str, sort: Sort) -> Node:
    text = _COMMENT_LINE.sub("", text)
    if not (error := _error_in(text)):
        return _tree_of_valid(text, sort)
    if _CURLY_QUOTE.search(text):
        if not _error_in(straightened := _CURLY_QUOTE.sub('"', text)):
            return _tree_of_valid(straightened, sort)
    else:
        # YAML's braces allow a last comma, single quotes and bare keys.
        with suppress(yaml.MarkedYAMLError, Malformed):
            return tree_of(text.replace("\t", " "), sort, is_json=True)
    raise fault(error.lineno, f"this is not JSON: {_cause(text, error)}.")


def _error_in(text: str) -> json.JSONDecodeError | None:
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        return error
    except RecursionError:
        raise fault(1, TOO_DEEP) from None
    return None


def _tree_of_valid(text: str, sort: Sort) -> Node:
    # JSON is YAML, but for its tabs, its rarer characters and a key far from its colon.
    as_yaml = _STRING_OR_KEY.sub(_as_yaml, text).replace("\t", " ")
    try:
        return tree_of(as_yaml, sort, is_json=True)
    except yaml.MarkedYAMLError as error:
        raise explain(as_yaml, error) from None


def _as_yaml(found: re.Match[str]) -> str:
    string, gap_before_colon = found.groups()
    string = _ODD_TO_YAML.sub(lambda odd: f"\\u{ord(odd[0]):04x}", string)
    return string if gap_before_colon is None else f"{string}:{gap_before_colon}"


def _cause(text: str, error: json.JSONDecodeError) -> str:
    if _CURLY_QUOTE.search(text.split("\n")[error.lineno - 1]):
        return 'it has curly quotes where JSON needs straight ones (")'
    if text[error.pos :].startswith(("//", "/*")):
        return "a comment needs a line of its own"
    if not text[error.pos :].strip():
        return "it stops before its last }"
    return error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")
