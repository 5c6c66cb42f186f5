"""Secrets that are not cards: whispers, private notes, standing offers, and who paused."""

from tests.games.suite.modes import every_mode
from tests.games.suite.walks import received, walk


def said_otherwise(step):
    """Other arguments for a private command, and the seats that could tell the difference."""
    match step.verb, step.args:
        case "whisper", {"to": to}:
            return {"to": to, "text": "Something else"}, {step.seat, to}
        case "write_notes", args if not args.get("shared"):
            return {"text": "Something else"}, {step.seat}
        case "preset_difficulty", {"cost": int(cost)}:
            return {"cost": cost % 21 + 1}, {step.seat}
        case "stand_by", _ if not step.before.state.pending:
            card = step.views[step.seat].zones[f"hand:{step.seat}"].cards[-1]
            return {"card": card, "text": "Something else"}, {step.seat}
    return None


@every_mode
def test_private_words_change_nothing_for_the_other_seats(mode):
    private = [(step, other) for step in walk(mode) if (other := said_otherwise(step))]
    assert private
    for step, (args, insiders) in private:
        twin = step.before.play(step.seat, step.verb, args)
        for seat in step.views:
            here = received(step.before, step.played.after, step.played.records, seat)
            same = received(step.before, *twin, seat) == here
            assert same == (seat not in insiders), (seat, step.verb)


@every_mode
def test_a_safety_verb_leaves_the_same_table_whoever_sends_it(mode):
    for step in walk(mode)[::20]:
        now = step.before
        moves = [
            ("add_limit", {"kind": "veil", "text": "Moths"}),
            ("remove_limit", {"text": "Moths"}),
        ]
        moves += [("resume", {})] if now.state.safety.paused else [("pause", {}), ("resume", {})]
        for verb, args in moves:
            results = [now.play(seat, verb, args) for seat in now.state.seats]
            assert len({snapshot.model_dump_json() for snapshot, _ in results}) == 1
            told = [[dict(record, at=None) for record in records] for _, records in results]
            assert told.count(told[0]) == len(told)
            now = results[0].snapshot
