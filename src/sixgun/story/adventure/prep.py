"""Finds the way through a game master's cards: what a text names, and which scene comes next."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from sixgun.story.adventure.script import Line, Opening, read_script
from sixgun.story.limits import subjects_named
from sixgun.story.lore.cards import StoredCard
from sixgun.story.lore.cast import named_in
from sixgun.story.lore.finding import Finder
from sixgun.story.state import StoryState


def is_somewhere(card: StoredCard) -> bool:
    return card.kind in ("scene", "place")


class Prep:
    """The game master's cards, as they stood when this was made."""

    def __init__(self, state: StoryState) -> None:
        self._state = state
        self.cards = [
            card
            for card in state.index_cards.seen_by(state.game_master)
            # A hidden card that is closed was left over from an adventure that has ended.
            if card.is_by(state.game_master) and (card.is_public or not card.closed)
        ]

    @cached_property
    def _finder(self) -> Finder:
        # The newest comes first, so that a name means this adventure's card and not an old one's.
        return Finder(reversed(self.cards), self._state.game_master)

    def named_in(self, text: str, scene: StoredCard) -> list[StoredCard]:
        """Returns the cards that a text of this scene names, once each."""
        return list({card.id: card for card in named_in(text, scene, self._finder)}.values())

    def holds(self, opening: Opening, scene: StoredCard) -> bool:
        """Returns whether a line is due: its card has been revealed, or its clock is full."""
        if not opening.condition:
            return True
        if not (named := self.named_in(opening.condition, scene)):
            return False  # Only a person could judge it.
        card = named[0]
        is_so = card.filled == card.size if card.size else card.is_public
        return is_so != opening.is_unless

    def is_ruled_out(self, card: StoredCard) -> bool:
        """Returns whether a card's name, front or subjects touch a line or a veil."""
        tags = subjects_named(read_script(card.secret).subjects)
        return self._state.limits.are_hit_by(f"{card.name} {card.text}", tags)

    def first_scene(self) -> StoredCard | None:
        """Returns where the prep begins: a playset's place that is known, or a hidden scene."""
        known = (
            card
            for card in self.cards
            if card.of_playset and is_somewhere(card) and card.is_public and card.secret
        )
        is_the_start = self._state.adventure is None and self._state.session <= 1
        return next(known if is_the_start else iter(()), None) or next(self._in_order(()), None)

    def scene_after(
        self, scene: StoredCard, lines: Sequence[Line], played: Sequence[str]
    ) -> StoredCard | None:
        """Returns where these lines of a scene lead, or else its `Next:`. None is the end.

        A back with no `Next:` leads to a hidden scene or place that it names, or else to the next
        hidden scene in order.
        """
        written = read_script(scene.secret).next
        for line in filter(None, [*lines, written]):
            if line.is_the_end:
                return None
            for card in self.named_in(line.cards_directed, scene):
                if is_somewhere(card) and card.id not in played:
                    return card
        if not written:
            for card in self.named_in(scene.secret, scene):
                if is_somewhere(card) and not card.is_public and card.id not in played:
                    return card
        return next(self._in_order(played), None)

    def _in_order(self, played: Sequence[str]) -> Iterator[StoredCard]:
        hidden = (card for card in self.cards if card.kind == "scene" and not card.is_public)
        done = set(played)
        return (card for card in hidden if card.id not in done)
