"""A session of Grit. Unlike a partner, the lab shoots at those who have no Grit, and they die."""

from typing import Final

from sixgun.games.grit.partner.house import draws_a_gun
from sixgun.games.grit.rules.draws import DIFFICULTIES
from sixgun.games.grit.state import HOUSE, PLAYERS, State
from sixgun.lab.session import Measure, Session

_POSSE: Final = PLAYERS[:3]


def rehearse(session: Session[State], scenes: int) -> None:
    for seat in _POSSE:
        session.join(seat)
    session.play(HOUSE, "start_session")
    while True:
        state = session.state
        shown = state.scene.showdown
        if state.pending:
            if not session.let(state.pending.player):
                session.play(state.pending.player, "take_it")
                session.play(state.pending.player, "new_character")
        elif (command := session.ask(HOUSE, _POSSE)) is None:
            assert shown, "The House waits only for a player to narrate."
            session.play(shown.narrator, "say", text="So it goes.")
        elif command.verb == "deal" and session.kinds["outcome"] >= scenes:
            break
        elif command.verb == "hurt" and shown:
            session.play(HOUSE, "hurt", **command.args | {"gunshot": draws_a_gun(shown)})
        else:
            session.play(HOUSE, command.verb, **command.args)
    _measure(session)


def _measure(session: Session[State]) -> None:
    group, ties, wounds, shot = "Draws that the player narrates", 0, 0, False
    for event in session.events:
        shot = event.data["gunshot"] if event.kind == "hurt" else shot
        wounds += event.kind == "grit" and shot
        if event.kind == "outcome":
            won, difficulty = event.data["narrator"] != HOUSE, event.data["difficulty"]
            session.note(Measure(group, "any"), won)
            session.note(Measure(group, difficulty, 1 + list(DIFFICULTIES).index(difficulty)), won)
            ties += event.data["tie"]
    session.count(
        {
            "ties": ties,
            "hurts": session.kinds["hurt"],
            "Grit spent": session.kinds["grit"],
            "injuries": session.kinds["injury"] + wounds,
            "deaths": session.kinds["death"],
        }
    )
