"""Reads the labelled lines on the back of a scene, such as `Choice:`, `Success:` and `Next:`.

Nothing else on a back is ever read out, since plain notes may give the secrets away.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from typing import Final, Literal, NamedTuple, cast

from sixgun.kernel.wording.words import capitalised, clipped
from sixgun.story.lore.links import words_only
from sixgun.story.lore.sides import split_properties

HarmKind = Literal["scrape", "injury", "gunshot"]

_ITEM: Final = re.compile(r"(?:[-*+\u2013\u2014\u2022]|\d+[.)])(?: |$)")
"""Matches a list's marker, or the dash or bullet that a word processor makes of one."""
_LABELLED: Final = re.compile(
    rf"(?i)(?:{_ITEM.pattern})?[*_]{{0,3}}"
    r"(?P<label>first|choice|success|failure|then|next|recap|subjects|later|if|unless)"
    r"(?P<about>(?<=if) [^:]{1,200}|(?<=unless) [^:]{1,200})?[*_]{0,3} ?:[*_]{0,3}(?P<rest>.*)"
)
_STARTS_A_BLOCK: Final = re.compile(rf"$|{_ITEM.pattern}|[#|]|```|~~~|\[!|[-*_=]{{3,}}+$")
_OTHER_LABEL: Final = re.compile(
    r"(?:\*\*|__)[^*_:]{1,80}[*_]{0,2}:|(?![a-z])[^\W\d_][^\s:]*+(?: [^\s:]++){0,2}[*_]{0,2}:"
)
"""Matches a label of the author's own, such as `GM note:`, which starts a note."""
_COMMENT: Final = re.compile(
    r"(?s)%%.*?%%|(?<!\S)%%.*|<!--.*?(?:-->|\Z)|(?<!\S)\|\|[^\s|][^|\n]*+\|\|"
)
_OPENS: Final = ("(", "\uff08")
_CLOSES: Final = (")", "\uff09")
_BRACKETS: Final = re.compile(r"((?<!\])\]\([^\s()]*+\)|[()\uff08\uff09])")
"""Matches a round bracket, or else a link's address, whose own brackets hold no directions."""
_CODE: Final = re.compile(r"`([^`\n]+)`")
_HARM: Final = re.compile(r"(?i)\b(scrape|injury|gunshot)\b(?:: *([^.]*))?")
_THE_END: Final = re.compile(r"(?i)(^|[.;,:] *)the end *(\.|$)")
_LONGEST_CHOICE: Final = 120


class Line(NamedTuple):
    """A labelled line: the words to read out, and the directions that were in brackets."""

    words: str = ""
    directions: str = ""

    @classmethod
    def of(cls, text: str) -> "Line":
        """Divides a text. Brackets may hold others, and one that is never closed has the rest."""
        words, directions, depth = [""], list[str](), 0
        for piece in filter(None, _BRACKETS.split(text)):
            was, depth = depth, _depth_after(depth, piece)
            if was and depth:
                directions[-1] += piece
            elif depth:
                directions.append("")
                words.append("")
            elif not was:
                words[-1] += piece
        said = "".join(map(str.rstrip, words)).strip()
        return cls(said, ". ".join(it.strip(" .") for it in directions))

    @property
    def harm(self) -> tuple[HarmKind, str] | None:
        """The kind of harm that it does, and any words for the wound."""
        found = _HARM.search(self.directions)
        if found is None:
            return None
        return cast("HarmKind", found[1].lower()), capitalised(clipped(words_only(found[2] or "")))

    @property
    def cards_directed(self) -> str:
        """The directions less any wound, whose words may name a card by chance."""
        return _HARM.sub("", self.directions)

    @property
    def is_the_end(self) -> bool:
        return _THE_END.search(self.directions) is not None

    @property
    def stops_a_clock(self) -> bool:
        return self.directions.lower().startswith("stop ")

    @property
    def steps_harder(self) -> int:
        words = re.findall(r"\w+", self.directions.lower())
        return words.count("harder") - words.count("easier")


class Opening(NamedTuple):
    """A line for the start of a scene. With a `condition`, it depends on the card named there."""

    line: Line
    condition: str = ""
    is_unless: bool = False


@dataclass
class Way:
    """One of a scene's choices, and what follows it."""

    label: str
    codes: list[str]
    """Its pieces of inline code, one of which may call for a check or a draw."""
    foes: str = ""
    """The directions that name whom it fights, if it is a fight."""
    success: Line | None = None
    failure: Line | None = None


@dataclass
class Script:
    """All that a scene's back says to do."""

    openings: list[Opening] = field(default_factory=list)
    ways: list[Way] = field(default_factory=list)
    then: list[Line] = field(default_factory=list)
    next: Line | None = None
    recap: str = ""
    """What the epilogue says of the scene."""
    subjects: str = ""
    later: Line | None = None
    """On a thread's back, how it comes back in a later adventure."""

    @property
    def has_the_end(self) -> bool:
        outcomes = (line for way in self.ways for line in (way.success, way.failure))
        return any(line and line.is_the_end for line in (self.next, *self.then, *outcomes))

    def way(self, label: str | None) -> Way | None:
        return next((way for way in self.ways if way.label == label), None)


def read_script(back: str) -> Script:
    """Returns a back's script. With no `Choice:`, it has one nameless way with all the code."""
    script, nameless = Script(), Way("", _CODE.findall(back))
    ways: dict[str, Way] = {}
    lack_success, lack_failure = [nameless], [nameless]
    for label, about, rest in _labelled_lines(back):
        line = Line.of(rest)
        match label:
            case "first" | "if" | "unless":
                script.openings.append(Opening(line, about, label == "unless"))
            case "choice":
                words = clipped(
                    words_only(_CODE.sub("", line.words)).strip(" .,;:*_"), _LONGEST_CHOICE
                )
                is_a_fight = line.directions.lower().startswith("fight")
                if words and words not in ways:
                    foes = line.directions if is_a_fight else ""
                    ways[words] = Way(words, _CODE.findall(rest), foes)
                    lack_success.append(ways[words])
                    lack_failure.append(ways[words])
            case "success":
                while lack_success:
                    lack_success.pop().success = line
            case "failure":
                while lack_failure:
                    lack_failure.pop().failure = line
            case "then":
                script.then.append(line)
            case "next":
                script.next = Line(directions=rest.strip(" ()"))
            case "recap":
                script.recap = line.words
            case "subjects":
                script.subjects += f" {rest}"
            case "later":
                script.later = line
    script.ways = [*ways.values()] or [nameless]
    return script


def _labelled_lines(back: str) -> list[tuple[str, str, str]]:
    """Returns each line's label, any condition, and its text, joined if an editor wrapped it."""
    found: list[tuple[str, str, list[str]]] = []
    may_go_on, quoted_in, depth = False, 0, 0
    for quotes, written in _lines(back):
        if labelled := _LABELLED.match(written):
            about = (labelled["about"] or "").strip(" *_")
            found.append((labelled["label"].lower(), about, []))
            written, may_go_on, quoted_in, depth = labelled["rest"], True, quotes, 0
        elif not may_go_on or quotes > quoted_in:
            may_go_on = False
        elif found[-1][0] != "subjects" or not _ITEM.match(written):  # Subjects may be a list.
            is_a_note = not depth and _OTHER_LABEL.match(written)
            may_go_on = not (is_a_note or _STARTS_A_BLOCK.match(written))
        if may_go_on:
            found[-1][2].append(written)
            depth = reduce(_depth_after, _BRACKETS.findall(written), depth)
    return [(label, about, " ".join(pieces)) for label, about, pieces in found]


def _lines(back: str) -> Iterator[tuple[int, str]]:
    """Yields how deeply each line is quoted, and its words. Comments and front matter have none."""
    prose, _ = split_properties(back)
    for line in _COMMENT.sub("", prose).splitlines():
        spaced = " ".join(line.split())
        words = spaced.lstrip("> ")
        yield spaced.removesuffix(words).count(">"), words


def _depth_after(depth: int, piece: str) -> int:
    """Returns how many round brackets are open after this piece of a line."""
    return max(depth + (piece in _OPENS) - (piece in _CLOSES), 0)
