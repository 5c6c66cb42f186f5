"""Plays the partners' moves. All that it goes by is saved, so any process can carry on."""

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
"""After this many moves in a row, partners wait for a person, whatever they would like to do."""

_TO_READ: Final = 4
"""Pauses after an outcome, which the next move may sweep away, and after a person's words."""

_log = logging.getLogger("sixgun")


def _still_so(records: Sequence[Record], partners: Collection[str]) -> list[Record]:
    """Leaves out what was undone, and partners' talk of it, which would cue them to redo it."""
    struck = struck_by(records)
    undone = [range(min(seqs), undo.seq) for undo in records if (seqs := struck_by([undo]))]
    return [
        record
        for record in records
        if record.seq not in struck
        and not (record.seat in partners and any(record.seq in span for span in undone))
    ]


def partners_move(snapshot: Snapshot, recent: Sequence[Record]) -> Transition | None:
    state = snapshot.state
    if snapshot.closed or snapshot.partner_moves >= LONGEST_RUN:
        return None
    recent, last = _still_so(recent, state.partners), waited_for(snapshot.rules, state)
    # Not the generator that shuffles, which would tell a partner something of the deck.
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
            people=state.players.keys() - state.partnered("practice"),
            away=state.partnered("away"),
            guided=state.partners[seat].guided,
            lore=lambda: list(snapshot.lore_for(None)),
            terms=state.terms,
            last_word=last_word,
        )
        try:
            if command:
                move = snapshot.play(seat, command.verb, command.args)
                return move.setting(partner_moves=snapshot.partner_moves + 1)
        except IllegalMove:
            # Not the reason, which may name a hidden card.
            _log.warning("A partner's move was refused at a table of %s.", snapshot.game)
    return None


class Partners:
    def __init__(self, pause: float) -> None:
        self._pause, self._stopped = pause, False
        self._playing: dict[str, asyncio.Task[None]] = {}

    def wake(self, table: HostedTable) -> None:
        if table.id not in self._playing and not (table.deleted or self._stopped):
            self._playing[table.id] = asyncio.create_task(self._play(table))

    async def stop(self) -> None:
        self._stopped = True
        for task in self._playing.values():
            task.cancel()
        await asyncio.gather(*self._playing.values(), return_exceptions=True)

    async def _play(self, table: HostedTable) -> None:
        try:
            seen = None
            while table.now is not seen:
                before = table.now
                await asyncio.sleep(self._pause * (_TO_READ if await _needs_a_moment(table) else 1))
                now = table.now
                # The pause starts again after another node's partner, or a new outcome.
                if now is not before and (now.partner_moves or await _needs_a_moment(table)):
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


async def _needs_a_moment(table: HostedTable) -> bool:
    seq = table.now.seq
    recent = await table.records(max(0, seq - TAIL), seq)
    # The entries of one move share their time.
    last = [record for record in recent if record.at == recent[-1].at]
    told = any(it.kind == "say" and it.seat not in table.now.state.partners for it in last)
    return told or any(record.kind == "outcome" for record in last)


async def _take_turn(table: HostedTable, seen: Snapshot) -> None:
    recent = await table.records(max(0, seen.seq - RECENT), seen.seq)
    if move := await asyncio.to_thread(partners_move, seen, recent):
        # Made for one version only. If anybody else got there first, it is thought out again.
        await table.propose(lambda now: Proposal(move) if now.version == seen.version else None)
    else:
        await table.store.rest(table.id, seen.version)
