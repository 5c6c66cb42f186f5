"""The manual's pages, and the examples and tables in them."""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = [
    "README.md",
    "CONTRIBUTING.md",
    *sorted(f"docs/{page.name}" for page in ROOT.glob("docs/*.md")),
]

_FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.S | re.M)


class Example(NamedTuple):
    page: str
    line: int
    language: str
    text: str

    def __str__(self):
        return f"{self.page}:{self.line}"


class Row(NamedTuple):
    section: str
    cells: dict
    """By their columns' headings."""


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def prose(page):
    return _FENCED.sub("", read(page))


def spans(text):
    """Returns each piece of the text that is in code type."""
    return re.findall(r"`([^`]+)`", text)


def in_code_type(page):
    return spans(prose(page))


def rows(text, *wanted):
    """Yields the rows of every table that has columns with these headings."""
    section, headings = "", None
    for line in text.splitlines():
        if line.startswith("## "):
            section = line.removeprefix("## ")
        if not line.startswith("|"):
            headings = None
            continue
        cells = [cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]]
        if headings is None:
            headings = cells
        elif set(wanted) <= set(headings) and not line.startswith("|-"):
            yield Row(section, dict(zip(headings, cells, strict=True)))


EXAMPLES = [
    Example(page, found.string.count("\n", 0, found.start()) + 1, *found.groups())
    for page in PAGES
    for found in _FENCED.finditer(read(page))
]
