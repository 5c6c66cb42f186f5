"""A session is the source's "game": Flaws and Grit come back with each (R12)."""

from sixgun.games.grit.sheet import STARTING_GRIT
from sixgun.games.grit.state import THE_HOUSE, Play, State
from sixgun.kernel.verbs import Form, Verbs, between_moves, can_start_session
from sixgun.kernel.words import listed

verb = Verbs[State]()


@verb("Start the first session", by=THE_HOUSE, when=can_start_session)
def start_session(play: Play) -> None:
    state = play.state
    state.session, state.in_session = state.session + 1, True
    state.clear_the_felt()
    play.tell("session", f"Session {state.session} began.", session=state.session)
    for seat in state.living:
        sheet = state.sheets[seat]
        sheet.flaw_used = False
        if state.options.refresh_grit:
            bonus = state.options.bonus_grit and sheet.bonus_trait is not None
            sheet.grit = max(sheet.grit, STARTING_GRIT + bonus)
    if state.living:
        riders = listed(_introduced(state, seat) for seat in state.living)
        play.tell("posse", f"{riders} saddled up.")


def _introduced(state: State, seat: str) -> str:
    player = state.players.get(seat)
    return f"{state.name(seat)} ({player})" if player else state.name(seat)


def can_end_session(state: State, seat: str) -> Form:
    between_moves(state)
    return Form()


@verb("End the session", by=THE_HOUSE, when=can_end_session)
def end_session(play: Play) -> None:
    state = play.state
    state.in_session, state.scene.challenges = False, []
    state.clear_the_felt()
    play.tell("session", f"Session {state.session} ended.", session=state.session)
