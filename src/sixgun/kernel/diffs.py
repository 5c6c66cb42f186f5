"""The changes that turn one value into another: back for an undo, and forward for a client."""

from collections.abc import Iterator, Sequence
from typing import Any, Final, TypeAlias

from pydantic import BaseModel

Path: TypeAlias = tuple[str, ...]
Change: TypeAlias = tuple[Path, Any] | tuple[Path, Any, int, int]
"""A place and what belongs there; or, in a text or a list, what belongs between two indexes."""

_WORTH_SPLICING: Final = 200


def changes_between(have: Any, want: Any, path: Path = ()) -> Iterator[Change]:
    """Models count as their fields. A part that both share is passed over unread."""
    alike = type(have) is type(want)
    if alike and isinstance(want, list | tuple | str):
        if isinstance(want, str) and len(want) < _WORTH_SPLICING:
            yield path, want
            return
        start = shared(have, want)
        end = shared(have[start:][::-1], want[start:][::-1])
        yield path, want[start : len(want) - end], start, len(have) - end
    elif alike and isinstance(want, dict) and list(have) == list(want):
        for key, part in want.items():
            if (old := have[key]) is not part and old != part:
                yield from changes_between(old, part, (*path, key))
    elif alike and isinstance(want, BaseModel):
        yield from changes_between(vars(have), vars(want), path)
    else:
        yield path, want


def apply_changes(json: dict[str, Any], changes: Sequence[Sequence[Any]]) -> None:
    for (*path, last), new, *between in changes:
        holder = json
        for key in path:
            holder = holder[key]
        if between:
            start, end = between
            holder[last] = holder[last][:start] + new + holder[last][end:]
        else:
            holder[last] = new


def shared(one: Sequence[Any], other: Sequence[Any]) -> int:
    """How many items both begin with."""
    for at, (a, b) in enumerate(zip(one, other, strict=False)):
        if a is not b and a != b:
            return at
    return min(len(one), len(other))
