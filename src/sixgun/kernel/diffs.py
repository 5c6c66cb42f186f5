"""The way back from one JSON value to an earlier one."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

Path: TypeAlias = tuple[str, ...]
Change: TypeAlias = tuple[Path, Any] | tuple[Path, Any, int, int]
"""A place and what was there; or, in a text or a list, what was between two indexes."""


def way_back(now: Any, then: Any, path: Path = ()) -> Iterator[Change]:
    if isinstance(now, dict) and isinstance(then, dict) and list(now) == list(then):
        for key, part in now.items():
            if part != then[key]:
                yield from way_back(part, then[key], (*path, key))
    elif isinstance(now, str | list) and type(now) is type(then):
        start = shared(now, then)
        end = shared(now[start:][::-1], then[start:][::-1])
        yield path, then[start : len(then) - end], start, len(now) - end
    else:
        yield path, then


def go_back(now: dict[str, Any], changes: Sequence[Sequence[Any]]) -> None:
    for (*path, last), then, *between in changes:
        holder = now
        for key in path:
            holder = holder[key]
        if between:
            start, end = between
            holder[last] = holder[last][:start] + then + holder[last][end:]
        else:
            holder[last] = then


def shared(one: Sequence[Any], other: Sequence[Any]) -> int:
    """How many items both begin with."""
    for at, (a, b) in enumerate(zip(one, other, strict=False)):
        if a != b:
            return at
    return min(len(one), len(other))
