"""Practice partners: a move for any seat, from that seat's view and journal alone.

Play comes to rest because a partner does only two things. It answers what the table is waiting
for, and as game master it opens scenes, each of which then waits for a person who is present.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import Any, Final

from sixgun.kernel.game import Game
from sixgun.kernel.lore.cards import LoreEntry
from sixgun.kernel.terms import Terms
from sixgun.kernel.view import View
from sixgun.partners.turn import Intent, Told, Turn

RECENT: Final = 60
"""How many of the latest entries a partner looks at."""


class WithPartner(ABC):
    """A `Game` that has practice partners is one of these too."""

    @abstractmethod
    def partner(self, turn: Turn[Any]) -> Intent | None: ...

    def stands_in(self, state: Any) -> bool:
        """Whether a stand-in answers what the game is waiting for, or leaves it to the owner."""
        return True


def next_move(
    game: Game[Any],
    view: View,
    recent_entries: Sequence[Told],
    chance: Random,
    *,
    people: Collection[str] = (),
    away: Collection[str] = (),
    guided: bool = False,
    lore: Callable[[], Sequence[LoreEntry]] = tuple,
    terms: Terms | None = None,
) -> Intent | None:
    """What the partner in `view.seat` does now, if anything.

    `people` are the seats that belong to people, and `away` those of them that a partner is
    standing in for. A stand-in only answers waits with cards. With `guided`, a game master
    opens the first session with a lesson. Ask the seats that are not being waited for first,
    so that aid is offered before a check is answered.
    """
    if not isinstance(game, WithPartner) or view.seat is None or view.paused:
        return None
    theirs = frozenset([*people, *away])
    present = theirs - {*away, view.seat}
    offers = {offer.verb: offer for offer in view.offers if offer.enabled}
    entries = recent_entries[-RECENT:]
    turn = Turn(
        view,
        offers.get,
        view.seat,
        entries,
        chance,
        theirs,
        present,
        guided,
        lore,
        terms or Terms(),
    )
    if view.undo_request:
        return _rule_on_undo(turn, view.undo_request.seat, view.undo_request.approvers)
    if not view.in_session and (start := _start(turn)):
        return start
    return game.partner(turn)


def _rule_on_undo(turn: Turn[View], asker: str, approvers: Sequence[str]) -> Intent | None:
    """Lets a person who is playing alone take anything back. It speaks for nobody else."""
    if turn.seat not in approvers or turn.people.intersection(approvers):
        return None
    return turn.do("approve_undo" if turn.people <= {asker} else "refuse_undo")


def _start(turn: Turn[View]) -> Intent | None:
    view = turn.view
    players = [seat for seat in view.seats if seat.id in view.sheets]
    seated = players and all(seat.player for seat in players)
    # Whoever ended a session meant it, so the next waits to be asked for.
    wanted = not view.session or turn.spoken_to(turn.since("session"))
    return turn.do("start_session") if seated and wanted and not turn.standing_in else None
