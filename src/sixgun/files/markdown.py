"""Renders players' Markdown safely: no HTML, no images, and only links to the web."""

import html
from collections.abc import Callable, Iterable, Iterator
from typing import Final

from sixgun.files.marks import Element, Mark, marks_of

_AROUND: Final = {"em": "*", "strong": "**", "s": "~~"}
_BLOCKS: Final = {"p", "ul", "ol", "li", "blockquote", "aside", "pre", "hr"} | {
    *("h3", "h4", "h5", "h6", "table", "thead", "tbody", "tr")
}


def as_html(text: str, *, is_a_card: bool = False) -> str:
    return "\n".join(map(_html, marks_of(text, is_a_card=is_a_card)))


def _html(mark: Mark) -> str:
    if isinstance(mark, str):
        return html.escape(mark)
    attributes = "".join(f' {name}="{html.escape(it)}"' for name, it in mark.attributes.items())
    if mark.tag in ("br", "hr"):
        return f"<{mark.tag}>"
    return f"<{mark.tag}{attributes}>{''.join(map(_html, mark.inside))}</{mark.tag}>"


def as_markdown(text: str, plain: Callable[[str], str], *, is_a_card: bool = False) -> str:
    """Returns the text as safe Markdown, with `plain` escaping each run of ordinary words.

    It is rebuilt from the tree, a line for each block, so that another renderer finds no more
    markup in it.
    """
    return "  \n".join(filter(None, _lines(marks_of(text, is_a_card=is_a_card), plain)))


def _lines(marks: Iterable[Mark], plain: Callable[[str], str]) -> Iterator[str]:
    line = ""
    for mark in marks:
        if isinstance(mark, Element) and mark.tag in _BLOCKS:
            yield from (line, *_block(mark, plain))
            line = ""
        else:
            line += _inline(mark, plain)
    yield line


def _block(block: Element, plain: Callable[[str], str]) -> Iterator[str]:
    children = [child for child in block.inside if isinstance(child, Element)]
    if block.tag == "pre":
        yield from map(plain, str(block.inside[0]).splitlines())
    elif block.tag == "tr":
        yield " · ".join(_inline(cell, plain) for cell in children)
    elif block.tag in ("h3", "h4", "h5", "h6") or block.attributes.get("class") == "title":
        yield _inline(Element("strong", block.inside), plain)
    elif block.tag == "ul" and not block.attributes:
        for item in children:
            first, *rest = [*filter(None, _lines(item.inside, plain))] or [""]
            yield from (first if item.attributes else f"• {first}", *rest)
    else:
        yield from _lines(block.inside, plain)


def _inline(mark: Mark, plain: Callable[[str], str]) -> str:
    if isinstance(mark, str):
        inner = plain(mark)
        before = " " if mark[:1].isspace() else ""
        after = " " if inner and mark[-1].isspace() else ""
        # A ! before a link would make an image of it.
        if inner.endswith("!") and not after:
            inner = f"{inner[:-1]}\\!"
        return before + inner + after
    if mark.tag == "br":
        return "  \n"
    inner = "".join(_inline(child, plain) for child in mark.inside)
    if mark.tag == "a":
        return f"[{inner}](<{mark.attributes['href']}>)"
    around = _AROUND.get(mark.tag, "") if inner else ""
    return f"{around}{inner}{around}"
