"""Gives each journal entry its weight, which says how much it matters to the story."""

from typing import Final, NamedTuple

from sixgun.kernel.events import Event, Weight


class Weights(NamedTuple):
    """The kinds of entry that are moments, and those that are details. Any other is story."""

    moments: frozenset[str] = frozenset()
    details: frozenset[str] = frozenset()
    details_unless_described: frozenset[str] = frozenset()
    """The kinds that are details, unless somebody has put their own words to them."""

    def of(self, event: Event) -> Weight | None:
        """Returns an event's weight, or None if its kind is not listed here."""
        if event.kind in self.moments:
            return "moment"
        if event.kind in self.details_unless_described:
            return "story" if event.data.get("text") else "detail"
        return "detail" if event.kind in self.details else None


_COMMON: Final = Weights(
    moments=frozenset({"scene", "revealed", "previously", "epilogue", "remember"}),
    details=frozenset(
        {"shuffle", "draw", "flip", "go_on", "notes", "spark", "waved", "undo_request", "sheet"}
        | {"forget"}
    ),
    details_unless_described=frozenset({"lore", "ruling"}),
)


def common_weight(event: Event) -> Weight:
    """Returns the weight of an entry that is no game's own."""
    if event.data.get("opens_a_scene"):
        return "story"  # The scene's own entry is the moment.
    if kind := event.data.get("in_passing"):
        return "detail" if kind == "place" else "story"
    if event.kind == "clock" and event.data["filled"] == event.data["size"]:
        return "moment"
    return _COMMON.of(event) or "story"
