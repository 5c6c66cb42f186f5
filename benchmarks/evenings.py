"""Plays whole adventures as a person alone would, by following the prompt, and judges the story."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple

from sixgun.kernel.events import Event
from sixgun.kernel.moves.offers import Offer
from sixgun.kernel.moves.slots import Pick
from sixgun.kernel.state import Partner
from sixgun.lab.session import Session
from sixgun.story.game import StoryGame
from sixgun.story.playset import Playset

_MOST_MOVES: Final = 600
"""How many moves an evening may take before it counts as stuck. Most take under a hundred."""
_CARRIES_ON: Final = {"say": "go_on"}
"""What the lab does in the place of a move that needs a person's words."""


class Evening(NamedTuple):
    """What happened in one session."""

    events: Sequence[Event]
    has_ended: bool
    """Whether its adventure reached an ending."""
    scenes: Mapping[str, str]
    """All that was read out in each scene, by the scene's name."""
    adversary: str
    """The name of the dealt adversary, or "" for prep."""
    ran_out_of_time: bool

    @property
    def scenes_with_the_adversary(self) -> int:
        surname = self.adversary.rpartition(" ")[2]
        return sum(surname in told for told in self.scenes.values())

    def transcript(self) -> str:
        """Returns the story as the journal shows it, without the card play."""
        told = (event for event in self.events if event.weight != "detail")
        return "\n\n".join(
            f"## {it.data['text']}" if it.kind == "scene" else it.text for it in told
        )


class Campaign:
    """A table where the `people` seats follow their prompts, and partners have the `partners`."""

    def __init__(
        self,
        game: StoryGame[Any],
        seed: int,
        people: Sequence[str],
        partners: Sequence[str] = (),
        options: Mapping[str, Any] = {},
        playset: Playset | None = None,
    ) -> None:
        rules = game.house_rules(options, playset)
        self.session, self._people = Session(game, rules, seed, playset), people
        for seat in (*people, *partners):
            self.session.join(seat)
        self.session.state.partners = {seat: Partner(kind="practice") for seat in partners}

    def answer_the_questions(self) -> None:
        """Makes the world, with each question's example for its answer."""
        for asked in self.session.state.playset.world_questions():
            card = {"kind": asked.kind, "name": asked.name} if asked.verb == "add_lore" else {}
            self.session.play(self._people[0], asked.verb, text=asked.hint, **card)

    def evening(self) -> Evening:
        """Plays one session, from its start until it has wound down and been ended."""
        session, start = self.session, len(self.session.events)
        known = set(session.state.lore.cards)
        session.play(self._people[0], "start_session")
        has_ended = False
        for _ in range(_MOST_MOVES):
            state = session.state
            has_ended = has_ended or bool(state.adventure and state.adventure.stage == "ended")
            if not (state.in_session and self._move()):
                break
        events = session.events[start:]
        dealt = [card for key, card in session.state.lore.cards.items() if key not in known]
        adversary = next((card.name for card in dealt if card.hits and card.secret), "")
        is_late = any(card.size and card.filled == card.size for card in dealt)
        is_over = has_ended and not session.state.in_session
        return Evening(events, is_over, _by_scene(events), adversary, is_late)

    def _move(self) -> bool:
        """Makes the next move by anybody, and returns whether there was one."""
        session, state = self.session, self.session.state
        waited_for = session.game.waiting_on(state)
        for seat in sorted(state.partners, key=lambda seat: seat in waited_for):
            if session.play_partner(seat, self._people):
                return True
        if state.pending:
            for seat in sorted(self._people, key=lambda seat: seat in waited_for):
                if session.play_partner(seat):
                    return True
        # Whoever is dying or dead has the next word.
        unwell = [it for it in self._people if getattr(state.sheets[it], "status", "") != "alive"]
        seats = [seat for seat in waited_for if seat in self._people] or unwell or self._people
        return self._follow_the_prompt(session.chance.choice(seats))

    def _follow_the_prompt(self, seat: str) -> bool:
        turn = self.session.turn(seat)
        told = turn.view.next
        for verb in filter(None, (told.step, told.lead, *told.quiet)):
            if offer := turn.offer(_CARRIES_ON.get(verb, verb)):
                self.session.play(seat, offer.verb, **self._filled_in(offer))
                return True
        return False

    def _filled_in(self, offer: Offer) -> dict[str, Any]:
        """Returns an offer's example, with each of its picks made at random."""
        args = dict(offer.example or {})
        for slot in offer.slots:
            if isinstance(slot, Pick) and slot.applies(args) and slot.default is None:
                args[slot.name] = self.session.chance.choice(slot.open(args)).value
        return args


def _by_scene(events: Sequence[Event]) -> dict[str, str]:
    scenes, name = dict[str, str](), ""
    for event in events:
        if event.kind == "scene":
            name = event.data["text"]
        elif event.kind == "narration" and name:
            scenes[name] = f"{scenes.get(name, '')} {event.text}"
    return scenes
