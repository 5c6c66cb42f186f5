"""What opens and closes every game's session: "Previously", and the epilogue."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Final

from sixgun.kernel.model import LONGEST_TEXT
from sixgun.kernel.play import Play
from sixgun.kernel.wording.words import clipped, listed
from sixgun.story.deaths import Grave
from sixgun.story.lore.cards import StoredCard
from sixgun.story.lore.collection import random_id
from sixgun.story.quoting import gist
from sixgun.story.recap import previously, what_happened
from sixgun.story.state import S

_ROOM_IN_AN_EPILOGUE: Final = 900
_MOST_GRAVES_NAMED: Final = 12
_NOTHING_TO_TELL: Final = "What happened last time? Anybody can write it here."


def previously_card(session: int) -> str:
    """Returns the id of the card that holds the recap from the start of this session."""
    return random_id(Random(repr(("previously", session))))


def open_session(play: Play[S], standing: Iterable[str]) -> None:
    """Starts the next session. Any but the first opens with a recap, on a card for all to edit.

    `standing` has the game's own sentences on how things are, such as who is still an enemy.
    """
    state = play.state
    state.session, state.in_session = state.session + 1, True
    play.tell("session", f"Session {state.session} began.", session=state.session)
    if state.session < 2:
        return
    # Earlier releases pinned it.
    if last := state.lore.cards.get(previously_card(state.session - 1)):
        state.lore = state.lore.having(last.replace(pinned=False))
    key, recap = previously_card(state.session), clipped(previously(state, standing), LONGEST_TEXT)
    if card := state.lore.cards.get(key):
        # Somebody had written on it before the session's start was undone.
        card, recap = card.replace(removed=False), clipped(card.text, LONGEST_TEXT)
    else:
        name = f"Previously, before session {state.session}"
        card = StoredCard(id=key, kind="handout", name=name, text=recap or _NOTHING_TO_TELL)
    state.lore = state.lore.having(card)
    if recap:
        play.tell("previously", f"Previously: {recap}", lore=key, text=recap)


def close_session(play: Play[S], fates: Mapping[str, str], graves: Sequence[Grave]) -> None:
    """Ends the session with its epilogue. `fates` has a sentence on each character, by seat."""
    state = play.state
    state.in_session = False
    play.tell("session", f"Session {state.session} ended.", session=state.session)
    happened = what_happened(state, state.session, _ROOM_IN_AN_EPILOGUE)
    graves, hill = graves[-_MOST_GRAVES_NAMED:], play.terms("Boot Hill")
    buried = f"On {hill}: {listed(grave.name for grave in graves)}." if graves else ""
    if text := "\n\n".join(filter(None, [*happened, " ".join(fates.values()), buried])):
        play.tell(
            "epilogue",
            text,
            session=state.session,
            happened=happened,
            fates=dict(fates),
            hill=hill,
            graves=[{"name": grave.name, "epitaph": gist(grave.epitaph)} for grave in graves],
        )
