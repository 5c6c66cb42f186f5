"""The bot's access to what one seat may know."""

from collections.abc import Iterator

from sixgun.hosting.access.credentials import digest
from sixgun.kernel.errors import IllegalMove, require
from sixgun.kernel.moves.offers import Offer
from sixgun.kernel.moves.slots import Args
from sixgun.kernel.views.view import Seat
from sixgun.story.lore.cards import LoreEntry
from sixgun.tables.snapshot import Snapshot


class Seen:
    """A snapshot as one seat sees it, or as a spectator does if `seat` is `None`."""

    def __init__(self, snapshot: Snapshot, seat: str | None) -> None:
        self._snapshot, self._seat = snapshot, snapshot.looker(seat)
        self._viewpoint = snapshot.views().seen_from(seat)
        self.view = self._viewpoint.view(offers=())
        """The seat's view, without offers: `offer` builds each one when it is wanted."""
        self.next, self.verbs = self.view.next, self.view.verbs
        self.terms = snapshot.state.terms
        self.open_clocks = snapshot.state.index_cards.open_clocks

    def can(self, verb: str | None) -> bool:
        return self._viewpoint.can(verb)

    def offer(self, verb: str) -> Offer:
        """Returns an open move's offer, or raises `IllegalMove` with the reason that it is not."""
        require(verb in self.verbs, "That is not yours to do.")
        offer = self._viewpoint.offer(verb)
        require(offer.enabled, offer.reason or "")
        return offer

    def label(self, verb: str) -> str:
        return self.next.labels.get(verb) or self._viewpoint.offer(verb).label

    def would_take(self, verb: str, args: Args) -> bool:
        """Returns whether the rules would accept this move now. Nothing is kept."""
        try:
            self._snapshot.play(self._seat or "", verb, args)
        except IllegalMove:
            return False
        return True

    def moment(self, verb: str) -> str | None:
        """Returns a digest that changes when a button for this move would mean something else.

        It is `None` for a move that is never late, such as talk.
        """
        rule, state = self._snapshot.rules.verbs_by_name.get(verb), self._snapshot.state
        if rule and rule.category in ("talk", "safety") and not rule.answers:
            return None
        stands: list[object] = [self._seat, self.view.session, self.view.pending]
        if verb in (self.next.step, self.next.lead):
            stands.append(self.next.stage)
        if rule and rule.answers:
            stands.append(state.changed_at.get(rule.answers.name))
        return digest(repr(stands))[:16]

    def lore(self, *, removed: bool = False) -> Iterator[LoreEntry]:
        return self._snapshot.lore_for(self._seat, removed=removed)

    def free_seats(self) -> list[Seat]:
        """Returns the free seats in play, and one for all the spare chairs, which are alike."""
        seats = self.view.seats
        spare = [it for it in self._snapshot.chairs() if it not in seats][:1]
        free = (it for it in (*seats, *spare) if it.player is None or it.partner == "practice")
        return [] if self.view.closed else list(free)
