"""Reads a scene's lines to the table, and does what their directions say."""

from collections.abc import Sequence
from typing import Any, Final

from sixgun.kernel.model import LONGEST_TEXT
from sixgun.kernel.play import Play
from sixgun.kernel.wording.words import adding, clipped
from sixgun.story.adventure.prep import Prep, is_somewhere
from sixgun.story.adventure.script import Line
from sixgun.story.lore.cards import StoredCard
from sixgun.story.lore.links import words_only
from sixgun.story.lore.sides import sentences_of
from sixgun.story.lore.writing import write
from sixgun.story.recap import in_full
from sixgun.story.state import S, StoryState

_LONGEST_RECAP: Final = 1200
"""How many characters an epilogue can say of one scene, which is enough for a whole finale."""


def announce(play: Play[S], kind: str, sentence: str, /, **data: Any) -> None:
    """Adds an entry that comes from the story itself, so that undoing it needs consent."""
    play.disclose(kind, sentence, **data)
    play.events[-1].seat = None


def narrate(play: Play[S], texts: Sequence[str], recap: str = "") -> str:
    """Reads texts out as one entry, less any sentence that is ruled out, and returns its words.

    `recap` is what an epilogue is to say of it, if anything.
    """
    paragraphs = (within_limits(play.state, words_only(text)) for text in texts)
    told = clipped("\n\n".join(filter(None, paragraphs)), LONGEST_TEXT)
    if told:
        recap = in_full(within_limits(play.state, words_only(recap)), _LONGEST_RECAP)
        announce(play, "narration", told, text=told, recap=recap)
    return told


def tell_of_choice(play: Play[S], label: str) -> None:
    play.tell("choice", adding(f"{play.who} chose", label), text=label)


def within_limits(state: StoryState, text: str) -> str:
    """Returns a text without the sentences that touch a line or a veil."""
    return "".join(it for it in sentences_of(text) if not state.limits.are_hit_by(it)).strip()


def follow_directions(play: Play[S], scene: StoredCard, lines: Sequence[Line]) -> None:
    """Reveals the cards that these lines name, and ticks the clocks that their directions name."""
    prep = Prep(play.state)
    for line in lines:
        for card in prep.named_in(within_limits(play.state, line.words), scene):
            # A thread's name may be said by chance, and a place with a back is a scene to come.
            if card.kind in ("person", "thing") or (card.kind == "place" and not card.secret):
                reveal(play, prep, card.id)
        for card in prep.named_in(line.cards_directed, scene):
            if card.size and line.stops_a_clock:
                write(play, play.state.index_cards.all[card.id].replace(closed=True, omens=None))
            elif card.size and play.state.index_cards.all[card.id].is_public:
                _tick(play, card.id)
            elif not is_somewhere(card):
                reveal(play, prep, card.id)


def reveal(play: Play[S], prep: Prep, key: str) -> None:
    """Shows everybody a card's front, unless they have seen it or it is ruled out."""
    state, card = play.state, play.state.index_cards.all[key]
    if card.is_public or prep.is_ruled_out(card):
        return
    write(play, card.replace(seen_by=None, session=state.session, shown_in=state.staging.scene))
    front = clipped(words_only(card.text), LONGEST_TEXT)
    about = {"lore": card.id, "name": card.name, "text": front, "back": False}
    name = {"clock": f"A clock starts, “{card.name}”", "thread": "It will be remembered"}
    told = adding(name.get(card.kind, card.name), front) if front else f"{card.name} came up."
    announce(play, "revealed", told, **about, in_passing=card.kind)


def lose_time(play: Play[S], why: str = "") -> None:
    """Ticks the newest clock, if one is running."""
    for key in play.state.index_cards.open_clocks[-1:]:
        _tick(play, key, why)


def _tick(play: Play[S], key: str, why: str = "") -> None:
    """Fills one more segment of a clock, if it has room."""
    clock = play.state.index_cards.all[key]
    if clock.filled is None or clock.filled == clock.size or clock.closed:
        return
    clock = clock.replace(filled=clock.filled + 1)
    write(play, clock)
    about = {"lore": clock.id, "name": clock.name, "filled": clock.filled, "size": clock.size}
    announce(play, "clock", f"{why} “{clock.name}” {clock.standing}.".strip(), **about)
