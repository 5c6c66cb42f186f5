"""Talk, whispers and notes. They go on through a pause, and are never undone."""

from typing import Any

from sixgun.kernel.errors import IllegalMove, require
from sixgun.kernel.events import Event, Secret
from sixgun.kernel.merging import merged_text
from sixgun.kernel.play import Play
from sixgun.kernel.slots import TEXT_AS_IT_WAS, Flag, Number, one_seat, some_words
from sixgun.kernel.state import State
from sixgun.kernel.verbs import ANYONE, Form, Verbs
from sixgun.kernel.words import opening

verb = Verbs[Any](sort="talk")


def can_say(state: State, seat: str) -> Form:
    return Form(some_words("What do you say?", "Howdy.", required=True))


@verb("Say", by=ANYONE, when=can_say)
def say(play: Play[State], text: str) -> None:
    play.tell("say", f"{play.who}: {text}", speaker=opening(play.who), text=text)


def can_whisper(state: State, seat: str) -> Form:
    others = [other for other in state.seats if other != seat]
    require(others, "There is nobody to whisper to yet.")
    return Form(
        one_seat("to", "To whom?", state, others),
        some_words("What do you whisper?", "Don't trust the deacon.", required=True),
        warning="The others learn only that somebody whispered.",
    )


@verb("Whisper", by=ANYONE, when=can_whisper)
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
    revision = state.margins.notes_revision
    return Form(
        some_words("Your notes, in full", "The deacon limps on the other leg now"),
        Flag(name="shared", label="These are the table's shared notes"),
        Number(
            name="revision",
            label="The revision of the shared notes that you edited",
            low=0,
            high=revision,
            required=False,
        ),
        example={"text": state.margins.private_notes.get(seat, "")},
        was=TEXT_AS_IT_WAS,
    )


@verb("Write notes", by=ANYONE, when=can_write_notes, writes=True)
def write_notes(
    play: Play[State], text: str, shared: bool, revision: int | None, was: str | None
) -> None:
    margins = play.state.margins
    if not shared:
        own = margins.private_notes.get(play.seat, "")
        margins.private_notes[play.seat], _ = merged_text(was, text, own)
        return
    text, doubled = merged_text(was, text, margins.notes)
    if text == margins.notes:
        return
    read = margins.notes_by == play.seat if revision is None else revision == margins.notes_revision
    if was is None and margins.notes_by and not read and margins.notes not in text:
        raise IllegalMove(
            f"{opening(play.state.name(margins.notes_by))} has changed the shared notes. "
            f"Make your change to revision {margins.notes_revision}, so that neither is lost."
        )
    margins.notes, margins.notes_by = text, play.seat
    margins.notes_revision += 1
    both = " Two edits changed the same words, so both versions are there." * doubled
    play.tell("notes", f"{play.who} wrote in the shared notes.{both}")
