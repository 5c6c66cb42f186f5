"""The verbs that turn up a playset's lore, at a table with no game master to reveal it."""

from typing import Any, Final

from sixgun.kernel.errors import require
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.subjects import entered_once
from sixgun.kernel.moves.verbs import Role, Verbs
from sixgun.kernel.play import Play
from sixgun.story.lore.cards import StoredCard
from sixgun.story.lore.choosing import card_called, form_for
from sixgun.story.state import StoryState
from sixgun.story.verbs.lore import reveal_card

verb = Verbs[Any](category="talk", group="Lore", prominence="own")

_ON_THEIR_OWN: Final[Role[Any]] = Role(
    lambda state, seat: state.unattended and seat != state.game_master,
    "At this table the game master reveals what was prepared.",
)
_TURNED_UP: Final = entered_once("card turned up", "Somebody has turned up a card")


def _undrawn(card: StoredCard, seat: str) -> bool:
    return card.of_playset and not (card.is_public or card.removed)


def can_draw_lore(state: StoryState, seat: str) -> Form:
    require(not state.safety.paused, "The table is paused.")
    left = state.index_cards.latest(state.game_master or "", _undrawn)
    require(left, "No playset has a hidden card left here.")
    return Form(warning="One of the playset's hidden cards, at random, for everybody to see.")


@verb(
    "Turn up a card",
    by=_ON_THEIR_OWN,
    when=can_draw_lore,
    prominence="more",
    gravity="ruling",
    answers=_TURNED_UP,
    on="lore",
)
def draw_lore(play: Play[StoryState]) -> None:
    undrawn = [card for card in play.state.index_cards.all.values() if _undrawn(card, "")]
    reveal_card(play, play.chance.choice(undrawn), [], back=False)


def _to_turn(card: StoredCard, seat: str) -> bool:
    return card.is_face_down and card.is_public and not card.removed


def can_turn_lore(state: StoryState, seat: str) -> Form:
    require(not state.safety.paused, "The table is paused.")
    return form_for(state, seat, _to_turn, "No card of a playset has a back still to be read.")


@verb("Turn a card over", by=_ON_THEIR_OWN, when=can_turn_lore, on="card")
def turn_lore(play: Play[StoryState], lore: str) -> None:
    card = card_called(play.state, play.seat, lore)
    require(_to_turn(card, play.seat), "That card has no back for you to turn over.")
    reveal_card(play, card, [], back=True)
