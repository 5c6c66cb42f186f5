"""Simulates a session of Grit for `sixgun simulate`, and measures it.

Unlike a practice partner, the lab shoots characters who have no Grit, and they die.
"""

from itertools import cycle
from typing import Final

from sixgun.games.grit.partner.house import any_trait
from sixgun.games.grit.rules.draws import DIFFICULTIES
from sixgun.games.grit.state import HOUSE, PLAYERS, State
from sixgun.lab.session import Measure, Session
from sixgun.partners.narrating import last_vignette
from sixgun.partners.vignettes import VIGNETTES

_POSSE: Final = PLAYERS[:3]
_GUNSHOTS: Final = {scene.wound for scene in VIGNETTES.values() if scene.gunshot}


def rehearse(session: Session[State], scenes: int) -> None:
    """Plays a session of `scenes` draws with three players, and records its figures."""
    for seat in _POSSE:
        session.join(seat)
    session.play(HOUSE, "start_session")
    turns = cycle(_POSSE)
    while True:
        state = session.state
        if state.pending:
            if not session.play_partner(state.pending.player):
                session.play(state.pending.player, "take_it")
                session.play(state.pending.player, "new_character")
        elif command := session.ask(HOUSE, _POSSE):
            shot = {"gunshot": True} if command.args.get("text") in _GUNSHOTS else {}
            session.play(HOUSE, command.verb, **command.args | shot)
        elif session.kinds["outcome"] < scenes or session.events[-1].data.get("cue") is None:
            # The House waits for a challenge to its scene, or else for a telling to be over.
            if last_vignette(turn := session.turn(HOUSE), turn.since("deal", "hurt")):
                player = next(turns)
                session.play(player, "challenge", trait=any_trait(turn, player))
            else:
                session.play(
                    state.scene.showdown.seat if state.scene.showdown else _POSSE[0], "go_on"
                )
        else:
            break
    _measure(session)


def _measure(session: Session[State]) -> None:
    """Tallies who won the draws at each difficulty, and counts ties, injuries and deaths."""
    group, ties, wounds, shot = "Draws that the player narrates", 0, 0, False
    for event in session.events:
        if event.kind == "hurt":
            shot = event.data["gunshot"]
        elif event.kind == "grit" and shot:
            wounds += 1
        elif event.kind == "outcome":
            won, difficulty = event.data["narrator"] != HOUSE, event.data["difficulty"]
            session.note(Measure(group, "any"), won)
            session.note(Measure(group, difficulty, 1 + list(DIFFICULTIES).index(difficulty)), won)
            if event.data["tie"]:
                ties += 1
    session.count(
        {
            "ties": ties,
            "hurts": session.kinds["hurt"],
            "Grit spent": session.kinds["grit"],
            "injuries": session.kinds["injury"] + wounds,
            "deaths": session.kinds["death"],
        }
    )
