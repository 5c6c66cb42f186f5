"""Writes the story as one seat saw it, in Markdown or HTML, with players' text made safe."""

import html
import re
from collections.abc import Callable, Container, Iterable, Iterator
from datetime import date
from functools import partial
from itertools import chain
from typing import Final, Literal, NamedTuple

from sixgun.files.markdown import as_html, as_markdown
from sixgun.files.pictures import InBase64
from sixgun.files.text import CONTROLS
from sixgun.kernel.wording.words import clipped
from sixgun.story.lore.cards import LoreEntry
from sixgun.story.lore.links import EMBED, words_only
from sixgun.story.view import StoryView
from sixgun.tables.journal import Entry, Record

WAVED: Final = "waved"
"""The kind of entry that takes an earlier spark out of the story."""
_MARKUP: Final = re.compile(r"[\\`*_{}\[\]#|~$@]|^[-+=:]|:(?=//)|(?<=www)\.")
_LIST_NUMBER: Final = re.compile(r"^(\d+)([.)])")
_TURNING_POINTS: Final = {
    *("outcome", "enemy", "defeat", "hunt"),
    *("dying", "death", "revive", "character", "twist", "power"),
}
"""The kinds of entry that are written as prose, not as asides, though no player wrote them."""
_CHAPTERS: Final = {
    "The cast": ["person"],
    "The world": ["fact", "place", "thing", "scene"],
    "Threads and clocks": ["thread", "clock"],
    "Handouts": ["handout"],
}
_HEADINGS: Final = {"h1": "#", "h2": "##", "h3": "###", "h4": "####"}
_STYLE: Final = """
body { font: 1.1rem/1.55 Georgia, serif; max-width: 40rem; margin: 2rem auto; padding: 0 1rem;
  color: #2b2118; background: #fbf6ea; overflow-wrap: anywhere }
h1, h2 { text-align: center } h2 { margin-top: 2.5rem } h2, h3, h4 { break-after: avoid }
p { white-space: pre-line; margin: .6rem 0 }
.aside, .date { color: #66584a; font-size: .9rem; font-style: italic; margin: .2rem 0 .2rem 1.5rem }
div p { white-space: normal } img { display: block; max-width: 100%; max-height: 26rem }
table { border-collapse: collapse } td, th { border: 1px solid #cbbb9c; padding: .2rem .5rem }
aside, blockquote { margin: .6rem 0; padding-left: .7rem; border-left: 3px solid #cbbb9c }
.typed { list-style: none; padding-left: 0 } pre { white-space: pre-wrap }
@media print { body { background: none } }
"""


class Passage(NamedTuple):
    """A heading or paragraph of the story, before it is written in either format."""

    style: Literal["h1", "h2", "h3", "h4", "date", "prose", "aside"]
    text: str
    lead: str = ""
    """The words in bold before the text, such as a speaker's name."""
    struck: bool = False
    is_markdown: bool = False
    is_a_card: bool = False
    """Whether its Markdown is a card's, which has headings and tables."""


class Illustration(NamedTuple):
    picture: str
    alt: str


class StoryWriter:
    """Writes a story in pieces: `front`, then `entries` for the whole journal, then `end`."""

    def __init__(self, view: StoryView, format: Literal["md", "html"]) -> None:
        self._view, self._in_html = view, format == "html"
        self._waved: set[str] = set()
        self._day: date | None = None
        self._session: object = None
        self._last_style: str | None = None

    def front(self, lore: Callable[[], Iterable[LoreEntry]]) -> Iterator[str | InBase64]:
        """Yields the title, the cast and the index cards. It calls `lore` once for each chapter."""
        if self._in_html:
            yield _top_of_page(self._view.name)
        shown = set()
        for part in _front(self._view, lore):
            if isinstance(part, Passage):
                yield self._written(part)
            elif part.picture not in shown:
                # Only the first time, so that the file is no larger than the table's pictures.
                shown.add(part.picture)
                yield from self._illustrated(part)

    def leave_out_sparks(self, records: Iterable[Record]) -> None:
        """Notes which sparks these entries waved away. Call it before any `entries`."""
        self._waved |= {_spark_of(record) for record in records if record.kind == WAVED}

    def entries(self, records: Iterable[Record], struck: Container[int]) -> str:
        """Returns the text for the journal's next records.

        `struck` has the `seq` of those undone.
        """
        return "".join(map(self._written, self._passages(records, struck)))

    def end(self) -> str:
        return self._new_paragraph("end") + "</main>\n</html>\n" if self._in_html else "\n"

    def _passages(self, records: Iterable[Record], struck: Container[int]) -> Iterator[Passage]:
        for record in records:
            entry, undone = record.seen_by(self._view.seat), record.seq in struck
            if entry.kind in ("spark", WAVED) and _spark_of(entry) in self._waved:
                continue
            if (day := entry.at.date()) != self._day:
                self._day = day
                yield Passage("date", f"{day.day} {day:%B} {day.year}")
            speaker, words = entry.data.get("speaker"), entry.data.get("text")
            session = entry.data.get("session")
            if entry.kind == "say" and isinstance(speaker, str) and isinstance(words, str):
                yield Passage(
                    "prose", words, speaker, is_markdown=entry.seq > self._view.plain_through
                )
            elif entry.kind == "session" and session != self._session and not undone:
                self._session = session
                yield Passage("h3", f"Session {session}")
            elif entry.kind == "scene" and isinstance(words, str) and not undone:
                yield Passage("h4", words)
            elif entry.kind in ("lore", "revealed") and words and not entry.data.get("back"):
                lead = entry.text.partition(f": {words}")[0]
                yield Passage("prose", str(words), lead, is_markdown=True, is_a_card=True)
            elif (words or entry.kind in _TURNING_POINTS) and not undone:
                yield Passage("prose", entry.text)
            else:
                yield Passage("aside", entry.text, struck=undone)

    def _written(self, passage: Passage) -> str:
        """Returns a passage's text. Asides run together, so that card play takes little room."""
        if passage.style == self._last_style == "aside":
            text = " " + (_html_words(passage) if self._in_html else _markdown_words(passage))
        else:
            text = self._new_paragraph(passage.style)
            text += _html(passage) if self._in_html else _markdown(passage)
        return CONTROLS.sub("", text) if self._in_html else text

    def _illustrated(self, shown: Illustration) -> Iterator[str | InBase64]:
        if self._in_html:
            before, after = '<img src="', f'" alt="{CONTROLS.sub("", html.escape(shown.alt))}">'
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


def _spark_of(entry: Record | Entry) -> str:
    return str(entry.data.get("spark"))[:64]  # An imported journal's data can be any length.


def _top_of_page(title: str) -> str:
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width">\n'
        '<meta http-equiv="Content-Security-Policy" '
        """content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">\n"""
        f"<title>{CONTROLS.sub('', html.escape(title))}</title>\n"
        f"<style>{_STYLE}</style>\n<main>\n"
    )


def _front(
    view: StoryView, lore: Callable[[], Iterable[LoreEntry]]
) -> Iterator[Passage | Illustration]:
    witness = next((s.player or s.name for s in view.seats if s.id == view.seat), "an onlooker")
    yield Passage("h1", view.name)
    yield Passage("aside", f"As {witness} saw it.")
    for title, kinds in _CHAPTERS.items():
        chapter = _cards(card for card in lore() if card.kind in kinds)
        if "person" in kinds:
            chapter = chain(_players(view), chapter)
        if first := next(chapter, None):
            yield from (Passage("h2", title), first)
            yield from chapter
    yield Passage("h2", "The story")


def _players(view: StoryView) -> Iterator[Passage | Illustration]:
    for seat in (seat for seat in view.seats if seat.player):
        yield Passage("prose", f"played by {seat.player}", seat.name)
        if (sheet := view.sheets.get(seat.id)) and sheet.looks:
            yield Passage("prose", sheet.looks)
        if portrait := view.staging.portraits.get(seat.id):
            yield Illustration(portrait.picture, portrait.alt or seat.name)


def _cards(cards: Iterable[LoreEntry]) -> Iterator[Passage | Illustration]:
    for card in cards:
        # The file gets passed around, so it leaves out its reader's own prep.
        if card.yours and card.shown_to == []:
            continue
        yield from _card(card)
        if card.picture:
            yield Illustration(card.picture, card.alt or card.name)
        for alt, picture in EMBED.findall(card.text):
            yield Illustration(picture, alt or card.name)


def _card(card: LoreEntry) -> Iterator[Passage]:
    closed = " (closed)" if card.closed else ""
    status = f" ({card.filled} of {card.size})" if card.size else closed
    if card.name == clipped(card.text):
        yield Passage("prose", card.text)
    elif card.text:
        yield _side(card.name + status, card.text)
    else:
        yield Passage("prose", card.name + status)
    if card.secret and not (card.yours and card.back_shown_to == []):
        yield _side("On the back", card.secret)


def _side(lead: str, text: str) -> Passage:
    return Passage("prose", words_only(text), lead, is_markdown=True, is_a_card=True)


def _html(passage: Passage) -> str:
    """Returns a paragraph. An aside's is left open, since more may be added to it."""
    if passage.is_markdown:
        lead = f"<b>{html.escape(passage.lead)}:</b> " if passage.lead else ""
        text = as_html(passage.text, is_a_card=passage.is_a_card)
        if lead and not text.startswith("<p>"):
            text = f"<p></p>{text}"
        return f'<div class="prose">{text.replace("<p>", f"<p>{lead}", 1)}</div>'
    style, text = passage.style, _html_words(passage)
    if style in _HEADINGS:
        return f"<{style}>{text}</{style}>"
    return f'<p class="aside">{text}' if style == "aside" else f'<p class="{style}">{text}</p>'


def _html_words(passage: Passage) -> str:
    text = html.escape(passage.text)
    if passage.lead:
        text = f"<b>{html.escape(passage.lead)}:</b> {text}"
    return f"<del>{text}</del>" if passage.struck else text


def _markdown(passage: Passage) -> str:
    style, text = passage.style, _markdown_words(passage)
    if style in _HEADINGS:
        return f"{_HEADINGS[style]} {text}"
    return text if style == "prose" else f"> {text}"


def _markdown_words(passage: Passage) -> str:
    text = _plain(passage.text, "  \n" if passage.style == "prose" else " ")
    if passage.is_markdown:
        plain = partial(_plain, line_break=" ")
        text = as_markdown(CONTROLS.sub("", passage.text), plain, is_a_card=passage.is_a_card)
    if passage.lead:
        text = f"**{_plain(passage.lead, ' ')}:** {text}"
    return f"~~{text}~~" if passage.struck else text


def _plain(text: str, line_break: str) -> str:
    """Escapes text so that Markdown shows it literally, joining its lines with `line_break`."""
    # An ampersand before a space starts no entity, and the file is often read as it is.
    text = html.escape(text, quote=False).replace("&amp; ", "& ")
    # Controls go first, or taking one out could join what is either side of it into markup.
    lines = (CONTROLS.sub("", line).strip() for line in text.splitlines())
    escaped = (_MARKUP.sub(r"\\\g<0>", line) for line in lines if line)
    return line_break.join(_LIST_NUMBER.sub(r"\1\\\2", line) for line in escaped)
