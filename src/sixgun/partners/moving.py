"""Chooses a practice partner's move in any seat, from that seat's view and journal alone.

Play comes to rest because a partner does only two things. It answers what the table is waiting
for, and as game master it moves an adventure on, which then waits for a person who is present.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from random import Random
from typing import Any, Final

from sixgun.kernel.wording.terms import Terms
from sixgun.kernel.wording.words import listed
from sixgun.partners.turn import POINTING, SPEAKING, Intent, SeenEntry, Turn
from sixgun.story.game import StoryGame
from sixgun.story.view import StoryView

RECENT: Final = 60
"""How many of the latest entries a partner looks at."""


class WithPartner(ABC):
    """A mixin for a game that has practice partners."""

    @abstractmethod
    def partner(self, turn: Turn[Any]) -> Intent | None:
        """Returns the move of the partner in `turn.seat`, or None if it has nothing to do."""

    @abstractmethod
    def pointer(self, turn: Turn[Any]) -> str:
        """Returns a sentence that tells a person what they could do while nothing is pending."""

    def stands_in(self, state: Any) -> bool:
        """Returns whether a stand-in may answer the present wait, or must leave it to the owner."""
        return True


def next_move(
    game: StoryGame[Any],
    view: StoryView,
    recent_entries: Sequence[SeenEntry],
    chance: Random,
    *,
    people: Collection[str] = (),
    away: Collection[str] = (),
    taught: Sequence[str] | None = None,
    terms: Terms | None = None,
    last_word: bool = False,
) -> Intent | None:
    """Returns the move that the partner in `view.seat` makes now, or None.

    `people` are the seats that belong to people, and `away` those of them that a partner is
    standing in for. A stand-in only answers waits with cards. Given the lessons that it has
    `taught`, a game master gives the rest. Ask the seats that are not being waited for first,
    so that aid is offered before a check is answered. If none has a move, ask each for its
    `last_word`, which answers whatever was said to it.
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
        taught,
        terms or Terms(),
    )
    reply = _reply(turn, game)
    if last_word or (reply and reply.verb == "whisper"):
        return reply
    if view.undo_request:
        return _rule_on_undo(turn, view.undo_request.seat, view.undo_request.approvers)
    if not view.in_session and (start := _start(turn)):
        return start
    return game.partner(turn)


def _reply(turn: Turn[StoryView], game: WithPartner) -> Intent | None:
    """Answers the last entry, if a person said it to this seat, by saying what to do next."""
    view, said = turn.view, turn.entries[-1] if turn.entries else None
    if turn.standing_in or said is None or said.seat not in turn.present:
        return None
    whispered = said.kind == "whisper" and said.data["to"] == turn.seat
    # Among several people, talk is for each other unless it names this seat.
    me = next(seat.name for seat in view.seats if seat.id == turn.seat)
    # In an adventure, a person alone is adding to the story, and the prompt says what comes next.
    is_lost = len(turn.present) == 1 and not (view.adventure and said.kind == "say")
    meant = is_lost or me.casefold() in str(said.data.get("text")).casefold()
    if not (whispered or (said.kind in SPEAKING and meant)):
        return None
    if view.waiting_on:
        waited = (seat.mentioned for seat in view.seats if seat.id in view.waiting_on)
        way = f"The table is waiting for {listed(waited)}."
    elif not view.in_session:
        way = "We begin when everybody is seated and the session is started."
    elif view.winding_down:
        way = "That makes a good session. End it here, or play on."
    else:
        way = game.pointer(turn)
    text = f"I know only the cards, and cannot read that. {way}" if said.kind != "go_on" else way
    return turn.do("whisper", to=said.seat, text=text) if whispered else turn.say(text, POINTING)


def _rule_on_undo(turn: Turn[StoryView], asker: str, approvers: Sequence[str]) -> Intent | None:
    """Approves an undo for a person who is playing alone, and otherwise refuses it.

    It stays silent if a person is among the approvers.
    """
    if turn.seat not in approvers or turn.people.intersection(approvers):
        return None
    return turn.do("approve_undo" if turn.people <= {asker} else "refuse_undo")


def _start(turn: Turn[StoryView]) -> Intent | None:
    """Starts a session once every player is seated.

    Any but the first waits until a person speaks. Somebody who plays alone starts their own, since
    the adventure is dealt from what they have made of the world by then.
    """
    view = turn.view
    players = [seat for seat in view.seats if seat.id in view.sheets]
    seated = players and all(seat.player for seat in players)
    # Whoever ended a session meant it, so the next waits to be asked for.
    wanted = not view.session or turn.spoken_to(turn.since("session"))
    wanted = wanted and not view.options.solo
    return turn.do("start_session") if seated and wanted and not turn.standing_in else None
