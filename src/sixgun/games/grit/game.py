"""Grit's game class, which connects its rules, views, odds and partners to the kernel."""

from collections.abc import Sequence
from importlib.resources import files

from sixgun.cards.card import Card, pack
from sixgun.games.grit import invention, lab, moments, partner, soundness
from sixgun.games.grit.adventures import GritAdventures
from sixgun.games.grit.next_step import narrator, next_step, waiting_on
from sixgun.games.grit.odds import routes
from sixgun.games.grit.odds.answers import GritOdds
from sixgun.games.grit.odds.questions import odds_for
from sixgun.games.grit.options import GritOptions
from sixgun.games.grit.rules import (
    bonds,
    bonus,
    challenges,
    characters,
    deck,
    decree,
    draws,
    hurt,
    order,
    real_cards,
    sessions,
)
from sixgun.games.grit.sheet import READY_MADE, GritSheet
from sixgun.games.grit.state import HOUSE, GritScene, Play, State
from sixgun.games.grit.summary import GritSummary
from sixgun.games.grit.view import GritView, scene_for
from sixgun.kernel.moves.verbs import Verb
from sixgun.kernel.state import DECK, DISCARD, hand
from sixgun.kernel.tally import Tally
from sixgun.lab.session import WithLab
from sixgun.odds.asking import Commands, WithOdds
from sixgun.partners.moving import WithPartner
from sixgun.story.game import StoryGame
from sixgun.story.verbs import common_verbs

_RULE_MODULES = (
    challenges,
    draws,
    hurt,
    order,
    characters,
    bonds,
    bonus,
    sessions,
    decree,
    real_cards,
)


class Grit(StoryGame[State], WithOdds, WithLab, WithPartner):
    id = "grit"
    title = "Grit"
    order = 2
    options_type = GritOptions
    state_type = State
    view_type = GritView
    odds_type = GritOdds
    odds_routes = {"grit": routes.read_grit_odds, "hands": routes.read_hand_counts}
    summary = GritSummary()
    playsets = files(__package__) / "playsets"
    adventures = GritAdventures()

    odds = staticmethod(odds_for)
    stands_in = staticmethod(partner.stands_in)
    pointer = staticmethod(partner.pointer)
    partner = staticmethod(partner.move)
    rehearse = staticmethod(lab.rehearse)

    scene = staticmethod(scene_for)
    next_step = staticmethod(next_step)
    waiting_on = staticmethod(waiting_on)
    narrator = staticmethod(narrator)
    weigh = staticmethod(moments.weigh)
    recall = staticmethod(moments.recall)
    nudge = staticmethod(invention.nudge)
    check_edit = staticmethod(characters.check_edit)
    check_correction = staticmethod(characters.check_correction)
    welcome = staticmethod(characters.welcome)
    check_saved = staticmethod(soundness.check_saved)
    room = staticmethod(deck.room)
    spare = staticmethod(deck.spare)

    def set_up(self, options: GritOptions) -> State:
        zones = {DECK: self.pack(options), DISCARD: [], hand(HOUSE): []}
        return State(options=options, zones=zones, sheets={}, scene=GritScene())

    def pack(self, options: GritOptions) -> list[Card]:
        return pack(options.decks, options.jokers)

    def zones(self, state: State) -> list[str]:
        return [DECK, DISCARD, *map(hand, state.seats)]

    def counters(self, state: State) -> dict[str, Tally]:
        return {
            f"grit:{seat}": Tally(
                state.terms("{}'s Grit", state.told_apart(seat)), state.sheets[seat], "grit", seat
            )
            for seat in state.living
        }

    def verbs(self) -> Sequence[Verb[State]]:
        own = [verb for module in _RULE_MODULES for verb in module.verb]
        return [*own, *common_verbs(self, deck.draw, deck.flip)]

    def seat(self, state: State, seat: str) -> None:
        if seat not in state.seats:
            state.sheets[seat] = characters.unused_character(state, seat)
            state.zones[hand(seat)] = []

    def blank_sheet(self, state: State, seat: str) -> GritSheet | None:
        if seat == HOUSE:
            return None
        model = state.sheets.get(seat, READY_MADE[0])
        return GritSheet(traits=model.traits, flaw=model.flaw)

    def upkeep(self, play: Play) -> None:
        bonds.close_bonds(play)

    def drop_pending(self, play: Play) -> None:
        deck.discard_hands(play)
        play.state.pending = None

    def odds_commands(self) -> Commands:
        # Only the command line pays for importing Typer.
        from sixgun.games.grit.odds import commands

        return {"grit": commands.grit, "hands": commands.hands}
