"""What a server checks before it saves a state."""

from typing import Final

from sixgun.kernel.errors import Malformed, TooLarge
from sixgun.kernel.soundness import check_save
from sixgun.kernel.state import Step
from sixgun.tables.sitting import Sitting

# Every move writes the whole state, so one bloated table would slow the rest. All in characters.
LARGEST_SHEET: Final = 200_000
LARGEST_TABLE: Final = 2_000_000
"""Its sheets, notes and world together. The journal has no limit."""
LARGEST_HISTORY: Final = 2_000_000
"""Beyond this, the oldest moves can no longer be undone."""


class BrokenRule(Exception):
    """A bug has made a state that could not be opened again."""


def fit_to_save(before: Sitting, after: Sitting) -> tuple[Sitting, str]:
    """The next state, and its JSON. A table that is over a limit may always shrink."""
    if _cards(after) != _cards(before):
        try:
            check_save(after.rules, after.state, after.version, after.seq, history=False)
        except Malformed as error:
            raise BrokenRule(str(error)) from error
    text = after.model_dump_json()
    if len(text) <= LARGEST_SHEET:
        return after, text
    _check_size(after, before)
    history = after.state.history
    while len(history) > 1 and _length(history) > LARGEST_HISTORY and not after.state.undo_request:
        history = history[1:]
    if history is not after.state.history:
        after = after.model_copy(
            update={"state": after.state.model_copy(update={"history": history})}
        )
        text = after.model_dump_json()
    return after, text


def check_import(sitting: Sitting) -> None:
    if sitting.seed is not None:
        raise Malformed("That save has a seed, which would let its maker foresee every shuffle.")
    _check_size(sitting, None)
    # Twice, because the last step is kept whatever its size.
    if _length(sitting.state.history) > 2 * LARGEST_HISTORY:
        raise TooLarge("That save's undo history is too large.")


def _check_size(after: Sitting, before: Sitting | None) -> None:
    for seat, sheet in after.state.sheets.items():
        old = before.state.sheets.get(seat) if before else None
        size = len(sheet.model_dump_json())
        if size > LARGEST_SHEET and not (old and size <= len(old.model_dump_json())):
            raise TooLarge(f"A sheet holds at most {LARGEST_SHEET:,} characters in all.")
    size = _size(after)
    if size > LARGEST_TABLE and not (before and size <= _size(before)):
        raise TooLarge(
            f"A table's sheets, notes and world hold at most {LARGEST_TABLE:,} characters in all. "
            "Shorten something first."
        )


def _size(sitting: Sitting) -> int:
    return len(sitting.state.model_dump_json(exclude={"history"}))


def _length(history: tuple[Step, ...]) -> int:
    return sum(len(step.back) + len(step.what) + sum(map(len, step.seen)) for step in history)


def _cards(sitting: Sitting) -> int:
    return sum(map(len, sitting.state.zones.values()))
