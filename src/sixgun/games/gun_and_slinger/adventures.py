"""Gun & Slinger's part in an adventure that the table runs by itself: checks, fights and wounds."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Final

from sixgun.cards.card import JOKER, SUIT_NAMES, rank_of, suit_of
from sixgun.games.gun_and_slinger.rules.blind_pay import call_blind_pay
from sixgun.games.gun_and_slinger.rules.checks import call_check
from sixgun.games.gun_and_slinger.rules.costs import BLACKJACK
from sixgun.games.gun_and_slinger.rules.enemies import add_enemy
from sixgun.games.gun_and_slinger.rules.harm import has_room, take_injury, take_scrape
from sixgun.games.gun_and_slinger.rules.maestro import reunite, rewritten
from sixgun.games.gun_and_slinger.rules.thing import card_of_the_thing
from sixgun.games.gun_and_slinger.state import GUN, MAESTRO, PLAYERS, SLINGER, Play, Reminder, State
from sixgun.kernel.errors import require
from sixgun.kernel.wording.words import ended
from sixgun.story.adventure.prep import Prep
from sixgun.story.adventure.progress import Harm, SceneChoice
from sixgun.story.adventure.reading_out import lose_time, narrate, reveal, tell_of_choice
from sixgun.story.adventure.rules import AdventureRules, Result

_CHECKS: Final = (7, 9, 11, 13)
_ATTACKS: Final = (10, 12, 14, 16)
"""The costs and difficulties of dealt scenes, by level. Three cards reach more than a pair does."""
_A_STEP: Final = 2
_LONG_CLOCK: Final = 6
_MISSES_TO_LOSE: Final = 2
_A_HIT: Final = "That one hits, but the fight is not over."
_A_MISS: Final = "That one goes wide. Miss again, and the fight is lost."
_CAUSES: Final = {
    "h": "Before you can go on, a gale comes out of a clear sky.",
    "d": "Before you can go on, the Twist passes through like a shiver.",
    "s": "Whoever is against you has left a trap on the way.",
    "c": "On the way, an old wall picks its moment to fall down.",
}
_TROUBLES: Final = {
    "J": "A passer-by gets the worst of it, and you stay until they can be moved.",
    "Q": "Afterwards a bag that you cannot spare is missing, and it takes hours to find.",
    "A": "That brings everybody out to look, and now nothing can be done quickly or quietly.",
}
_REUNIONS: Final = (
    "In the confusion, {gun} was carried off by a stranger. It is a short chase, since {gun} "
    "talks the whole way, and {slinger} has only to follow the voice.",
    "Somewhere in all that, {slinger} lost hold of {gun}, and goes back over every step, calling. "
    "At last there is an answer from a ditch, and it is not a polite one.",
)


def _trouble(state: State, face: Reminder) -> str:
    """Returns what came of a face card that nobody followed up. A playset's own meaning stands."""
    suit = suit_of(face.card)
    effect = None if rewritten(state, face.card) else _TROUBLES.get(rank_of(face.card))
    if effect is None or getattr(state.playset.faces, SUIT_NAMES[suit]):
        return f"{ended(face.text)} It takes time to put right."
    return f"{state.terms(_CAUSES[suit])} {effect}"


def cost_in(call: str) -> int:
    """Returns the number that a call ends with, kept within what the rules allow."""
    return min(max(int(call.rpartition(" ")[2]), 1), BLACKJACK)


class GunAndSlingerAdventures(AdventureRules[State]):
    calls = re.compile(r"(check|blind pay) [0-9]{1,2}")
    clock_hunts = True
    light_harm = "Scrape"

    def clock_size(self, state: State) -> int:
        # With no Maestro the flips bring more jokers, and unanswered faces tick the clock too.
        return super().clock_size(state) if state.options.maestro else _LONG_CLOCK

    def heeds_difficulty(self, state: State) -> bool:
        # With no Maestro the deck sets every cost.
        return state.options.maestro

    def call(self, level: int, *, is_a_fight: bool) -> str:
        return f"blind pay {_ATTACKS[level]}" if is_a_fight else f"check {_CHECKS[level]}"

    def shifted(self, call: str, steps: int) -> str:
        return f"{call.rpartition(' ')[0]} {max(cost_in(call) + steps * _A_STEP, 1)}"

    def note(self, state: State, choice: SceneChoice) -> str:
        # The cost is sealed until the fishing is done.
        if choice.foes:
            return "A fight"
        return "A check" if choice.call.startswith("check") else "A blind pay"

    def require_able(self, state: State, seat: str) -> None:
        require(state.sheets[seat].status == "alive", "You are in no state to choose.")

    def attempt(self, play: Play, choice: SceneChoice, **how: Any) -> None:
        state, actor = play.state, play.seat
        caller = replace(play, seat=MAESTRO) if state.options.maestro else play
        cost = cost_in(choice.call) if state.options.maestro else None
        are_both_able = len(state.living) == len(PLAYERS)
        if choice.foes and are_both_able:
            tell_of_choice(play, choice.label)
            for key in choice.foes:
                reveal(play, Prep(state), key)
                if key not in (enemy.lore for enemy in state.scene.enemies):
                    add_enemy(caller, state.index_cards.all[key].name, None)
        elif state.options.real_cards:
            return
        elif choice.call.startswith("blind pay") and are_both_able:
            call_blind_pay(caller, choice.label, cost)
        else:
            call_check(caller, actor, choice.label, cost)

    def is_under_way(self, state: State) -> bool:
        return bool(state.pending or state.scene.enemies or state.options.real_cards)

    def result(self, play: Play) -> Result | None:
        """Returns a check's result, or a fight's once it is won or has been missed twice."""
        state, now = play.state, play.state.adventure
        outcome = next((event.data for event in play.events if event.kind == "outcome"), None)
        if outcome is None or now is None:
            return None
        is_success = outcome["result"] != "failure"
        if outcome["is_attack"] and state.scene.enemies:
            if now.stage != "open":
                return None
            now.misses += not is_success
            if now.misses < _MISSES_TO_LOSE:
                now.told = narrate(play, [_A_HIT if is_success else _A_MISS])
                return None
        elif now.chosen and now.chosen.foes and not outcome["is_attack"] and state.scene.enemies:
            now.chosen = None  # They found a way of their own out of the fight.
        seat, paid = outcome["actor"] or SLINGER, state.scene.outcome and state.scene.outcome.sum
        stats = (it.label for it in paid.terms) if paid else ()
        return Result(
            seat,
            is_success,
            costs_time=outcome["result"] == "complication",
            idea=outcome["stake"],
            knack=next((it for it in stats if it in state.sheets[seat].stats), ""),
        )

    def harm(self, play: Play, harm: Harm) -> None:
        # Whoever tried, a scene's wounds are to a body, and only the Slinger has one.
        if SLINGER not in play.state.living or not has_room(play.state, SLINGER):
            return
        if harm.kind == "scrape":
            take_scrape(play, harm.text)
        else:
            take_injury(play, SLINGER, harm.text)

    def clear_away(self, play: Play) -> str:
        state, scene = play.state, play.state.scene
        # A joker has ticked the clock already.
        faces, scene.reminders = [it for it in scene.reminders if it.card != JOKER], []
        texts = [_trouble(state, face) for face in faces]
        if scene.separated and len(state.living) == len(PLAYERS):
            reunion = _REUNIONS[len(state.adventure.played) % 2 if state.adventure else 0]
            texts.append(reunion.format(gun=state.name(GUN), slinger=state.name(SLINGER)))
        told = narrate(play, texts)
        if faces:
            lose_time(play)
        if scene.separated:
            reunite(play)
        return told

    def send_off(self, play: Play, foes: Iterable[str]) -> None:
        scene, gone = play.state.scene, set(foes)
        scene.enemies = [enemy for enemy in scene.enemies if enemy.lore not in gone]

    def pasts(self, state: State) -> list[tuple[str, str]]:
        return [
            (state.name(seat), it) for seat in state.living for it in state.sheets[seat].agendas
        ]

    def thing(self, state: State) -> str:
        card = card_of_the_thing(state)
        return card.text if card else ""
