"""The interface by which a game plays out the choices of an adventure."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Generic, NamedTuple

from sixgun.kernel.moves.slots import Slot
from sixgun.kernel.play import Play
from sixgun.story.adventure.progress import Harm, SceneChoice
from sixgun.story.lore.cards import USUAL_CLOCK
from sixgun.story.state import S


class Result(NamedTuple):
    """How a check or a draw came out, as far as the story cares."""

    seat: str
    is_success: bool
    costs_time: bool = False
    """Whether it worked at a price, which is a tick of the clock."""
    is_theirs_to_tell: bool = False
    idea: str = ""
    """What they said that they were trying."""
    knack: str = ""
    """The stat or Trait that they used, if any."""


class AdventureRules(ABC, Generic[S]):
    """A game's part in an adventure: its calls, its results and its wounds."""

    calls: re.Pattern[str]
    """Matches the whole of a piece of inline code that calls for one of this game's moves."""
    clock_hunts = False
    """Whether jokers advance a dealt adventure's clock."""
    light_harm = "Injury"
    """The direction that a dealt scene gives for a wound that is no bullet's."""
    harm_waits = False
    """Whether a wound must be answered, and so waits until its cause has been read."""

    def clock_size(self, state: S) -> int:
        """Returns how many segments a dealt adventure's clock has at this table."""
        return USUAL_CLOCK

    def heeds_difficulty(self, state: S) -> bool:
        """Returns whether a call's difficulty counts at this table, so that it can be shifted."""
        return True

    @abstractmethod
    def call(self, level: int, *, is_a_fight: bool) -> str:
        """Returns the call for a dealt choice, whose `level` is from 0 (easy) to 3."""

    @abstractmethod
    def shifted(self, call: str, steps: int) -> str:
        """Returns a call made so many steps harder, or easier if they are negative."""

    @abstractmethod
    def note(self, state: S, choice: SceneChoice) -> str:
        """Returns what the players may know beforehand of a choice that has a call."""

    @abstractmethod
    def require_able(self, state: S, seat: str) -> None:
        """Refuses a seat that cannot make a choice just now."""

    def slots(self, state: S, seat: str, called: list[str]) -> list[Slot]:
        """Returns any more slots for a choice, given the labels of those that have a call."""
        return []

    @abstractmethod
    def attempt(self, play: Play[S], choice: SceneChoice, **how: Any) -> None:
        """Starts what a choice calls for. `how` has the values of `slots`."""

    @abstractmethod
    def is_under_way(self, state: S) -> bool:
        """Returns whether an attempt has begun, and has yet to come out."""

    @abstractmethod
    def result(self, play: Play[S]) -> Result | None:
        """Returns how an attempt came out in this move, if one did."""

    def last_win(self, state: S) -> Result | None:
        """Returns the result that was its winner's to tell, if it is still on the table."""
        return None

    @abstractmethod
    def harm(self, play: Play[S], harm: Harm) -> None:
        """Wounds a character, unless they are past it."""

    def send_off(self, play: Play[S], foes: Iterable[str]) -> None:
        """Takes any enemies whose cards have these ids off the table."""

    def clear_away(self, play: Play[S]) -> str:
        """Tells and ends whatever the cards have left hanging in a scene, and returns its words."""
        return ""

    @abstractmethod
    def pasts(self, state: S) -> list[tuple[str, str]]:
        """Returns what the living characters' sheets say of their lives, each with their name."""

    def thing(self, state: S) -> str:
        """Returns the table's description of whatever hunts the characters, if it has one."""
        return ""
