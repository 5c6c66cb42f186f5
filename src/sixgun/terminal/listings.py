"""Lays a listing out as lines that fit the terminal."""

import shutil
import sys
from io import StringIO
from typing import Final

from rich.console import Console
from rich.table import Table

from sixgun.cards.card import SUIT_SIGNS
from sixgun.odds.listing import Listing

_IN_ASCII: Final = {sign: suit for suit, sign in SUIT_SIGNS.items()} | {"±": "+/-"}


def can_print(text: str) -> bool:
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "ignore").decode(encoding) == text


def laid_out(listing: Listing) -> list[str]:
    spelled = {ord(sign): plain for sign, plain in _IN_ASCII.items() if not can_print(sign)}
    table = Table(box=None, pad_edge=False)
    for place, head in enumerate(listing.heads):
        table.add_column(head, justify="right" if place else "left", overflow="fold")
    for row in listing.rows:
        table.add_row(*(cell.translate(spelled) for cell in row))
    page, width = StringIO(), max(20, shutil.get_terminal_size().columns - 1)
    console = Console(file=page, width=width, color_system=None, markup=False, emoji=False)
    console.print(table, "", listing.note.translate(spelled))
    return [line.rstrip() for line in page.getvalue().splitlines()]
