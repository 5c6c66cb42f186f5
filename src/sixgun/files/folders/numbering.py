"""Takes off the numbers that put files in order, as in `03 - The Ferry`, to leave their titles."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Final, TypeAlias

from sixgun.story.lore.links import LINK, Link, link_key

Titles: TypeAlias = Mapping[str, str]
"""The title of each numbered file, by the `link_key` of its name."""

_PLAINLY_NUMBERED: Final = re.compile(
    r"(?:\d{1,3}[a-z]?(?:[.)]| [-\u2013\u2014]) ++|\d{1,3}[._)](?=\D)|0\d{1,2}(?: ++|-(?=\D)))(.+)"
)
_PERHAPS_NUMBERED: Final = re.compile(r"(\d{1,3})[ -](?![\d -])(.+)")


def titles_of(paths: Iterable[str]) -> Titles:
    """Returns the titles of the files at these paths.

    `7 Devils Canyon` is numbered only if its folder has a 6 or an 8 like it. A file keeps its
    number if another would have the same title, since a link could not tell them apart.
    """
    files = [posixpath.split(posixpath.splitext(path)[0]) for path in paths]
    perhaps = {file: found for file in files if (found := _PERHAPS_NUMBERED.fullmatch(file[1]))}
    numbers = {(folder, int(found[1])) for (folder, _), found in perhaps.items()}
    titles = {}
    for folder, stem in files:
        if plainly := _PLAINLY_NUMBERED.fullmatch(stem):
            titles[link_key(stem)] = plainly[1].strip()
        elif found := perhaps.get((folder, stem)):
            number = int(found[1])
            if (folder, number - 1) in numbers or (folder, number + 1) in numbers:
                titles[link_key(stem)] = found[2].strip()
    uses = Counter(link_key(titles.get(link_key(stem), stem)) for _, stem in files)
    return {key: title for key, title in titles.items() if uses[link_key(title)] == 1}


def with_titles(text: str, titles: Titles) -> str:
    """Returns a text whose links go by title, since only a card's author knows its file's name."""

    def retitled(found: re.Match[str]) -> str:
        link = Link.of(found[1])
        if title := titles.get(link_key(link.name)):
            return found[0].replace(link.path, link.path.removesuffix(link.name) + title, 1)
        return found[0]

    return LINK.sub(retitled, text)
