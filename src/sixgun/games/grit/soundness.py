"""Checks that a saved table of Grit is one that the rules can carry on from."""

from sixgun.games.grit.rules.deck import LARGEST_HAND
from sixgun.games.grit.state import HOUSE, Draw, State
from sixgun.kernel.errors import require


def check_saved(state: State) -> None:
    """Refuses a state that names a seat that nobody has, or whose draw does not fit its cards."""
    scene, pending = state.scene, state.pending
    require(HOUSE not in state.sheets, "its sheets include one for the House")
    players = {*scene.bonus_asks, *state.challengers, *scene.turns, *scene.deeds}
    players |= {scene.wound.player} if scene.wound else set()
    players |= {scene.showdown.seat} if scene.showdown else set()
    telling = {scene.narrator, scene.showdown.narrator if scene.showdown else None}
    require(
        players <= set(state.sheets) and telling <= {None, *state.seats},
        "its scene names a seat that nobody has",
    )
    if pending:
        require(pending.player in state.sheets, "its pending step is for a seat that nobody has")
    if isinstance(pending, Draw):
        sizes = [len(state.hand(seat)) for seat in (pending.player, HOUSE)]
        require(
            pending.may_replace >= 0 and all(1 <= size <= LARGEST_HAND for size in sizes),
            "its pending step does not fit its cards",
        )
