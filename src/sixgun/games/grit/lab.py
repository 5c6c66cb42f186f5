"""Simulates a session of Grit for `sixgun simulate`, and measures it.

The lab is its own House, with no story, so that only the house rules change the figures.
"""

from itertools import cycle, islice
from typing import Final

from sixgun.games.grit.partner.player import any_trait
from sixgun.games.grit.rules.draws import DIFFICULTIES
from sixgun.games.grit.state import HOUSE, PLAYERS, State
from sixgun.lab.session import Measure, Session

_POSSE: Final = PLAYERS[:3]
_HOW_OFTEN: Final = (5, 4, 3, 1)
"""How many draws in 13 have each difficulty, the easiest first."""
_HURTS: Final = 1 / 3
"""The share of the House's wins that hurt."""
_GUNSHOTS: Final = 0.3
"""The share of hurts that are gunshots."""


def rehearse(session: Session[State], scenes: int) -> None:
    """Plays a session of `scenes` draws with three players, and records its figures."""
    for seat in _POSSE:
        session.join(seat)
    session.play(HOUSE, "start_session")
    chance = session.chance
    for player in islice(cycle(_POSSE), scenes):
        session.play(
            HOUSE,
            "deal",
            player=player,
            difficulty=chance.choices(list(DIFFICULTIES), _HOW_OFTEN)[0],
            trait=any_trait(session.turn(player)),
            injuries=session.state.sheets[player].injuries[-1:] if chance.random() < 0.5 else [],
        )
        session.play_partner(player)
        if session.state.scene.narrator == HOUSE and chance.random() < _HURTS:
            session.play(HOUSE, "hurt", player=player, gunshot=chance.random() < _GUNSHOTS)
        while session.state.pending:
            if not session.play_partner(player):
                session.play(player, "take_it")
                session.play(player, "new_character")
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
