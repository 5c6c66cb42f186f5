"""What the lean socket sends: a seat's description once, and after that only what has changed."""

from collections.abc import Collection

from pydantic_core import to_json

from sixgun.hosting.following import Follower
from sixgun.hosting.showing import Sight
from sixgun.kernel.diffs import changes_between
from sixgun.kernel.viewing import Description
from sixgun.story.lore.cards import LoreEntry
from sixgun.story.lore.changes import changed, on_the_table
from sixgun.story.lore.collection import Cards


class Feed:
    """It compares only what one seat may know, so not even a message's size can tell more."""

    def __init__(self, follower: Follower) -> None:
        self._follower = follower
        self._sent: Description | None = None
        self._sight = Sight(follower.seat, ())
        self._cards: Cards | None = None
        self._in_play: set[str] = set()

    def open(self, verbs: Collection[str]) -> None:
        """Sends these verbs' forms from now on, beyond those that are put forward."""
        follower = self._follower
        self._sight = follower.table.followers[follower.woken] = Sight(follower.seat, (*verbs,))
        follower.woken.set()

    async def message(self, **besides: bytes | None) -> bytes | None:
        """With any of `besides`, which are JSON. `None` if there is nothing to say."""
        follower, had = self._follower, self._sent
        follower.look()
        now = follower.table.shown.description(self._sight)
        self._sent, parts = now, []
        if had is None:
            parts.append(b'"whole":' + to_json(now))
        elif had is not now and (changes := changes_between(had, now)):
            parts.append(b'"changes":' + to_json(changes))
        if lore := self._lore(now, had):
            parts.append(b'"lore":' + to_json(lore))
        if follower.is_behind:
            parts.append(b'"entries":[%b]' % await follower.page())
        if follower.is_behind:
            parts.append(b'"more":true')
        parts += [b'"%b":%b' % (name.encode(), json) for name, json in besides.items() if json]
        return b"{%b}" % b",".join(parts) if parts else None

    def _lore(self, now: Description, had: Description | None) -> dict[str, LoreEntry | None]:
        """The rest is fetched when it is wanted, since there may be thousands of cards."""
        before, was_in_play, seat = self._cards, self._in_play, now["seat"]
        state = self._follower.table.now.state
        self._cards = cards = state.index_cards
        self._in_play = in_play = {key for key in state.cards_in_play() if cards.get(key, seat)}
        if before is None or had is None or had["seat"] != seat:
            return on_the_table(cards, seat, in_play)
        news = {} if before is cards else changed(before, cards, seat)
        return news if in_play <= was_in_play else news | on_the_table(cards, seat, in_play)
