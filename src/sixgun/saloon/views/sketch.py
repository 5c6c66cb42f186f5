"""A seat's view as JSON, drawn again only where a move touched what it was drawn from.

Every field and offer is a pure function of the state and the seat, so one whose reads are
unchanged is unchanged. The rules need say nothing about what they read: it is watched.
"""

from collections.abc import Set
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic_core import to_json

from sixgun.kernel.errors import IllegalMove
from sixgun.kernel.game import Game
from sixgun.kernel.state import State
from sixgun.kernel.verbs import Form, Verb
from sixgun.kernel.viewing import view_fields
from sixgun.saloon.views.watching import changed_parts, watched


class Sketch(NamedTuple):
    """The view's fields and then its offers, each with the parts of `state` that it read."""

    state: State
    pieces: list[bytes]
    reads: list[frozenset[str]]


class Easel:
    """Draws the views of one state, for spectators and for seats that are in play."""

    def __init__(self, game: Game[Any], state: State) -> None:
        self._game, self._state = game, state
        self._fields = list(view_fields(game).items())
        self._verbs = list(game.verbs_by_name.values())
        self._read: set[str] = set()
        self._since: tuple[State, Set[str]] = state, frozenset()

    def draw(self, seat: str | None, last: Sketch | None) -> Sketch:
        fields, verbs, read = self._fields, self._verbs, self._read
        if last:
            changed, pieces, reads = self._changed(last.state), last.pieces[:], last.reads[:]
            stale = [at for at, parts in enumerate(reads) if not changed.isdisjoint(parts)]
        else:
            stale = list(range(len(fields) + (len(verbs) if seat else 0)))
            pieces, reads = [b""] * len(stale), [frozenset()] * len(stale)
        state = watched(self._state, read.add)
        for at in stale:
            read.clear()
            if at < len(fields):
                name, make = fields[at]
                pieces[at] = to_json({name: make(state, seat)})[1:-1]
            elif seat:
                pieces[at] = _offer(verbs[at - len(fields)], state, seat)
            reads[at] = _shared(frozenset(read))
        return Sketch(self._state, pieces, reads)

    def as_json(self, sketch: Sketch, name: str, version: int) -> bytes:
        head = to_json({"game": self._game.id, "name": name, "version": version, "closed": False})
        split = len(self._fields)
        fields, offers = sketch.pieces[:split], filter(None, sketch.pieces[split:])
        return b",".join([head[:-1], *fields, b'"offers":[%b]}' % b",".join(offers)])

    def _changed(self, then: State) -> Set[str]:
        if self._since[0] is not then:
            self._since = then, changed_parts(self._state, then)
        return self._since[1]


@lru_cache(maxsize=4096)
def _shared(parts: frozenset[str]) -> frozenset[str]:
    """The same few sets come up at every table, so one copy of each is kept."""
    return parts


def _offer(verb: Verb[Any], state: State, seat: str) -> bytes:
    if not verb.is_for(state, seat):
        return b""
    try:
        return to_json(verb.offering(verb.form(state, seat)))
    except IllegalMove as refusal:
        return _refused(verb, str(refusal))


@lru_cache(maxsize=2048)
def _refused(verb: Verb[Any], reason: str) -> bytes:
    return to_json(verb.offering(Form(reason=reason)))
