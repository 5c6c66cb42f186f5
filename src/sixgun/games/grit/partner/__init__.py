"""Practice partners for Grit."""

from sixgun.games.grit.partner import house, player
from sixgun.games.grit.state import HOUSE, Draw, State
from sixgun.games.grit.view import GritView
from sixgun.partners.turn import Intent, Turn


def move(turn: Turn[GritView]) -> Intent | None:
    return house.move(turn) if turn.seat == HOUSE else player.move(turn)


def stands_in(state: State) -> bool:
    """A hurt, and a ruling on a fourth Grit, are for the seat's owner."""
    return isinstance(state.pending, Draw) if state.pending else bool(state.scene.challenges)


def pointer(turn: Turn[GritView]) -> str:
    if HOUSE in turn.present:
        return "Deal me a draw whenever you want one."
    return turn.terms("To make it so, challenge the House with a Trait that fits.")
