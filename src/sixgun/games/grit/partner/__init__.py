"""Practice partners for Grit."""

from sixgun.games.grit.partner import house, player
from sixgun.games.grit.state import HOUSE
from sixgun.games.grit.view import GritView
from sixgun.partners.turn import Intent, Turn


def move(turn: Turn[GritView]) -> Intent | None:
    return house.move(turn) if turn.seat == HOUSE else player.move(turn)
