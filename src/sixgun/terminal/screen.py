"""Prints to the terminal, replacing any control codes in the text."""

import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from prompt_toolkit import print_formatted_text
from prompt_toolkit.formatted_text import FormattedText

from sixgun.cards.card import JOKER, RANK_NAMES, SUIT_NAMES, SUIT_SIGNS, Card, show
from sixgun.story.summary import in_a_row

Line: TypeAlias = str | tuple[str, str]
"""A line to print: its text, or a prompt_toolkit style and its text."""
Mode: TypeAlias = Literal["drawn", "lines", "spoken"]
"""How to print: in colour with drawn cards, as bare lines, or with cards named in words."""

# Control codes, the marks that override the direction of text, and lone surrogates.
_HARMFUL: Final = re.compile("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_BREAK: Final = re.compile("\r\n|[\n\u2028\u2029]")
_SUITS: Final = {sign: SUIT_NAMES[suit] for suit, sign in SUIT_SIGNS.items()}
_CARD: Final = re.compile(r"\b(10|[2-9JQKA])([♣♦♥♠])")
_RED: Final = re.compile(r"(\b(?:10|[2-9JQKA])[♦♥])")


def harmless(text: str) -> str:
    """Returns the text as one line, with control codes and other unsafe characters replaced."""
    return _HARMFUL.sub("\ufffd", _BREAK.sub(" ", text).replace("\t", " "))


@dataclass(frozen=True)
class Screen:
    """Prints lines to standard output in one `Mode`."""

    mode: Mode

    def show(self, *lines: Line) -> None:
        for line in lines:
            style, text = ("", line) if isinstance(line, str) else line
            for row in self._rows(text):
                if self.mode == "drawn":
                    parts = enumerate(_RED.split(row))
                    painted = [(f"{style} ansired" if n % 2 else style, part) for n, part in parts]
                    print_formatted_text(FormattedText(painted))
                else:
                    print(row)
        sys.stdout.flush()

    def cards(self, label: str, cards: Sequence[Card]) -> Iterable[Line]:
        """Yields a label and some cards, as boxes in "drawn" mode and otherwise as one line."""
        if self.mode != "drawn" or not cards:
            yield f"{label}: {in_a_row(cards)}"
            return
        yield f"{label}:"
        across = max(1, (shutil.get_terminal_size().columns - 1) // 6)
        for start in range(0, len(cards), across):
            row = cards[start : start + across]
            yield " ┌───┐" * len(row)
            yield "".join(f" │{'Jk*' if card == JOKER else show(card):>3}│" for card in row)
            yield " └───┘" * len(row)

    def _rows(self, text: str) -> Iterable[str]:
        """Yields the rows to print for some text: made harmless, and wrapped or spelled out."""
        # Later rows are indented, so that nobody's words can pass for a line of the table's.
        for at, part in enumerate(_BREAK.split(text)):
            row = ("    " if at else "") + harmless(part)
            if self.mode == "spoken":
                row = re.sub("(?<=[♣♦♥♠]) (?=\\w+[♣♦♥♠]|joker)", ", ", row)
                yield _CARD.sub(lambda card: f"{RANK_NAMES[card[1]]} of {_SUITS[card[2]]}", row)
            elif self.mode == "drawn":
                width = max(20, shutil.get_terminal_size().columns - 1)
                yield from textwrap.wrap(row, width, subsequent_indent="    ") or [""]
            else:
                yield row
