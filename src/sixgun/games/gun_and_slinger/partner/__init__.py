"""Practice partners for Gun & Slinger."""

from sixgun.games.gun_and_slinger.partner import maestro, player
from sixgun.games.gun_and_slinger.state import MAESTRO
from sixgun.games.gun_and_slinger.view import GunAndSlingerView
from sixgun.partners.leading import pointer_in_an_adventure
from sixgun.partners.turn import Intent, Turn


def move(turn: Turn[GunAndSlingerView]) -> Intent | None:
    """Returns the partner's next move as the Maestro or as a player, if it has one."""
    return maestro.move(turn) if turn.seat == MAESTRO else player.move(turn)


def pointer(turn: Turn[GunAndSlingerView]) -> str:
    """Returns a sentence that tells a person what they could do next."""
    view = turn.view
    for seat, sheet in view.sheets.items():
        if sheet.status != "alive":
            name = next(it.name for it in view.seats if it.id == seat)
            return f"{name} is {sheet.status}, and that comes first."
    if view.scene.enemies and MAESTRO not in turn.present:
        return turn.terms("{} is still standing, so choose Shoot.", view.scene.enemies[0].name)
    if view.adventure:
        return pointer_in_an_adventure(view.adventure)
    return "Call a check when something could go wrong, and I will play my part."
