"""Takes one table's play back to an earlier copy. Its links, seating, lines and veils stay."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Final, NamedTuple

from sqlalchemy import Connection, LargeBinary, Table, delete, insert, select, update

from sixgun.hosting.saving.rows import Rows, Stored
from sixgun.hosting.saving.store import Change
from sixgun.kernel.errors import Malformed
from sixgun.kernel.events import Event
from sixgun.kernel.moves.subjects import RESTORE
from sixgun.kernel.wording.words import capitalised
from sixgun.notices.outbox import MIRROR, Owner, news_of, queued_by
from sixgun.store import schema
from sixgun.store.outbox import read_subscriptions
from sixgun.store.schema import discord_channels, journal, parts, subscriptions, tables
from sixgun.store.writing import write_changes
from sixgun.tables.journal import Record
from sixgun.tables.snapshot import Snapshot, Transition

_NOT_PLAY: Final = (schema.credentials, subscriptions, discord_channels, schema.discord_screens)
# Retry keys are play: the key of a move that was taken back must not answer that it was made.
_PLAY: Final = [
    part for part in schema.metadata.sorted_tables if "table_id" in part.c and part not in _NOT_PLAY
]
_DAMAGED: Final = "Its journal is damaged."
_TOLD: Final = (
    "Whoever runs the server took play back to a backup. Links, seats, lines and veils have stayed."
)


class Moment(NamedTuple):
    """A table as one database has it."""

    stored: Stored
    snapshot: Snapshot
    freed_at: dict[str, object]
    """When each seat was last freed, if it ever was."""
    is_mirrored: bool
    """Whether the journal last said that the story is mirrored."""


def read_moment(db: Connection, table_id: str) -> Moment:
    """Reads a table from this database, or raises `Malformed` if it cannot be opened."""
    if (head := db.scalar(select(tables.c.state).filter_by(id=table_id))) is None:
        raise Malformed("It is listed, but cannot be found.")
    found = db.execute(select(parts.c.name, parts.c.json).filter_by(table_id=table_id))
    stored, snapshot = Stored().updated(Rows(head, {row.name: row.json for row in found}))
    freed_at = {}
    for record in _records(db, table_id, "leave"):
        freed_at[str(record.data.get("seat"))] = record.data.get("freed_at", record.at.isoformat())
    mirrors = _records(db, table_id, "mirror")
    return Moment(stored, snapshot, freed_at, bool(mirrors and mirrors[-1].data.get("on")))


def require_a_whole_journal(db: Connection, table_id: str) -> None:
    """Raises `Malformed` if a record of the table's journal cannot be read, or is out of place."""
    asked = select(journal.c.seq, journal.c.record).filter_by(table_id=table_id)
    for place, (seq, record) in enumerate(db.execute(asked.order_by(journal.c.seq)), 1):
        if not place == seq == _read_record(record).seq:
            raise Malformed(_DAMAGED)


def freed_between(then: Moment, now: Moment) -> list[str]:
    """Returns the seats that may have changed hands between the two moments."""
    state = then.snapshot.state
    # A practice partner gives its seat up without an entry of its own.
    displaced = state.partnered("practice") - now.snapshot.state.partnered("practice")
    return [
        seat
        for seat in state.titles
        if then.freed_at.get(seat) != now.freed_at.get(seat) or seat in displaced
    ]


def bring_back(source: Connection, target: Connection, table_id: str) -> None:
    """Copies a table's links, claims, notices and ties to Discord to a database that lost them."""
    for part in (schema.push_key, schema.discord_starters):
        # These belong to the server, and any that the target has are in use.
        if not target.scalar(select(part.c.id)):
            for row in source.execute(select(part)):
                target.execute(insert(part).values(tuple(row)))
    target.execute(delete(tables).filter_by(id=table_id))
    head = source.execute(select(tables).filter_by(id=table_id)).one()
    target.execute(insert(tables).values(tuple(head)))
    for part in _NOT_PLAY:
        _copy_rows(source, target, part, table_id)


def take_play_back(source: Connection, target: Connection, table_id: str, now: Moment) -> None:
    """Replaces a table's play in `target` with that in `source`, saved as a new version.

    The seating, lines and veils are taken from `now`.
    """
    then = read_moment(source, table_id)
    size = source.scalar(select(tables.c.journal_size).filter_by(id=table_id))
    for part in _PLAY:
        target.execute(delete(part).filter_by(table_id=table_id))
        _copy_rows(source, target, part, table_id)
    _move_readers_to(target, table_id, then.snapshot.seq)

    # Versions never go back, so a move or a notice cannot be mistaken for an earlier one.
    latest = target.execute(select(tables.c.version).filter_by(id=table_id)).scalar_one()
    version = max(latest, now.snapshot.version, then.snapshot.version)
    target.execute(update(tables).filter_by(id=table_id).values(version=version, journal_size=size))
    stored, snapshot = then.stored, then.snapshot.model_copy(update={"version": version})
    subscribed = read_subscriptions(target, table_id)

    def save(move: Transition, forget: str | None = None, queued: Mapping[Owner, int] = {}) -> None:
        nonlocal stored, snapshot
        snapshot = move.snapshot
        stored, rows = stored.then(snapshot)
        change = Change(
            table_id, snapshot.version, rows, move.records, queued=queued, forget=forget
        )
        write_changes(target, [change._replace(partner_due=bool(snapshot.state.partners))])

    for seat in freed_between(then, now):
        save(_freed_again(snapshot, seat, now.freed_at.get(seat)), forget=seat)

    # Everybody must know where their words go, and the entry that said so may be gone.
    mirror = subscribed.get(MIRROR)
    events = (
        news_of(MIRROR, mirror) if then.is_mirrored != bool(mirror and not mirror.stopped) else []
    )
    events.append(Event(seat=None, kind="host", text=_TOLD))
    move = _with_the_people_of(now.snapshot, snapshot).tell(events)
    before = now.snapshot.model_copy(update={"seq": then.snapshot.seq})
    save(move, queued=queued_by(before, move, subscribed))
    read_moment(target, table_id)  # A table that would not open is never committed.


def _freed_again(snapshot: Snapshot, seat: str, freed_at: object) -> Transition:
    """Returns the transition that frees a seat in restored play, so its secrets stay forgotten."""
    state = snapshot.state.reloaded()
    state.players.setdefault(seat, "")
    told = (
        f"{capitalised(state.title(seat))}'s seat has changed hands, so its secrets stay forgotten."
    )
    move = snapshot.model_copy(update={"state": state}).vacate(seat, told)
    # By this, a later restore knows which copies are from before the seat was freed.
    move.records[0].data["freed_at"] = freed_at
    return move


def _with_the_people_of(now: Snapshot, then: Snapshot) -> Snapshot:
    """Returns `now`, with its seating, pause, lines and veils, but with the play of `then`."""
    state = then.state.reloaded()
    state.players, state.partners = dict(now.state.players), dict(now.state.partners)
    if state.options.real_cards:
        # A partner cannot hold real cards.
        for seat in state.partnered("practice"):
            del state.players[seat]
        state.partners = {}
    for seat in state.players:
        if seat in state.chairs:
            then.rules.seat(state, seat)
    state.safety = now.state.safety
    state.changed_at = now.state.changed_at | {RESTORE.name: then.version + 1}
    restored = {"state": state, "version": then.version, "seq": then.seq}
    restored |= {"restored_at": datetime.now(UTC), "has_had_a_session": now.play_has_begun}
    return now.model_copy(update=restored)


def _move_readers_to(db: Connection, table_id: str, seq: int) -> None:
    """Has the story mirror and Discord carry on after this entry, and repeat nothing before it."""
    mirror = update(subscriptions).filter_by(table_id=table_id, kind="mirror")
    db.execute(mirror.values(sent=seq, queued=seq, part=0, lease=None))
    for channel in db.execute(select(discord_channels).filter_by(table_id=table_id)).all():
        progress = json.loads(channel.progress)
        progress["place"] = [seq for _ in progress["place"]]
        moved = update(discord_channels).filter_by(id=channel.id)
        db.execute(moved.values(progress=json.dumps(progress)))


def _copy_rows(source: Connection, target: Connection, part: Table, table_id: str) -> None:
    at_once = 1 if any(isinstance(column.type, LargeBinary) for column in part.c) else 500
    rows = source.execute(select(part).filter_by(table_id=table_id))
    # A Discord channel that has since been given another table stays with that one.
    adding = insert(part).prefix_with("OR IGNORE") if part is discord_channels else insert(part)
    for some in rows.partitions(at_once):
        target.execute(adding, [dict(zip(part.c.keys(), row, strict=True)) for row in some])


def _records(db: Connection, table_id: str, kind: str) -> list[Record]:
    """Returns the table's records of this kind, oldest first."""
    likely = journal.c.record.contains(f'"kind":"{kind}"')
    found = select(journal.c.record).filter_by(table_id=table_id).where(likely)
    records = map(_read_record, db.scalars(found.order_by(journal.c.seq)))
    return [record for record in records if record.kind == kind]


def _read_record(saved: str) -> Record:
    try:
        return Record.model_validate_json(saved)
    except ValueError:
        raise Malformed(_DAMAGED) from None
