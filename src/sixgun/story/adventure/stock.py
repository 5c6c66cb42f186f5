"""Loads what adventures are dealt from: plots, and scenes that fit into most of them."""

import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, Literal, TypeAlias

from sixgun.kernel.model import Frozen

Need: TypeAlias = Literal["person", "past", "world", "thing"]
"""What a scene needs the table to have written."""


class Stock(Frozen):
    """A piece of a dealt adventure. Its texts have slots, such as `{adversary}`."""

    def texts(self) -> Iterator[str]:
        """Yields all its writing, and that of its parts."""
        for name, value in self:
            for each in value if isinstance(value, tuple) else [value]:
                if isinstance(each, Stock):
                    yield from each.texts()
                elif isinstance(each, str) and name not in ("subjects", "needs", "clashes"):
                    yield each


class Named(Stock):
    """A person or a place. A later name is used if the table already knows an earlier one."""

    names: tuple[str, ...]
    text: str


class Adversary(Named):
    want: str
    secret: str


class Clock(Stock):
    name: str
    text: str
    full: str


class Thread(Stock):
    """Something that an outcome leaves open, and what is said when it comes back."""

    name: str
    text: str
    later: str
    betrays: bool = False


class StockChoice(Stock):
    label: str
    level: Literal[0, 1, 2, 3] | None = None
    success: str
    failure: str = ""
    hurt: str = ""
    shot: str = ""
    slow: bool = False
    fight: bool = False


class StockScene(Stock):
    name: str
    text: str
    then: str = ""
    recap: str = ""
    subjects: tuple[str, ...] = ()
    choices: tuple[StockChoice, ...]


class Ending(Stock):
    name: str
    text: str
    recap: str
    in_time: str
    too_late: str
    thread: Thread


class Plot(Stock):
    """An adversary's story: five of an evening's scenes, and what links them to the other three."""

    title: str
    subjects: tuple[str, ...]
    scheme: str
    schemer: str = "{adversary}"
    """Who turns out at the reversal to have been behind the other scenes' troubles."""
    clashes: tuple[str, ...] = ()
    """The names of the other scenes that would contradict this story, or steal from it."""
    after_ally: str
    after_own: str
    after_hand: str
    adversary: Adversary
    witness: Named
    town: Named
    lair: Named
    clock: Clock
    opening: StockScene
    clue: StockScene
    reversal: StockScene
    showdown: StockScene
    won: Ending
    lost: Ending


class AllyScene(StockScene):
    """A scene in which a success earns an ally, who is its `thread`."""

    ally: Named
    thread: Thread


class OwnScene(StockScene):
    """A scene about something that the table wrote, in which a failure loses its `thread`."""

    needs: Need
    thread: Thread


class HandScene(StockScene):
    """A scene with a hired gun, who comes back if they are `spared` or get `loose`."""

    hand: Named
    spared: Thread
    loose: Thread


def _read(file: Traversable) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8"))


@cache
def plots() -> list[Plot]:
    found = sorted((files(__package__) / "plots").iterdir(), key=lambda file: file.name)
    return [Plot(**_read(file)) for file in found if file.name.endswith(".toml")]


@cache
def ally_scenes() -> list[AllyScene]:
    return [AllyScene(**it) for it in _read(files(__package__) / "allies.toml")["scenes"]]


@cache
def own_scenes() -> list[OwnScene]:
    return [OwnScene(**it) for it in _read(files(__package__) / "own.toml")["scenes"]]


@cache
def hand_scenes() -> list[HandScene]:
    return [HandScene(**it) for it in _read(files(__package__) / "hands.toml")["scenes"]]
