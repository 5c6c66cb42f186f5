"""What a server checks before it saves a state."""

from typing import Any, Final

from sixgun.kernel.errors import Malformed, TooLarge
from sixgun.kernel.soundness import check_save
from sixgun.kernel.state import Sheet, Step
from sixgun.tables.sitting import Sitting

# Every move writes the whole state, so one bloated table would slow the rest. All in characters.
LARGEST_SHEET: Final = 200_000
LARGEST_TABLE: Final = 2_000_000
"""Its sheets, notes and world together. Lines and veils have only their lists' own limits."""
LARGEST_HISTORY: Final = 2_000_000
"""Beyond this, the oldest moves can no longer be undone."""


class BrokenRule(Exception):
    """A bug has made a state that could not be opened again."""


def fit_to_save(sitting: Sitting) -> tuple[Sitting, str]:
    """The next state, and its JSON."""
    state = sitting.state
    try:
        check_save(sitting.rules, state, sitting.version, sitting.seq, history=False)
    except Malformed as error:
        raise BrokenRule(str(error)) from error
    text, history = sitting.model_dump_json(), state.history
    if len(text) <= LARGEST_HISTORY or state.undo_request:
        return sitting, text
    while len(history) > 1 and _length(history) > LARGEST_HISTORY:
        history = history[1:]
    sitting = sitting.model_copy(update={"state": state.model_copy(update={"history": history})})
    return sitting, sitting.model_dump_json()


def check_room(before: Sitting, after: Sitting, verb: str) -> None:
    """Only writing things down can find a table full, and what is over a limit may shrink."""
    writes = before.rules.verbs_by_name[verb].writes
    for seat, sheet in after.state.sheets.items():
        if sheet is not (old := before.state.sheets.get(seat, sheet)):
            _check_sheet(sheet, max(LARGEST_SHEET, _sheet_size(old, writes)), writes)
    if writes and (size := _size(after)) > LARGEST_TABLE:
        _check_table(size, _size(before))


def check_import(sitting: Sitting) -> None:
    if sitting.seed is not None:
        raise Malformed("That save has a seed, which would let its maker foresee every shuffle.")
    for sheet in sitting.state.sheets.values():
        _check_sheet(sheet, LARGEST_SHEET, whole=False)
    # Twice each, because moves go on at a full table, and the last is kept whatever its size.
    _check_table(_size(sitting), 2 * LARGEST_TABLE)
    if _length(sitting.state.history) > 2 * LARGEST_HISTORY:
        raise TooLarge("That save's undo history is too large.")


def _check_sheet(sheet: Sheet, most: int, whole: bool) -> None:
    if _sheet_size(sheet, whole) > most:
        raise TooLarge(f"A sheet holds at most {LARGEST_SHEET:,} characters in all.")


def _check_table(size: int, most: int) -> None:
    if size > most:
        raise TooLarge(
            f"A table's sheets, notes and world hold at most {LARGEST_TABLE:,} characters in all. "
            "Shorten something first."
        )


def _sheet_size(sheet: Sheet, whole: bool) -> int:
    """Unless `whole`, without what play does to a character: there is room for any injury."""
    return len(sheet.model_dump_json(exclude=None if whole else set(sheet.condition)))


def _size(sitting: Sitting) -> int:
    left_out: dict[str, Any] = {"history": True, "margins": {"lines", "veils"}}
    return len(sitting.state.model_dump_json(exclude=left_out))


def _length(history: tuple[Step, ...]) -> int:
    return sum(len(step.back) + len(step.what) + sum(map(len, step.seen)) for step in history)
