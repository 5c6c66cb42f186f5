"""The verbs that open a scene and put up pictures, and the recap that starts a session."""

from typing import Any, Final

from sixgun.kernel.errors import NotYours, require
from sixgun.kernel.model import LONGEST_NAME, LONGEST_TEXT
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import Choice, Pick, Words, seat_choices
from sixgun.kernel.moves.verbs import ANYONE, GAME_MASTER, Verbs
from sixgun.kernel.play import Play
from sixgun.kernel.wording.words import adding, clipped, listed
from sixgun.story.lore.cards import LONGEST_ALT, StoredCard
from sixgun.story.lore.choosing import card_called, form_for
from sixgun.story.lore.collection import fixed_id
from sixgun.story.lore.staging import ShownPicture
from sixgun.story.lore.writing import require_picture
from sixgun.story.state import StoryState
from sixgun.story.verbs.lore import reveal_card

verb = Verbs[Any](category="talk", group="Lore", prominence="own")

_SCENE: Final = "scene"
_RECALLED: Final = 8


def _a_scene(card: StoredCard, seat: str) -> bool:
    return card.kind in ("scene", "place") and not card.removed and card.may_edit(seat)


def can_open_scene(state: StoryState, seat: str) -> Form:
    return form_for(state, seat, _a_scene, "No scene or place has been written down.")


@verb("Open a scene", by=GAME_MASTER, when=can_open_scene, on="card")
def open_scene(play: Play[StoryState], lore: str) -> None:
    state, card = play.state, card_called(play.state, play.seat, lore)
    require(card.kind in ("scene", "place"), "That is not a scene or a place.")
    if not card.may_edit(play.seat):
        raise NotYours("Only its author can reveal a card.")
    play.tell("scene", adding("A new scene", card.name), text=card.name, lore=card.id)
    if not card.is_public:
        reveal_card(play, card, [], back=False)
    stage(state, card)


def stage(state: StoryState, card: StoredCard, otherwise: ShownPicture | None = None) -> None:
    """Makes a card the open scene, with its picture as the backdrop if it has one."""
    backdrop = otherwise
    if card.picture and card.picture in state.lore.uploads:
        backdrop = ShownPicture(picture=card.picture, alt=card.alt)
    state.staging = state.staging.replace(scene=card.id, backdrop=backdrop)


def can_set_picture(state: StoryState, seat: str) -> Form:
    runs = state.runs_the_game(seat)

    def choices() -> list[Choice]:
        found = seat_choices(state, [who for who in state.sheets if runs or who == seat])
        if runs:
            found.append(Choice(value=_SCENE, label="The scene"))
        return found

    return Form(
        lambda: [
            Pick(name="of", label="Of what?", choices=choices()),
            Words(name="picture", label="Its id, or none", required=False, longest=LONGEST_NAME),
            Words(name="alt", label="What does it show?", required=False, longest=LONGEST_ALT),
        ]
    )


@verb("Put up a picture", by=ANYONE, when=can_set_picture)
def set_picture(play: Play[StoryState], of: str, picture: str, alt: str) -> None:
    state, staging = play.state, play.state.staging
    require_picture(state, play.seat, picture)
    shown = ShownPicture(picture=picture, alt=alt) if picture else None
    state.staging = (
        staging.replace(backdrop=shown) if of == _SCENE else staging.with_portrait(of, shown)
    )


def pin_previously(state: StoryState) -> dict[str, str]:
    """Pins a "Previously" card for the table to edit, from the second session on.

    Returns the data that names the card in a journal entry, which is empty in the first session.
    """
    if state.session < 2:
        return {}
    key, last = fixed_id("previously", state.session), fixed_id("previously", state.session - 1)
    if old := state.lore.cards.get(last):
        state.lore = state.lore.having(old.replace(pinned=False))
    if written := state.lore.cards.get(key):
        # Somebody had written on it before the session's start was undone.
        state.lore = state.lore.having(written.replace(removed=False, pinned=True))
    else:
        name, text = f"Previously, before session {state.session}", _story_so_far(state)
        state.lore = state.lore.having(
            StoredCard(id=key, kind="handout", name=name, text=text, pinned=True)
        )
    return {"lore": key}


def _story_so_far(state: StoryState) -> str:
    """Returns the text of a recap of the last session, made only from public cards."""
    cards = state.index_cards
    public, scene = list(cards.seen_by(None)), cards.get(state.staging.scene or "", None)
    lately = [card for card in public if card.session == state.session - 1]
    parts = {
        "We left off at": [scene.name if scene else ""],
        "We met": [card.name for card in lately if card.kind == "person"],
        "We came to": [card.name for card in lately if card.kind == "place"],
        "We found": [card.name for card in lately if card.kind in ("thing", "handout")],
        "Still open": [card.name for card in public if card.kind == "thread" and not card.closed],
        "Ticking": [f"{it.name} ({it.filled} of {it.size})" for it in public if it.filled],
    }
    lines = [
        f"**{head}:** {listed(map(clipped, names[-_RECALLED:]))}"
        for head, names in parts.items()
        if any(names)
    ]
    return (
        clipped("\n".join(lines), LONGEST_TEXT)
        or "What happened last time? Anybody can write it here."
    )
