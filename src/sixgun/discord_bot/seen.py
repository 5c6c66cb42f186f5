"""One seat's description, as the bot reads it. Nothing is drawn from anything else."""

from collections.abc import Iterator
from functools import cached_property
from typing import cast

from sixgun.hosting.tokens import digest
from sixgun.kernel.errors import IllegalMove
from sixgun.kernel.next_step import NextStep
from sixgun.kernel.offers import Offer
from sixgun.kernel.slots import Args
from sixgun.kernel.terms import Terms
from sixgun.kernel.view import Seat, VerbNow
from sixgun.story.lore.cards import LoreEntry
from sixgun.story.view import StoryView
from sixgun.tables.snapshot import Snapshot


class Seen:
    def __init__(self, snapshot: Snapshot, seat: str | None) -> None:
        self._snapshot, self._seat = snapshot, snapshot.looker(seat)
        self._viewpoint = snapshot.viewpoints([seat])[seat]
        description = self._viewpoint.description()
        self.next: NextStep = description["next"]
        self.verbs: dict[str, VerbNow] = description["verbs"]
        self.terms: Terms = description["terms"]

    @cached_property
    def view(self) -> StoryView:
        return cast("StoryView", self._viewpoint.view(offers=False))

    def can(self, verb: str | None) -> bool:
        return verb in self.verbs and self.verbs[verb or ""]["reason"] is None

    def offer(self, verb: str) -> Offer:
        """Refuses a move that is shut, with the reason."""
        if offer := self._viewpoint.open_offer(verb):
            return offer
        known = self.verbs.get(verb)
        raise IllegalMove((known and known["reason"]) or "That is not yours to do.")

    def label(self, verb: str) -> str:
        return self.next.labels.get(verb, self.verbs[verb]["label"])

    def would_take(self, verb: str, args: Args) -> bool:
        """Asks the rules, and keeps nothing."""
        try:
            self._snapshot.play(self._seat or "", verb, args)
        except IllegalMove:
            return False
        return True

    def moment(self, verb: str) -> str | None:
        """Returns a mark that changes when a button for this move would mean something else.

        It is `None` for a move that is never late, such as talk.
        """
        rule, state = self._snapshot.rules.verbs_by_name.get(verb), self._snapshot.state
        if rule and rule.sort in ("talk", "safety") and not rule.answers:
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
        """Those in play, and one to stand for all the spare chairs, which are alike."""
        seats = self.view.seats
        spare = [it for it in self._snapshot.chairs() if it not in seats][:1]
        free = (it for it in (*seats, *spare) if it.player is None or it.partner == "practice")
        return [] if self.view.closed else list(free)
