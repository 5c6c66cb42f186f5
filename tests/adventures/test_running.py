"""The table running prep by itself."""

import json

import pytest

from sixgun import IllegalMove
from sixgun.files.playsets.reading import read_playset
from sixgun.games.grit.partner.injuries import bears_on
from tests.games.helpers import TRAITS
from tests.partners.tables import Evening

WIN = "As As Ah Ah Ad 2c 3d 5h 7s 9c Jc Qd Kh"
LOSE = "2c 3d 5h 7s 9c As As Ah Ah Ad Jc Qd Kh"
GATE = """SECRETLY the gate is a mouth.
- First: Rain begins. (Reveal Dawn.)
- Choice: Climb it `draw tough`
- Success: Mose lets down a rope.
- Failure: A shot knocks you off. (Tick Dawn. Gunshot: a bullet in the leg. Go to The Cell.)
- Choice: Wait for morning
- Success: Morning comes. (Tick Dawn.)
- Then: A bell rings.
- Next: The Yard
"""
YARD = """- If Mose has been met: Mose holds the dogs. (Easier.)
- Unless Mose has been met: The dogs are loose.
- Choice: Run `draw tough`
- Next: The end
"""


def scene(name, secret, text=None):
    return {"kind": "scene", "name": name, "text": text or f"This is {name}.", "secret": secret}


PREP = [
    scene("The Gate", GATE),
    scene("The Cell", "- Subjects: Torture\n- Next: The Yard"),
    scene("The Yard", YARD),
    {"kind": "person", "name": "Mose", "text": "A porter.", "secret": "SECRETLY a king."},
    {"kind": "clock", "name": "Dawn", "size": 2},
]


def table(game, lore, people, position, options=None):
    cards = [card | {"hidden": True} for card in lore]
    playset = read_playset(json.dumps({"game": game, "name": "Prep", "lore": cards}))
    return Evening(game, people, options, position=position, playset=playset)


def grit(deck, lore=PREP, **sheet):
    sheets = {"p1": {"name": "Ada", "traits": TRAITS, **sheet}}
    return table("grit", lore, ["p1"], {"zones": {"deck": deck}, "sheets": sheets})


def told(evening):
    return evening.now.view("p1" if evening.now.game == "grit" else "gun").adventure.told


def public(evening):
    return {card.name: card for card in evening.now.lore_for(None)}


def draw(evening, choice="Climb it"):
    evening.play("p1", "choose", choice=choice, trait="Rider")
    difficulty = evening.now.state.pending.difficulty
    evening.play("p1", "redraw", cards=[])
    return difficulty


def test_it_opens_a_scene_reads_its_front_and_offers_its_choices():
    evening = grit(WIN)
    [choices, _] = evening.now.views().seen_from("p1").offer("choose").slots

    assert told(evening) == "This is The Gate.\n\nRain begins."
    assert set(public(evening)) == {"The Gate", "Dawn"}
    assert [(it.label, it.note) for it in choices.choices] == [
        ("Climb it", "Tough: against 6 cards, and risks a bullet"),
        ("Wait for morning", "Sure, but slow"),
    ]


def test_a_winner_tells_it_and_then_earns_what_is_written_which_helps_later():
    evening = grit(WIN)
    assert draw(evening) == "tough"
    assert (evening.told("p1").lead, "Mose" in public(evening)) == ("say", False)

    evening.play("p1", "say", text="Up I go.")
    assert told(evening) == "Mose lets down a rope.\n\nA bell rings."
    assert (public(evening)["Mose"].secret, public(evening)["Dawn"].filled) == (None, 0)

    evening.play("p1", "draw_lore")
    assert told(evening) == "This is The Yard.\n\nMose holds the dogs.\n\nThat makes this easier."
    assert draw(evening, "Run") == "normal"
    sent = [it.seen_by("p1").model_dump_json() for it in evening.records]
    assert "SECRETLY" not in "".join([*sent, evening.now.view("p1").model_dump_json()])


BRIDGE = """- First: It is a fine day. (Easier.)
- Choice: Climb it `draw normal`
- Success: You creep over.
- Then: A bell rings.
- Recap: You crossed the bridge.
- Next: The end
"""


@pytest.mark.parametrize(
    ("verb", "args", "words"),
    [
        ("say", {"text": "I gallop over."}, "As Ada told it: “I gallop over.”"),
        ("draw_lore", {}, "You creep over."),
    ],
)
def test_a_winners_telling_stands_in_for_the_scenes_own_words(verb, args, words):
    evening = grit(WIN, [scene("The Bridge", BRIDGE)])
    assert "easier" not in told(evening), "No draw is easier than a normal one."
    draw(evening)
    evening.play("p1", verb, **args)
    assert told(evening) == f"{words}\n\nA bell rings."

    epilogue = next(it for it in evening.play("p1", "end_session") if it.kind == "epilogue")
    assert "You crossed the bridge." in epilogue.text
    assert "bell" not in epilogue.text


@pytest.mark.parametrize("grit_left", [3, 0])
def test_a_loss_is_told_at_once_and_a_bullet_is_a_gunshot(grit_left):
    evening = grit(LOSE, grit=grit_left)
    draw(evening)
    assert told(evening) == "A shot knocks you off.\n\nA bell rings."
    assert public(evening)["Dawn"].filled == 1

    evening.play("p1", "draw_lore")
    hurt = evening.now.state.pending
    assert (hurt.text, hurt.gunshot) == ("A bullet in the leg", True)
    evening.play("p1", "take_it")
    evening.play("p1", "new_character")
    evening.play("p1", "go_on")
    assert evening.now.state.open_scene.name == "The Cell"


def test_a_way_of_their_own_leads_on_without_the_written_words_or_wound():
    evening = grit(LOSE)
    evening.play("p1", "challenge", text="I bribe the gate")
    evening.play("p1", "redraw", cards=[])
    assert "shot" not in told(evening)
    assert told(evening).startswith("“I bribe the gate”")
    assert told(evening).endswith("A bell rings.")
    evening.play("p1", "draw_lore")
    assert (evening.now.state.pending, evening.now.state.open_scene.name) == (None, "The Cell")


def test_an_idea_that_works_is_told_with_who_tried_and_how_and_reveals_nobody_whom_it_names():
    evening = grit(WIN, [scene("The Bridge", BRIDGE), PREP[3]])
    evening.play("p1", "challenge", text="ask for Mose", trait="Rider")
    evening.play("p1", "redraw", cards=[])
    evening.play("p1", "draw_lore")

    assert all(it in told(evening) for it in ("“Ask for Mose”", "Ada", "Rider makes"))
    assert "Mose" not in public(evening)


@pytest.mark.parametrize(
    "telling", ["", "I run. " + "The planks go one by one. " * 9 + "\nI jump."]
)
def test_an_epilogue_has_the_whole_finale_once_whoever_told_it(telling):
    written = "You creep over. " * 30 + "You are home."
    back = f"- Choice: Climb it `draw normal`\n- Success: {written}\n- Next: The end"
    evening = grit(WIN, [scene("The Bridge", back)])
    draw(evening)
    verb, args = ("say", {"text": telling}) if telling else ("draw_lore", {})
    evening.play("p1", verb, **args)
    whole = f"As Ada told it: “{' '.join(telling.split())}”" if telling else written
    assert told(evening) == whole

    epilogue = next(it for it in evening.play("p1", "end_session") if it.kind == "epilogue")
    assert epilogue.data["happened"] == [whole]


def test_the_session_winds_down_when_the_story_ends_and_can_play_on_into_another():
    evening = grit(LOSE)
    evening.play("p1", "choose", choice="Wait for morning")
    evening.play("p1", "draw_lore")
    assert not evening.now.state.winding_down
    assert told(evening).endswith("The dogs are loose.")

    draw(evening, "Run")
    assert evening.told("p1").lead == "end_session"
    assert public(evening)["Dawn"].closed

    evening.play("p1", "go_on")
    assert evening.now.state.open_scene.name not in ("The Yard", "The Cell")
    assert evening.told("p1").step == "choose"


def test_an_undo_takes_back_the_result_with_all_that_it_told():
    evening = grit(LOSE)
    evening.play("p1", "choose", choice="Climb it", trait="Rider")
    before = evening.now.state.adventure, public(evening)
    evening.play("p1", "redraw", cards=[])
    evening.play("p1", "undo")
    assert (evening.now.state.adventure, public(evening)) == before

    evening = grit(LOSE)
    evening.play("p1", "choose", choice="Wait for morning")
    before = evening.now.state.adventure, public(evening)
    evening.play("p1", "draw_lore")
    evening.play("p1", "undo")
    assert (evening.now.state.adventure, public(evening)) == before
    assert evening.now.state.open_scene.name == "The Gate"


def test_a_second_press_for_the_same_step_is_refused():
    evening = grit(LOSE)
    seen = evening.now.version
    evening.play("p1", "choose", choice="Wait for morning")
    with pytest.raises(IllegalMove, match="moved on"):
        evening.now.play("p1", "choose", {"choice": "Climb it"}, about=seen)


def test_plain_notes_are_run_by_their_first_call_and_the_scenes_that_they_name():
    notes = [
        scene("One", "SECRETLY it is `draw harder`, or `draw normal`. Then play Three."),
        scene("Two", "SECRETLY nothing."),
        scene("Three", ""),
    ]
    evening = grit(LOSE, notes)
    assert draw(evening, "Face it") == "harder"
    order = [evening.play("p1", "draw_lore")[0].data["text"] for _ in range(2)]
    assert (order, evening.now.state.winding_down) == (["Three", "Two"], True)
    assert not any("SECRETLY" in it.text for it in evening.records)


@pytest.mark.parametrize("is_pending", [False, True])
def test_anybody_waves_a_scene_away_and_the_story_goes_on(is_pending):
    evening = grit(LOSE)
    if is_pending:
        evening.play("p1", "choose", choice="Climb it", trait="Rider")
    waved, *after = evening.play("p1", "wave_scene")

    assert {it.seat for it in (waved, *after)} == {None}
    assert (evening.now.state.open_scene.name, evening.now.state.pending) == ("The Yard", None)
    assert "The Gate" not in public(evening)


def test_a_choice_needs_a_second_tap_only_in_a_scene_that_risks_a_bullet():
    evening = grit(WIN)
    assert evening.now.views().seen_from("p1").offer("choose").gravity == "plain"
    evening.play("p1", "choose", choice="Wait for morning")
    evening.play("p1", "draw_lore")
    assert evening.now.views().seen_from("p1").offer("choose").gravity == "light"


def test_a_line_leaves_out_the_scene_and_the_words_that_it_hits():
    evening = grit(LOSE, grit=0)
    evening.play("p1", "add_limit", kind="veil", text="being held prisoner")
    evening.play("p1", "add_limit", kind="line", text="Bells, and bullets")
    draw(evening)
    assert "bell" not in told(evening)
    assert "shot" not in told(evening)
    evening.play("p1", "draw_lore")
    assert (evening.now.state.open_scene.name, evening.now.state.pending) == ("The Yard", None)


BRAM = {"kind": "person", "name": "Bram", "hits": 1}
FIGHT = [
    scene(
        "The Bridge",
        "- Choice: Shoot it out `blind pay 20` (Fight: Bram.)\n- Success: Bram falls in.\n"
        "- Failure: Bram wins. (Gunshot: a holed arm.)\n"
        "- Choice: Talk `check 9`\n- Failure: Bram shoves you. (Scrape: a bruise.)",
    ),
    scene("The Far Bank", ""),
    BRAM,
]


def pair(options=None, lore=FIGHT):
    zones = {"hand:gun": "2h 3h 4h", "hand:slinger": "2s 3s 4s", "deck": "5d 6d 2c 7d 8d 3c 9d"}
    return table("gun-and-slinger", lore, ["gun", "slinger"], {"zones": zones}, options)


def test_the_maestro_calls_the_check_that_is_written_and_keeps_its_cost_sealed():
    evening = pair()
    evening.play("gun", "choose", choice="Talk")
    view = evening.now.view("gun")
    assert (evening.now.state.pending.cost, view.scene.cost, view.adventure.call) == (9, None, None)

    evening.play("gun", "fish", ask="slinger", rank="K")
    evening.play("gun", "fail")
    assert (told(evening), evening.now.state.sheets["slinger"].scrapes) == ("Bram shoves you.", 1)


def test_a_fight_is_at_its_written_difficulty_and_is_lost_on_the_second_miss():
    evening = pair()
    evening.play("slinger", "choose", choice="Shoot it out")
    for cards, standing in [(("2h", "2s"), ["Bram"]), (("3h", "3s"), [])]:
        for seat in ("gun", "slinger"):
            evening.play(seat, "shoot")
        assert evening.now.state.pending.cost == 20, [it.text for it in evening.records]
        for seat, card in zip(("gun", "slinger"), cards, strict=True):
            evening.play(seat, "commit", card=card)
        evening.play("gun", "settle")
        assert [enemy.name for enemy in evening.now.state.scene.enemies] == standing
    assert told(evening) == "Bram wins."
    assert evening.now.state.sheets["slinger"].injuries == ["A holed arm"]


def test_a_hit_that_fells_nobody_is_told_as_a_hit():
    lore = [scene("The Bridge", "- Choice: Shoot `blind pay 1` (Fight: Bram.)"), BRAM | {"hits": 2}]
    evening = pair(lore=lore)
    evening.play("slinger", "choose", choice="Shoot")
    for seat in ("gun", "slinger"):
        evening.play(seat, "shoot")
    for seat, card in [("gun", "2h"), ("slinger", "2s")]:
        evening.play(seat, "commit", card=card)
    evening.play("gun", "settle")
    assert told(evening) == "That one hits, but the fight is not over."


@pytest.mark.parametrize(
    ("face", "words"), [("Jh", "gale"), ("Qs", "bag"), ("Ad", "Twist"), ("Kc", "the Gun")]
)
def test_a_face_that_nobody_follows_up_comes_into_the_story_before_the_next_scene(face, words):
    zones = {"hand:gun": "2h 3h 4h", "hand:slinger": "2s 3s 4s", "deck": f"{face} 5d 6d 7d 8d 9d"}
    evening = table(
        "gun-and-slinger", FIGHT, ["gun", "slinger"], {"zones": zones}, {"maestro": False}
    )
    evening.play("gun", "draw_lore")
    evening.play("gun", "choose", choice="Talk")
    evening.play("slinger", "pick_cost", card=face)
    evening.play("gun", "fish", ask="slinger", rank="K")
    evening.play("gun", "fail")
    evening.play("gun", "draw_lore")

    trouble, _, front = told(evening).partition("\n\n")
    assert (words in trouble, front) == (True, "This is The Far Bank.")
    assert (evening.now.state.scene.reminders, evening.now.state.scene.separated) == ([], False)


def test_two_with_no_maestro_are_told_no_story_until_they_ask():
    evening = pair({"maestro": False})
    assert evening.now.view("gun").adventure is None
    assert evening.play("gun", "draw_lore")[0].data["text"] == "The Bridge"


@pytest.mark.parametrize(
    ("injury", "trait", "bears"),
    [
        ("A burnt hand", "Card Sharp", True),
        ("A burnt hand", "Liar", False),
        ("A cracked jaw", "Liar", True),
        ("A wrenched knee", "Fast Runner", True),
        ("A wrenched knee", "Gunfighter", False),
        ("A wrenched knee", None, False),
        ("Something terrible", "Gunfighter", False),
    ],
)
def test_an_injury_counts_when_it_bears_on_the_trait(injury, trait, bears):
    assert bears_on(injury, trait) == bears


def test_the_house_counts_those_injuries_and_no_others():
    evening = grit(WIN, injuries=["A wrenched knee", "A split lip"])
    evening.play("p1", "choose", choice="Climb it", trait="Rider")
    assert evening.now.state.pending.injuries == ["A wrenched knee"]


def test_what_is_in_spoiler_bars_is_not_read_out():
    evening = grit(WIN, [scene("The Gate", "- First: Rain begins. ||It is a mouth.||")])
    assert ("Rain begins." in told(evening), "mouth" in public(evening)) == (True, False)
