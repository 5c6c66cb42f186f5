"""Talk, whispers and notes. They go on through a pause, and are never undone."""

from typing import Any

from sixgun.kernel.errors import IllegalMove, require
from sixgun.kernel.events import Event, Secret
from sixgun.kernel.forms import Form
from sixgun.kernel.merging import merged_text
from sixgun.kernel.model import LONGEST_NAME
from sixgun.kernel.offers import Act
from sixgun.kernel.play import Play
from sixgun.kernel.slots import TEXT_AS_IT_WAS, Flag, Number, Words, one_seat, some_words
from sixgun.kernel.state import State
from sixgun.kernel.verbs import ANYONE, Verbs, between_moves
from sixgun.kernel.words import opening

verb = Verbs[Any](sort="talk", group="The story", prominence="own")

_CUE = Words(name="cue", label="Which line of a script?", required=False, longest=LONGEST_NAME)
"""A practice partner remembers nothing, so it marks its lines to find its place again."""


def can_say(state: State, seat: str) -> Form:
    return Form(lambda: [some_words("What do you say?", "Howdy.", required=True)], unlisted=_CUE)


@verb("Say", by=ANYONE, when=can_say)
def say(play: Play[State], text: str, cue: str | None) -> None:
    play.state.heard_from(play.seat)
    marked = {"cue": cue} if cue else {}
    play.tell("say", f"{play.who}: {text}", speaker=opening(play.who), text=text, **marked)


def can_go_on(state: State, seat: str) -> Form:
    between_moves(state)
    return Form()


@verb("Go on", by=ANYONE, when=can_go_on, gravity="light")
def go_on(play: Play[State]) -> None:
    """For what was said aloud, and for asking a practice partner what happens next."""
    if play.state.winding_down and play.state.keeps_time(play.seat):
        play.state.scenes = 0
    play.state.heard_from(play.seat)
    play.tell("go_on", f"{play.who} was ready to go on.")


def can_whisper(state: State, seat: str) -> Form:
    others = [other for other in state.seats if other != seat]
    require(others, "There is nobody to whisper to yet.")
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
        acts=[Act("Whisper to {to}"), Act("Choose who hears it")],
    )


@verb("Whisper", by=ANYONE, when=can_whisper, prominence="more")
def whisper(play: Play[State], to: str, text: str) -> None:
    speaker = opening(play.who)
    secret = Secret(
        seats=[play.seat, to],
        seat=play.seat,
        text=f"{speaker} whispered to {play.state.name(to)}: {text}",
        data={"speaker": speaker, "to": to, "text": text},
    )
    play.events.append(Event(seat=None, kind="whisper", text="Somebody whispered.", secret=secret))


def can_write_notes(state: State, seat: str) -> Form:
    revision = state.notes.revision
    return Form(
        lambda: [
            some_words("Your notes, in full", "The deacon limps on the other leg now"),
            Flag(name="shared", label="These are the table's shared notes"),
            Number(
                name="revision",
                label="The revision of the shared notes that you edited",
                low=0,
                high=revision,
                required=False,
            ),
        ],
        example={"text": state.notes.private.get(seat, "")},
        unlisted=TEXT_AS_IT_WAS,
    )


@verb("Write notes", by=ANYONE, when=can_write_notes, writes=True)
def write_notes(
    play: Play[State], text: str, shared: bool, revision: int | None, was: str | None
) -> None:
    notes = play.state.notes
    if not shared:
        own, _ = merged_text(was, text, notes.private.get(play.seat, ""))
        play.state.notes = notes.but(private=notes.private | {play.seat: own})
        return
    text, doubled = merged_text(was, text, notes.shared)
    if text == notes.shared:
        return
    read = notes.by == play.seat if revision is None else revision == notes.revision
    if was is None and notes.by and not read and notes.shared not in text:
        raise IllegalMove(
            f"{opening(play.state.name(notes.by))} has changed the shared notes. "
            "Read them again and then make your change, so that neither is lost."
        )
    play.state.notes = notes.but(shared=text, by=play.seat, revision=notes.revision + 1)
    both = " Two edits changed the same words, so both versions are there." * doubled
    play.tell("notes", f"{play.who} wrote in the shared notes.{both}")
