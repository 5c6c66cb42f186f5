"""Games of Gun & Slinger worked out beforehand, so that replaying one takes no thought."""

from typing import NamedTuple

from benchmarks import load
from sixgun.lab import gun_and_slinger
from sixgun.lab.session import Session
from sixgun.saloon.saloon import Saloon
from sixgun.store.opening import open_database
from sixgun.store.sql import SqlStore
from sixgun.tables.sitting import Sitting

SEATS = ("gun", "slinger", "maestro")
SCENES_TO_A_SESSION = 20


class Script(NamedTuple):
    sitting: Sitting
    records: list
    commands: list
    """(seat, verb, args), to be played from `sitting`. Its seed deals the same cards each time."""


class _Recorded(Session):
    def __init__(self, seed, played):
        super().__init__("gun-and-slinger", {}, seed)
        self.played, self.commands = played, []

    def join(self, seat):
        self.sitting, records = self.sitting.join(seat, seat.title())
        self.records += records

    def play(self, seat, verb, /, **args):
        if len(self.commands) == self.played:
            self.start = self.sitting, list(self.records)
        self.commands.append((seat, verb, args))
        super().play(seat, verb, **args)


def rehearse(seed, played, to_play):
    """Practice partners play checks, fights and deaths, session after session."""
    session = _Recorded(seed, played)
    for seat in SEATS:
        session.join(seat)
    while len(session.commands) < played + to_play:
        gun_and_slinger.play(session, session.kinds["outcome"] + SCENES_TO_A_SESSION)
        session.play("maestro", "end_session", answers=[True, False, False, False])
    return Script(*session.start, session.commands[played : played + to_play])


async def plant(db, scripts, ports):
    """A party for each script. A server accepts no seed, so they go straight into its database."""
    store = SqlStore(open_database(str(db)))
    try:
        tables = [await Saloon(store).start(each.sitting, each.records) for each in scripts]
    finally:
        await store.close()
    return [load.Party(ports, table.id, table.seat_tokens) for table in tables]
