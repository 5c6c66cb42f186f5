"""Lays a journal entry out in lines, as large as its weight, for the terminal and Discord."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from sixgun.games import game_called
from sixgun.kernel.wording.words import capitalised, ended
from sixgun.story.view import StoryView
from sixgun.tables.journal import Entry

Style: TypeAlias = Literal["heading", "headstone", "strong", "plain", "small", "told"]
"""How a line is set. One that is `told` is somebody's own writing, and may be Markdown."""


class Passage(NamedTuple):
    style: Style
    text: str


def passages(entry: Entry, view: StoryView) -> list[Passage]:
    """Returns the lines of an entry, as the seat of this view sees it."""
    return [it for it in _lines(entry, view) if it.text]


def _lines(entry: Entry, view: StoryView) -> Iterator[Passage]:
    def field(name: str) -> str:
        # An imported journal's data can be anything.
        return value if isinstance(value := entry.data.get(name), str) else ""

    words = field("text")
    match entry.kind:
        case "session":
            yield Passage("heading", entry.text.removesuffix("."))
        case "scene" if words:
            yield Passage("heading", words)
        case "narration":
            yield Passage("told", words)
        case "revealed" if entry.data.get("opens_a_scene"):
            yield Passage("told", words)
        case "previously" | "epilogue":
            yield from (
                Passage("heading", capitalised(entry.kind)),
                Passage("told", words or entry.text),
            )
        case "say" if field("speaker"):
            yield from (Passage("strong", field("speaker")), Passage("told", words))
        case "lore" | "revealed" if words and not (entry.data.get("back") or field("in_passing")):
            yield Passage("strong", entry.text.partition(f": {words}")[0])
            yield Passage("told", words)
        case "death" if field("name"):
            yield Passage("headstone", f"Here lies {field('name')}")
            yield Passage("small", field("about"))
            where = field("where") and f"It ended in “{field('where')}”."
            yield Passage("plain", f"{field('cause') and ended(field('cause'))} {where}".strip())
            yield Passage("told", words and f"“{words}”")
            yield Passage("small", field("deeds"))
        case _:
            is_large = entry.weight == "moment" or entry.kind in ("outcome", "pause")
            usual: Style = "small" if entry.weight == "detail" else "plain"
            yield Passage("strong" if is_large else usual, entry.text)
    for line in game_called(view.game).summary.exhibit(entry.kind, entry.data, view):
        yield Passage("plain", line)
