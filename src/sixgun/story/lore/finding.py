"""Finds the cards that a text leads to, by its links and by the names in it, for one seat."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Final

from sixgun.kernel.wording.folding import folded
from sixgun.story.lore.cards import StoredCard
from sixgun.story.lore.links import LINK, Link, file_stem, link_key

_UNSPACED: Final = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
"""The scripts in which a name has no space after it: Thai, Lao, Japanese, Chinese and Korean."""
_WORD: Final = re.compile(rf"[{_UNSPACED}]|(?:[^\W{_UNSPACED}]|[\u0300-\u036f\u0900-\u0dff])+")
_SHORTEST_NAME: Final = 3


def names_of(card: StoredCard, seat: str | None) -> list[str]:
    """Returns the names by which this seat knows a card. All but its own are on its back."""
    if not card.shows_back(seat):
        return [card.name]
    return [card.name, *([card.source.stem] if card.source else []), *card.aliases]


class Finder:
    """An index of the cards that one seat may see. No other card affects what it finds."""

    def __init__(self, cards: Iterable[StoredCard], seat: str | None) -> None:
        self._cards, self._seat = [card for card in cards if card.kind != "fact"], seat

    def linked(self, link: Link, beside: StoredCard) -> StoredCard | None:
        """Returns the card that a link on the card `beside` leads to, if there is one."""
        if not link.name:
            return None
        # A name may itself have a slash or a hash in it.
        found = self._by_key.get(key := link_key(link.target))
        found = found or self._by_key.get(key := link_key(link.name))
        folder = folded(link.path.rpartition("/")[0].lstrip("./"))

        def fit(card: StoredCard) -> tuple[bool, bool, bool]:
            is_in_the_folder = bool(folder) and folded(card.folder or "").endswith(folder)
            return link_key(card.name) == key, is_in_the_folder, card.folder == beside.folder

        return max(found, key=fit) if found else None

    def as_shown(self, written: str, card: StoredCard) -> str:
        """Returns a whole `[[link]]` as anybody but its card's author is sent it."""
        link = Link.of(written.lstrip("!")[2:-2])
        if (target := self.linked(link, card)) is None:
            return link.words
        if link.shown:
            return f"[[{file_stem(target.name)}{link.bar}{link.shown}]]"
        return f"[[{link.words}]]"

    def text_as_shown(self, text: str, card: StoredCard) -> str:
        """Returns a text of this card as the seat is sent it."""
        if card.is_by(self._seat) or card.kind == "fact":  # A fact is plain text.
            return text
        return LINK.sub(lambda found: self.as_shown(found[0], card), text)

    def named_in(self, text: str) -> Iterator[StoredCard]:
        """Yields the cards whose names are in a text, in order. The longest name wins."""
        words, at = list(_WORD.finditer(text)), 0
        while at < len(words):
            length, card = self._name_at(text, words, at)
            if card:
                yield card
            at += length

    def _name_at(
        self, text: str, words: list[re.Match[str]], at: int
    ) -> tuple[int, StoredCard | None]:
        """Returns the number of words in the name that starts at this one, and its card."""
        names = self._by_first_word.get(folded(words[at][0]), {})
        for length in sorted(names, reverse=True):
            if at + length <= len(words):
                said = text[words[at].start() : words[at + length - 1].end()]
                name, card = names[length].get(folded(said), ("", None))
                # A card called Will or Hope is not named by every use of the word.
                if card and not (length == 1 and said.islower() and not name.islower()):
                    return length, card
        return 1, None

    @cached_property
    def _by_key(self) -> dict[str, list[StoredCard]]:
        index = defaultdict(list)
        for card in self._cards:
            for key in set(map(link_key, names_of(card, self._seat))):
                index[key].append(card)
        return index

    @cached_property
    def _by_first_word(self) -> dict[str, dict[int, dict[str, tuple[str, StoredCard]]]]:
        """Each name and its card, by its first word, then its number of words, then its folding."""
        index: dict[str, dict[int, dict[str, tuple[str, StoredCard]]]] = defaultdict(dict)
        for card in self._cards:
            for name in names_of(card, self._seat):
                words = list(_WORD.finditer(name))
                if len(words) > 1 or (words and len(words[0][0]) >= _SHORTEST_NAME):
                    alike = index[folded(words[0][0])].setdefault(len(words), {})
                    alike.setdefault(folded(name[words[0].start() : words[-1].end()]), (name, card))
        return index
