"""What the table has written down. It grows large, and most moves leave it alone."""

from typing import Any, Self

from pydantic import ConfigDict, ValidationError

from sixgun.kernel.errors import explain
from sixgun.kernel.model import NO_ROOM, Line, Model, Name, Text


class Written(Model):
    """Never changed in place, so a move that keeps the same one need not copy, check or save it."""

    model_config = ConfigDict(frozen=True)

    def but(self, **changes: Any) -> Self:
        try:
            new = self.model_validate(vars(self) | changes)
        except ValidationError as error:
            raise explain(error, NO_ROOM) from None
        return self if new == self else new


class Npc(Written):
    name: Name
    text: Text = ""


class World(Written):
    facts: tuple[Line, ...] = ()
    thing: Text = ""
    npcs: tuple[Npc, ...] = ()
    scene: Line | None = None


class Notes(Written):
    """No part of play, so never undone."""

    shared: Text = ""
    revision: int = 0
    by: str | None = None
    private: dict[str, Text] = {}
    plain_through: int = 0
    """The last entry of the journal from before text took Markdown."""


class Safety(Written):
    """Never undone either. Nothing here says who paused or who drew a line."""

    paused: bool = False
    lines: tuple[Line, ...] = ()
    veils: tuple[Line, ...] = ()


class Story(Model):
    """All three, as one seat may know them."""

    facts: list[str]
    thing: str
    npcs: list[Npc]
    scene: str | None
    lines: list[str]
    veils: list[str]
    notes: str
    notes_revision: int
    """Sent back with `write_notes`, to show which shared notes were being edited."""
    my_notes: str


def story_fields(world: World, notes: Notes, safety: Safety, seat: str | None) -> dict[str, Any]:
    return vars(world) | {
        "lines": safety.lines,
        "veils": safety.veils,
        "notes": notes.shared,
        "notes_revision": notes.revision,
        "my_notes": notes.private.get(seat or "", ""),
    }
