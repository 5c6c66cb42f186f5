"""One version of a table as it is being shown, built once for all who look in the same way."""

from collections.abc import Collection
from typing import NamedTuple

from pydantic_core import to_json

from sixgun.kernel.viewing import Description
from sixgun.tables.snapshot import Snapshot


class Sight(NamedTuple):
    seat: str | None
    opened: tuple[str, ...] | None = None
    """For a description, the verbs whose forms are wanted too. `None` is for the public view."""


class Shown:
    """It keeps no `Viewpoint`: holding every form until the next move costs a tenth more CPU."""

    def __init__(self, snapshot: Snapshot, sights: Collection[Sight] = ()) -> None:
        self._snapshot = snapshot
        self._views: dict[str | None, bytes] = {}
        self._descriptions: dict[Sight, Description] = {}
        self._build(sights)

    def view_json(self, seat: str | None) -> bytes:
        if seat not in self._views:
            self._build([Sight(seat)])
        return self._views[seat]

    def description(self, sight: Sight) -> Description:
        if sight not in self._descriptions:
            return self._snapshot.describe(sight.seat, sight.opened or ())
        return self._descriptions[sight]

    def _build(self, sights: Collection[Sight]) -> None:
        viewpoints = self._snapshot.viewpoints({sight.seat for sight in sights})
        for sight in sights:
            if sight.opened is None:
                self._views[sight.seat] = to_json(viewpoints[sight.seat].view())
            else:
                self._descriptions[sight] = viewpoints[sight.seat].description(sight.opened)
