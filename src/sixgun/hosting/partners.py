"""Plays partners' moves in the background. It relies only on saved state, so any node can do it."""

import asyncio
import logging
import time
from collections.abc import Collection, Sequence
from functools import cache
from random import Random
from typing import Final

from sixgun.hosting.hosted_table import HostedTable, NoTable, Proposal
from sixgun.hosting.saving.store import TAIL, StoreError
from sixgun.kernel.errors import IllegalMove
from sixgun.kernel.views.viewing import waited_for
from sixgun.partners.moving import RECENT, next_move
from sixgun.tables.journal import Record, struck_by
from sixgun.tables.snapshot import Snapshot, Transition

LONGEST_RUN: Final = 40
"""The most moves that partners make in a row before they wait for a person."""

_READING_PAUSES: Final = 4
"""How many times longer partners pause after an outcome or a person's words, for people to read."""

_log = logging.getLogger("sixgun")


def _without_undone(records: Sequence[Record], partners: Collection[str]) -> list[Record]:
    """Returns the records less those undone, and partners' talk of them, which would cue a redo."""
    struck = struck_by(records)
    undone = [range(min(seqs), undo.seq) for undo in records if (seqs := struck_by([undo]))]
    return [
        record
        for record in records
        if record.seq not in struck
        and not (record.seat in partners and any(record.seq in span for span in undone))
    ]


def partners_move(snapshot: Snapshot, recent: Sequence[Record]) -> Transition | None:
    """Returns the next move by any of the table's partners, or `None` if none has one."""
    state = snapshot.state
    if snapshot.closed or snapshot.partner_moves >= LONGEST_RUN:
        return None
    recent, last = _without_undone(recent, state.partners), waited_for(snapshot.rules, state)
    # Partners get their own generator. The one that shuffles would tell them about the deck.
    chance = Random(
        None if snapshot.seed is None else f"{snapshot.seed}/{snapshot.version}/partner"
    )
    movers = sorted(state.partners, key=lambda seat: seat in last)
    speakers = sorted(state.partners, key=lambda seat: not state.runs_the_game(seat))
    view = cache(snapshot.view)
    for seat, last_word in [*((it, False) for it in movers), *((it, True) for it in speakers)]:
        command = next_move(
            snapshot.rules,
            view(seat),
            [record.seen_by(seat) for record in recent],
            chance,
            people=state.people,
            away=state.partnered("away"),
            taught=state.partners[seat].taught if state.partners[seat].guided else None,
            terms=state.terms,
            last_word=last_word,
        )
        try:
            if command:
                move = snapshot.play(seat, command.verb, command.args)
                return move.setting(partner_moves=snapshot.partner_moves + 1)
        except IllegalMove:
            # The reason is not logged, since it may name a hidden card.
            _log.warning("A partner's move was refused at a table of %s.", snapshot.game)
    return None


class Partners:
    """Runs a task for each table whose partners may have a move. `pause` is in seconds."""

    def __init__(self, pause: float) -> None:
        self._pause, self._stopped = pause, False
        self._playing: dict[str, asyncio.Task[None]] = {}

    def wake(self, table: HostedTable) -> None:
        """Starts playing this table's partners, unless that is under way already."""
        if table.id not in self._playing and not (table.deleted or self._stopped):
            self._playing[table.id] = asyncio.create_task(self._play(table))

    async def stop(self) -> None:
        self._stopped = True
        for task in self._playing.values():
            task.cancel()
        await asyncio.gather(*self._playing.values(), return_exceptions=True)

    async def _play(self, table: HostedTable) -> None:
        """Makes partners' moves, with a pause before each, until the table stops changing."""
        try:
            seen = None
            while table.now is not seen:
                before = table.now
                await asyncio.sleep(
                    self._pause * (_READING_PAUSES if await _needs_reading(table) else 1)
                )
                now = table.now
                # The pause starts again after another node's partner, or a new outcome.
                if now is not before and (now.partner_moves or await _needs_reading(table)):
                    continue
                if time.monotonic() < table.telling_until and not now.state.pending:
                    await asyncio.sleep(0.2)
                    continue
                seen = table.now
                await _take_turn(table, seen)
        except NoTable:
            pass
        except StoreError as error:
            # The table is still marked as having a partner due, so it will be woken again.
            _log.error("The database failed: %s", error)
        except Exception:
            _log.exception("A partner went wrong at table %s.", table.id)
        finally:
            del self._playing[table.id]


async def _needs_reading(table: HostedTable) -> bool:
    """Returns whether the last move had an outcome, or words for another person to read."""
    seq, state = table.now.seq, table.now.state
    recent = await table.records(max(0, seq - TAIL), seq)
    # The entries of one move share their time.
    last = [record for record in recent if record.at == recent[-1].at]
    people = state.players.keys() - state.partners.keys()
    told = any(it.kind == "say" and it.seat in people and len(people) > 1 for it in last)
    return told or any(record.kind == "outcome" for record in last)


async def _take_turn(table: HostedTable, seen: Snapshot) -> None:
    """Commits one partner's move for the snapshot `seen`, or notes that none is due."""
    recent = await table.records(max(0, seen.seq - RECENT), seen.seq)
    if move := await asyncio.to_thread(partners_move, seen, recent):
        # The move fits only that version. If somebody has moved since, `_play` chooses again.
        await table.propose(lambda now: Proposal(move) if now.version == seen.version else None)
    else:
        await table.store.rest(table.id, seen.version)
