"""Builds the messages that one socket is sent: the view or its changes, and the new entries."""

from pydantic_core import to_json

from sixgun.hosting.live.following import Follower
from sixgun.story.lore.cards import LoreEntry
from sixgun.story.lore.changes import cards_on_the_table, changed_cards
from sixgun.story.lore.collection import IndexCards
from sixgun.story.view import StoryView


class Feed:
    """Remembers what a socket was last sent, and makes its next message."""

    def __init__(self, follower: Follower, *, changes: bool, lore: bool) -> None:
        self._follower, self._sends_changes, self._sends_lore = follower, changes, lore
        self._sent: StoryView | None = None
        self._cards: IndexCards | None = None
        self._in_play: set[str] = set()

    async def message(self, around: bytes | None, answer: bytes | None) -> bytes | None:
        """Returns the next message, or `None` if there is nothing to say.

        `around` and `answer` are JSON. The answer is left out while more entries are to follow.
        """
        follower, had = self._follower, self._sent
        follower.look()
        shown = follower.table.shown
        self._sent = view = shown.view(follower.sight)
        is_same = had is not None and had.version == view.version and had.offers == view.offers
        if is_same and not (follower.is_behind or around or answer):
            return None
        if had is None or not self._sends_changes:
            parts = [b'"view":' + shown.view_json(follower.sight)]
        else:
            parts = [b'"changes":' + shown.changes_json(had, view)]
        if self._sends_lore and (lore := self._lore(view, had)):
            parts.append(b'"lore":' + to_json(lore))
        if around:
            parts.append(b'"around":' + around)
        parts.append(b'"entries":[%b]' % b",".join(await follower.page()))
        if follower.is_behind:
            parts.append(b'"more":true')
        elif answer:
            parts.append(b'"answer":' + answer)
        return b"{%b}" % b",".join(parts)

    def _lore(self, view: StoryView, had: StoryView | None) -> dict[str, LoreEntry | None]:
        """Returns the cards that have come onto the table or changed. A client fetches the rest."""
        before, was_in_play, seat = self._cards, self._in_play, view.seat
        state = self._follower.table.now.state
        self._cards = cards = state.index_cards
        in_play = {key for key in state.cards_in_play(seat) if cards.get(key, seat)}
        self._in_play = in_play
        if before is None or had is None or had.seat != seat:
            return cards_on_the_table(cards, seat, in_play)
        news = {} if before is cards else changed_cards(before, cards, seat)
        return news if in_play <= was_in_play else news | cards_on_the_table(cards, seat, in_play)
