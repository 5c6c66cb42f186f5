"""Gathers what everybody knows of a table's world, for sparks and dealt adventures to draw on."""

import re
from collections.abc import Iterator
from typing import Final

from sixgun.kernel.wording.folding import folded
from sixgun.kernel.wording.words import capitalised, ended, mentioned
from sixgun.story.lore.cards import StoredCard
from sixgun.story.quoting import gist
from sixgun.story.state import StoryState

_LONGEST_NAME: Final = 40
_LONGEST_QUOTATION: Final = 140
_SHORTEST_QUOTATION: Final = 12
_OPENING_NAME: Final = re.compile(r"((?:[A-Z][\w'\u2019-]*(?: of| the)* ?){1,4})(?:[,:.;]|$)")
"""Matches the name that begins an answer, as in `Perdition, the last stop before the salt`."""


def to_quote(text: str) -> str:
    """Returns a text's first whole sentences, to go in quotation marks, or "" if it has none."""
    words = gist(text, _LONGEST_QUOTATION).strip('"“”')
    is_whole = len(words) >= _SHORTEST_QUOTATION and not words.endswith("…")
    return capitalised(ended(words)) if is_whole else ""


class Known:
    """The names and sentences on the cards that everybody sees, less any that are ruled out.

    An answer about the world is titled by its question, so only its own words are ever used.
    """

    def __init__(self, state: StoryState) -> None:
        self._state = state
        self._questions = {question.name for question in state.playset.world_questions()}
        self._cards = [
            card
            for card in state.index_cards.seen_by(None)
            if not card.closed and not state.limits.are_hit_by(f"{card.name} {gist(card.text)}")
        ]

    def _of_kind(self, *kinds: str) -> Iterator[StoredCard]:
        return (card for card in self._cards if card.kind in kinds)

    def is_an_answer(self, card: StoredCard) -> bool:
        return card.name in self._questions

    def _name(self, card: StoredCard) -> str:
        name = card.name
        if self.is_an_answer(card):
            found = _OPENING_NAME.match(gist(card.text))
            name = found[1].strip() if found else ""
        return mentioned(name) if len(name) <= _LONGEST_NAME else ""

    def people(self) -> list[str]:
        """Returns the names of the people who have been met, less any enemy, who has hits."""
        cards = (card for card in self._of_kind("person") if not card.hits)
        return list(filter(None, map(self._name, cards)))

    def friends(self) -> dict[str, str]:
        """Returns a sentence on each of `people` by name, less any whom a dealt story only named.

        One of those is a friend only if a thread was earned about them. Whoever has been a foe, or
        has had a secret come out, is none.
        """
        threads = [it for it in self._state.index_cards.seen_by(None) if it.kind == "thread"]
        earned = " ".join(thread.text for thread in threads)
        return {
            name: "" if self.is_an_answer(card) else to_quote(card.text)
            for card in self._of_kind("person")
            if (name := self._name(card)) and not card.hits
            if not (card.secret and card.back_seen_by is None)
            if not card.was_dealt_in_play or name in earned
        }

    def places(self) -> list[str]:
        return list(filter(None, map(self._name, self._of_kind("place"))))

    def things(self) -> list[str]:
        """Returns the things that were found in play. What hunts the characters is not one."""
        found = (it for it in self._of_kind("thing") if it.is_improvised and it.shown_in)
        return list(filter(None, map(self._name, found)))

    def home(self) -> str:
        """Returns the name of the place where the table said that its story begins, if any."""
        answers = (card for card in self._of_kind("place") if self.is_an_answer(card))
        return next(filter(None, map(self._name, answers)), "")

    def threads(self) -> list[StoredCard]:
        return [card for card in self._of_kind("thread") if to_quote(card.text)]

    def truths(self) -> list[str]:
        """Returns the facts, and the answers about the world that are handouts."""
        cards = self._of_kind("fact", "handout")
        said = (card.text for card in cards if card.kind == "fact" or self.is_an_answer(card))
        # Without its question, nobody could tell what "it" is.
        return [it for it in map(to_quote, said) if it and not it.startswith("It ")]


def names_in_use(state: StoryState, seat: str | None) -> set[str]:
    """Returns every word, folded, of the names of the characters and of the cards a seat sees."""
    cards = (it for it in state.index_cards.seen_by(seat) if it.kind in ("person", "place"))
    names = [*(card.name for card in cards), *(sheet.name for sheet in state.sheets.values())]
    return {word for name in names for word in folded(name).split()}


def is_new(name: str, in_use: set[str]) -> bool:
    """Returns whether a name could not be taken for a known one, since its last word is new."""
    return folded(name).split()[-1] not in in_use
