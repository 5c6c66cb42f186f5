"""Taking back what a move wrote on index cards.

Most writing on cards is talk, which is never undone, and it may come between a move and its undo.
So an undo step names each card that its move wrote, and takes back only the move's own part.
"""

from contextlib import suppress
from typing import Any, Final, Literal, TypeAlias, get_args

from sixgun.kernel.errors import TooLarge
from sixgun.kernel.model import Frozen
from sixgun.story.lore.cards import LONGEST_CARD, Id, StoredCard
from sixgun.story.lore.collection import Lore
from sixgun.story.lore.prepared import without_repeats
from sixgun.story.lore.staging import ShownPicture
from sixgun.story.merging import merged_text
from sixgun.story.state import StoryState

_Field: TypeAlias = Literal[
    "text",
    "removed",
    "pinned",
    "hits",
    "hits_taken",
    "seen_by",
    "session",
    "shown_in",
    "filled",
    "omens",
    "closed",
]
_FIELDS: Final[tuple[_Field, ...]] = get_args(_Field)
"""The fields that a move can change on a card that is already there."""


class SceneChange(Frozen):
    """The scene that a move opened, and what was on the table before."""

    opened: Id | None
    was: Id | None
    backdrop_was: ShownPicture | None = None


class StoryUndo(Frozen):
    """What one move did to the story."""

    made: tuple[Id, ...] = ()
    changed: dict[Id, dict[_Field, tuple[Any, Any]]] = {}
    """For each card, the fields that changed, as they were and as the move left them."""
    scene: SceneChange | None = None


def story_undo(before: StoryState, after: StoryState) -> str:
    """Returns a move's `StoryUndo` as JSON, or "" if the move left the story alone."""
    made, changed, scene = [], {}, None
    if after.lore is not before.lore:
        for key, card in after.lore.cards.items():
            if (old := before.lore.cards.get(key)) is None:
                made.append(key)
            elif old is not card:
                pairs = {field: (getattr(old, field), getattr(card, field)) for field in _FIELDS}
                changed[key] = {field: pair for field, pair in pairs.items() if pair[0] != pair[1]}
    if (staged := before.staging).scene != after.staging.scene:
        scene = SceneChange(
            opened=after.staging.scene, was=staged.scene, backdrop_was=staged.backdrop
        )
    if not (made or changed or scene):
        return ""
    undo = StoryUndo(made=tuple(made), changed=changed, scene=scene)
    return undo.model_dump_json(exclude_defaults=True)


def take_back(state: StoryState, json: str) -> None:
    """Undoes what `story_undo` noted, and keeps whatever people have written since."""
    undo, lore = StoryUndo.model_validate_json(json), state.lore
    for key, fields in undo.changed.items():
        if card := lore.cards.get(key):
            lore = lore.having(_as_it_was(card, fields))
    for key in undo.made:
        if card := lore.cards.get(key):
            lore = _unmade(lore, card)
    state.lore = lore
    if undo.scene and state.staging.scene == undo.scene.opened:
        state.staging = state.staging.replace(scene=undo.scene.was)
        opened = lore.cards.get(undo.scene.opened or "")
        backdrop = state.staging.backdrop
        if opened and backdrop and backdrop.picture == opened.picture:
            state.staging = state.staging.replace(backdrop=undo.scene.backdrop_was)


def removes_an_edited_card(state: StoryState, json: str, seat: str) -> bool:
    """Returns whether this undo would remove a card that the seat can see has been edited."""
    made = (state.lore.cards.get(key) for key in StoryUndo.model_validate_json(json).made)
    seen = (card for card in made if card and not card.removed and card.shows(seat))
    return any(card.versions_for(seat) for card in seen)


def _unmade(lore: Lore, card: StoredCard) -> Lore:
    """Returns the lore without a card that a move made.

    If somebody has since written on the card, it is only marked as removed, and can be brought
    back.
    """
    # A dealt card is made with its back; any other card's back was written later.
    if card.versions or (card.secret and not card.was_dealt_in_play):
        return lore.having(card.replace(removed=True, pinned=False))
    return lore.without([card.id])


def _as_it_was(card: StoredCard, fields: dict[_Field, tuple[Any, Any]]) -> StoredCard:
    """Returns the card with a move's changes reversed, and any later edits kept."""
    for field, (was, left) in fields.items():
        if getattr(card, field) == left:
            card = card.replace(**{field: was})
            if field == "text" and card.versions and card.versions[-1].text == was:
                card = card.replace(versions=card.versions[:-1])
        elif field == "text":
            # If both will not fit, the earlier text is still among the card's versions.
            with suppress(TooLarge):
                card = card.replace(text=merged_text(left, was, card.text, LONGEST_CARD).text)
    return without_repeats(card)
