"""Writes a keepsake's passages and pictures as HTML or Markdown, with players' text made safe."""

import html
import re
from collections.abc import Iterable, Iterator
from functools import partial
from importlib.resources import files
from typing import Final, Literal, NamedTuple, TypeAlias

from sixgun.files.markdown import as_html, as_markdown
from sixgun.files.pictures import InBase64
from sixgun.files.text import CONTROLS

_MARKUP: Final = re.compile(r"[\\`*_{}\[\]#|~$@]|^[-+=:]|:(?=//)|(?<=www)\.")
_LIST_NUMBER: Final = re.compile(r"^(\d+)([.)])")
_HEADING_LEVELS: Final = {"title": 1, "chapter": 2, "appendix": 2, "scene": 3}

Style: TypeAlias = Literal[
    "title", "chapter", "appendix", "scene", "date", "credit",
    "setting", "prose", "card", "moment", "high-point", "stone", "aside"
]  # fmt: skip


class Passage(NamedTuple):
    """A heading or paragraph of the book, before it is written in either format."""

    style: Style
    text: str
    lead: str = ""
    """The words before the text, such as a speaker's name."""
    struck: bool = False
    is_markdown: bool = False
    is_a_card: bool = False
    """Whether its Markdown is a card's, which has headings and tables."""
    is_ours: bool = False
    """Whether the lead is a sentence of the table's, and so is not set in bold."""


class Label(NamedTuple):
    """A name on a map. `x` and `y` are fractions of the picture's size."""

    x: float
    y: float
    name: str


class Illustration(NamedTuple):
    picture: str
    alt: str
    size: Literal["portrait", "picture", "backdrop"]
    labels: tuple[Label, ...] = ()


Part: TypeAlias = Passage | Illustration


class Pages:
    """Writes a book's parts in one format, as they come. Finish with `end`."""

    def __init__(self, format: Literal["md", "html"]) -> None:
        self._in_html = format == "html"
        self._shown: set[str] = set()
        self._last_style: str | None = None
        self._has_an_appendix = False

    def write(self, parts: Iterable[Part]) -> Iterator[str | InBase64]:
        for part in parts:
            if isinstance(part, Passage):
                yield self._written(part)
            elif part.picture not in self._shown:
                # Only the first time, so that the file is no larger than the table's pictures.
                self._shown.add(part.picture)
                yield from self._illustrated(part)

    def end(self) -> str:
        if not self._in_html:
            return "\n"
        appendix = "</details>\n" if self._has_an_appendix else ""
        return f"{self._new_paragraph('end')}{appendix}</main>\n</html>\n"

    def _written(self, passage: Passage) -> str:
        """Returns a passage's text. Asides run together, so that card play takes little room."""
        self._has_an_appendix |= passage.style == "appendix"
        if passage.style == self._last_style == "aside":
            text = " " + (_html_words(passage) if self._in_html else _markdown_words(passage))
        else:
            text = self._new_paragraph(passage.style)
            text += _html(passage) if self._in_html else _markdown(passage)
        return CONTROLS.sub("", text) if self._in_html else text

    def _illustrated(self, shown: Illustration) -> Iterator[str | InBase64]:
        if self._in_html:
            labels = "".join(
                f'<span style="left: {it.x:.1%}; top: {it.y:.1%}">{html.escape(it.name)}</span>'
                for it in shown.labels
            )
            before = f'<figure class="{shown.size}"><img src="'
            after = CONTROLS.sub("", f'" alt="{html.escape(shown.alt)}">{labels}</figure>')
        else:
            before, after = f"![{_plain(shown.alt, ' ')}](", ")"
        yield f"{self._new_paragraph('picture')}{before}data:image/webp;base64,"
        yield InBase64(shown.picture)
        yield after

    def _new_paragraph(self, style: str) -> str:
        """Returns what comes between the last paragraph and one of this style."""
        last, self._last_style = self._last_style, style
        if last is None:
            return ""
        if self._in_html:
            return "</p>\n" if last == "aside" else "\n"
        return "\n\n"


def _top_of_page(title: str) -> str:
    style = (files(__package__) / "book.css").read_text("utf-8")
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width">\n'
        '<meta http-equiv="Content-Security-Policy" '
        """content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">\n"""
        f"<title>{html.escape(title)}</title>\n<style>\n{style}</style>\n<main>\n"
    )


def _html(passage: Passage) -> str:
    """Returns a paragraph. An aside's is left open, since more may be added to it."""
    style = passage.style
    if passage.is_markdown:
        return f'<div class="{style}" dir="auto">{_html_blocks(passage)}</div>'
    text = _html_words(passage)
    if style == "appendix":
        return f"<details><summary>{text}</summary>"
    if level := _HEADING_LEVELS.get(style):
        top = _top_of_page(passage.text) if style == "title" else ""
        return f"{top}<h{level}>{text}</h{level}>"
    return (
        f'<p class="aside">{text}' if style == "aside" else f'<p class="{style} plain">{text}</p>'
    )


def _html_blocks(passage: Passage) -> str:
    """Returns a person's Markdown, with the lead in its first paragraph or else above it."""
    lead, text = _html_lead(passage), as_html(passage.text, is_a_card=passage.is_a_card)
    if lead and text.startswith("<p>"):
        first, _, rest = text.removeprefix("<p>").partition("</p>")
        return f"<p>{lead}<span>{first}</span></p>{rest}"
    return f"<p>{lead}</p>{text}" if lead else text


def _html_lead(passage: Passage) -> str:
    if not passage.lead:
        return ""
    kind = ' class="ours"' if passage.is_ours else ""
    return f"<b{kind}>{html.escape(passage.lead)}{_after_the_lead(passage)}</b> "


def _after_the_lead(passage: Passage) -> str:
    return {"stone": "", "credit": ","}.get(passage.style, ":")


def _html_words(passage: Passage) -> str:
    text = _html_lead(passage) + html.escape(passage.text)
    return f"<del>{text}</del>" if passage.struck else text


def _markdown(passage: Passage) -> str:
    style, text = passage.style, _markdown_words(passage)
    if level := _HEADING_LEVELS.get(style):
        return f"{'#' * level} {text}"
    if style in ("moment", "high-point", "stone"):
        return "> " + text.replace("\n", "\n> ")
    return f"*{text}*" if style == "date" and not passage.is_markdown else text


def _markdown_words(passage: Passage) -> str:
    is_one_line = passage.style in (*_HEADING_LEVELS, "date", "aside")
    text = _plain(passage.text, " " if is_one_line else "  \n")
    if passage.is_markdown:
        plain = partial(_plain, line_break=" ")
        text = as_markdown(CONTROLS.sub("", passage.text), plain, is_a_card=passage.is_a_card)
    if passage.lead:
        lead = _plain(passage.lead, " ") + _after_the_lead(passage)
        gap = "  \n" if passage.style == "stone" else " "
        text = (lead if passage.is_ours else f"**{lead}**") + gap + text
    return f"~~{text}~~" if passage.struck else text


def _plain(text: str, line_break: str) -> str:
    """Escapes text so that Markdown shows it literally, joining its lines with `line_break`."""
    # An ampersand before a space starts no entity, and the file is often read as it is.
    text = html.escape(text, quote=False).replace("&amp; ", "& ")
    # Controls go first, or taking one out could join what is either side of it into markup.
    lines = (CONTROLS.sub("", line).strip() for line in text.splitlines())
    escaped = (_MARKUP.sub(r"\\\g<0>", line) for line in lines if line)
    return line_break.join(_LIST_NUMBER.sub(r"\1\\\2", line) for line in escaped)
