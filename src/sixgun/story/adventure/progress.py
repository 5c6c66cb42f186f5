"""The models of how far an adventure has got, when the table runs it by itself."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from sixgun.kernel.model import MOST, Count, Model, Name, OptionalName, Text
from sixgun.story.adventure.script import HarmKind
from sixgun.story.lore.cards import Id

Stage: TypeAlias = Literal["open", "won", "told", "ended"]
"""A scene is `open` until its result, and then `told`. In between it is `won`, if the winner tells
how it goes before the table says what follows. After the last one, the adventure has `ended`.
"""


class SceneChoice(Model):
    """Something that the players can do about the open scene."""

    label: OptionalName
    call: OptionalName = ""
    """The check or draw that it calls for, as a card writes it. With none, it simply works."""
    foes: Annotated[list[Id], Field(max_length=MOST)] = []
    takes_time: bool = False
    """Whether even its success ticks a clock."""
    risks_a_bullet: bool = False


class Harm(Model):
    """A wound that a scene does to a seat's character."""

    seat: Name
    kind: HarmKind
    text: OptionalName


class Progress(Model):
    """Where the table is in an adventure. No seat is sent it whole."""

    scene: Id
    stage: Stage = "open"
    told: Text = ""
    """What was last read out."""
    choices: Annotated[list[SceneChoice], Field(max_length=MOST)] = []
    chosen: SceneChoice | None = None
    misses: Count = 0
    harm: Harm | None = None
    """A wound that waits until its cause has been read."""
    next: Id | None = None
    played: list[Id] = []
    """The scenes that this adventure has opened or left out."""

    @property
    def foes(self) -> list[str]:
        return [foe for choice in self.choices for foe in choice.foes]

    @property
    def main_choice(self) -> SceneChoice | None:
        """The choice that was made, or else the one that a way of the players' own stands for."""
        called = (choice for choice in self.choices if choice.call)
        return self.chosen or next(called, next(iter(self.choices), None))


class AdventureView(Model):
    """What a seat is shown of an adventure that the table is running by itself."""

    stage: Stage
    told: str
    """What was last read out."""
    call: str | None
    """The check or draw that the scene calls for. Only the game master's seat is told it."""
