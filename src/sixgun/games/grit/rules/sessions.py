"""The verbs that start and end a session, which the source calls a "game" (R12)."""

from sixgun.games.grit.moments import fates, standing
from sixgun.games.grit.sheet import STARTING_GRIT
from sixgun.games.grit.state import THE_HOUSE, Play, State
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.verbs import Role, Verbs, between_moves, can_start_session
from sixgun.kernel.wording.words import listed
from sixgun.story.sessions import close_session, open_session

verb = Verbs[State](group="Sessions", prominence="more")


_KEEPS_TIME = Role[State](State.keeps_time, THE_HOUSE.refusal)


@verb("Start the first session", by=_KEEPS_TIME, when=can_start_session, gravity="light")
def start_session(play: Play) -> None:
    """Starts the next session, readies every Flaw, and tops up Grit if the house rules say so."""
    state = play.state
    state.clear_the_felt()
    open_session(play, standing(state))
    state.scene.deeds, state.scene.draws_won, state.scene.draws_lost = {}, 0, 0
    for seat in state.living:
        sheet = state.sheets[seat]
        sheet.flaw_used = False
        if state.options.refresh_grit:
            sheet.grit = max(sheet.grit, full_grit(state, seat))
    if state.living:
        riders = listed(_introduced(state, seat) for seat in state.living)
        play.tell("posse", f"{riders} saddled up.")


def full_grit(state: State, seat: str) -> int:
    """Returns the Grit that a session tops this character up to: three, or four with a bonus."""
    if state.options.bonus_grit and state.sheets[seat].bonus_trait is not None:
        return STARTING_GRIT + 1
    return STARTING_GRIT


def _introduced(state: State, seat: str) -> str:
    """Returns the character's name, with their player's in brackets."""
    player = state.players.get(seat)
    return f"{state.name(seat)} ({player})" if player else state.name(seat)


def can_end_session(state: State, seat: str) -> Form:
    between_moves(state)
    return Form(warning="The table tells an epilogue, and keeps everything for the next session.")


@verb("End the session", by=_KEEPS_TIME, when=can_end_session)
def end_session(play: Play) -> None:
    state = play.state
    state.scene.challenges, state.scene.turns = [], []
    state.clear_the_felt()
    close_session(play, fates(state), state.scene.boot_hill)
