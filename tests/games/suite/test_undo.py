"""Any move of any game can be taken back, and taking it back gives nothing away."""

from random import Random

from sixgun.games import GAMES
from tests.games.suite.hidden import common_knowledge, look_alike, may_see
from tests.games.suite.modes import every_mode
from tests.games.suite.walks import SHOWN, received, walk


def moves(mode):
    """The steps that are play, made by a seat that is still in play afterwards."""
    play = {verb.name for verb in GAMES[mode.game].verbs() if verb.category == "play"}
    return [
        step
        for step in walk(mode)
        if step.verb in play and step.played.records and step.seat in step.played.after.state.seats
    ]


def undone(snapshot, seat):
    """Each command that it takes to undo the last move."""
    asked = snapshot.play(seat, "undo", {})
    if request := asked.snapshot.state.undo_request:
        return [asked, asked.snapshot.play(request.approvers[0], "approve_undo", {})]
    return [asked]


def laid_out(snapshot):
    never_undone = {"undo_request", "to_narrate", "last_word", "staging", "changed_at"}
    state = snapshot.state.model_dump(exclude=never_undone | {"chronicle", "turned"})
    state["zones"]["deck"].sort()
    # A card's oldest version makes way for good, so versions are not compared.
    cards = [card.replace(versions=()) for card in snapshot.lore]
    return state, cards, snapshot.state.staging.scene


@every_mode
def test_undo_puts_back_everything_but_the_order_of_the_deck(mode):
    for step in moves(mode):
        snapshot, (entry, *_) = undone(step.played.after, step.seat)[-1]
        assert laid_out(snapshot) == laid_out(step.before), step.verb
        # An old or slight memory makes way for good, like a card's oldest version.
        assert {*snapshot.state.chronicle.memories} <= {*step.before.state.chronicle.memories}
        made = [record.seq for record in step.played.records if record.kind != "undo_request"]
        assert entry.data["struck"] == made


@every_mode
def test_a_move_that_showed_anybody_a_card_is_undone_only_by_consent(mode):
    for step in moves(mode):
        if any(
            cards and may_see(seat, target) and (source == SHOWN or not may_see(seat, source))
            for cards, source, target in step.played.moved
            for seat in step.views
        ):
            assert len(undone(step.played.after, step.seat)) == 2, step.verb


@every_mode
def test_undoing_moves_that_looked_the_same_from_a_seat_tells_it_the_same(mode):
    chance, keep, compared = Random(4), common_knowledge(walk(mode)), 0
    for step in moves(mode):
        seat = chance.choice(list(step.views))
        if found := look_alike(step, seat, chance, keep):
            here, there = (
                [received(world.after, *move, seat) for move in undone(world.after, step.seat)]
                for world in (step.played, found[1])
            )
            assert here == there, (seat, step.verb)
            compared += 1
    assert compared > len(moves(mode)) / 2
