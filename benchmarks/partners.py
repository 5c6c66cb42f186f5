"""How well the practice partners play. Run it with `python -m benchmarks.partners`."""

import statistics
from contextlib import suppress
from random import Random

from sixgun import IllegalMove, Table
from sixgun.games import GAMES
from sixgun.games.grit.odds.questions import advise
from sixgun.games.grit.rules.draws import DIFFICULTIES
from sixgun.kernel.step import step
from sixgun.kernel.views.viewing import Views
from sixgun.lab.session import Session
from sixgun.lab.trial import figure
from sixgun.partners.moving import next_move
from sixgun.partners.turn import Intent
from tests.games.suite.arguments import chosen

DRAWS = 180
JUDGING_DEALS = 200_000
SESSIONS = 40
VIGNETTES = 12
CARD_PLAY = {
    *("fish", "aid", "pay", "bargain", "fail", "shoot", "commit", "settle"),
    *("play_king", "play_ace", "play_jack", "pair_queen"),
}


def grit():
    """Prices the partner's discard and the best one, on far more deals than the partner tries."""
    lost, chance = [], Random(1)
    for seed in range(DRAWS):
        table = Table.new("grit", seed=seed, position={"sheets": {"p1": {}}})
        trait = table.view().sheets["p1"].traits[seed % 3].name
        table.play("house", "deal", player="p1", difficulty=[*DIFFICULTIES][seed % 4], trait=trait)
        view = table.view("p1")
        tossed, judged = (
            next_move(GAMES["grit"], view, [], chance).args["cards"],
            advise(view, JUDGING_DEALS),
        )
        mine = next(choice for choice in judged.discards if choice.cards == tossed)
        lost.append(100 * (judged.best.win.value - mine.win.value))
    error = 1.96 * statistics.stdev(lost) / DRAWS**0.5
    print(f"Grit: {statistics.fmean(lost):.2f} ± {error:.2f} points behind the best discard")


class AtRandom(Session):
    """The players pick any legal play of the cards. The Maestro is still a partner."""

    verbs = CARD_PLAY

    def ask(self, seat, people=()):
        if seat == "maestro":
            return super().ask(seat, people)
        view = Views(self.game.view_type, self.game, self.state).seen_from(seat).view()
        offers = [offer for offer in view.offers if offer.enabled and offer.verb in self.verbs]
        if seat not in view.waiting_on and (not offers or self.chance.random() < 0.5):
            return None
        while True:
            offer = self.chance.choice(offers)
            command = Intent(offer.verb, chosen(offer, view, self.chance))
            with suppress(IllegalMove):
                step(self.game, self.state, seat, *command, Random(0), 0, 0)
                return command


class NeverGivingUp(AtRandom):
    verbs = CARD_PLAY - {"fail"}


def gun_and_slinger_players():
    game = GAMES["gun-and-slinger"]
    players = {"partners": Session, "random": AtRandom, "random but for `fail`": NeverGivingUp}
    for name, kind in players.items():
        sessions = [kind(game, game.options_type(), seed) for seed in range(SESSIONS)]
        for session in sessions:
            game.rehearse(session, VIGNETTES)
        tallies = [session.tally for session in sessions]
        print(f"Gun & Slinger, {name}:")
        for measure in sorted({each for tally in tallies for each in tally if each.name == "any"}):
            found = figure(measure, tallies)
            print(f"  {measure.group.partition(',')[0]}: {found.value:.1%} ± {found.error:.1%}")


if __name__ == "__main__":
    grit()
    gun_and_slinger_players()
