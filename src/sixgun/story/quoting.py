"""Cuts what people wrote down to a few words, and quotes them in a sentence of our own."""

import re
from textwrap import shorten
from typing import Final

from sixgun.kernel.wording.words import clipped, ended
from sixgun.story.lore.links import words_only
from sixgun.story.lore.sides import is_prose, parts_of, sentences_of

_LONGEST: Final = 110
_LONGEST_WITHIN_A_SENTENCE: Final = 90
_READ: Final = 2000
"""How many of a long text's first characters are searched for something to quote."""
_LINE_MARKS: Final = re.compile(r"(?m)^[ \t>]*(?:\[!\w+\].*|#+ .*|[-*+] (?:\[.\] )?)?")
_EMPHASIS: Final = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?=\S)([^\n]+?)(?<=\S)\1(?![\w*])")
_WEB_LINK: Final = re.compile(r"\[([^\[\]]+)\]\(\S+\)")
_A_QUOTATION: Final = re.compile(r'["“]([^"“”]+)["”]')
_OUR_OPENINGS: Final = re.compile(
    r"^(The|An?|As|You|Time(?= ran out)|Remember:|Some(body|thing)|It|They) "
)


def gist(text: str, longest: int = _LONGEST) -> str:
    """Returns a text's opening as plain words: whole sentences if they fit, or else whole words."""
    parts = parts_of(words_only(text[:_READ]))
    quotable = (it for it in parts if is_prose(it) or not ("|-" in it or "```" in it))
    plain = (_WEB_LINK.sub(r"\1", _EMPHASIS.sub(r"\2", _LINE_MARKS.sub("", it))) for it in quotable)
    opening = next((words for it in plain if (words := " ".join(it.split()))), "")
    taken = ""
    for sentence in sentences_of(opening):
        if len(taken + sentence) > longest:
            break
        taken += sentence
    cut = shorten(opening, longest, placeholder="…")
    # Some scripts have no spaces to cut at.
    return taken or (clipped(opening, longest) if cut == "…" else cut)


def quoted(text: str, *, ends: bool = True) -> str:
    """Returns the gist of a text in quotation marks, with a full stop if it `ends` a sentence."""
    words = gist(text, _LONGEST if ends else _LONGEST_WITHIN_A_SENTENCE)
    if spoken := _A_QUOTATION.fullmatch(words):
        words = spoken[1]
    words = _A_QUOTATION.sub(
        "\N{LEFT SINGLE QUOTATION MARK}\\1\N{RIGHT SINGLE QUOTATION MARK}", words
    )
    return f"“{ended(words) if ends else words.removesuffix('.')}”"


def quoting(sentence: str, text: str) -> str:
    """Returns a finished sentence, with the gist of `text` quoted after a colon if it has any."""
    return f"{sentence}: {quoted(text)}" if gist(text) else f"{sentence}."


def continuing(sentence: str) -> str:
    """Returns a sentence to follow a comma. Its first word loses its capital, unless a name."""
    return _OUR_OPENINGS.sub(lambda word: word[0].lower(), sentence)
