"""Makes sparks, or ideas for the story: from our tables, a playset's, or the table's own world."""

import re
import tomllib
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any, Final, NamedTuple

from sixgun.kernel.model import LONGEST_TEXT
from sixgun.kernel.wording.words import capitalised, clipped
from sixgun.story.limits import Limits
from sixgun.story.lore.cards import CardKind
from sixgun.story.lore.staging import Spark

ABOUT: Final[dict[str, CardKind]] = {
    "place": "place",
    "stranger": "person",
    **dict.fromkeys(("trouble", "omen", "rumour", "complication"), "thread"),
}
"""The tables that any spark may come from, each with the kind of card that it is kept as."""
OF_FACES: Final = ("loss", "harm", "parting", "stakes")
"""The tables that say what a face card does. Every line draws on the table's own world."""

_KNOWN: Final = "known"
_SLOT: Final = re.compile(r"\{(\w+)\}")
_SHARE_OF_KNOWN: Final = 0.7
_NONE_ALLOWED: Final = "Every spark touches a line or a veil, so this one is yours to make up."


class _NoneAllowed(Exception):
    """No line of a table fits this world and its limits."""


class World(NamedTuple):
    """What a spark may draw on, and what it must keep clear of."""

    slots: Mapping[str, Sequence[str]]
    """The ways to fill each slot, such as the names that `{person}` may be."""
    is_new: Callable[[str], bool]
    """A test of whether a name may be given to somebody or somewhere new."""
    limits: Limits


@cache
def _written() -> dict[str, Any]:
    return tomllib.loads((files("sixgun.story.lore") / "sparks.toml").read_text(encoding="utf-8"))


def tables() -> dict[str, list[str]]:
    """Returns Sixgun's own tables by name. A `known` one has slots for the table's world."""
    plain = {name: lines for name, lines in _written().items() if name != _KNOWN}
    return plain | {f"{_KNOWN} {name}": lines for name, lines in _written()[_KNOWN].items()}


class Sparker:
    """Draws lines at random, and notes them in `heard` so that none repeats until all have come."""

    def __init__(self, world: World, heard: Mapping[str, Collection[int]], chance: Random) -> None:
        self._world, self._chance = world, chance
        self.heard = {table: tuple(lines) for table, lines in heard.items()}

    def spark(self, key: str, about: str, playsets: Mapping[str, Sequence[str]]) -> Spark:
        """Returns a spark with the id `key`: of another kind, if none of this one is allowed.

        The lines of the playset's tables are taken as they stand.
        """
        for table in (about, *self._chance.sample(list(ABOUT), len(ABOUT))):
            with suppress(_NoneAllowed):
                own = playsets.get(table)
                name, text = self._theirs(table, own) if own else self._ours(table)
                kind, text = ABOUT.get(table, "thread"), clipped(text, LONGEST_TEXT)
                return Spark(id=key, about=table, kind=kind, name=clipped(name), text=text)
        return Spark(id=key, about=about, kind="thread", name="Over to you", text=_NONE_ALLOWED)

    def _theirs(self, about: str, lines: Sequence[str]) -> tuple[str, str]:
        allowed = [at for at, it in enumerate(lines) if not self._world.limits.are_hit_by(it)]
        text = lines[self._draw(about, allowed)]
        return text.partition(": ")[0], text

    def _ours(self, about: str) -> tuple[str, str]:
        """Returns the name and the text of a spark from Sixgun's tables."""
        known = f"{_KNOWN} {about}"
        is_due = self._allowed(known) and self._chance.random() < _SHARE_OF_KNOWN
        is_known = about in OF_FACES or is_due
        line = self._line(known if is_known else about)
        if about == "stranger":
            name = self._line("name")
            line = line if is_known else f"{{name}}, {line}, wants {self._line('want')}."
            return name, self._filled(line.replace("{name}", name))
        title, _, sentence = line.partition(": ")
        sentence = capitalised(self._filled(sentence))
        return title, f"{title}: {sentence}" if about == "place" else sentence

    def _filled(self, line: str) -> str:
        words = {name: self._chance.choice(self._world.slots[name]) for name in _SLOT.findall(line)}
        return _SLOT.sub(lambda slot: words[slot[1]], line)

    def _allowed(self, table: str) -> list[int]:
        """Returns the positions of a table's lines that fit this world, and touch no limit."""
        world, allowed = self._world, []
        for at, written in enumerate(tables()[table]):
            line, *tags = written.split(" #")
            names_something = table == "name" or table.endswith("place")
            can_be_filled = all(world.slots.get(it) or it == "name" for it in _SLOT.findall(line))
            is_taken = names_something and not world.is_new(line.partition(": ")[0])
            if can_be_filled and not (is_taken or world.limits.are_hit_by(line, tags)):
                allowed.append(at)
        return allowed

    def _line(self, table: str) -> str:
        return tables()[table][self._draw(table, self._allowed(table))].partition(" #")[0]

    def _draw(self, table: str, allowed: Sequence[int]) -> int:
        if not allowed:
            raise _NoneAllowed
        heard = self.heard.get(table, ())
        fresh = [at for at in allowed if at not in heard]
        at = self._chance.choice(fresh or allowed)
        self.heard[table] = (*heard, at) if fresh else (at,)
        return at
