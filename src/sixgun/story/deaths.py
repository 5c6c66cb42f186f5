"""What every game's deaths have in common: last words, a headstone and a grave."""

from typing import Final

from sixgun.kernel.events import Event
from sixgun.kernel.model import Frozen
from sixgun.kernel.moves.slots import Words
from sixgun.kernel.play import Play
from sixgun.kernel.wording.words import capitalised, ended
from sixgun.story.chronicle import Matters, Recollection
from sixgun.story.lines import a_line
from sixgun.story.quoting import gist, quoted
from sixgun.story.state import S, StoryState

_LAST_WORDS: Final = (
    "Go on without me.",
    "Somebody feed my horse.",
    "I had it coming.",
    "Tell it better than it was.",
    "Leave my boots on.",
    "I can see the house from here.",
    "Don't let them write my name wrong.",
    "Well. That's that, then.",
    "Finish it for me.",
)


class Grave(Frozen):
    """A dead character's place on Boot Hill."""

    name: str
    epitaph: str
    """What killed them."""
    session: int


def last_words(state: StoryState) -> Words:
    """Returns the slot, named `text`, for a character's last words."""
    return a_line("text", "Any last words?", _LAST_WORDS, state)


def tell_of_death(
    play: Play[S], who: str, grave: Grave, died: str, *, words: str, about: str, deeds: str = ""
) -> None:
    """Adds the entry for a death, with all that goes on the headstone.

    `died` is its first sentence, and `words` their last. `about` says who they were, and `deeds`
    what they did.
    """
    scene = play.state.open_scene
    play.tell(
        "death",
        ended(f"{died} Last words: {words}") if words else died,
        who=who,
        text=words,
        name=capitalised(grave.name),
        about=capitalised(about),
        cause=grave.epitaph,
        where=gist(scene.name, 60) if scene else "",
        deeds=deeds,
    )


def recall_death(death: Event, died: str) -> Recollection:
    """Returns the recollection of a death: the sentence `died`, and any last words."""
    words = death.data["text"]
    told = f"{died} The last words were {quoted(words)}" if gist(words) else died
    return Recollection(Matters.GRAVE, told)
