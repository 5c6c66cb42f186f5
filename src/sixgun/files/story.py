"""The story as one seat saw it, to keep. Whatever a player wrote stays text in either format."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Final, Literal, NamedTuple

from sixgun.files.text import CONTROLS
from sixgun.kernel.view import View
from sixgun.tables.journal import Record, struck_by

_MARKUP: Final = re.compile(r"[\\`*_{}\[\]#|~$@]|^[-+=:]|:(?=//)|(?<=www)\.")
_LIST_NUMBER: Final = re.compile(r"^(\d+)([.)])")
_TURNS_OF_THE_TALE: Final = {
    *("outcome", "enemy", "defeat", "hunt"),
    *("dying", "death", "revive", "character"),
}
_HEADINGS: Final = {"h1": "#", "h2": "##", "h3": "###", "h4": "####"}
_STYLE: Final = """
body { font: 1.1rem/1.55 Georgia, serif; max-width: 40rem; margin: 2rem auto; padding: 0 1rem;
  color: #2b2118; background: #fbf6ea; overflow-wrap: anywhere }
h1, h2 { text-align: center } h2 { margin-top: 2.5rem } h2, h3, h4 { break-after: avoid }
p { white-space: pre-line; margin: .6rem 0 }
.aside, .date { color: #66584a; font-size: .9rem; font-style: italic; margin: .2rem 0 .2rem 1.5rem }
@media print { body { background: none } }
"""


class Passage(NamedTuple):
    sort: Literal["h1", "h2", "h3", "h4", "date", "prose", "aside"]
    text: str
    lead: str = ""
    struck: bool = False


def write_story(view: View, records: Sequence[Record], format: Literal["md", "html"]) -> str:
    paragraphs = _paragraphs([*_front(view), *_told(view.seat, records)])
    if format == "md":
        return "\n\n".join(map(_markdown, paragraphs)) + "\n"
    return CONTROLS.sub("", _page(view.name, paragraphs))


def _page(title: str, paragraphs: Iterable[list[Passage]]) -> str:
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width">\n'
        '<meta http-equiv="Content-Security-Policy" '
        """content="default-src 'none'; style-src 'unsafe-inline'">\n"""
        f"<title>{html.escape(title)}</title>\n<style>{_STYLE}</style>\n<main>\n"
        + "\n".join(map(_html, paragraphs))
        + "\n</main>\n</html>\n"
    )


def _front(view: View) -> Iterator[Passage]:
    witness = next((s.player or s.name for s in view.seats if s.id == view.seat), "an onlooker")
    yield Passage("h1", view.name)
    yield Passage("aside", f"As {witness} saw it.")
    story = view.story
    cast = [Passage("prose", f"played by {s.player}", s.name) for s in view.seats if s.player]
    cast += [Passage("prose", npc.text or "met on the way", npc.name) for npc in story.npcs]
    world = [Passage("prose", fact) for fact in story.facts]
    world += [Passage("prose", story.thing, "The Thing")] if story.thing else []
    for title, section in (("The cast", cast), ("The world", world)):
        if section:
            yield from (Passage("h2", title), *section)


def _told(seat: str | None, records: Sequence[Record]) -> Iterator[Passage]:
    struck, day, session = struck_by(records), None, None
    yield Passage("h2", "The story")
    for record in records:
        entry, undone = record.seen_by(seat), record.seq in struck
        if entry.at.date() != day:
            day = entry.at.date()
            yield Passage("date", f"{day.day} {day:%B} {day.year}")
        speaker, words = entry.data.get("speaker"), entry.data.get("text")
        if entry.kind == "say" and isinstance(speaker, str) and isinstance(words, str):
            yield Passage("prose", words, speaker)
        elif entry.kind == "session" and entry.data.get("session") != session and not undone:
            session = entry.data.get("session")
            yield Passage("h3", f"Session {session}")
        elif entry.kind == "scene" and isinstance(words, str) and not undone:
            yield Passage("h4", words)
        elif (words or entry.kind in _TURNS_OF_THE_TALE) and not undone:
            yield Passage("prose", entry.text)
        else:
            yield Passage("aside", entry.text, struck=undone)


def _paragraphs(passages: Iterable[Passage]) -> Iterator[list[Passage]]:
    """A run of card play is one paragraph, so that it does not crowd out the story."""
    for sort, run in groupby(passages, key=lambda passage: passage.sort):
        alike = list(run)
        yield from [alike] if sort == "aside" else ([passage] for passage in alike)


def _html(paragraph: list[Passage]) -> str:
    sort, text = paragraph[0].sort, " ".join(map(_html_words, paragraph))
    return f"<{sort}>{text}</{sort}>" if sort in _HEADINGS else f'<p class="{sort}">{text}</p>'


def _html_words(passage: Passage) -> str:
    text = html.escape(passage.text)
    if passage.lead:
        text = f"<b>{html.escape(passage.lead)}:</b> {text}"
    return f"<del>{text}</del>" if passage.struck else text


def _markdown(paragraph: list[Passage]) -> str:
    sort, text = paragraph[0].sort, " ".join(map(_markdown_words, paragraph))
    if sort in _HEADINGS:
        return f"{_HEADINGS[sort]} {text}"
    return text if sort == "prose" else f"> {text}"


def _markdown_words(passage: Passage) -> str:
    text = _plain(passage.text, "  \n" if passage.sort == "prose" else " ")
    if passage.lead:
        text = f"**{_plain(passage.lead, ' ')}:** {text}"
    return f"~~{text}~~" if passage.struck else text


def _plain(text: str, line_break: str) -> str:
    # An ampersand before a space starts no entity, and the file is often read as it is.
    text = html.escape(text, quote=False).replace("&amp; ", "& ")
    # Controls go first, or taking one out could join what is either side of it into markup.
    lines = (CONTROLS.sub("", line).strip() for line in text.splitlines())
    escaped = (_MARKUP.sub(r"\\\g<0>", line) for line in lines if line)
    return line_break.join(_LIST_NUMBER.sub(r"\1\\\2", line) for line in escaped)
