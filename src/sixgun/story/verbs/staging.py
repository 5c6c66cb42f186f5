"""The verbs that open a scene, set its pictures, and choose what the television shows."""

from typing import Any, Final

from sixgun.kernel.errors import NotYours, require
from sixgun.kernel.model import LONGEST_NAME
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import Choice, Flag, Pick, Words, seat_choices
from sixgun.kernel.moves.verbs import ANYONE, GAME_MASTER, Verbs
from sixgun.kernel.play import Play
from sixgun.kernel.wording.words import adding
from sixgun.story.lore.cards import LONGEST_ALT, StoredCard
from sixgun.story.lore.choosing import card_called, form_for
from sixgun.story.lore.staging import ShownPicture
from sixgun.story.lore.writing import require_picture, write
from sixgun.story.state import StoryState
from sixgun.story.verbs.lore import reveal_card

verb = Verbs[Any](category="talk", group="Lore", prominence="own")

_SCENE: Final = "scene"


def _a_scene(card: StoredCard, seat: str) -> bool:
    return card.kind in ("scene", "place") and not card.removed and card.may_edit(seat)


def _require_it_may_be_shown(card: StoredCard, seat: str) -> None:
    if not card.may_edit(seat):
        raise NotYours("Only its author can reveal a card.")


def can_open_scene(state: StoryState, seat: str) -> Form:
    return form_for(state, seat, _a_scene, "No scene or place has been written down.")


@verb("Open a scene", by=GAME_MASTER, when=can_open_scene, on="card")
def open_scene(play: Play[StoryState], lore: str) -> None:
    state, card = play.state, card_called(play.state, play.seat, lore)
    require(card.kind in ("scene", "place"), "That is not a scene or a place.")
    _require_it_may_be_shown(card, play.seat)
    play.tell("scene", adding("A new scene", card.name), text=card.name, lore=card.id)
    # It is staged first, or it would join the cast of the scene that is being left.
    state.stage(card)
    if not card.is_public or not (card.is_improvised or card.text in ("", card.name)):
        # What is read out goes in the journal, even if the players could have looked it up.
        reveal_card(play, card, [], back=False)
        play.events[-1].data["opens_a_scene"] = True


def _to_look_at(card: StoredCard, seat: str) -> bool:
    is_worth_seeing = card.picture is not None or card.kind == "handout"
    return is_worth_seeing and not card.removed and card.may_edit(seat)


def can_put_up(state: StoryState, seat: str) -> Form:
    return form_for(state, seat, _to_look_at, "There is no handout, and no card has a picture.")


@verb("Put it up", by=GAME_MASTER, when=can_put_up, on="card")
def put_up(play: Play[StoryState], lore: str) -> None:
    """Shows everybody a card, and fills the television with it until it is taken down."""
    card = card_called(play.state, play.seat, lore)
    _require_it_may_be_shown(card, play.seat)
    require(_to_look_at(card, play.seat), "Only a handout, or a card with a picture, is put up.")
    reveal_card(play, card, [], back=False)
    play.state.staging = play.state.staging.replace(put_up=card.id)


def can_take_down(state: StoryState, seat: str) -> Form:
    require(state.staging.put_up, "Nothing has been put up.")
    return Form()


@verb("Take it down", by=GAME_MASTER, when=can_take_down, gravity="light", on="card")
def take_down(play: Play[StoryState]) -> None:
    play.state.staging = play.state.staging.replace(put_up=None)


_ON_OR_OFF: Final = Form(Flag(name="on", label="Show it until the next scene", default=True))


@verb("Show the invite on the television", by=ANYONE, when=lambda state, seat: _ON_OR_OFF)
def show_invite(play: Play[StoryState], on: bool) -> None:
    play.state.staging = play.state.staging.replace(shows_invite=on)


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


@verb("Set a portrait or the backdrop", by=ANYONE, when=can_set_picture)
def set_picture(play: Play[StoryState], of: str, picture: str, alt: str) -> None:
    state, staging = play.state, play.state.staging
    require_picture(state, play.seat, picture)
    shown = ShownPicture(picture=picture, alt=alt) if picture else None
    state.staging = (
        staging.replace(backdrop=shown) if of == _SCENE else staging.with_portrait(of, shown)
    )
    scene = state.open_scene
    if of == _SCENE and scene and scene.is_improvised:
        # A scene that was typed in keeps its backdrop, so that the keepsake can show it.
        write(play, scene.replace(picture=picture or None, alt=alt))
