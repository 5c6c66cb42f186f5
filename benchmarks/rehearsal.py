"""Games of Gun & Slinger worked out beforehand, so that replaying one takes no thought."""

from typing import NamedTuple

from sixgun.lab.session import Session
from sixgun.tables.snapshot import Snapshot

SEATS = ("gun", "slinger", "maestro")
SCENES_TO_A_SESSION = 20


class Script(NamedTuple):
    snapshot: Snapshot
    records: list
    commands: list
    """(seat, verb, args), to be played from `snapshot`. Its seed deals the same cards each time."""


class _Recorded(Session):
    """Plays through a seeded `Snapshot`, as the server will."""

    def __init__(self, seed, played):
        self.snapshot = Snapshot.new("gun-and-slinger", seed=seed)
        super().__init__(self.snapshot.rules, self.snapshot.state.options, seed)
        self.played, self.commands, self.records = played, [], []

    def join(self, seat):
        self._keep(self.snapshot.join(seat, seat.title()))

    def play(self, seat, verb, /, **args):
        if len(self.commands) == self.played:
            self.start = self.snapshot, list(self.records)
        self.commands.append((seat, verb, args))
        self._keep(self.snapshot.play(seat, verb, args))

    def _keep(self, move):
        self.snapshot, self.state = move.snapshot, move.snapshot.state
        self.records += move.records
        self.events += move.records
        self.kinds.update(record.kind for record in move.records)


def rehearse(seed, played, to_play):
    """Practice partners play checks, fights and deaths, session after session."""
    session = _Recorded(seed, played)
    for seat in SEATS:
        session.join(seat)
    while len(session.commands) < played + to_play:
        session.game.rehearse(session, session.kinds["outcome"] + SCENES_TO_A_SESSION)
        session.play("maestro", "end_session", answers=[True, False, False, False])
    return Script(*session.start, session.commands[played : played + to_play])
