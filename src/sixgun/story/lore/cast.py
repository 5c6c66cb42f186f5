"""Works out a scene's cast: the cards that its text names, and those that were revealed in it."""

from collections.abc import Iterable, Iterator
from typing import Final

from sixgun.story.lore.cards import StoredCard
from sixgun.story.lore.finding import Finder
from sixgun.story.lore.links import LINK, Link

LARGEST_CAST: Final = 24


def cast_of(
    scene: StoredCard, seen: Iterable[StoredCard], finder: Finder, *, with_the_back: bool
) -> tuple[str, ...]:
    """Returns the ids of a scene's cast among the cards that one seat has `seen`, in order."""
    named = named_in(scene.text, scene, finder)
    behind = named_in(scene.secret if with_the_back else "", scene, finder)
    revealed = [card for card in seen if card.shown_in == scene.id]
    # The latest to be revealed must find room, however many a long note names.
    revealed = revealed[-LARGEST_CAST // 2 :]
    written = dict.fromkeys(it.id for it in (*named, *behind) if it.id != scene.id)
    kept = [*written][: LARGEST_CAST - len(revealed)]
    return tuple(dict.fromkeys([*kept, *(card.id for card in revealed if card.id != scene.id)]))


def named_in(text: str, scene: StoredCard, finder: Finder) -> Iterator[StoredCard]:
    """Yields the cards that a text leads to, by a link or by name, as one seat reads it."""
    for at, piece in enumerate(LINK.split(finder.text_as_shown(text, scene))):
        if at % 2 == 0:
            yield from finder.named_in(piece)
        elif card := finder.linked(Link.of(piece), scene):
            yield card
