"""YAML, with the slips that people and their editors make in it."""

import json
import re
from typing import Final

import yaml

from sixgun.files.handwritten.nodes import Node, explain, tree_of, uncurled
from sixgun.files.handwritten.text import Sort, fault, line_at

_LINE_START: Final = re.compile(r"""(?m)^[ \xa0]*(?:-|[^\n:"']+:)?[ \xa0]+""")
_ITEM_OR_KEY: Final = re.compile(r" *- +|[^:]+: +")


def from_yaml(text: str, sort: Sort) -> Node:
    text = _spaced(text)
    # Each repair reads the file again, so a large file gets few of them.
    repairs_left = sort.largest // (len(text) + 1)
    while True:
        try:
            return tree_of(text, sort)
        except yaml.MarkedYAMLError as error:
            if not repairs_left or not (repaired := _colon_quoted(text, error)):
                raise explain(text, error) from None
            text, repairs_left = repaired, repairs_left - 1


def _spaced(text: str) -> str:
    """YAML takes only plain spaces, where editors put tabs and no-break spaces."""
    tabbed = re.search(r"(?m)^ *\t[ \t]*[^\s#]", text)
    indents = set(re.findall(r"(?m)^ [ \t]*(?=[^\s#])", text))
    if tabbed and (len(indents) > 1 or "\t" in "".join(indents)):
        cause = "this is indented with a tab, which could be any of the file's indents. Use spaces."
        raise fault(line_at(text, tabbed.start()), cause)
    step = next(iter(indents), "  ")[:8]
    text = re.sub(r"(?m)^\t+", lambda tabs: step * len(tabs[0]), text).replace("\t", " ")
    return _LINE_START.sub(lambda start: start[0].replace("\xa0", " "), text)


def _colon_quoted(text: str, error: yaml.MarkedYAMLError) -> str | None:
    """Quotes the value in `flaw: One rule: never run`, which can mean only one thing."""
    if not error.problem_mark or "mapping values" not in (error.problem or ""):
        return None
    at = error.problem_mark.index
    begins = text.rfind("\n", 0, at) + 1
    line = text[begins:].partition("\n")[0]
    start = _ITEM_OR_KEY.match(line)
    if not start or begins + start.end() > at:
        return None
    value = line[start.end() :].strip()
    if value[0] in "\"'" or " #" in value:
        return None
    quoted = json.dumps(uncurled(value), ensure_ascii=False)
    return text[:begins] + start[0] + quoted + text[begins + len(line) :]
