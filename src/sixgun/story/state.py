"""The state of a table that tells a story, which every game's state extends."""

from collections.abc import Iterator
from typing import Final, Literal, TypeVar

from pydantic import Field, InstanceOf
from pydantic.json_schema import SkipJsonSchema

from sixgun.kernel.model import Count
from sixgun.kernel.state import Options, State
from sixgun.kernel.wording.terms import Terms
from sixgun.story.adventure.progress import Progress
from sixgun.story.chronicle import Chronicle
from sixgun.story.limits import Limits, limits_from
from sixgun.story.lore.cards import StoredCard
from sixgun.story.lore.collection import IndexCards, Lore
from sixgun.story.lore.staging import HeardSparks, ShownPicture, Staging
from sixgun.story.notes import Notes
from sixgun.story.playset import Playset
from sixgun.story.unread import Unread

A_GOOD_SESSION: Final = 10
"""How many scenes make a session of a good length."""
SCENES_OF_LESSONS: Final = 2
"""How many scenes a practice game master's lessons take."""


class StoryOptions(Options):
    """The house rules that every game has."""

    sparks: bool = Field(
        default=True,
        title="Sparks and the oracle",
        description="Off: the table offers no ideas, and answers no questions.",
    )
    solo: bool = Field(
        default=False,
        title="Playing alone",
        description="With no person as game master. No consent is asked, and a story is dealt.",
    )
    talk: Literal["aloud", "typed"] = Field(
        default="typed",
        title="How will you tell the story?",
        description="Aloud: in a room or on a call. Typed: the table says whose word it awaits.",
    )


class StoryState(State):
    """A card table's state, with the index cards, notes and scenes of its story."""

    shared_fields = State.shared_fields | {
        *("notes", "lore", "staging", "turned", "playset", "chronicle", "unread")
    }
    never_undone = State.never_undone | shared_fields | {"to_narrate", "last_word", "in_lessons"}

    options: StoryOptions
    playset: Playset = Playset()
    """The playset, less its house rules and its lore, which have become the table's."""
    changed_in_play: dict[str, list[int]] = {}
    """For each seat, checksums of the parts of its sheet that a corrected file leaves alone."""
    notes: Notes = Field(default_factory=Notes)
    lore: SkipJsonSchema[InstanceOf[Lore]] = Field(default_factory=Lore, exclude=True)
    """The index cards and uploads. Like `history`, they are saved beside the state."""
    staging: Staging = Staging()
    turned: HeardSparks = HeardSparks()
    adventure: Progress | None = None
    """How far the table has got in running an adventure by itself, if it ever has."""
    to_narrate: str | None = None
    """The seat that has yet to say how the last outcome goes. No rule waits for it."""
    last_word: str | None = None
    """The seat that last added to the story for all to read, in this session."""
    in_lessons: bool = False
    """Whether a practice game master is teaching, so that each move is laid out as advised."""
    chronicle: Chronicle = Chronicle()
    unread: Unread = Unread()
    scenes: Count = 0
    """How many scenes have been played this session, or since somebody chose to play on."""

    @property
    def terms(self) -> Terms:
        return self.playset.wording

    def seats_named(self) -> set[str]:
        hurt = self.adventure.harm.seat if self.adventure and self.adventure.harm else None
        writers = {seat for seat in (self.notes.by, self.to_narrate, self.last_word, hurt) if seat}
        return super().seats_named() | writers | {*self.notes.private, *self.unread.seqs}

    @property
    def is_aloud(self) -> bool:
        return self.options.talk == "aloud"

    @property
    def practising(self) -> bool:
        """Whether a practice partner is the game master."""
        return bool(self.partners) and self.game_master in self.partnered("practice")

    @property
    def unattended(self) -> bool:
        """Whether no person can be the game master: there is no such seat, or a partner has it."""
        return self.game_master not in self.chairs or self.practising

    @property
    def is_solo(self) -> bool:
        return self.options.solo and self.unattended

    @property
    def running(self) -> Progress | None:
        """The adventure's progress, unless a person has since become the game master."""
        return self.adventure if self.adventure and self.unattended else None

    @property
    def runs_itself(self) -> bool:
        """Whether the table starts an adventure unasked, since nobody here expects to tell one."""
        return self.practising or self.is_solo

    @property
    def scene_was_waved(self) -> bool:
        """Whether the adventure's scene has been taken off the table before its end."""
        now = self.running
        return bool(now and now.stage != "ended" and not self.index_cards.get(now.scene, None))

    @property
    def limits(self) -> Limits:
        safety = self.safety
        return limits_from((*safety.lines, *safety.veils), tuple(safety.nearest.values()))

    def keeps_time(self, seat: str) -> bool:
        """Returns whether this seat starts and ends sessions.

        A practice partner cannot tell when the evening is over, so its players do.
        """
        return self.runs_the_game(seat) or (
            self.practising and seat not in self.partnered("practice")
        )

    @property
    def winding_down(self) -> bool:
        """Whether this is a good place to end the session. Each game adds its own conditions."""
        return self.scenes == A_GOOD_SESSION and self.in_session and not self.pending

    def count_a_scene(self) -> None:
        self.scenes = self.scenes % A_GOOD_SESSION + 1
        if self.running and self.running.stage != "ended":
            # The session winds down when the adventure ends, and not before.
            self.scenes = min(self.scenes, A_GOOD_SESSION - 1)

    def stage(self, card: StoredCard, otherwise: ShownPicture | None = None) -> None:
        """Makes a card the open scene, with its picture as the backdrop if it has one."""
        self.leave_the_scene()
        backdrop = otherwise
        if card.picture and card.picture in self.lore.uploads:
            backdrop = ShownPicture(picture=card.picture, alt=card.alt)
        self.staging = self.staging.replace(scene=card.id, backdrop=backdrop, shows_invite=False)

    def leave_the_scene(self) -> None:
        """Ends whatever a game keeps only for as long as a scene lasts."""

    def heard_from(self, seat: str) -> None:
        """Notes that this seat has spoken, in writing or aloud, and so owes no narration."""
        self.last_word = seat
        if self.to_narrate == seat:
            self.to_narrate = None

    def heroes(self) -> list[str]:
        """Returns the names of the characters that a spark may be about."""
        return [self.name(seat) for seat in self.sheets]

    def belongings(self) -> list[str]:
        """Returns what the characters own, each as it reads in the middle of a sentence."""
        return [f"{name}'s {it}" for name in self.heroes() for it in ("horse", "last dollar")]

    def omens_seen(self) -> int:
        """Returns how many omens, such as jokers, there have been. They fill hunting clocks."""
        return 0

    @property
    def index_cards(self) -> IndexCards:
        """The index cards as they stand now, with their clocks advanced by omens."""
        return self.lore.as_cards(self.omens_seen(), self.unattended)

    def staging_as_shown(self) -> Staging:
        """Returns the staging, with the playset's portrait for each character who has no other."""
        if not (drawn := self.playset.portraits):
            return self.staging
        portraits = {
            seat: ShownPicture(picture=drawn[sheet.name])
            for seat, sheet in self.sheets.items()
            if drawn.get(sheet.name) in self.lore.uploads
        }
        return self.staging.model_copy(update={"portraits": portraits | self.staging.portraits})

    @property
    def open_scene(self) -> StoredCard | None:
        """The card of the scene that is on the table, if everybody can see it."""
        return self.index_cards.get(self.staging.scene or "", None)

    def cast_for(self, seat: str | None) -> tuple[str, ...]:
        """Returns the ids of the open scene's cast. Only the game master's draws on its back."""
        if not self.staging.scene:
            return ()
        if (scene := self.index_cards.get(self.staging.scene, seat)) is None:
            return ()
        reads_the_back = seat is not None and seat == self.game_master and scene.shows_back(seat)
        return self.index_cards.cast(scene, seat, with_the_back=reads_the_back)

    def cards_in_play(self, seat: str | None) -> Iterator[str]:
        """Yields the ids of the cards that lie on the table for this seat, pinned ones aside."""
        yield from filter(None, (self.staging.scene, self.staging.put_up))
        yield from self.cast_for(seat)
        yield from self.index_cards.open_clocks

    def may_fetch(self, seat: str | None, picture: str) -> bool:
        """Returns whether this seat uploaded a picture, or may see something that shows it."""
        if (upload := self.lore.uploads.get(picture)) is None:
            return False
        if (seat and upload.by == seat) or picture in self.pictures_in_the_open():
            return True
        return picture in self.index_cards.pictures_for(seat)

    def pictures_in_the_open(self) -> set[str]:
        """Returns the ids of the pictures that are on no card, and that everybody sees."""
        return self.staging.pictures() | self.playset.pictures()


S = TypeVar("S", bound=StoryState)
