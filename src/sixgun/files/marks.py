"""Parses Markdown into a tree, as the browser does. Shared cases hold the two to one reading.

Talk has emphasis, lists, quotations and links to the web. A card also has headings, tables,
callouts and fenced blocks. Neither has HTML, and neither changes what somebody typed.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, Final, TypeAlias

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

_IN_TALK: Final = ["emphasis", "backticks", "escape", "link", "newline", "list", "blockquote"]
_ON_A_CARD: Final = ["heading", "fence", "hr", "strikethrough"]
_TIMES: Final = re.compile(r"(?<=[A-Za-z0-9)])\*(?=[A-Za-z0-9(])|(?<=[0-9])\*\*(?=[0-9])")
_CALLOUT: Final = re.compile(r"\[!([^\]|]*)(?:\|[^\]]*)?\][-+]? *")
_TASK: Final = re.compile(r"\[(.)\] ")
_IN_CARD_TEXT: Final = re.compile(r"(<br>)|==([^=\s](?:[^=]*[^=\s])?)==")
_LABEL: Final = re.compile(r"\*\*|\[!|[^\s:]+(?: [^\s:]+)?:(?:\s|$)")
_SENTENCE_END: Final = re.compile(r"[.!?:\]][\"'*_)\u201d\u2019]*$")
_WRAPPED_WIDTHS: Final = range(50, 131)
_SLACK: Final = 12
"""How far short of the longest line a wrapped one may stop, with the next word added."""
_DEEPEST: Final = 32
"""How deep a tree may be. The parser bounds lists and quotations, but not emphasis."""
_MOST_CELLS: Final = 30_000
"""Past this, a card's tables stay as they were typed. The parser bounds only each table alone."""


@dataclass
class Element:
    """An HTML tag with its children."""

    tag: str
    inside: list["Mark"] = field(default_factory=list)
    attributes: dict[str, str] = field(default_factory=dict)


Mark: TypeAlias = str | Element


def marks_of(text: str, *, is_a_card: bool = False) -> list[Mark]:
    """Parses Markdown, and returns its top-level nodes."""
    reader = _reader(is_a_card, is_a_card and _most_cells(text) <= _MOST_CELLS)
    return _tree(reader.parse(text), is_a_card, [])


def _most_cells(text: str) -> int:
    """Returns about the most cells that a text's tables can have, once short rows are filled."""
    blocks = (re.split(r"[\r\n]", block) for block in text.split("\n\n"))
    return sum(len(lines) * max(line.count("|") for line in lines) for lines in blocks)


@cache
def _reader(is_a_card: bool, has_tables: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    reader = MarkdownIt("zero").enable(_IN_TALK + _ON_A_CARD if is_a_card else _IN_TALK)
    if has_tables:
        reader.enable("table")
    reader.inline.ruler.before("emphasis", "times", _times)
    vars(reader)["validateLink"] = lambda url: url.lower().startswith(("http://", "https://"))
    return reader


def _times(state: "StateInline", silent: bool) -> bool:
    """Reads the star in `2d6*10` as itself."""
    if found := _TIMES.match(state.src, state.pos):
        state.pending += "" if silent else found[0]
        state.pos = found.end()
    return bool(found)


def _tree(tokens: Iterable["Token"], is_a_card: bool, wraps: list[bool]) -> list[Mark]:
    """Returns the nodes for these tokens. `wraps` says which of their line breaks are spaces."""
    open_, too_deep = [Element("")], 0
    for token in (token for token in tokens if not token.hidden):
        here = open_[-1].inside
        if token.nesting and (too_deep or (token.nesting > 0 and len(open_) > _DEEPEST)):
            too_deep += token.nesting
            _add(here, token.markup)
        elif token.nesting > 0:
            here.append(element := _element(token))
            open_.append(element)
        elif token.nesting < 0:
            _finish(open_.pop(), token.markup, is_a_card)
        elif token.children is not None:
            here += _tree(token.children, is_a_card, _wraps(token.content) if is_a_card else [])
        elif token.tag == "br":
            is_a_space = wraps.pop(0) and token.type == "softbreak" if wraps else False
            _add(here, " " if is_a_space else Element("br"))
        elif token.type == "fence":
            kind = {"class": "properties"} if token.info == "properties" else {}
            here.append(Element("pre", [token.content.removesuffix("\n")], kind))
        elif token.tag:
            here.append(Element(token.tag, [token.content] if token.content else []))
        else:
            for mark in _card_text(token.content) if is_a_card else [token.content]:
                _add(here, mark)
    return open_[0].inside


def _add(marks: list[Mark], mark: Mark) -> None:
    if isinstance(mark, str) and marks and isinstance(marks[-1], str):
        marks[-1] += mark
    elif mark:
        marks.append(mark)


def _card_text(text: str) -> Iterable[Mark]:
    done = 0
    for found in _IN_CARD_TEXT.finditer(text):
        yield text[done : found.start()]
        yield Element("br") if found[1] else Element("mark", [found[2]])
        done = found.end()
    yield text[done:]


def _wraps(paragraph: str) -> list[bool]:
    """Returns, for each line break in a paragraph, whether an editor made it by wrapping."""
    lines = [line.strip() for line in paragraph.split("\n")]
    width = max(map(len, lines))
    full = [
        width in _WRAPPED_WIDTHS
        and len(line) + len(after.partition(" ")[0]) + _SLACK >= width
        and not _LABEL.match(after)
        and not line.startswith("[!")
        for line, after in pairwise(lines)
    ]
    # A line that ends with its sentence may have been meant to, unless others plainly were not.
    is_wrapped = any(
        it and not _SENTENCE_END.search(line) for it, line in zip(full, lines, strict=False)
    )
    return [it and is_wrapped for it in full]


def _element(token: "Token") -> Element:
    if token.type == "heading_open":
        # A card's headings come below those of the page that it is on.
        return Element(f"h{min(max(int(token.tag[1]) + 1, 3), 6)}")
    if token.type == "list_item_open" and token.info:
        return Element("li", [f"{token.info}{token.markup} "], {"value": token.info})
    if token.type == "list_item_open" and token.markup == "+":
        return Element("li", ["+ "])
    href = token.attrGet("href")
    return Element(token.tag, [], {"href": str(href)} if href else {})


def _finish(element: Element, markup: str, is_a_card: bool) -> None:
    """Makes a list's markers what was typed, and a quotation a callout if it is one."""
    if element.tag in ("ol", "ul"):
        items = [item for item in element.inside if isinstance(item, Element)]
        words = items[0].inside[0] if len(items) == 1 and items[0].inside else ""
        if markup == "-" and isinstance(words, str) and re.match(r"[0-9]", words):
            items[0].inside.insert(0, "- ")
        elif element.tag == "ul" and markup != "+":
            for item in items if is_a_card else ():
                _mark_a_task(item)
            return
        element.attributes["class"] = "typed"
        for item in items:
            marker = Element("span", [item.inside.pop(0)], {"class": "marker"})
            _first_words(item)[0].insert(0, marker)
    elif element.tag == "blockquote" and is_a_card:
        _make_a_callout(element)


def _first_words(element: Element) -> tuple[list[Mark], str]:
    """Returns the children of an element's first paragraph, and any text that they start with."""
    first = element.inside[0] if element.inside else ""
    marks = first.inside if isinstance(first, Element) and first.tag == "p" else element.inside
    return marks, marks[0] if marks and isinstance(marks[0], str) else ""


def _mark_a_task(item: Element) -> None:
    marks, words = _first_words(item)
    if task := _TASK.match(words):
        marks[0] = ("\u2610 " if task[1] == " " else "\u2611 ") + words[task.end() :]
        item.attributes["class"] = "task"


def _make_a_callout(quotation: Element) -> None:
    marks, words = _first_words(quotation)
    if (callout := _CALLOUT.match(words)) is None:
        return
    end = next((at for at, mark in enumerate(marks) if mark == Element("br")), len(marks))
    title = [mark for mark in (words[callout.end() :], *marks[1:end]) if mark]
    del marks[: end + 1]
    heading = Element("p", title or [callout[1].capitalize()], {"class": "title"})
    quotation.tag = "aside"
    quotation.inside = [heading, *quotation.inside[0 if marks else 1 :]]
