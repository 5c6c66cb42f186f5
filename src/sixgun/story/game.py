"""The interface that a story game implements, and the story's bookkeeping after each command."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from importlib.resources.abc import Traversable
from typing import Any, Final, get_args

from pydantic import ValidationError

from sixgun.kernel.errors import explain
from sixgun.kernel.events import Event, Weight
from sixgun.kernel.game import Game
from sixgun.kernel.moves.verbs import Verb
from sixgun.kernel.play import Play
from sixgun.kernel.state import Sheet, UndoStep
from sixgun.kernel.wording.words import capitalised
from sixgun.story.adventure.progress import AdventureView
from sixgun.story.adventure.rules import AdventureRules
from sixgun.story.adventure.running import after_a_move
from sixgun.story.chronicle import Memory, Recollection
from sixgun.story.floor import NOBODY, Floor, floor_of
from sixgun.story.limits import unplaced
from sixgun.story.lore.staging import SCENE, SPARK
from sixgun.story.lore.undoing import removes_an_edited_card, story_undo, take_back
from sixgun.story.playset import Playset
from sixgun.story.recap import common_recollection
from sixgun.story.state import SCENES_OF_LESSONS, S, StoryOptions, StoryState
from sixgun.story.summary import Summary
from sixgun.story.view import Story, StoryView
from sixgun.story.weights import common_weight

_NOT_A_WORD: Final = ("remember", "rules")
"""The kinds of entry that stand out in the journal, but do not carry the story on."""


class StoryGame(Game[S]):
    """A card game with characters, playsets and index cards. Every game on a server is one."""

    options_type: type[StoryOptions]
    view_type: type[StoryView]
    order = 100
    """The game's place in lists of games. The lowest comes first, and ties go by id."""
    summary: Summary[Any] = Summary()
    playsets: Traversable | None = None
    """The folder of the playsets that come with the game, each a folder or a `NAME.yaml`."""
    adventures: AdventureRules[S] | None = None
    """The game's part in an adventure that the table runs by itself, if it can play one."""

    def narrator(self, play: Play[S]) -> str | None:
        """Returns the seat that should narrate the outcome of this move, if there is one."""
        return None

    def weigh(self, event: Event) -> Weight | None:
        """Returns the weight of one of the game's own entries. With None, it gets the usual one."""
        return None

    def recall(self, play: Play[S], event: Event) -> Recollection | None:
        """Returns how a recap would recall one of the game's own entries, if it would at all."""
        return None

    def called_on(self, state: S) -> Floor:
        """Returns any seats whose word the story needs first, such as a dying character's."""
        return NOBODY

    def floor(self, state: S) -> Floor:
        """Returns whose word a typed table is waiting for. It is nobody's while a move is due."""
        if state.pending or state.undo_request or self.waiting_on(state):
            return NOBODY
        return floor_of(state, self.called_on(state))

    def nudge(self, play: Play[S]) -> str | None:
        """Returns the name of the table of sparks to offer, if this move calls for invention."""
        return None

    def check_correction(self, play: Play[S], who: str, changed: set[str]) -> None:
        """Checks the fields that a corrected character file changed, as `check_edit` does."""
        self.check_edit(play, who, changed)

    def welcome(self, play: Play[S], who: str) -> None:
        """Checks a new character that has just replaced `who`'s. It may refuse, or apply rules."""

    def blank_sheet(self, state: S, seat: str) -> Sheet | None:
        """Returns the sheet that a position starts from, or `None` for a seat with no character."""
        return None

    def check_position(self, state: S) -> None:
        """Refuses a position that play could not carry on from."""

    def kit(self, state: S) -> dict[str, Any]:
        """Returns what the game's own board needs from the playset. Anybody may read it."""
        return {}

    @cached_property
    def sheet_type(self) -> type[Sheet]:
        found: type[Sheet] = get_args(self.view_type.model_fields["sheets"].annotation)[1]
        return found

    @cached_property
    def plain(self) -> Playset:
        """The default playset, which changes nothing."""
        default: Playset = self.state_type.model_fields["playset"].default
        return default

    def ready_made(self, seat: str) -> Sequence[Sheet]:
        """Returns the characters that this seat can take at a table with no playset."""
        return self.plain.ready_made(seat)

    def has_a_character(self, seat: str) -> bool:
        return bool(self.ready_made(seat))

    def house_rules(self, chosen: Mapping[str, Any], playset: Playset | None) -> StoryOptions:
        """Returns the chosen house rules, laid over the playset's, or refuses them."""
        try:
            if playset and isinstance(playset.options, StoryOptions):
                return playset.options.changed(chosen)
            return self.options_type.model_validate(chosen)
        except ValidationError as error:
            raise explain(error, "Those house rules will not do") from None

    def set_up_with(self, options: Any, playset: Playset | None) -> S:
        """Returns the state before the first session, with the playset's first characters."""
        state = self.set_up(options)
        if playset:
            state.playset = playset
            cast = {seat: playset.ready_made(seat)[:1] for seat in state.sheets}
            firsts = {seat: it.model_copy(deep=True) for seat in cast for it in cast[seat]}
            state.sheets = {**state.sheets, **firsts}
        return state

    def public_fields(self, state: S, closed: bool) -> dict[str, Any]:
        return {
            "playset": state.playset.name or None,
            "to_narrate": None if closed else state.to_narrate,
            "to_speak": [] if closed else list(self.floor(state).seats),
            "winding_down": state.winding_down,
            "staging": state.staging_as_shown(),
            "on_stage": list(state.cast_for(None)),
            "setup": list(state.playset.world_questions()) if state.session < 2 else [],
            "plain_through": state.notes.plain_through,
        }

    def own_fields(self, state: S, seat: str | None) -> dict[str, Any]:
        story = Story(
            lines=state.safety.lines,
            veils=state.safety.veils,
            subjects=state.limits.labels,
            unplaced=unplaced(state.safety),
            notes=state.notes.shared,
            my_notes=state.notes.private.get(seat or "", ""),
        )
        unread, cast = state.unread.of(seat), state.cast_for(seat)
        return {
            "story": story,
            "unread": list(unread),
            "cast": list(cast),
            "spark": state.turned.held.get(seat or ""),
            "adventure": _adventure_for(state, seat),
        }

    def finish(self, play: Play[S], verb: Verb[S]) -> None:
        state = play.state
        if self.adventures and verb.category == "play":
            after_a_move(play, self.adventures)
        if not state.in_session:
            state.scenes = 0
        if not state.in_session or state.scenes >= SCENES_OF_LESSONS:
            state.in_lessons = False
        elif play.before.session == 0:
            state.in_lessons = state.practising and state.partners[state.game_master or ""].guided
        for event in play.events:
            event.weight = self.weigh(event) or common_weight(event)
            if event.weight != "detail" and event.seat and event.kind not in _NOT_A_WORD:
                state.last_word = event.seat
        if state.in_session != play.before.in_session:
            state.last_word = None
        if verb.category == "play":
            self._set_narrator(play)
            self._restage(play)
            play.besides = story_undo(play.before, state)
        if play.before.staging.spark != state.staging.spark:
            play.raised.add(SPARK.name)
        if _place_in_the_story(play.before) != _place_in_the_story(state):
            play.raised.add(SCENE.name)

    def note_entries(self, play: Play[S], first_seq: int) -> None:
        state = play.state
        for seq, event in enumerate(play.events, first_seq):
            if event.is_private:
                _leave_unread(state, event, seq)
            elif recalled := self.recall(play, event) or common_recollection(play, event):
                memory = Memory(
                    seq=seq,
                    kind=event.kind,
                    session=state.session,
                    scene=state.staging.scene,
                    matters=recalled.matters,
                    text=capitalised(recalled.text),
                    lore=recalled.lore,
                    of_the_back=recalled.of_the_back,
                    is_marked=event.kind == "remember",
                )
                state.chronicle = state.chronicle.having(memory)

    def take_back(self, state: S, step: UndoStep) -> None:
        state.chronicle = state.chronicle.without(range(step.after + 1, step.through + 1))
        state.to_narrate = None
        state.staging = state.staging.replace(nudge=None)
        if step.besides:
            take_back(state, step.besides)

    def undo_warnings(self, state: S, step: UndoStep) -> list[str]:
        if step.besides and removes_an_edited_card(state, step.besides, step.seat):
            return [
                "The whole card goes under Removed in Lore, with its later edits.",
                "To take back only an edit, open the card.",
            ]
        return []

    def _set_narrator(self, play: Play[S]) -> None:
        """Sets which seat, if any, is to narrate after this move."""
        state = play.state
        if state.to_narrate == play.seat:
            state.to_narrate = None
        state.to_narrate = self.narrator(play) if state.in_session and not state.pending else None
        if state.running and state.to_narrate == state.game_master:
            state.to_narrate = None  # The adventure has told it already.

    def _restage(self, play: Play[S]) -> None:
        """Drops a replaced character's portrait, and updates the nudge and the spark."""
        state, staging = play.state, play.state.staging
        for event in play.events:
            if event.kind == "character" and event.seat:
                staging = staging.with_portrait(event.seat, None)
        nudge = self.nudge(play) if state.options.sparks else None
        # A spark or a nudge goes stale when a new procedure opens or the session ends.
        moved_on = state.pending and not play.before.pending
        if nudge or ((staging.nudge or staging.spark) and (moved_on or not state.in_session)):
            staging = staging.replace(nudge=nudge, spark=None)
        if state.turned.held and state.in_session != play.before.in_session:
            state.turned = state.turned.replace(held={})
        state.staging = staging


def _place_in_the_story(state: StoryState) -> tuple[str | None, str | None]:
    return state.staging.scene, state.adventure.stage if state.adventure else None


def _adventure_for(state: StoryState, seat: str | None) -> AdventureView | None:
    if (now := state.running) is None or not state.in_session:
        return None
    choice = now.main_choice if seat == state.game_master and now.stage == "open" else None
    is_on_the_table = state.staging.scene == now.scene and not state.scene_was_waved
    return AdventureView(
        stage="told" if state.scene_was_waved else now.stage,
        told=now.told if is_on_the_table else "",
        call=choice.call if choice else None,
    )


def _leave_unread(state: StoryState, event: Event, seq: int) -> None:
    """Adds a private entry to the unread ones of each person that it was sent to."""
    assert event.secret
    for seat in {*event.secret.seats} - {event.secret.seat, *state.partnered("practice")}:
        state.unread = state.unread.with_only(seat, [*state.unread.of(seat), seq])
