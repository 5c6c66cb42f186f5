"""Somebody who only ever follows the prompt plays a whole session, in every mode."""

from collections import Counter
from random import Random

import pytest

from sixgun.hosting.partners import partners_move
from sixgun.kernel.moves.draft import Draft
from sixgun.kernel.state import Partner
from sixgun.partners.moving import RECENT
from sixgun.story.state import A_GOOD_SESSION
from sixgun.tables.snapshot import Snapshot
from tests.games.suite.modes import HOUSE_RULES

MOST_PRESSES = 600
THE_PLAYERS_OWN = {
    **dict.fromkeys(["commit", "aid", "pick_cost", "make_move"], "card"),
    "fish": "rank",
    "pay": "stat",
    "ask_for_help": "stat",
    "settle": "stats",
    "redraw": "cards",
    "challenge": "trait",
}
"""For each verb, the choice that the game asks a player to make."""
SEATINGS = {
    "gun-and-slinger": ["slinger", "gun", "gun slinger", "maestro", "gun slinger maestro"],
    "grit": ["p1", "p1 p2", "house", "house p1 p2"],
}
TABLES = [
    pytest.param(
        game,
        options,
        people.split(),
        guided,
        id=f"{game}/{rules}/{people}{'/guided' * guided}",
        marks=[pytest.mark.thorough] * bool(options),
    )
    for game, modes in HOUSE_RULES.items()
    for rules, options in modes.items()
    for people in SEATINGS[game]
    for master in [not {"maestro", "house"}.isdisjoint(people.split())]
    for guided in [False, True][: 1 + (not master and options.get("maestro", True))]
    if options.get("maestro", True) or not master
    # A server seats no partner at a table with real cards.
    if people == SEATINGS[game][-1] or not options.get("real_cards")
]


class Evening:
    def __init__(self, game, people, options=None, guided=False, seed=0, position=None):
        self.now, self.records = Snapshot.new(game, None, options, seed, position), []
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
            assert verb == "say" or not draft.missing, verb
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


@pytest.mark.parametrize(("game", "options", "people", "guided"), TABLES)
def test_following_the_prompt_leads_through_a_whole_session(game, options, people, guided):
    chance = Random(f"{game}{options}{people}{guided}")
    evening = Evening(game, people, options, guided, chance.randrange(1000))
    for _ in range(MOST_PRESSES):
        state = evening.now.state
        if state.session and not state.in_session:
            break
        able = [seat for seat in people if evening.brass(seat)]
        assert able, [evening.told(seat).prompt for seat in people]
        waited = evening.now.rules.waiting_on(state)
        assert not state.in_session or {*waited, *evening.now.rules.floor(state).seats} & {*people}
        seat = chance.choices(able, [5 if it in waited else 1 for it in able])[0]
        verb = evening.brass(seat)[0]
        followed = evening.press(seat)
        if len(people) == 1 and verb in ("say", "go_on") and not evening.now.state.winding_down:
            assert any(it.seat != seat for it in followed), "Nobody answered."
    else:
        pytest.fail(f"It went nowhere: {[it.text for it in evening.records[-8:]]}")
    kinds = Counter(record.kind for record in evening.records)
    assert kinds["outcome"] + kinds["telling"] >= A_GOOD_SESSION
    lessons = [it.data["cue"] for it in evening.records if "lesson" in it.data.get("cue", "")]
    assert lessons == [f"lesson {n}" for n in range(1, 6)] * guided


@pytest.mark.parametrize(("game", "people"), [(g, it) for g in SEATINGS for it in SEATINGS[g]])
def test_aloud_a_whole_session_is_played_without_a_word_being_asked_for(game, people):
    chance, people = Random(people), people.split()
    evening = Evening(game, people, {"talk": "aloud"}, seed=chance.randrange(1000))
    for _ in range(MOST_PRESSES):
        if evening.now.state.session and not evening.now.state.in_session:
            break
        for told in map(evening.told, people):
            assert not {"say", "bond"} & {told.step, told.lead, *told.quiet}
            # Only a partner needs telling that the story has moved on.
            asks_to_go_on = "go_on" in (told.lead, *told.quiet)
            assert (
                evening.now.state.practising or evening.now.state.winding_down or not asks_to_go_on
            )
        able = [seat for seat in people if evening.brass(seat)]
        waited = evening.now.rules.waiting_on(evening.now.state)
        evening.press(chance.choices(able, [5 if it in waited else 1 for it in able])[0])
    assert evening.records[-1].kind == "epilogue"


@pytest.mark.parametrize("game", SEATINGS)
@pytest.mark.parametrize("guided", [False, True])
def test_a_partner_answers_whatever_is_said_to_it(game, guided):
    me = SEATINGS[game][0]
    evening = Evening(game, [me], guided=guided, seed=3)
    partner = evening.now.state.game_master
    for turn in range(24):
        whisper = {"to": partner} if turn % 3 == 2 else {}
        pending = evening.now.state.pending
        said, *replies = evening.play(me, "whisper" if whisper else "say", text="Now?", **whisper)
        assert replies, said
        assert not whisper or replies[0].secret.seats == [partner, me]
        if game == "grit" and not pending:
            assert "deal" not in [it.kind for it in replies], "Nobody asked for a draw."
        evening.press(me)


def test_among_several_people_a_partner_answers_only_to_its_name():
    evening = Evening("grit", ["p1", "p2"])
    assert len(evening.play("p1", "say", text="What do you think?")) == 1
    *_, reply = evening.play("p1", "say", text="What does the House think?")
    assert "challenge the House" in reply.text


@pytest.mark.parametrize("game", SEATINGS)
def test_the_last_lesson_stays_until_somebody_has_read_it(game):
    me = SEATINGS[game][0]
    evening = Evening(game, [me], guided=True, seed=5)
    while "lesson 5" not in [it.data.get("cue") for it in evening.records]:
        evening.press(me)
    assert evening.records[-1].data.get("cue") == "lesson 5"


def test_the_first_draw_is_told_by_whoever_won_it():
    winners = set()
    for seed in range(16):
        evening = Evening("grit", ["p1"], guided=True, seed=seed)
        evening.press("p1")
        *_, outcome, _, lesson = evening.press("p1")
        won = outcome.data["narrator"] == "p1"
        winners.add(won)
        assert ("you won it" if won else "I won it") in lesson.text
        assert evening.told("p1").lead == ("say" if won else "go_on")
    assert winners == {True, False}


def test_the_lessons_make_the_choices_and_then_stop():
    evening = Evening("gun-and-slinger", ["slinger"], guided=True, seed=5)
    assert "rank" in evening.told("slinger").prefill["fish"]
    while evening.told("slinger").step != "fish" or evening.now.state.scenes < 2:
        evening.press("slinger")
    assert "rank" not in evening.told("slinger").prefill["fish"]
