"""Somebody who only ever follows the prompt plays a whole session, in every mode."""

from collections import Counter
from random import Random

import pytest

from sixgun.partners.turn import POINTING
from sixgun.story.state import A_GOOD_SESSION
from tests.games.suite.modes import HOUSE_RULES
from tests.partners.tables import Evening

MOST_PRESSES = 600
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
        awaited = {*waited, *evening.now.rules.floor(state).seats}
        is_alone = state.is_solo or (state.running and len(people) == 1)
        assert not state.in_session or is_alone or awaited & {*people}
        seat = chance.choices(able, [5 if it in waited else 1 for it in able])[0]
        verb = evening.brass(seat)[0]
        followed = evening.press(seat)
        if len(people) == 1 and verb in ("say", "go_on") and not evening.now.state.winding_down:
            assert any(it.seat != seat for it in followed), "Nobody answered."
    else:
        pytest.fail(f"It went nowhere: {[it.text for it in evening.records[-8:]]}")
    kinds = Counter(record.kind for record in evening.records)
    if adventure := evening.now.state.running:
        assert (adventure.stage, kinds["scene"]) == ("ended", 8)
    else:
        assert kinds["outcome"] + kinds["telling"] >= A_GOOD_SESSION
    cues = [it.data["cue"] for it in evening.records if it.data.get("cue", POINTING) != POINTING]
    assert len(set(cues)) == len(cues)
    assert len(cues) >= 3 if guided else not cues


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
def test_a_partner_answers_a_whisper_and_lets_a_person_alone_add_to_the_story(game):
    me = SEATINGS[game][0]
    evening = Evening(game, [me], seed=3)
    partner = evening.now.state.game_master
    for _ in range(12):
        _, reply = evening.play(me, "whisper", text="Now?", to=partner)
        assert reply.secret.seats == [partner, me]
        if not evening.now.state.to_narrate:
            assert len(evening.play(me, "say", text="I spit.")) == 1
        evening.press(me)


def test_among_several_people_a_partner_answers_only_to_its_name():
    evening = Evening("grit", ["p1", "p2"])
    assert len(evening.play("p1", "say", text="What do you think?")) == 1
    *_, reply = evening.play("p1", "say", text="What does the House think?")
    assert "choose what to do" in reply.text


def test_the_first_draw_is_told_by_whoever_won_it():
    winners = set()
    for seed in range(8):
        evening = Evening("grit", ["p1"], guided=True, seed=seed)
        evening.press("p1")
        *_, lesson = evening.press("p1")
        winners.add(won := evening.now.state.scene.narrator == "p1")
        assert ("You won the draw" if won else "I won that draw") in lesson.text
        assert evening.told("p1").lead == ("say" if won else "draw_lore")
    assert winners == {True, False}


def test_the_lessons_make_the_choices_and_then_stop():
    evening = Evening("gun-and-slinger", ["slinger"], guided=True, seed=5)
    evening.press("slinger")
    assert "rank" in evening.told("slinger").prefill["fish"]
    while evening.told("slinger").step != "fish" or evening.now.state.scenes < 2:
        evening.press("slinger")
    assert "rank" not in evening.told("slinger").prefill["fish"]
