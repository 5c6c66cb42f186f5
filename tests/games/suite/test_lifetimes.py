"""Whatever is done to a served table, in any order, it opens again.

The other walks only play verbs. This one also does everything that lies outside the undo history.
"""

import json
import os
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from sixgun import IllegalMove
from sixgun.files.exports import read_table
from sixgun.games import GAMES
from sixgun.hosting import playing
from sixgun.hosting.access import seating
from sixgun.hosting.access.host import Host
from sixgun.hosting.registry import Registry
from sixgun.hosting.saving.rows import Stored
from sixgun.hosting.saving.save_checks import check_import
from sixgun.hosting.transfers.exporting import export
from sixgun.store.opening import open_database
from sixgun.store.sql import SqlStore
from sixgun.tables.snapshot import Snapshot
from tests.games.suite.arguments import chosen
from tests.games.suite.modes import HOUSE_RULES, PLAYED

STEPS = 130
SEEDS = int(os.environ.get("LIFETIMES", "2"))
"""For each game. Set it to hundreds to search further."""


class Life:
    """Each act is a method. One that cannot be done just now raises `IllegalMove`."""

    def __init__(self, store, chance):
        self.store, self.chance = store, chance

    @property
    def state(self):
        return self.table.now.state

    async def start(self, snapshot, records=()):
        self.keys = await Registry(self.store).start(snapshot, records)
        await self.restart()

    async def restart(self):
        self.table = await Registry(self.store).find(self.keys.id)
        self.host = Host(self.table, self.keys.host_token)

    async def export_and_import(self):
        try:
            pieces = await export(self.table, self.keys.host_token)
            snapshot, records, _ = read_table("".join([piece async for piece in pieces]))
            check_import(snapshot)
        except IllegalMove as refusal:
            pytest.fail(f"The export does not open. {refusal}")
        assert snapshot.state == self.state
        await self.start(snapshot.model_copy(update={"seed": self.chance.randrange(99)}), records)

    async def join(self):
        # Among Grit's nine chairs, the one that may change the rules would seldom be taken.
        chairs = list(self.state.chairs)
        seat = self.one_of([*chairs, *[it for it in chairs if it in ("house", "maestro")] * 3])
        token = await seating.take_seat(self.table, self.keys.invite, seat, "Guest")
        self.keys.seat_tokens[seat] = token

    async def free(self):
        seat = self.one_of(self.state.players)
        await self.host.free(seat)
        self.keys.seat_tokens.pop(seat, None)

    async def reissue(self):
        seat = self.one_of(self.state.players)
        self.keys.seat_tokens[seat] = await self.host.reissue(seat)

    async def partner(self):
        seat = self.one_of(self.state.chairs)
        token = self.keys.seat_tokens.get(seat, self.keys.host_token)
        if seat in self.state.partners:
            await seating.dismiss_partner(self.table, token, seat)
        else:
            await seating.seat_partner(self.table, token, seat, guided=False)

    async def move(self, *verbs, args=None):
        snapshot = self.table.now
        seats = [seat for seat in self.keys.seat_tokens if seat in self.state.seats]
        rules = snapshot.rules.verbs_by_name
        ways = [(s, v) for s in seats for v in verbs or rules if v in rules and v != "pause"]
        self.chance.shuffle(ways)
        for seat, verb in ways:
            if verb in snapshot.views().seen_from(seat).view(offers=()).verbs:
                offer = rules[verb].offer(rules[verb].form(self.state, seat), self.state.terms)
                if offer.enabled:
                    given = args or chosen(offer, snapshot.view(seat), self.chance)
                    command = playing.Command(verb, given)
                    return await playing.play(self.table, self.keys.seat_tokens[seat], command)
        raise IllegalMove

    async def undo(self):
        await self.move("undo")
        if self.state.undo_request:
            await self.move("approve_undo")

    async def edit(self):
        await self.move("edit_sheet", "take_character")

    async def house_rules(self):
        """Those that change the seats or the pack, which only a break between sessions allows."""
        for verb in ("cancel", "end_session"):
            with suppress(IllegalMove):
                await self.move(verb)
        rules = dict(self.state.options)
        changes = {name: not rules[name] for name in ("real_cards", "maestro") if name in rules}
        changes |= {"decks": 3 - rules["decks"]} if "decks" in rules else {}
        await self.move("change_rules", args={"changes": dict([self.one_of(changes.items())])})

    async def session(self):
        await self.move("start_session")

    def one_of(self, things):
        if not things:
            raise IllegalMove
        return self.chance.choice(list(things))


ACTS = {"move": 8, "undo": 2, "edit": 2, "house_rules": 3, "session": 2, "join": 4, "free": 1}
ACTS |= {"reissue": 1, "partner": 2, "restart": 1, "export_and_import": 1}
SEATING = ("join", "partner", "free")


def open_to(game):
    if game in HOUSE_RULES:
        return set(ACTS)
    return set(ACTS) - {"edit", "house_rules", "session", "partner"}


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("game", PLAYED)
def test_a_table_opens_again_after_anything_that_changes_it(game, seed, run, tmp_path):
    chance, done = Random(f"{game}{seed}"), Counter()

    async def live(life):
        await life.start(Snapshot.new(game, seed=seed))
        last = None
        for _ in range(20 * STEPS):
            # A few more steps, if that is what it takes to have done everything.
            if done.total() >= STEPS and set(done) == open_to(game):
                break
            (act,) = chance.choices(list(ACTS), list(ACTS.values()))
            # The faults lie where a change of seats comes between a move and its undoing.
            if chance.random() < 0.5:
                act = "undo" if last in SEATING else "join" if last == "house_rules" else act
            last = None
            with suppress(IllegalMove):
                await getattr(life, act)()
                done[last := act] += 1
            if last:
                saved = await life.store.load(life.table.id)
                _, kept = Stored().updated(saved.rows)
                assert Snapshot.open(json.loads(kept.model_dump_json())) == life.table.now, act
                assert not (life.state.partners and life.state.options.real_cards), act
                assert set(life.state.zones) == set(GAMES[game].zones(life.state)), act

    with open_database(str(tmp_path / "life.db")) as database:
        run(live(Life(SqlStore(database), chance)))
    assert set(done) == open_to(game)
