"""Grit's part in an adventure that the practice House runs: draws, and wounds."""

import re
from typing import Any, Final

from sixgun.games.grit.rules.challenges import challenge
from sixgun.games.grit.rules.choices import a_trait, require_alive
from sixgun.games.grit.rules.draws import DIFFICULTIES
from sixgun.games.grit.rules.hurt import hurt
from sixgun.games.grit.state import HOUSE, Difficulty, Draw, Play, Showdown, State
from sixgun.kernel.errors import require
from sixgun.kernel.moves.slots import Slot
from sixgun.story.adventure.progress import Harm, SceneChoice
from sixgun.story.adventure.rules import AdventureRules, Result

_EASIEST_FIRST: Final = list(DIFFICULTIES)


def difficulty_in(call: str) -> Difficulty:
    """Returns the difficulty that a call names. With no call, it is normal."""
    return next((it for it in DIFFICULTIES if call.endswith(it)), "normal")


def _result_of(shown: Showdown) -> Result:
    won = shown.narrator != HOUSE
    return Result(shown.seat, won, is_theirs_to_tell=won, idea=shown.text, knack=shown.trait or "")


class GritAdventures(AdventureRules[State]):
    calls = re.compile(f"draw ({'|'.join(DIFFICULTIES)})")
    harm_waits = True

    def call(self, level: int, *, is_a_fight: bool) -> str:
        # Even a normal draw is little better than a coin toss, so most scenes stay there.
        return f"draw {_EASIEST_FIRST[max(level - 1, 0)]}"

    def shifted(self, call: str, steps: int) -> str:
        level = _EASIEST_FIRST.index(difficulty_in(call)) + steps
        return f"draw {_EASIEST_FIRST[min(max(level, 0), len(_EASIEST_FIRST) - 1)]}"

    def note(self, state: State, choice: SceneChoice) -> str:
        level = DIFFICULTIES[difficulty_in(choice.call)]
        label = state.terms(level.label)
        if level != DIFFICULTIES["normal"]:
            label += f": against {level.house_cards} cards"
        return f"{label}, and risks a bullet" if choice.risks_a_bullet else label

    def require_able(self, state: State, seat: str) -> None:
        require_alive(state, seat)
        require(not state.scene.challenges, "Somebody has made a choice already.")

    def slots(self, state: State, seat: str, called: list[str]) -> list[Slot]:
        # A practice House cannot judge a Trait, so one that was left out would only be a loss.
        has_one = bool(state.sheets[seat].traits)
        trait = a_trait(state, state.terms("Which Trait fits?"), seat, required=has_one)
        trait.given = {"choice": called}
        return [trait]

    def attempt(self, play: Play, choice: SceneChoice, **how: Any) -> None:
        challenge(play, how["trait"], choice.label)

    def is_under_way(self, state: State) -> bool:
        return bool(state.scene.challenges) or isinstance(state.pending, Draw)

    def result(self, play: Play) -> Result | None:
        shown = play.state.scene.showdown
        is_new = any(event.kind == "outcome" for event in play.events)
        return _result_of(shown) if shown and is_new else None

    def last_win(self, state: State) -> Result | None:
        shown = state.scene.showdown
        return _result_of(shown) if shown and shown.narrator != HOUSE else None

    def harm(self, play: Play, harm: Harm) -> None:
        if harm.seat in play.state.living:
            hurt(play, harm.seat, harm.text, gunshot=harm.kind == "gunshot")
            play.events[-1].seat = HOUSE

    def pasts(self, state: State) -> list[tuple[str, str]]:
        here = [seat for seat in state.living if seat not in state.partners] or state.living
        return [(state.name(seat), truth) for seat in here for truth in state.sheets[seat].truths]
