"""The size limits and soundness checks that a server applies before it saves a state."""

from typing import Final

from sixgun.kernel.errors import Malformed, TooLarge
from sixgun.kernel.soundness import check_save
from sixgun.kernel.state import Sheet, UndoStep
from sixgun.tables.snapshot import Snapshot

# An open table is held whole in memory, and sent whole to whoever arrives.
# These limits are all in characters.
LARGEST_SHEET: Final = 200_000
LARGEST_IMPORT: Final = 4_000_000
"""The most that an imported state may hold, besides its lines, veils and index cards."""
LARGEST_HISTORY: Final = 2_000_000
"""The most undo history that is kept. Beyond it, the oldest moves can no longer be undone."""
_LONG_STEP: Final = 10_000
"""The length of a new undo step at which the history is measured. Shorter ones add up to little."""


class BrokenRule(Exception):
    """A bug has made a state that could not be opened again."""


def fit_to_save(snapshot: Snapshot) -> Snapshot:
    """Returns the snapshot, less its oldest undo steps if its history is too large.

    It raises `BrokenRule` for a state that could not be opened again.
    """
    state, history = snapshot.state, snapshot.history
    try:
        check_save(snapshot.rules, state, snapshot.version, snapshot.seq, history=False)
    except Malformed as error:
        raise BrokenRule(str(error)) from error
    if _length(history[-1:]) < _LONG_STEP or state.undo_request:
        return snapshot
    while len(history) > 1 and _length(history) > LARGEST_HISTORY:
        history = history[1:]
    return snapshot.model_copy(update={"state": state.model_copy(update={"history": history})})


def check_room(before: Snapshot, after: Snapshot, verb: str) -> None:
    """Refuses a command that writes too much on a sheet. One that is over the limit may shrink."""
    writes = before.rules.verbs_by_name[verb].writes
    for seat, sheet in after.state.sheets.items():
        if sheet is not (old := before.state.sheets.get(seat, sheet)):
            _check_sheet(sheet, max(LARGEST_SHEET, _sheet_size(old, writes)), writes)


def check_import(snapshot: Snapshot) -> None:
    """Refuses an imported snapshot that has a seed, or is too large."""
    if snapshot.seed is not None:
        raise Malformed("That save has a seed, which would let its maker foresee every shuffle.")
    for sheet in snapshot.state.sheets.values():
        _check_sheet(sheet, LARGEST_SHEET, whole=False)
    if len(snapshot.state.model_dump_json(exclude={"safety"})) > LARGEST_IMPORT:
        raise TooLarge(f"That save's sheets and notes are over {LARGEST_IMPORT:,} characters.")
    # Twice the limit, because the last step is kept whatever its size.
    if _length(snapshot.state.history) > 2 * LARGEST_HISTORY:
        raise TooLarge("That save's undo history is too large.")


def _check_sheet(sheet: Sheet, most: int, whole: bool) -> None:
    if _sheet_size(sheet, whole) > most:
        raise TooLarge(f"A sheet holds at most {LARGEST_SHEET:,} characters in all.")


def _sheet_size(sheet: Sheet, whole: bool) -> int:
    """Returns a sheet's length as JSON, counting its condition only if `whole`.

    Moves are measured without the condition, so that a full sheet can still take an injury.
    """
    return len(sheet.model_dump_json(exclude=None if whole else set(sheet.condition)))


def _length(history: tuple[UndoStep, ...]) -> int:
    """Returns how many characters these undo steps hold."""
    return sum(
        len(text) for step in history for text in (step.back, step.besides, step.what, *step.seen)
    )
