"""Helpers that build English sentences, for the journal, prompts and refusals."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from difflib import get_close_matches

from pydantic import BaseModel

from sixgun.cards.card import Card, show
from sixgun.plurals import plural

_NUMBERS = ("no", "a", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def some(count: int, noun: str) -> str:
    """Returns a count as it reads in a sentence: `a card`, `three cards`, `12 braids`."""
    if count == 1:
        return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else count} {plural(noun)}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """Returns the items as an English list, `a, b and c`, or `nothing` if there are none."""
    *first, final = list(items) or ["nothing"]
    return f"{', '.join(first)} {last} {final}" if first else final


def named(cards: Sequence[Card]) -> str:
    """Returns the cards as an English list: `10♥ and a joker`."""
    return listed(show(card) for card in cards)


def capitalised(text: str) -> str:
    """Returns the text with its first letter capitalised. The rest may be a name, so it is kept."""
    return text[:1].upper() + text[1:]


def mentioned(name: str) -> str:
    """Returns a name for the middle of a sentence: `the Dead Brakeman`."""
    return re.sub(r"^(The|An?) ", lambda article: article[0].lower(), name)


def without_article(name: str) -> str:
    """Returns a name without any article in front: `Dead Brakeman`."""
    return re.sub(r"(?i)^(the|an?) +", "", name)


def bare(name: str) -> str:
    """Returns a name such as `a pair of kings` without its article, to follow a possessive."""
    return name.removeprefix("a ")


def adding(sentence: str, text: str | None) -> str:
    """Returns a finished sentence, with the player's `text` after a colon if there is any."""
    return ended(f"{sentence}: {text}") if text else f"{sentence}."


def ended(sentence: str) -> str:
    """Returns the sentence with a full stop added, unless it already ends in punctuation."""
    return f"{sentence}." if sentence.rstrip('"”)')[-1:].isalnum() else sentence


def clipped(text: str, longest: int = 200) -> str:
    """Returns the text cut to at most `longest` characters, with an ellipsis if it was cut."""
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def nearest(name: str, among: Collection[str], what: str) -> str:
    """Returns a hint for an unknown name: the closest of `among`, or else a list of them all."""
    close = get_close_matches(name[:40], among, 1)
    return f"Did you mean {close[0][:40]!r}?" if close else f"The {what} are {listed(among)}."


def written(value: object) -> str:
    """Returns the value of a field, as it reads in a sentence."""
    match value:
        case bool():
            return "yes" if value else "no"
        case BaseModel():
            return " ".join(
                name if part is True else str(part) for name, part in value if part is not False
            )
        case Mapping():
            return listed(f"{key} {written(part)}" for key, part in value.items())
        case list():
            return listed(written(part) for part in value)
        case _:
            return "nothing" if value in (None, "") else str(value)
