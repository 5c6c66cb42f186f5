"""The part of a game master's hand that runs the open scene: its back, its calls and its cast."""

from collections.abc import Iterator, Sequence
from typing import Any, Final, NamedTuple

from sixgun import summary
from sixgun.discord_bot.controls import Option, Select, go
from sixgun.discord_bot.seen import Seen
from sixgun.discord_bot.text import bold, quoted
from sixgun.kernel.wording.words import clipped
from sixgun.story.lore.cards import LoreEntry
from sixgun.story.lore.links import words_only

_LONGEST_BACK: Final = 1200
"""How much of a back is on the hand. The whole card is the first thing in the scene's menu."""
_MOST_CALLS: Final = 5


class SceneInHand(NamedTuple):
    lines: list[str]
    calls: list[tuple[str, str, dict[str, Any]]]
    """The words, the verb and the choices of each call on the back that can be made now."""
    cast: list[Select]


def scene_in_hand(seen: Seen) -> SceneInHand:
    """Returns the open scene for the seat that runs it. It is empty for anybody else."""
    view = seen.view
    cards = {card.id: card for card in seen.lore()} if view.seat not in view.sheets else {}
    if (scene := cards.get(view.staging.scene or "")) is None:
        prepared = [it for it in cards.values() if it.kind in ("scene", "place") and it.secret]
        prepared.sort(key=lambda card: card.hidden)
        return SceneInHand([], [], _menu("Where to begin", prepared))
    back = words_only(scene.secret or "")
    lines = [
        bold(f"On the back of {scene.name}"),
        *quoted(clipped(back, _LONGEST_BACK), is_a_card=True),
    ]
    cast = [scene, *(cards[key] for key in view.cast if key in cards)]
    calls = list(_calls(seen, back))[:_MOST_CALLS]
    return SceneInHand(lines if back else [], calls, _menu("In this scene, and where next", cast))


def _menu(title: str, cards: Sequence[LoreEntry]) -> list[Select]:
    options = [Option(it.name, go("card", lore=it.id), summary.marks_of(it)) for it in cards]
    return [Select(title, options)] if options else []


def _calls(seen: Seen, back: str) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Yields the back's calls. One answers the table, if that is asking how hard something is."""
    step = seen.next.step
    asked = {slot.name for slot in seen.offer(step).slots} if step else set()
    for code, (verb, args) in summary.calls_in(back, seen.view).items():
        if step and asked >= args.keys():
            yield code, step, args
        elif seen.can(verb):
            yield code, verb, args
