"""Reads the `[[links]]` and embedded pictures in a card's text.

A link is kept as its author wrote it. Anybody else is sent only its words, and its card if they may
see that, so a link to a hidden card looks like text with no link at all.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import Final, NamedTuple

from sixgun.kernel.model import VALUES_SHARED
from sixgun.kernel.wording.folding import folded

LINK: Final = re.compile(r"!?\[\[(?!picture:)([^\[\]\n]{1,1000})\]\]")
EMBED: Final = re.compile(r"!\[([^\[\]\n]{0,1000})\]\(picture:([0-9a-z]{1,24})\)")
"""Matches a picture in a card's text. Its groups are the description and the picture's id."""

_PICTURE: Final = re.compile(r"(?:\]\(|\[\[)picture:([0-9a-z]{1,24})\b")
_BAR: Final = re.compile(r"\\?\|")
_UNSAFE: Final = re.compile(r'[<>:"/\\|?*#^\[\]\0-\x1f\x7f-\x9f]')
_RESERVED: Final = re.compile(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))")
_LONGEST_STEM_IN_BYTES: Final = 120
_MOST_PUT_BACK: Final = 500


class Link(NamedTuple):
    """The parts of `[[folder/Note#Heading|shown]]`."""

    target: str
    """All that comes before the bar."""
    bar: str
    """The bar, which has a backslash before it in a table, or nothing."""
    shown: str

    @classmethod
    def of(cls, inside: str) -> "Link":
        if bar := _BAR.search(inside):
            return cls(inside[: bar.start()].strip(), bar[0], inside[bar.end() :].strip())
        return cls(inside.strip(), "", "")

    @property
    def path(self) -> str:
        return self.target.partition("#")[0].strip().removesuffix(".md")

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def words(self) -> str:
        """What a reader sees. A folder or a heading could give something away, so both go."""
        return self.shown or self.name or self.target.lstrip("#^")


def links_in(text: str) -> list[Link]:
    return [Link.of(inside) for inside in LINK.findall(text)] if "[[" in text else []


def pictures_in(*texts: str) -> list[str]:
    """Returns the ids of the pictures that these texts embed, or that a plug-in's block names."""
    return [picture for text in texts if "picture:" in text for picture in _PICTURE.findall(text)]


def words_only(text: str) -> str:
    """Returns a card's text with each link as its words and no pictures, for use off the card."""
    return LINK.sub(lambda found: Link.of(found[1]).words, EMBED.sub("", text)).strip()


def with_links_of(original: str, shown: Iterable[str], edited: str) -> str:
    """Returns `edited` with the links of `original` put back where their `shown` forms remain.

    It lets somebody change a card without wiping out the links that they were not sent.
    """
    pieces, done = [], 0
    for link, form in islice(zip(LINK.finditer(original), shown, strict=True), _MOST_PUT_BACK):
        whole_words = re.compile(rf"{re.escape(form)}(?![\w\]])(?<![\w\[].{{{len(form)}}})")
        if form and (found := whole_words.search(edited, done)):
            pieces += [edited[done : found.start()], link[0]]
            done = found.end()
    return "".join([*pieces, edited[done:]])


def file_stem(name: str) -> str:
    """Returns a name as a file's, in a form that every system and a link can take."""
    spaced = " ".join(_UNSAFE.sub(" ", unicodedata.normalize("NFC", name)).split()).lstrip(". ")
    short = spaced.encode()[:_LONGEST_STEM_IN_BYTES].decode(errors="ignore").rstrip(". ")
    return _RESERVED.sub(r"\1_", short) or "Untitled"


@lru_cache(4 * VALUES_SHARED)
def link_key(name: str) -> str:
    """Returns what a link is looked up by, which is the same for a card's name and its file's."""
    return folded(file_stem(name))
