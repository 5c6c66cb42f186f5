"""Lays out a table of odds as lines that fit the terminal."""

import sys
from io import StringIO
from shutil import get_terminal_size
from typing import Final

from rich.console import Console
from rich.table import Table

from sixgun.cards.card import SUIT_SIGNS
from sixgun.odds.listing import Listing

_IN_ASCII: Final = {sign: suit for suit, sign in SUIT_SIGNS.items()} | {"±": "+/-"}


def can_print(text: str) -> bool:
    """Returns whether standard output's encoding has every character of `text`."""
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "ignore").decode(encoding) == text


def laid_out(listing: Listing) -> list[str]:
    """Returns a listing as lines in aligned columns, followed by its note."""
    spelled = {ord(sign): plain for sign, plain in _IN_ASCII.items() if not can_print(sign)}
    rows = [[cell.translate(spelled) for cell in row] for row in listing.rows]
    columns = list(zip(listing.heads, *rows, strict=True))
    widths, room = [max(map(len, cells)) for cells in columns], get_terminal_size().columns - 1
    if _total_width(widths) > room:
        # A heading may take several lines, but no word or figure is ever broken.
        widths = [max(map(len, [*head.split(), *cells])) for head, *cells in columns]
    table = Table(box=None, pad_edge=False)
    for place, (head, width) in enumerate(zip(listing.heads, widths, strict=True)):
        table.add_column(head, justify="right" if place else "left", width=width)
    for row in rows:
        table.add_row(*row)
    page, room = StringIO(), max(room, _total_width(widths))
    console = Console(file=page, width=room, color_system=None, markup=False, emoji=False)
    console.print(table)
    console.print(listing.note.translate(spelled))
    return [line.rstrip() for line in page.getvalue().splitlines()]


def _total_width(widths: list[int]) -> int:
    """Returns the width of these columns together, with their padding."""
    return sum(widths) + 2 * len(widths)
