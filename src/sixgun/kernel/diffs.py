"""Finds and applies the changes between two values, for undo steps and for clients' updates."""

from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
from typing import Any, Final, TypeAlias

from pydantic import BaseModel

Path: TypeAlias = tuple[str | int, ...]
Change: TypeAlias = tuple[Path, Any] | tuple[Path, Any, int, int]
"""A path and its new value. With two indexes, the value replaces that slice of a text or list."""

_WORTH_SPLICING: Final = 200
_SCALARS: Final = {str, int, bool}


def changes_between(
    have: Mapping[str, Any], want: Mapping[str, Any], at: Path = ()
) -> list[Change]:
    """Returns the changes that give `have` the values of `want`, with paths that start with `at`.

    Every key of `want` must be in `have`. An object that the two share is skipped without being
    read.
    """
    changes: list[Change] = []
    _compare(have, want, at, changes)
    return changes


def _compare(have: Mapping[str, Any], want: Mapping[str, Any], at: Path, out: list[Change]) -> None:
    for key, new in want.items():
        if (old := have[key]) is new or old == new:
            continue
        path, kind = (*at, key), type(new)
        if kind is not type(old):
            out.append((path, new))
        elif kind is dict and list(old) == list(new):
            _compare(old, new, path, out)
        elif kind in (list, tuple) or (kind is str and len(new) >= _WORTH_SPLICING):
            start = common_prefix_length(old, new)
            end = common_prefix_length(old[start:][::-1], new[start:][::-1])
            out.append((path, new[start : len(new) - end], start, len(old) - end))
        # `isinstance` would ask pydantic's metaclass, slowly.
        elif kind not in _SCALARS and (BaseModel in kind.__mro__ or is_dataclass(kind)):
            _compare(vars(old), vars(new), path, out)
        else:
            out.append((path, new))


def apply_changes(json: dict[str, Any], changes: Sequence[Sequence[Any]]) -> None:
    """Applies changes from `changes_between` to parsed JSON, in place."""
    for (*path, last), new, *between in changes:
        holder = json
        for key in path:
            holder = holder[key]
        if between:
            start, end = between
            holder[last] = holder[last][:start] + new + holder[last][end:]
        else:
            holder[last] = new


def common_prefix_length(one: Sequence[Any], other: Sequence[Any]) -> int:
    """Returns how many items at the start of the two sequences are equal."""
    for at, (a, b) in enumerate(zip(one, other, strict=False)):
        if a is not b and a != b:
            return at
    return min(len(one), len(other))
