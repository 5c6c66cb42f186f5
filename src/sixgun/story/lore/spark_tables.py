"""Makes sparks, or ideas for the story. Each joins a line from a table of 52 to lines of others."""

import tomllib
from collections.abc import Collection, Sequence
from functools import cache
from importlib.resources import files
from random import Random
from typing import Final, NamedTuple

from sixgun.kernel.wording.words import clipped
from sixgun.story.lore.cards import CardKind
from sixgun.story.lore.staging import Spark


class Pattern(NamedTuple):
    """The templates for the name and the text of one kind of spark."""

    kind: CardKind
    """The kind of index card that the spark becomes if it is kept."""
    name: str
    text: str


ABOUT: Final = {
    "place": Pattern("place", "{title}", "{title}: {line} Ask for {name}, {stranger}."),
    "stranger": Pattern("person", "{name}", "{name}, {line}, wants {want}."),
    "trouble": Pattern("thread", "{title}", "{line} The first word of it comes from {place}."),
    "omen": Pattern("thread", "{title}", "{line} The same was seen once at {place}."),
    "rumour": Pattern("thread", "{title}", "{line} So says {name}, {stranger}."),
    "complication": Pattern("thread", "{title}", "{line} It will get back to {name}, {stranger}."),
}


@cache
def tables() -> dict[str, list[str]]:
    """Returns the lines of each of Sixgun's own tables of sparks, by the table's name."""
    return tomllib.loads((files("sixgun.story.lore") / "sparks.toml").read_text(encoding="utf-8"))


def make_spark(
    key: str, about: str, heard: Collection[int], chance: Random, own: Sequence[str] | None = None
) -> tuple[Spark, tuple[int, ...]]:
    """Returns a random spark from the table `about`, with the id `key`, and the new `heard`.

    `heard` has the indexes of the lines used so far, and none repeats until all have been used. A
    playset's `own` lines are not joined to Sixgun's, which may not belong in its world.
    """
    lines, pattern = own or tables()[about], ABOUT.get(about, ABOUT["trouble"])
    fresh = [at for at in range(len(lines)) if at not in heard]
    at = chance.choice(fresh or range(len(lines)))
    title, _, line = lines[at].rpartition(": ")
    joined = {
        table: chance.choice(tables()[table]).partition(": ")[0]
        for table in ("name", "stranger", "want", "place")
    }
    name = pattern.name.format(title=title, line=line, **joined)
    text = pattern.text.format(title=title, line=line, **joined)
    if own:
        name, text = lines[at].partition(": ")[0], lines[at]
    spark = Spark(id=key, about=about, kind=pattern.kind, name=clipped(name), text=text)
    return spark, (*heard, at) if fresh else (at,)
