"""What the lean socket sends: a seat's description once, and after that only what has changed."""

from collections.abc import Collection

from pydantic_core import to_json

from sixgun.hosting.following import Follower
from sixgun.kernel.diffs import changes_between
from sixgun.kernel.viewing import Description


class Feed:
    """It compares only what one seat may know, so not even a message's size can tell more."""

    def __init__(self, follower: Follower) -> None:
        self._follower = follower
        self._sent: Description | None = None
        self.opened: Collection[str] = ()
        """The verbs whose forms the client wants, beyond those that are put forward."""

    async def message(self, answer: bytes | None = None) -> bytes | None:
        """With `answer`, which is JSON, if there is one. `None` if there is nothing to say."""
        follower, had = self._follower, self._sent
        follower.look()
        now = follower.table.viewpoint(follower.seat).description(self.opened)
        self._sent, parts = now, []
        if had is None:
            parts.append(b'"whole":' + to_json(now))
        elif changes := changes_between(had, now):
            parts.append(b'"changes":' + to_json(changes))
        if follower.is_behind:
            parts.append(b'"entries":[%b]' % await follower.page())
        if follower.is_behind:
            parts.append(b'"more":true')
        if answer:
            parts.append(b'"answer":' + answer)
        return b"{%b}" % b",".join(parts) if parts else None
