"""A table where partners have some of the seats."""

from random import Random

from sixgun import Table
from sixgun.games import GAMES
from sixgun.hosting.partners import partners_move
from sixgun.kernel.moves.draft import Draft
from sixgun.kernel.state import Partner
from sixgun.partners.moving import RECENT, next_move
from sixgun.tables.snapshot import Snapshot

LONGEST_RUN = 25
"""More moves in a row than partners ever need."""
THE_PLAYERS_OWN = {
    **dict.fromkeys(["commit", "aid", "pick_cost", "make_move"], "card"),
    "fish": "rank",
    "pay": "stat",
    "ask_for_help": "stat",
    "settle": "stats",
    "redraw": "cards",
    "challenge": "trait",
    "choose": "choice",
}
"""For each verb, the choice that the game asks a player to make."""


class Practice:
    def __init__(self, table, people=(), away=(), guided=False, seed=0):
        self.table, self.people, self.away, self.guided = table, set(people), set(away), guided
        self.chance = Random(seed)

    @classmethod
    def new(cls, game, options=None, seed=0, **who):
        now, records = Snapshot.new(game, None, options, seed), []
        for seat in ["house", "p1", "p2"] if game == "grit" else now.state.seats:
            partner = None if seat in who.get("people", ()) else Partner(kind="practice")
            now, joined = now.join(seat, seat.title(), partner)
            records += joined
        return cls(Table(now, records), seed=seed, **who)

    def move(self, seat):
        view, entries = self.table.view(seat), self.table.journal(seat)
        taught = [it.data["cue"] for it in entries if "cue" in it.data] if self.guided else None
        who = {"people": self.people, "away": self.away, "taught": taught}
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


class Evening:
    """A table whose partners move as a server's do, and whose people follow their prompts."""

    def __init__(
        self, game, people, options=None, guided=False, seed=0, position=None, playset=None
    ):
        self.now, self.records = Snapshot.new(game, None, options, seed, position, playset), []
        self.people, self.chance = people, Random(seed)
        for seat in ["house", "p1", "p2"] if game == "grit" else self.now.state.seats:
            partner = None if seat in people else Partner(kind="practice", guided=guided)
            if seat in people or seat != "p2":
                self.take(self.now.join(seat, seat.title(), partner))
        self.let_partners_play()

    def take(self, move):
        self.now = move.snapshot
        self.records += move.records

    def let_partners_play(self):
        while move := partners_move(self.now, self.records[-RECENT:]):
            self.take(move)

    def play(self, seat, verb, /, **args):
        """Gives what followed from it."""
        earlier = len(self.records)
        self.take(self.now.play(seat, verb, args))
        self.let_partners_play()
        return self.records[earlier:]

    def told(self, seat):
        return self.now.views().seen_from(seat).next

    def brass(self, seat):
        """What the button sends, once the player has made at random the choices that it awaits."""
        seen = self.now.views().seen_from(seat)
        if not (verb := seen.next.step or seen.next.lead):
            return None
        offer, chosen = seen.offer(verb), dict(seen.next.prefill.get(verb, {}))
        draft = Draft(offer, chosen)
        if self.now.state.in_lessons and self.now.rules.id == "gun-and-slinger":
            assert verb in ("say", "choose") or not draft.missing, verb
        elif slot := next((it for it in draft.slots if it.name == THE_PLAYERS_OWN.get(verb)), None):
            assert not draft.args[slot.name] or len(draft.choices(slot)) == 1, (verb, slot.name)
        while draft.missing:
            slot = draft.missing[0]
            if slot.kind in ("pick", "picks"):
                value = self.chance.choice(draft.choices(slot)).value
                chosen[slot.name] = value if slot.kind == "pick" else [value]
            else:
                assert verb == "say", (verb, slot.name)
                chosen[slot.name] = slot.sample(draft.args)
            draft = Draft(offer, chosen)
        if draft.preview and not draft.preview.allowed:
            assert "Does a stat fit?" in seen.next.prompt or verb == "ask_for_help"
            return verb, next(it.args for it in offer.previews if it.allowed)
        return verb, draft.args

    def press(self, seat):
        verb, args = self.brass(seat)
        return self.play(seat, verb, **args)
