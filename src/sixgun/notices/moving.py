"""Tells people that their notices have stopped after an import, as an export holds no address."""

from collections.abc import Iterable, Mapping
from typing import Final

from sixgun.kernel.events import Event, Secret
from sixgun.notices.outbox import Owner, Subscription
from sixgun.tables.journal import Record
from sixgun.tables.snapshot import Snapshot, Transition

_WHY: Final = "The table was imported from a file, which holds nobody's address."
_TO_EVERYBODY: Final = (
    "This table was imported, and notices do not come with a table. "
    "If you had them, turn them on again under Notices, in the table menu."
)
_TO_THEIR_OWNER: Final = (
    f"Your notices have stopped. {_WHY} Turn them on again under Notices, in the table menu."
)
_NO_MIRROR: Final = "This table was imported, and its story is not mirrored."


def news_of_an_export(text: str, subscriptions: Mapping[Owner, Subscription]) -> Event:
    """Returns the entry that announces an export. It secretly lists the seats with notices."""
    seats = sorted({owner.seat for owner in subscriptions if owner.seat})
    noted = Secret(seats=[], text=text, data={"notices": seats})
    return Event(seat=None, kind="export", text=text, secret=noted)


class LostInTheMove:
    """Learns from an imported journal whether there was a mirror, and who had notices."""

    def __init__(self) -> None:
        self._mirrored = False
        self._had_notices: list[object] | None = []
        """The seats that had notices, or `None` if the export does not say, so that any may have.
        """

    def read(self, records: Iterable[Record]) -> None:
        """Takes in the next records of the imported journal."""
        for record in records:
            if record.kind == "mirror":
                self._mirrored = record.data.get("on") is not False
            elif record.kind == "export":
                seats = record.secret and record.secret.data.get("notices")
                self._had_notices = seats if isinstance(seats, list) else None

    def tell(self, snapshot: Snapshot) -> tuple[Transition, dict[Owner, Subscription]]:
        """Returns a transition that says what has stopped, and a reminder for each such seat."""
        had = self._had_notices
        seats = [seat for seat in snapshot.state.people if had is None or seat in had]
        events = []
        if self._mirrored:
            events.append(Event(seat=None, kind="mirror", text=_NO_MIRROR, data={"on": False}))
        if seats:
            own = None if had is None else Secret(seats=seats, text=_TO_THEIR_OWNER, data={})
            events.append(Event(seat=None, kind="notices", text=_TO_EVERYBODY, secret=own))
        reminders = {
            Owner("seat", seat): Subscription.new("", "", "")._replace(stopped=_WHY)
            for seat in seats
        }
        return snapshot.tell(events) if events else Transition(snapshot, []), reminders
