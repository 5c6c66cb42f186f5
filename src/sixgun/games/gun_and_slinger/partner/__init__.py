"""Practice partners for Gun & Slinger."""

from sixgun.games.gun_and_slinger.partner import maestro, player
from sixgun.games.gun_and_slinger.state import MAESTRO
from sixgun.games.gun_and_slinger.view import GunAndSlingerView
from sixgun.partners.turn import Intent, Turn


def move(turn: Turn[GunAndSlingerView]) -> Intent | None:
    return maestro.move(turn) if turn.seat == MAESTRO else player.move(turn)
