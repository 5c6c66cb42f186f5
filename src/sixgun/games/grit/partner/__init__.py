"""Practice partners for Grit."""

from sixgun.games.grit.partner import house, player
from sixgun.games.grit.state import HOUSE, Draw, State
from sixgun.games.grit.view import GritView
from sixgun.partners.leading import pointer_in_an_adventure
from sixgun.partners.turn import Intent, Turn


def move(turn: Turn[GritView]) -> Intent | None:
    """Returns the partner's next move as the House or as a player, if it has one."""
    return house.move(turn) if turn.seat == HOUSE else player.move(turn)


def stands_in(state: State) -> bool:
    """Returns whether a stand-in may answer now, which it may for a draw or a challenge.

    A hurt, and a ruling on a fourth Grit, are left to the seat's owner.
    """
    return isinstance(state.pending, Draw) if state.pending else bool(state.scene.challenges)


def pointer(turn: Turn[GritView]) -> str:
    """Returns a sentence that tells a person what they could do next."""
    if HOUSE in turn.present:
        return "Deal me a draw whenever you want one."
    if turn.view.adventure:
        return pointer_in_an_adventure(turn.view.adventure)
    return turn.terms("To make it so, challenge the House with a Trait that fits.")
