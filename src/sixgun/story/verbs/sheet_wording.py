"""Words a change to a character sheet for the journal, which is the only check on such changes."""

from collections import Counter
from collections.abc import Sequence

from sixgun.kernel.model import LONGEST_TEXT
from sixgun.kernel.play import Play
from sixgun.kernel.wording.terms import Terms
from sixgun.kernel.wording.words import capitalised, clipped, ended, listed, written
from sixgun.story.merging import is_lines
from sixgun.story.state import S

_LONGEST = 2 * LONGEST_TEXT
"""The most characters in one entry, since a whole sheet would be too large for a message."""


def describe_newcomer(play: Play[S], who: str, fields: Sequence[str]) -> str:
    """Returns the journal's text for a new character, with the values of these fields."""
    before, new = play.before, play.state.sheets[who]
    player = before.players.get(who, before.title(who))
    terms = play.terms
    rest = [f"{label(f, terms)}: {_stated(new.stated(f, terms))}" for f in fields if f != "name"]
    parts = [f"{player} will play {play.who}", *rest]
    return clipped(" ".join(ended(capitalised(part)) for part in parts), _LONGEST)


def describe_edit(play: Play[S], who: str, changed: Sequence[str]) -> str:
    """Returns the journal's text for an edit of these fields of `who`'s sheet."""
    before, old, new = play.before, play.before.sheets[who], play.state.sheets[who]
    if who == play.seat and "name" in changed:
        return describe_newcomer(play, who, changed)
    whose = "their" if who == play.seat else f"{before.name(who)}'s"
    terms = play.terms
    deeds = [
        deed
        for f in changed
        for deed in _deeds(f"{whose} {label(f, terms)}", old.stated(f, terms), new.stated(f, terms))
    ]
    return clipped(ended(f"{before.name(play.seat)} {listed(deeds)}"), _LONGEST)


def label(field: str, terms: Terms) -> str:
    """Returns a field's name as players read it, in the table's terms."""
    return terms(field.replace("_", " "))


def _deeds(field: str, old: object, new: object) -> list[str]:
    """Returns the phrases that say how a field changed, such as `added “Rope” to their gear`."""
    if not (is_lines(old) and is_lines(new)):
        return [f"changed {field} to {written(new)}"]
    added, gone = list(Counter(new) - Counter(old)), list(Counter(old) - Counter(new))
    deeds = []
    if added:
        deeds.append(f"added {_stated(added)} to {field}")
    if gone:
        deeds.append(f"crossed {_stated(gone)} off {field}")
    return deeds or [f"put {field} in a new order"]


def _stated(value: object) -> str:
    return listed(f"“{line}”" for line in value) if is_lines(value) else written(value)
