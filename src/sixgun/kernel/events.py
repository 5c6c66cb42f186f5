"""The events that a command makes, each of which becomes a line of the journal."""

from typing import Any

from sixgun.kernel.model import Model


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
