"""The save format's version, and the JSON-to-JSON migrations that bring an old save up to it."""

from collections.abc import Callable
from typing import Any, Final

from pydantic_core import from_json

from sixgun.games import GAMES, NotInstalled
from sixgun.kernel.errors import Malformed
from sixgun.tables.format_3 import to_format_3


def _to_format_2(save: dict[str, Any]) -> None:
    """Moves the undo history out of the state, and splits `margins` into `notes` and `safety`."""
    state = save["state"]
    save["history"] = state.pop("history", [])
    margins = state.pop("margins", {})
    notes = {
        "notes": "shared",
        "notes_revision": "revision",
        "notes_by": "by",
        "private_notes": "private",
    }
    state["notes"] = {new: margins.pop(old) for old, new in notes.items() if old in margins}
    state["notes"]["plain_through"] = save.get("seq", 0)
    state["safety"] = margins


MIGRATIONS: Final[list[Callable[[dict[str, Any]], None]]] = [_to_format_2, to_format_3]
"""The migrations in order: the first turns format 1 into format 2. They run no rules."""

FORMAT: Final = len(MIGRATIONS) + 1


def parse_save(text: str | bytes) -> dict[str, Any]:
    """Parses a save without upgrading it, and refuses one that this release cannot read."""
    try:
        save: dict[str, Any] = from_json(text)
    except ValueError as error:
        raise Malformed(f"That save is cut short or is not JSON: {error}.") from None
    check_format(save)
    return save


def check_format(save: Any) -> None:
    """Refuses anything but a save in a known format, of a game that is installed."""
    if not isinstance(save, dict) or type(save.get("format")) is not int or save["format"] < 1:
        raise Malformed("That is not a Sixgun save: it has no format number.")
    if save["format"] > FORMAT:
        raise Malformed(
            f"That save is in format {save['format']}, from a newer Sixgun. "
            f"This one reads up to format {FORMAT}."
        )
    if isinstance(game := save.get("game"), str) and game not in GAMES:
        raise NotInstalled(
            f"That table's game, {game[:40]!r}, is not installed here. "
            "Install it, and the table will open as it was."
        )


def upgraded(save: dict[str, Any]) -> dict[str, Any]:
    """Returns a parsed save of any released format in today's. It may change its argument."""
    check_format(save)
    try:
        for migrate in MIGRATIONS[save["format"] - 1 :]:
            migrate(save)
    except (LookupError, TypeError, AttributeError, ValueError):
        raise Malformed(f"That save is damaged: it is not of format {save['format']}.") from None
    return save | {"format": FORMAT}
