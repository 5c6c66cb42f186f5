"""Gun & Slinger's game class, which connects its rules, views, odds and partners to the kernel."""

from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from sixgun.cards.card import JOKER, Card, pack
from sixgun.games.gun_and_slinger import invention, lab, moments, partner, soundness
from sixgun.games.gun_and_slinger.adventures import GunAndSlingerAdventures
from sixgun.games.gun_and_slinger.counters import counters
from sixgun.games.gun_and_slinger.next_step import called_on, narrator, next_step
from sixgun.games.gun_and_slinger.next_step.in_play import waiting_on
from sixgun.games.gun_and_slinger.odds.answers import GunAndSlingerOdds
from sixgun.games.gun_and_slinger.odds.questions import odds_for
from sixgun.games.gun_and_slinger.odds.routes import read_gun_and_slinger_odds
from sixgun.games.gun_and_slinger.options import GunAndSlingerOptions
from sixgun.games.gun_and_slinger.rules import (
    aid,
    blind_pay,
    braids,
    checks,
    combat,
    death,
    deck,
    decree,
    editing,
    enemies,
    fishing,
    hands,
    harm,
    maestro,
    outcomes,
    own_cards,
    paying,
    powers,
    real_cards,
    sessions,
    standing,
    thing,
)
from sixgun.games.gun_and_slinger.sheet import READY_MADE, GunAndSlingerSheet
from sixgun.games.gun_and_slinger.state import (
    PLAYERS,
    GunAndSlingerScene,
    Play,
    State,
    cache,
    committed,
)
from sixgun.games.gun_and_slinger.summary import GunAndSlingerSummary
from sixgun.games.gun_and_slinger.view import GunAndSlingerView, scene_for
from sixgun.kernel.moves.verbs import Verb
from sixgun.kernel.state import DECK, DISCARD, TABLE, hand
from sixgun.lab.session import WithLab
from sixgun.odds.asking import Commands, WithOdds
from sixgun.partners.moving import WithPartner
from sixgun.story.game import StoryGame
from sixgun.story.verbs import common_verbs

_RULE_MODULES = (
    checks,
    fishing,
    paying,
    aid,
    hands,
    blind_pay,
    combat,
    enemies,
    maestro,
    harm,
    death,
    powers,
    braids,
    sessions,
    standing,
    decree,
    own_cards,
    real_cards,
    thing,
)


class GunAndSlinger(StoryGame[State], WithOdds, WithLab, WithPartner):
    id = "gun-and-slinger"
    title = "Gun & Slinger"
    order = 1
    options_type = GunAndSlingerOptions
    state_type = State
    view_type = GunAndSlingerView
    odds_type = GunAndSlingerOdds
    odds_routes = {"gun-and-slinger": read_gun_and_slinger_odds}
    summary = GunAndSlingerSummary()
    playsets = files(__package__) / "playsets"
    adventures = GunAndSlingerAdventures()

    odds = staticmethod(odds_for)
    pointer = staticmethod(partner.pointer)
    partner = staticmethod(partner.move)
    rehearse = staticmethod(lab.rehearse)

    scene = staticmethod(scene_for)
    next_step = staticmethod(next_step)
    waiting_on = staticmethod(waiting_on)
    narrator = staticmethod(narrator)
    called_on = staticmethod(called_on)
    weigh = staticmethod(moments.weigh)
    recall = staticmethod(moments.recall)
    nudge = staticmethod(invention.nudge)
    drop_pending = staticmethod(outcomes.drop_pending)
    check_edit = staticmethod(editing.check_edit)
    welcome = staticmethod(editing.welcome)
    counters = staticmethod(counters)
    check_position = staticmethod(soundness.check_position)
    check_saved = staticmethod(soundness.check_saved)

    def set_up(self, options: GunAndSlingerOptions) -> State:
        state = State(
            options=options,
            zones={},
            sheets={seat: READY_MADE[seat][0].model_copy(deep=True) for seat in PLAYERS},
            scene=GunAndSlingerScene(),
        )
        state.zones = {zone: [] for zone in self.zones(state)} | {DECK: self.pack(options)}
        return state

    def pack(self, options: GunAndSlingerOptions) -> list[Card]:
        return pack(1, options.jokers)

    def zones(self, state: State) -> list[str]:
        face_down = (zone(seat) for zone in (cache, committed) for seat in PLAYERS)
        return [DECK, DISCARD, TABLE, *map(hand, state.seats), *face_down]

    def may_hold(self, card: Card) -> bool:
        return card != JOKER

    def verbs(self) -> Sequence[Verb[State]]:
        own = [verb for module in _RULE_MODULES for verb in module.verb]
        return [*own, *common_verbs(self, deck.draw, deck.flip_and_discard)]

    def blank_sheet(self, state: State, seat: str) -> GunAndSlingerSheet | None:
        return GunAndSlingerSheet() if seat in PLAYERS else None

    def upkeep(self, play: Play) -> None:
        outcomes.clear_old_outcome(play)
        sessions.put_questions_away(play)
        enemies.keep_cards_current(play)
        if play.state.in_session and not play.state.options.real_cards:
            aid.pay_once_made_up(play)
            hands.pair_and_refill(play)
            if blind_pay.reveal(play):
                hands.pair_and_refill(play)
            aid.lapse_aid(play)
            if standing.offer_standing_aid(play):
                hands.pair_and_refill(play)
            deck.discard_jokers(play)

    def kit(self, state: State) -> dict[str, Any]:
        """Returns the starter powers, and a sentence for what each power does.

        A ready-made character's power is keyed as `CHARACTER/POWER`.
        """
        starters = state.playset.starters()
        cast = (sheet for seat in state.seats for sheet in state.playset.ready_made(seat))
        powers = {f"{it.name}/{name}": power for it in cast for name, power in it.powers.items()}
        does = {name: power.does(state.terms) for name, power in (powers | starters).items()}
        return {"starters": starters, "does": does}

    def odds_commands(self) -> Commands:
        # Only the command line pays for importing Typer.
        from sixgun.games.gun_and_slinger.odds import commands

        return {"fish": commands.fish, "blind-pay": commands.blind_pay, "costs": commands.costs}
