"""Turns what editors and their plug-ins leave in a note into the Markdown that a card shows."""

import html
import re
from collections.abc import Callable
from typing import Final
from urllib.parse import unquote

from sixgun.files.folders.read_aloud import sides_by_marks
from sixgun.files.text import with_unix_newlines
from sixgun.story.lore.sides import FENCED, Sides, joined, sides_of, speaks_of_secrets, unquoted

BACK: Final = "> [!secret]-"
"""The line that starts the callout in which a downloaded note has its card's back."""
TAG: Final = re.compile(r"(?<!\S)#([^\W\d][\w/-]*)")
_TAGS_ONLY: Final = re.compile(r"(?i)\s*+(?:\**tags\**:+\**\s*+)?(?:#[^\W\d][\w/-]*+[\s,|]*+)++$")
_FENCE: Final = re.compile(FENCED, re.MULTILINE)
_PLAIN_LANGUAGES: Final = ("", "text", "txt", "plain", "md", "markdown")
_FOR_A_PLUG_IN: Final = re.compile(
    r"`(?:\$?=|INPUT\[|VIEW\[|BUTTON\[)|<%|(?i:<(?:script|style|iframe)\b)"
)
_FIELD: Final = re.compile(r"[>\s]*+\**\w[\w -]{0,40}\**:: ")
_MISSING_EMBED: Final = re.compile(
    r"[>\s]*+!(?:\[\[(?!picture:)[^\[\]]+\.(?!md)\w{3,6}(?:[|#][^\[\]]*)?\]\]"
    r"|\[[^\[\]]*\]\((?!picture:|https?:)[^()]*\))\s*+$"
)
_ONE_LINE_AND_A_BACK: Final = re.compile(rf"\s*+.+\n\n{re.escape(BACK)}(?:\n>.*)++\s*")
"""Matches a scene that is laid out as the shipped playsets' are."""
_OPENING_PICTURE: Final = re.compile(r"(?:#.*\n|\s)*+(!\[[^\n\]]*+\](?:\]|\([^\n)]*+\))) *\n")
_SECRET_CALLOUT: Final = re.compile(r"(?im)^> ?\[!secret\][-+]? *((?:\n>.*)++)")
_LABEL: Final = r"[*_(]*+(\w++(?: \w++)?)[*_]*+:"
_LABEL_AFTER_A_SENTENCE: Final = re.compile(rf"(?<=[.!?]) (?={_LABEL})")
_LABELLED_LINE: Final = re.compile(rf"[>\s]*+(?:[-*+] )?{_LABEL}")
_SAYS_ONLY_SECRET: Final = re.compile(
    r"(?i)\A#+ secrets?:? *\n|(?:\A|(?<=\n\n))([-*+] )?([*_]*+)secrets?(?::\2|\2:)\s+"
)
"""Matches a label that says no more than being on the back does."""

_WIKI_PICTURE: Final = r"!\[\[(picture:\w+)([^\[\]\n]*)\]\]"
_MARKDOWN_PICTURE: Final = r"!\[([^\[\]\n]*)\]\(<?(picture:\w+)[^()\n]{0,200}\)"
_HTML_PICTURE: Final = r"<img\b[^<>]{0,500}?(picture:\w+)[^<>]{0,500}>"
_NOTE_LINK: Final = (
    r"!?\[([^\[\]\n]*)\]\(<?(?!\w+:)((?:[^()\n]|\(\w*\)){1,500}?\.md)(#[^()>\n]*)?>?\)"
)
_FORMATTING: Final = (
    "a|big|center|div|font|h[1-6]|li|mark|ol|p|section|small|span|sub|sup|table|tbody|td|th|thead"
    "|tr|u|ul"
)
_LAYOUT_WORDS: Final = re.compile(r"(?i)(?:\s*+(?:\d+(?:x\d+|px|%)?|left|right|center|cover)\b)*+")


def with_plain_newlines(text: str) -> str:
    """Returns a note's text without the marks and line endings that depend on who saved it."""
    return with_unix_newlines(re.sub("[\0\x1a\ufeff]", "", text))


def sides_of_note(body: str, kind: str | None) -> Sides:
    """Divides a note's body, and tidies both sides. What no card can show goes on the back.

    If a passage is marked to be read aloud, all else is the back. So is a scene that marks none.
    """
    body = _LABEL_AFTER_A_SENTENCE.sub(lambda it: "\n" if speaks_of_secrets(it[1]) else " ", body)
    front, back = _divided(body)
    # A place can be opened as a scene, too.
    marked = sides_by_marks(body, front, _divided, quotes_count=kind in ("scene", "place"))
    if marked or (kind == "scene" and not _ONE_LINE_AND_A_BACK.fullmatch(body)):
        opening = _OPENING_PICTURE.match(f"{body}\n")
        picture = opening[1] if opening and opening[1] in front else ""
        passage, rest = marked or ("", body)
        front = joined(picture, passage)
        back = _SECRET_CALLOUT.sub(lambda it: f"{unquoted(it[1])}\n", rest.replace(picture, "", 1))
    return Sides(_tidied(front), _tidied(back))


def without_secret_labels(back: str) -> str:
    return _SAYS_ONLY_SECRET.sub(r"\1", back).strip()


def has_plug_ins(body: str) -> bool:
    """Returns whether a note has a block or a query that only a plug-in can show."""
    blocks = _FENCE.finditer(body)
    return any(map(_is_a_plug_ins, blocks)) or bool(_FOR_A_PLUG_IN.search(body))


def _is_a_plug_ins(block: re.Match[str]) -> bool:
    return block["language"].strip().lower() not in _PLAIN_LANGUAGES


def _divided(text: str) -> Sides:
    return sides_of(text, _is_for_the_back)


def _is_for_the_back(line: str) -> bool:
    if block := _FENCE.match(line):
        return _is_a_plug_ins(block)
    if (label := _LABELLED_LINE.match(line)) and speaks_of_secrets(label[1]):
        return True
    is_no_prose = _TAGS_ONLY.match(line) or _FIELD.match(line) or _MISSING_EMBED.match(line)
    return bool(is_no_prose or _FOR_A_PLUG_IN.search(line))


def _embed(picture: str, words: str) -> str:
    """Returns a picture's embed. The words after its bar describe it, unless they lay it out."""
    parts = (part.strip("\\ ") for part in words.split("|"))
    said = (it for it in parts if not it.startswith("#") and not _LAYOUT_WORDS.fullmatch(it))
    return f"![{next(said, '')[:1000]}]({picture})"


def _link(found: re.Match[str]) -> str:
    target = re.sub(r"[\[\]|]", " ", unquote(found[2]).removesuffix(".md")).replace("\0", "")
    if not found[1] or found[1] == target:
        return f"[[{target}]]"
    return f"[[{target}{bar_for(_start_of_line(found))}{found[1]}]]"


def _line_break(found: re.Match[str]) -> str:
    return "<br>" if _is_a_table_row(_start_of_line(found)) else "\n"


def bar_for(line: str) -> str:
    """Returns the bar for a link on this line. In a table, a bare one would end the cell."""
    return "\\|" if _is_a_table_row(line) else "|"


def _is_a_table_row(line: str) -> bool:
    return line.lstrip("> ").startswith("|")


def _start_of_line(found: re.Match[str]) -> str:
    return found.string[max(0, found.start() - 2000) : found.start()].rpartition("\n")[2]


_TIDYING: Final[list[tuple[str, str | Callable[[re.Match[str]], str]]]] = [
    (_WIKI_PICTURE, lambda found: _embed(found[1], found[2])),
    (_MARKDOWN_PICTURE, lambda found: _embed(found[2], found[1])),
    (_HTML_PICTURE, r"![](\1)"),
    (_NOTE_LINK, _link),
    # A link to a folder or another file leads nowhere here, and its path may give something away.
    (r"(?<!!)\[([^\[\]\n]+)\]\((?!\w+:)[^()\s/#.]*+[/#.][^()\s]{0,500}+\)", r"\1"),
    (
        r'<input type="checkbox"([^<>]{0,200})>',
        lambda found: "\u2611" if " checked" in found[1] else "\u2610",
    ),
    (r"(?i)<br ?/?>\n?", _line_break),
    (r"(?i)</?(?:b|strong)>", "**"),
    (r"(?i)</?(?:i|em)>", "*"),
    (r"(?i)</t[dh]>", " "),
    (rf"(?i)</?(?:{_FORMATTING})(?: [^<>=\n]{{0,40}}=[^<>]{{0,1000}})?/?>", ""),
    (r"&#?\w{2,8};", lambda found: html.unescape(found[0])),
    (r"(?m)(?:^| )\^[\w-]{4,}$", ""),  # A block's id, for links to it.
    (r"\n{3,}", "\n\n"),
]


def _tidied(text: str) -> str:
    """Returns a side with its pictures, links and HTML as a card's. Fenced blocks stay as typed."""
    pieces, done = [], 0
    for block in _FENCE.finditer(text):
        pieces += [_tidied_prose(text[done : block.start()]), block[0]]
        done = block.end()
    return "".join([*pieces, _tidied_prose(text[done:])]).strip()


def _tidied_prose(text: str) -> str:
    for pattern, replacement in _TIDYING:
        text = re.sub(pattern, replacement, text)
    return text
