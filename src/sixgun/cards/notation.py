"""Reads cards as people type them: `Th`, `10♥`, `♥10`, `AsKd`, `ten of hearts`, `joker`."""

import re
import unicodedata
from collections.abc import Iterable

from sixgun.cards.card import JOKER, RANK_NAMES, RANKS, SUIT_NAMES, SUIT_SIGNS, SUITS, Card, Rank

_RANKS = {
    **{rank.lower(): rank for rank in RANKS},
    **{name: rank for rank, name in RANK_NAMES.items()},
    "t": "10",
    "deuce": "2",
}
_SUITS = {
    spelling: suit
    for suit, outline in zip(SUITS, "♧♢♡♤", strict=True)
    for spelling in (suit, SUIT_NAMES[suit], SUIT_NAMES[suit][:-1], SUIT_SIGNS[suit], outline)
} | {"❤": "h"}

_RANK = "|".join(sorted(_RANKS, key=len, reverse=True))
_SUIT = "|".join(sorted(_SUITS, key=len, reverse=True))
_SIGN = "[♣♦♥♠♧♢♡♤❤]"
_END = "(?![a-z0-9])"
_SHORT = "(?:10|[2-9tjqka])[cdhs]"
# A plural is no card: `aces` is not the ace of spades.
_PLURAL = f"(?:{'|'.join(name for name in _RANKS if len(name) > 2)})s{_END}"
_CARD = re.compile(
    rf"(?P<joker>joker{_END}|jk{_END}|🃏)"
    rf"|(?!{_PLURAL})(?P<rank>{_RANK})(?: of | (?!{_SIGN}[a-z0-9]))?(?P<suit>{_SUIT})"
    rf"(?:(?<={_SIGN})|(?={_SHORT})|{_END})"
    rf"|(?P<sign>{_SIGN}) ?(?P<after>{_RANK}){_END}"
)
_GAP = re.compile(r"[ ,;]*")
# Emoji suits carry a variation selector, and pasted text may carry zero-width marks.
_INVISIBLE = dict.fromkeys([0xFE0E, 0xFE0F, 0x200B, 0xFEFF])


class NotACard(ValueError):
    """Text that names no card, or no rank."""


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(_INVISIBLE).lower().split())


def read_cards(cards: str | Iterable[str]) -> list[Card]:
    """Parses the cards in a string, or in several strings. Raises `NotACard` for other text."""
    if not isinstance(cards, str):
        return [card for text in cards for card in read_cards(text)]
    text, found, at = _plain(cards), [], 0
    while (gap := _GAP.match(text, at)) and gap.end() < len(text):
        match = _CARD.match(text, gap.end())
        if match is None:
            word = re.split("[ ,;]", text[gap.end() :])[0][:20]
            raise NotACard(f"{word!r} is not a card. Write cards like 10h, Qs or joker.")
        found.append(
            JOKER
            if match["joker"]
            else _RANKS[match["rank"] or match["after"]] + _SUITS[match["suit"] or match["sign"]]
        )
        at = match.end()
    return found


def read_card(text: str) -> Card:
    cards = read_cards(text)
    if len(cards) != 1:
        raise NotACard(f"One card is needed here, not {len(cards)}.")
    return cards[0]


def read_rank(text: str) -> Rank:
    word = _plain(text)
    for singular in (word, word.removesuffix("s"), word.removesuffix("es")):
        if singular in _RANKS:
            return _RANKS[singular]
    raise NotACard(f"{word[:20]!r} is not a rank. Ranks are 2 to 10, J, Q, K and A.")
