"""Which parts of a state a function read, and which parts a move changed.

A part is a field, `pending`, or one zone or field of the scene, `zones.deck` or `scene.braids`.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel
from pydantic_core import to_json

from sixgun.cards.card import Card
from sixgun.kernel.play import S
from sixgun.kernel.state import State

M = TypeVar("M", bound=BaseModel)


def changed_parts(now: State, then: State) -> set[str]:
    changed = set(_differing(vars(now), vars(then)))
    if "zones" in changed:
        zones = now.zones.keys() | then.zones.keys()
        changed.update(f"zones.{z}" for z in zones if now.zones.get(z) != then.zones.get(z))
    if "scene" in changed:
        changed.update(f"scene.{field}" for field in _differing(vars(now.scene), vars(then.scene)))
    return changed


def _differing(now: Mapping[str, Any], then: Mapping[str, Any]) -> list[str]:
    return [
        key
        for key, new in now.items()
        # Equal dictionaries may still be in another order, which shows.
        if new is not (old := then[key]) and (new != old or to_json(new) != to_json(old))
    ]


def watched(state: S, note: Callable[[str], None]) -> S:
    """Stands in for the state, to be read only, and notes each part that is read."""
    zones, scene = _Zones(state.zones, note), _stand_in(state.scene, "scene.", note, {})
    return _stand_in(state, "", note, {"zones": zones, "scene": scene})


class _Zones(Mapping[str, list[Card]]):
    def __init__(self, zones: dict[str, list[Card]], note: Callable[[str], None]) -> None:
        self._zones, self._note = zones, note

    def __getitem__(self, zone: str) -> list[Card]:
        self._note(f"zones.{zone}")
        return self._zones[zone]

    def __iter__(self) -> Iterator[str]:
        self._note("zones")
        return iter(self._zones)

    def __len__(self) -> int:
        return len(list(iter(self)))


def _stand_in(model: M, prefix: str, note: Callable[[str], None], inner: dict[str, Any]) -> M:
    stand_in: M = object.__new__(_watcher(type(model), prefix, frozenset(inner)))
    # It has no fields of its own, so nothing can read one without its being noted.
    vars(stand_in).update(_values=vars(model) | inner, _note=note)
    return stand_in


@cache
def _watcher(model: Any, prefix: str, inner: frozenset[str]) -> Any:
    def reader(field: str) -> property:
        part = prefix + field

        def read(self: Any) -> Any:
            self._note(part)
            return self._values[field]

        return property((lambda self: self._values[field]) if field in inner else read)

    def every_field(self: Any) -> Iterator[tuple[str, Any]]:
        return ((field, getattr(self, field)) for field in model.model_fields)

    watcher = type(model.__name__, (model,), {"__module__": __name__, "__iter__": every_field})
    for field in model.model_fields:
        setattr(watcher, field, reader(field))
    return watcher
