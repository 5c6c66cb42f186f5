"""Says what is wrong with a line of YAML, and gives the line as it should be written.

Only the place of PyYAML's error is used. The cause is worked out from what is typed there.
"""

import re
from typing import Final

import yaml

from sixgun.files.handwritten.text import fault, line_at
from sixgun.kernel.errors import Malformed

LINE: Final = re.compile(
    r"""^( *+(?:- +)*+)((?:"[^"]*" *|'[^']*' *|[^"'\[{#](?:(?!: | #).)*+): +|)(.*)"""
)
"""Splits a line into its indent with any dashes, its key with the colon, and its value."""
ANCHORS: Final = "&, * and ! start YAML's anchors, aliases and tags, which Sixgun does not read."
_TEXT_IN_BRACES: Final = re.compile(
    r"((?:\{|, *)[\w -]+: +)"  # Its key.
    r"((?:[^\[{ ]|[\[{][\w ]*[]}] \w).*?)"  # It is no list or mapping, though `[sic] he` is text.
    r"(?=[]} ]*+(?:, *\{?[\w-]+: |,?$))"  # It ends before the next key, or with the line.
)
_TEXT_IN_A_LIST: Final = re.compile(r"""([\[,] *)("[^"]*"|'[^']*'|[^, ][^,]*?)(?= *(?:,|\]$))""")
_COMMA_LEFT_OUT: Final = re.compile(r'[{,] *\w+: (?:\d+|yes|no|"[^"]*") +\w+: ')
_LONGEST_SHOWN: Final = 500


def explained(text: str, masked: str, error: yaml.MarkedYAMLError) -> Malformed:
    """Returns the refusal for an error that PyYAML found in `masked`, which stands for `text`."""
    at = min(_place(masked, error), len(text.rstrip()))
    # A quote left open swallows the lines up to the next quote, and the error is found there.
    if earlier := _error_in(masked[: masked.rfind("\n", 0, at) + 1]):
        opens = _place(masked, earlier)
        at = opens if masked.startswith(('"', "'"), opens) else at
    line = line_at(text, at)
    start, key, value = LINE.split(masked.split("\n")[line - 1])[1:4]
    if value.startswith(("[", "{")) and (
        brackets_left_open(value) or _COMMA_LEFT_OUT.search(value)
    ):
        cause = "a bracket opens here, and a comma or its closing bracket is missing."
        cause += " If not, put each piece of text in it in straight quotes."
    elif value.startswith(("&", "*", "!")):
        cause = f"{ANCHORS} {mended(text, line)}"
    elif value.startswith(('"', "'")) and value.count(value[0]) == 1:
        cause = f"a quote opens here and is never closed. {mended(text, line)}"
    elif _error_in(start + key + value):
        cause = f"a quote or other sign here means something to YAML. {mended(text, line)}"
    elif key or "-" in start or value.endswith(":"):
        cause = "this is not indented like its neighbours, or the line above lacks its ': '."
    else:
        cause = "expected 'key: value' or '- item', with a space after the colon or dash."
    return fault(line, cause)


def brackets_left_open(line: str) -> int:
    """Returns how many more brackets and braces a line opens than it closes."""
    return sum(map(line.count, "[{")) - sum(map(line.count, "]}"))


def quote_it(typed: str) -> str:
    """Returns advice that shows this text in quotes."""
    return _like_this(_quoted(typed) if typed else "")


def mended(text: str, number: int) -> str:
    """Returns advice that shows this line of the file with its text in quotes."""
    line, following = [*text.split("\n"), ""][number - 1 : number + 1]
    start, key, value = LINE.split(line.rstrip()[: 2 * _LONGEST_SHOWN])[1:4]
    has_more_keys = len(following) - len(following.lstrip(" ")) >= len(start)
    if "-" in start and not has_more_keys and not re.fullmatch(r"[a-z_]+: +", key):
        key, value = "", key + value  # The colon of `- He said: no` is part of the text.
    for brackets, texts in (("{}", _TEXT_IN_BRACES), ("[]", _TEXT_IN_A_LIST)):
        if value[:1] + value[-1:] == brackets and re.search("[:,]", value):
            inside = texts.sub(lambda it: it[1] + _quoted(it[2], only_if_needed=True), value)
            if inside != value and not _error_in(inside):
                return _like_this(start.lstrip() + key + inside)
    return _like_this(start.lstrip() + key + _quoted(value))


def _like_this(example: str) -> str:
    if 0 < len(example) <= _LONGEST_SHOWN and example.isprintable():
        return f"Put the text in straight quotes, like this: {example}"
    return "Put the text in straight single quotes, and write any ' inside it twice."


def _quoted(typed: str, only_if_needed: bool = False) -> str:
    """Returns the text as a quoted YAML string, without any quotes that were typed around it."""
    if only_if_needed and re.fullmatch(r"""[\w .-]+|"[^"\\]*"|'[^']*'""", typed):
        return typed
    # The outer quotes of `"Howdy," he says, "stranger"` are text. Those of `'I can't'` are not.
    wrapped = re.fullmatch(r"""(["'])((?:(?!\1).)*+(?:\1\w.*)?)\1|"([^"]*)""", typed)
    text = (wrapped[2] or wrapped[3] or "") if wrapped else typed
    return "'" + text.replace("'", "''") + "'" if re.search(r'["\\]', text) else f'"{text}"'


def _place(text: str, error: yaml.MarkedYAMLError) -> int:
    """Returns the index where an unfinished quote or bracket began, or where PyYAML stopped."""
    began, stopped = error.context_mark, error.problem_mark
    if began and (
        isinstance(error, yaml.scanner.ScannerError) or text.startswith(("[", "{"), began.index)
    ):
        return began.index
    return stopped.index if stopped else 0


def _error_in(text: str) -> yaml.MarkedYAMLError | None:
    """Returns the first syntax error in some YAML, if it has one."""
    try:
        for _ in yaml.parse(text, yaml.BaseLoader):
            pass
    except yaml.MarkedYAMLError as error:
        return error
    return None
