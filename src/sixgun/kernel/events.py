"""The events that a command makes, each of which becomes a line of the journal."""

from typing import Any, Literal, TypeAlias

from sixgun.kernel.model import Model

Weight: TypeAlias = Literal["detail", "story", "moment"]
"""How much an entry matters.

A `detail` is card play or bookkeeping. `story` is what was said, and how things came out. A
`moment` is what the table stops for, and remembers.
"""


class Secret(Model):
    """The private version of an event, which only `seats` are told."""

    seats: list[str]
    seat: str | None = None
    """The seat that acted, when the public version hides that too."""
    text: str
    data: dict[str, Any]


class Event(Model):
    """Something that happened, in its public wording and any secret one."""

    seat: str | None
    kind: str
    text: str
    data: dict[str, Any] = {}
    secret: Secret | None = None
    weight: Weight = "story"

    @property
    def is_private(self) -> bool:
        """Whether the others learn only that something happened, as with a whisper."""
        return self.secret is not None and self.secret.seat is not None
