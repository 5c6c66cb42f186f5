"""Renders players' Markdown safely: no HTML, no images, and only links to the web."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_RULES: Final = ["emphasis", "backticks", "escape", "link", "newline", "list", "blockquote"]
"""The markdown-it rules that are turned on. The browser uses the same ones."""


@cache
def _reader() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    reader = MarkdownIt("zero", {"breaks": True}).enable(_RULES)
    vars(reader)["validateLink"] = lambda url: url.lower().startswith(("http://", "https://"))
    return reader


def as_html(text: str) -> str:
    return str(_reader().render(text)).strip()


def as_markdown(text: str, plain: Callable[[str], str]) -> str:
    """Returns the text as safe Markdown, with `plain` escaping each run of ordinary words.

    It is rebuilt from the parsed tokens, so that another renderer finds no more markup in it.
    """
    lines, lead = [], ""
    for token in _reader().parse(text):
        if token.type == "list_item_open":
            lead = f"{token.info}. " if token.info else "• "
        elif token.type == "inline":
            gap = " " if lead else ""
            lines.append(plain(lead) + gap + "".join(_inline(token, plain)))
            lead = ""
    return "  \n".join(lines)


def _inline(parent: "Token", plain: Callable[[str], str]) -> Iterator[str]:
    address = ""
    for token in parent.children or ():
        if token.type == "link_open":
            address = str(token.attrs["href"])
            yield "["
        elif token.type == "link_close":
            yield f"](<{address}>)"
        elif token.tag in ("em", "strong"):
            yield "*" * len(token.markup)
        elif token.tag == "br":
            yield "  \n"
        else:
            words = token.content
            # A ! before a link would make an image of it.
            inner = plain(words).replace("!", "\\!") if words.endswith("!") else plain(words)
            before = " " if words.startswith(" ") else ""
            after = " " if inner and words.endswith(" ") else ""
            yield before + inner + after
