"""The verbs that mark an entry, or a few words, as part of the story so far."""

from typing import Any, Final

from sixgun.kernel.errors import IllegalMove, Malformed
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import AN_ENTRY, some_words
from sixgun.kernel.moves.verbs import ANYONE, Verbs
from sixgun.kernel.play import Play
from sixgun.kernel.wording.words import adding, capitalised
from sixgun.story.chronicle import Matters, Memory
from sixgun.story.recap import in_brief
from sixgun.story.state import StoryState

verb = Verbs[Any](category="talk", group="The story", prominence="own")

_A_FEW_WORDS: Final = some_words("What should the table remember?", "The deacon kept the key")
_REMEMBER: Final = Form(_A_FEW_WORDS, example={"text": _A_FEW_WORDS.hint}, unlisted=AN_ENTRY)
_FORGET: Final = Form(unlisted=AN_ENTRY)


@verb("Remember this", by=ANYONE, when=lambda state, seat: _REMEMBER, prominence="own")
def remember(play: Play[StoryState], text: str, seq: int | None) -> None:
    """Has the recap and the keepsake keep the sender's own words, or else an earlier entry."""
    if not (text or seq):
        raise Malformed(
            "Write a few words to remember, or tap the bookmark on a line of the story."
        )
    if text and seq:
        raise Malformed("Give either 'text' or 'seq', and not both.")
    state, speaker, entry = play.state, capitalised(play.who), play.quoted
    if seq is None:
        # The text box sends a line this way when it is marked as it is written.
        state.heard_from(play.seat)
        play.tell(
            "remember",
            adding(f"{speaker} wanted this remembered", text),
            speaker=speaker,
            text=text,
        )
        return
    if entry is None or entry.is_private:
        raise IllegalMove("Only an entry that everybody saw, and that still stands, can be kept.")
    memory = state.chronicle.about(seq)
    if memory is None or memory.session != state.session:
        card = (
            state.lore.cards.get(str(entry.data.get("lore"))) if entry.kind == "revealed" else None
        )
        memory = Memory(
            seq=seq,
            kind="remember",
            session=state.session,
            scene=None,
            matters=Matters.NONE,
            text="" if card else in_brief(entry),
            lore=card.id if card else None,
        )
    state.chronicle = state.chronicle.having(memory.replace(is_marked=True))
    play.tell("remember", f"{speaker} marked this to remember: {in_brief(entry)}", seq=seq)


@verb("Unmark an entry", by=ANYONE, when=lambda state, seat: _FORGET)
def forget(play: Play[StoryState], seq: int | None) -> None:
    """Takes the mark off an entry, or else off the last marked one, if there is one."""
    chronicle = play.state.chronicle
    marked = [memory.seq for memory in chronicle.memories if memory.is_marked]
    if (seq := seq or max(marked, default=None)) is None:
        return
    if memory := chronicle.about(seq):
        unmarked = memory.replace(is_marked=False)
        kept = (unmarked if it is memory else it for it in chronicle.memories)
        play.state.chronicle = chronicle.replace(memories=[it for it in kept if it.rank])
    play.tell("forget", f"{play.who} took the mark off an entry.", seq=seq)
