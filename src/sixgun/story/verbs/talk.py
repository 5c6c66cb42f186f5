"""The verbs for talk, whispers and notes. They go on through a pause, and are never undone."""

from typing import Any

from sixgun.kernel.errors import require
from sixgun.kernel.events import Event, Secret
from sixgun.kernel.model import LONGEST_NAME, MOST
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.offers import Act
from sixgun.kernel.moves.slots import AN_ENTRY, TEXT_AS_IT_WAS, Flag, Words, one_seat, some_words
from sixgun.kernel.moves.verbs import ANYONE, Verbs, between_moves
from sixgun.kernel.play import Play
from sixgun.kernel.wording.words import capitalised
from sixgun.story.merging import merged_text
from sixgun.story.state import StoryState

verb = Verbs[Any](category="talk", group="The story", prominence="own")

_CUE = Words(name="cue", label="Which lesson?", required=False, longest=LONGEST_NAME)
"""The slot in which a practice partner names a lesson, so that it does not give it again."""


def can_say(state: StoryState, seat: str) -> Form:
    return Form(lambda: [some_words("What do you say?", "Howdy.", required=True)], unlisted=_CUE)


@verb("Say", by=ANYONE, when=can_say, on="journal")
def say(play: Play[StoryState], text: str, cue: str | None) -> None:
    play.state.heard_from(play.seat)
    if cue and (partner := play.state.partners.get(play.seat)) and cue not in partner.taught:
        partner.taught = [*partner.taught, cue][-MOST:]
    marked = {"cue": cue} if cue else {}
    play.tell("say", f"{play.who}: {text}", speaker=capitalised(play.who), text=text, **marked)


def can_go_on(state: StoryState, seat: str) -> Form:
    between_moves(state)
    return Form()


@verb("Go on", by=ANYONE, when=can_go_on, gravity="light")
def go_on(play: Play[StoryState]) -> None:
    """Says that the seat is ready, after narrating aloud or to prompt a practice partner."""
    if play.state.winding_down and play.state.keeps_time(play.seat):
        play.state.scenes = 0
    play.state.heard_from(play.seat)
    play.tell("go_on", f"{play.who} was ready to go on.")


def can_whisper(state: StoryState, seat: str) -> Form:
    others = state.others(seat)
    require(others and not state.is_solo, "There is nobody to whisper to yet.")
    return Form(
        lambda: [
            one_seat("to", "To whom?", state, others),
            Words(
                name="text",
                label="What do you whisper?",
                hint="Don't trust the deacon.",
                roomy=True,
            ),
        ],
        warning="The others learn only that somebody whispered.",
        acts=lambda: [Act("Whisper to {to}"), Act("Choose who hears it")],
    )


@verb("Whisper", by=ANYONE, when=can_whisper, prominence="more", on="pause")
def whisper(play: Play[StoryState], to: str, text: str) -> None:
    speaker = capitalised(play.who)
    secret = Secret(
        seats=[play.seat, to],
        seat=play.seat,
        text=f"{speaker} whispered to {play.state.name(to)}: {text}",
        data={"speaker": speaker, "to": to, "text": text},
    )
    play.events.append(Event(seat=None, kind="whisper", text="Somebody whispered.", secret=secret))


_MARK_READ = Form(unlisted=AN_ENTRY)


@verb("Mark as read", by=ANYONE, when=lambda state, seat: _MARK_READ, gravity="light")
def mark_read(play: Play[StoryState], seq: int | None) -> None:
    """Notes that this seat has read its whispers and private reveals: all, or those up to `seq`."""
    left = [later for later in play.state.unread.of(play.seat) if seq and later > seq]
    play.state.unread = play.state.unread.with_only(play.seat, left)


def can_write_notes(state: StoryState, seat: str) -> Form:
    return Form(
        lambda: [
            some_words("Your notes, in full", "The deacon limps on the other leg now"),
            Flag(name="shared", label="These are the table's shared notes"),
        ],
        example={"text": state.notes.private.get(seat, "")},
        unlisted=TEXT_AS_IT_WAS,
    )


@verb("Write notes", by=ANYONE, when=can_write_notes, writes=True)
def write_notes(play: Play[StoryState], text: str, shared: bool, was: str | None) -> None:
    notes = play.state.notes
    if not shared:
        own, _ = merged_text(was, text, notes.private.get(play.seat, ""))
        play.state.notes = notes.replace(private=notes.private | {play.seat: own})
        return
    if was is None and notes.by not in (None, play.seat):
        # Nothing shows that the sender has read what somebody else wrote, so that stays.
        was = ""
    merged, has_both_versions = merged_text(was, text, notes.shared)
    if merged == notes.shared:
        return
    play.state.notes = notes.replace(shared=merged, by=play.seat if merged == text else "")
    told = f"{play.who} wrote in the shared notes."
    if has_both_versions:
        told += " Two edits changed the same words, so both versions are there."
    play.tell("notes", told)
