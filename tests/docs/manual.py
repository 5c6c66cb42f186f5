"""The manual's pages, and the examples in them."""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = ["README.md", *sorted(f"docs/{page.name}" for page in ROOT.glob("docs/*.md"))]

_FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.S | re.M)


class Example(NamedTuple):
    page: str
    line: int
    language: str
    text: str

    def __str__(self):
        return f"{self.page}:{self.line}"


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def prose(page):
    return _FENCED.sub("", read(page))


def in_code_type(page):
    return re.findall(r"`([^`]+)`", prose(page))


EXAMPLES = [
    Example(page, found.string.count("\n", 0, found.start()) + 1, *found.groups())
    for page in PAGES
    for found in _FENCED.finditer(read(page))
]
