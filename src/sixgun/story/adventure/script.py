"""Reads the labelled lines on the back of a scene, such as `Choice:`, `Success:` and `Next:`.

Nothing else on a back is ever read out, since plain notes may give the secrets away.
"""

import re
from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple, cast

from sixgun.kernel.wording.words import capitalised, clipped
from sixgun.story.lore.links import words_only

HarmKind = Literal["scrape", "injury", "gunshot"]

_LABELLED: Final = re.compile(
    r"(?i)(?:[-*+] +|\d+[.)] +)?[*_]{0,3}"
    r"(?P<label>first|choice|success|failure|then|next|recap|subjects|later|if|unless)"
    r"(?P<about>(?<=if) [^:]{1,200}|(?<=unless) [^:]{1,200})?[*_]{0,3} ?:[*_]{0,3}(?P<rest>.*)"
)
_STARTS_A_BLOCK: Final = re.compile(r"$|[-*+] |\d+[.)] |[#>|]")
_DIRECTIONS: Final = re.compile(r"\s*(?<!\])\(([^()]*)\)")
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
        directions = ". ".join(it.strip(" .") for it in _DIRECTIONS.findall(text))
        return cls(_DIRECTIONS.sub("", text).strip(), directions)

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
                if words and not script.way(words):
                    foes = line.directions if is_a_fight else ""
                    script.ways.append(Way(words, _CODE.findall(rest), foes))
            case "success":
                for way in script.ways or [nameless]:
                    way.success = way.success or line
            case "failure":
                for way in script.ways or [nameless]:
                    way.failure = way.failure or line
            case "then":
                script.then.append(line)
            case "next":
                script.next = Line(directions=rest.strip(" ()"))
            case "recap":
                script.recap = line.words
            case "subjects":
                script.subjects += rest
            case "later":
                script.later = line
    script.ways = script.ways or [nameless]
    return script


def _labelled_lines(back: str) -> list[tuple[str, str, str]]:
    """Returns each line's label, any condition, and its text, joined if an editor wrapped it."""
    found: list[tuple[str, str, list[str]]] = []
    may_go_on = False
    for written in map(str.strip, back.splitlines()):
        if labelled := _LABELLED.match(written):
            found.append(
                (
                    labelled["label"].lower(),
                    (labelled["about"] or "").strip(" *_"),
                    [labelled["rest"]],
                )
            )
            may_go_on = True
        elif may_go_on and not _STARTS_A_BLOCK.match(written):
            found[-1][2].append(written)
        else:
            may_go_on = False
    return [(label, about, " ".join(pieces)) for label, about, pieces in found]
