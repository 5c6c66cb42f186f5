"""The story as one seat saw it, to keep. Nothing that a player wrote can be more than text."""

import html
import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import Final, Literal, NamedTuple

from sixgun.files.markdown import as_html, as_markdown
from sixgun.files.text import CONTROLS
from sixgun.kernel.lore.cards import LoreEntry
from sixgun.kernel.view import View
from sixgun.tables.journal import Record, struck_by

_MARKUP: Final = re.compile(r"[\\`*_{}\[\]#|~$@]|^[-+=:]|:(?=//)|(?<=www)\.")
_LIST_NUMBER: Final = re.compile(r"^(\d+)([.)])")
_TURNS_OF_THE_TALE: Final = {
    *("outcome", "enemy", "defeat", "hunt"),
    *("dying", "death", "revive", "character", "twist", "power"),
}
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
@media print { body { background: none } }
"""


class Passage(NamedTuple):
    sort: Literal["h1", "h2", "h3", "h4", "date", "prose", "aside", "picture"]
    text: str
    lead: str = ""
    struck: bool = False
    marked: bool = False
    """Its text is Markdown."""
    source: str = ""
    """Of a picture, whose text is its description."""


def pictures_in(view: View, lore: Sequence[LoreEntry]) -> list[str]:
    portraits = [shown.picture for shown in view.staging.portraits.values()]
    return [*portraits, *(card.picture for card in _revealed(lore) if card.picture)]


def write_story(
    view: View,
    records: Sequence[Record],
    format: Literal["md", "html"],
    lore: Sequence[LoreEntry] = (),
    pictures: Mapping[str, bytes] = {},
) -> str:
    shown = partial(_picture, dict(pictures))
    paragraphs = _paragraphs([*_front(view, lore, shown), *_told(view, records)])
    if format == "md":
        return "\n\n".join(map(_markdown, paragraphs)) + "\n"
    return CONTROLS.sub("", _page(view.name, paragraphs))


def _page(title: str, paragraphs: Iterable[list[Passage]]) -> str:
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width">\n'
        '<meta http-equiv="Content-Security-Policy" '
        """content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">\n"""
        f"<title>{html.escape(title)}</title>\n<style>{_STYLE}</style>\n<main>\n"
        + "\n".join(map(_html, paragraphs))
        + "\n</main>\n</html>\n"
    )


def _revealed(lore: Sequence[LoreEntry]) -> list[LoreEntry]:
    """A keepsake gets passed around, so it leaves out its reader's own prep."""
    return [card for card in lore if not (card.yours and card.shown_to == [])]


def _picture(unused: dict[str, bytes], picture: str | None, alt: str) -> list[Passage]:
    """Only the first time, so that the file is no larger than the table's pictures."""
    webp = unused.pop(picture or "", None)
    source = webp and f"data:image/webp;base64,{b64encode(webp).decode()}"
    return [Passage("picture", alt, source=source)] if source else []


def _front(
    view: View, lore: Sequence[LoreEntry], shown: Callable[[str | None, str], list[Passage]]
) -> Iterator[Passage]:
    witness = next((s.player or s.name for s in view.seats if s.id == view.seat), "an onlooker")
    yield Passage("h1", view.name)
    yield Passage("aside", f"As {witness} saw it.")
    chapters = {title: list[Passage]() for title in _CHAPTERS}
    for seat in (seat for seat in view.seats if seat.player):
        chapters["The cast"].append(Passage("prose", f"played by {seat.player}", seat.name))
        if (sheet := view.sheets.get(seat.id)) and sheet.looks:
            chapters["The cast"].append(Passage("prose", sheet.looks))
        if portrait := view.staging.portraits.get(seat.id):
            chapters["The cast"] += shown(portrait.picture, portrait.alt or seat.name)
    for card in _revealed(lore):
        title = next(title for title, kinds in _CHAPTERS.items() if card.kind in kinds)
        chapters[title] += [*_card(card), *shown(card.picture, card.alt or card.name)]
    for title, passages in chapters.items():
        if passages:
            yield from (Passage("h2", title), *passages)


def _card(card: LoreEntry) -> Iterator[Passage]:
    stands = f" ({card.filled} of {card.size})" if card.size else " (closed)" * card.closed
    if card.by_a_move and card.kind in ("fact", "scene"):
        yield Passage("prose", card.text)
    elif card.text:
        yield Passage("prose", card.text, card.name + stands, marked=not card.by_a_move)
    else:
        yield Passage("prose", card.name + stands)
    if card.secret and not (card.yours and card.back_shown_to == []):
        yield Passage("prose", card.secret, "On the back", marked=True)


def _told(view: View, records: Sequence[Record]) -> Iterator[Passage]:
    struck, day, session = struck_by(records), None, None
    waved = {str(record.data.get("spark")) for record in records if record.kind == "waved"}
    yield Passage("h2", "The story")
    for record in records:
        entry, undone = record.seen_by(view.seat), record.seq in struck
        if entry.kind in ("spark", "waved") and str(entry.data.get("spark")) in waved:
            continue
        if entry.at.date() != day:
            day = entry.at.date()
            yield Passage("date", f"{day.day} {day:%B} {day.year}")
        speaker, words = entry.data.get("speaker"), entry.data.get("text")
        if entry.kind == "say" and isinstance(speaker, str) and isinstance(words, str):
            yield Passage("prose", words, speaker, marked=entry.seq > view.plain_through)
        elif entry.kind == "session" and entry.data.get("session") != session and not undone:
            session = entry.data.get("session")
            yield Passage("h3", f"Session {session}")
        elif entry.kind == "scene" and isinstance(words, str) and not undone:
            yield Passage("h4", words)
        elif entry.kind in ("lore", "revealed") and words and not entry.data.get("back"):
            yield Passage("prose", str(words), entry.text.partition(f": {words}")[0], marked=True)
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
    first = paragraph[0]
    if first.source:
        return f'<img src="{first.source}" alt="{html.escape(first.text)}">'
    if first.marked:
        lead = f"<b>{html.escape(first.lead)}:</b> " * bool(first.lead)
        return f'<div class="prose">{as_html(first.text).replace("<p>", f"<p>{lead}", 1)}</div>'
    sort, text = first.sort, " ".join(map(_html_words, paragraph))
    return f"<{sort}>{text}</{sort}>" if sort in _HEADINGS else f'<p class="{sort}">{text}</p>'


def _html_words(passage: Passage) -> str:
    text = html.escape(passage.text)
    if passage.lead:
        text = f"<b>{html.escape(passage.lead)}:</b> {text}"
    return f"<del>{text}</del>" if passage.struck else text


def _markdown(paragraph: list[Passage]) -> str:
    sort, text = paragraph[0].sort, " ".join(map(_markdown_words, paragraph))
    if sort == "picture":
        return f"![{text}]({paragraph[0].source})"
    if sort in _HEADINGS:
        return f"{_HEADINGS[sort]} {text}"
    return text if sort == "prose" else f"> {text}"


def _markdown_words(passage: Passage) -> str:
    text = _plain(passage.text, "  \n" if passage.sort == "prose" else " ")
    if passage.marked:
        text = as_markdown(CONTROLS.sub("", passage.text), partial(_plain, line_break=" "))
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
