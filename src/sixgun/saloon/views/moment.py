"""What is sent about one version of a table."""

from collections.abc import Sequence
from typing import Final

from pydantic import TypeAdapter

from sixgun.saloon.views.sketch import Easel, Sketch
from sixgun.tables.journal import Entry, Record
from sixgun.tables.sitting import Sitting

_ENTRIES: Final = TypeAdapter(list[Entry])


class Moment:
    """One version of a table, with each seat's view of it drawn at most once."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self._easel = Easel(sitting.rules, sitting.state)
        self._sketches: dict[str | None, Sketch] = {}

    def then(self, sitting: Sitting) -> "Moment":
        """Another version of the same table, which reuses what is unchanged in these views."""
        later = Moment(sitting)
        later._sketches.update(self._sketches)
        return later

    def view(self, seat: str | None) -> bytes:
        if sketch := self.draw(seat):
            return self._easel.as_json(sketch, self.sitting.name, self.sitting.version)
        return self.sitting.view(seat).model_dump_json().encode()

    def update(self, seat: str | None, records: Sequence[Record]) -> bytes:
        """The JSON of `view` and `entries`, for one seat."""
        entries = _ENTRIES.dump_json([record.seen_by(seat) for record in records])
        return b'{"view":%s,"entries":%s}' % (self.view(seat), entries)

    def draw(self, seat: str | None) -> Sketch | None:
        """Does the work of `view` now. A closed table and a seat out of play have no sketch."""
        sitting, sketch = self.sitting, self._sketches.get(seat)
        if sitting.closed or not (seat is None or seat in sitting.state.seats):
            return None
        if sketch is None or sketch.state is not sitting.state:
            sketch = self._sketches[seat] = self._easel.draw(seat, sketch)
        return sketch
