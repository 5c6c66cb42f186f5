"""A table where partners have some of the seats."""

from random import Random

from sixgun import Table
from sixgun.games import GAMES
from sixgun.partners.moving import next_move

LONGEST_RUN = 25
"""More moves in a row than partners ever need."""


class Practice:
    def __init__(self, table, people=(), away=(), guided=False, seed=0):
        self.table, self.people, self.away, self.guided = table, set(people), set(away), guided
        self.chance = Random(seed)

    @classmethod
    def new(cls, game, options=None, seed=0, **who):
        table = Table.new(game, options, seed=seed)
        for seat in ["house", "p1", "p2"] if game == "grit" else list(table.view().sheets):
            table.join(seat, seat.title())
        return cls(table, seed=seed, **who)

    def move(self, seat):
        view, entries = self.table.view(seat), self.table.journal(seat)
        who = {"people": self.people, "away": self.away, "guided": self.guided}
        return next_move(GAMES[view.game], view, entries, self.chance, **who)

    def rest(self):
        """Lets the partners play until none has a move. Gives (seat, verb, args, view before)."""
        moves = []
        while len(moves) < LONGEST_RUN:
            before = self.table.view()
            seats = [each.id for each in before.seats if each.id not in self.people - self.away]
            seats.sort(key=lambda seat: seat in before.waiting_on)
            seat, command = next(((s, c) for s in seats if (c := self.move(s))), (None, None))
            if command is None:
                return moves
            self.table.play(seat, command.verb, **command.args)
            moves.append((seat, *command, before))
        raise AssertionError(f"Play never came to rest: {[move[:2] for move in moves]}")

    def play(self, seat, verb, /, **args):
        """A person's move. Gives the verbs that the partners answer with."""
        self.table.play(seat, verb, **args)
        return [verb for _, verb, *_ in self.rest()]

    def take_a_turn(self, seat):
        """A person does what a partner would have done in their seat."""
        view = self.table.view(seat)
        command = next_move(GAMES[view.game], view, self.table.journal(seat), self.chance)
        return self.play(seat, command.verb, **command.args)
