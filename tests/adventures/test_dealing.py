"""Dealt adventures, and the shipped ones, played to their ends."""

import re
from collections import Counter
from itertools import pairwise

import pytest

from benchmarks.evenings import Campaign
from benchmarks.stories import TABLES, campaigns
from sixgun import Table
from sixgun.files.exports import read_table
from sixgun.files.playsets.reading import read_playset
from sixgun.games import GAMES
from sixgun.story.adventure import stock
from sixgun.story.adventure.script import read_script
from sixgun.story.limits import limits_from, subjects
from sixgun.story.lore.known import Known

GRIT, WITH_A_MAESTRO, SOLO = TABLES
POOLS = [stock.plots(), stock.ally_scenes(), stock.own_scenes(), stock.hand_scenes()]


def campaign(table, seed=0, **more):
    game, seating = TABLES[table]
    return Campaign(GAMES[game], seed, **seating, **more)


def read_out(evening):
    return " ".join(it.text for it in evening.events if it.seat is None)


@pytest.mark.parametrize("table", TABLES)
def test_five_evenings_each_tell_a_new_story_to_its_end(table):
    [evenings] = campaigns(table, 5, seed=0)
    names = [name for evening in evenings for name in evening.scenes]
    titles = [it.name for it in GAMES[TABLES[table][0]].plain.world_questions()]

    assert all(it.has_ended and it.scenes_with_the_adversary >= 3 for it in evenings)
    assert len(set(names)) == len(names) == 5 * 8
    for evening in evenings:
        assert not re.search(r"[{}()`*]", read_out(evening))
        assert not [it for it in titles if it in read_out(evening)]
    for earlier, later in pairwise(evenings):
        opening = next(iter(later.scenes.values()))
        [plot] = [it for it in stock.plots() if it.opening.name in earlier.scenes]
        ending = plot.won if plot.won.name in earlier.scenes else plot.lost
        assert max(re.split(r"\{\w+\}", ending.thread.later), key=len) in opening


def test_it_is_built_round_the_tables_own_answers_and_people():
    played = campaign(GRIT)
    played.answer_the_questions()
    played.session.play("p1", "add_lore", kind="person", name="Mose")
    played.session.play("p1", "add_lore", kind="person", name="Xyzzy", hidden=True)
    evenings = [read_out(played.evening()) for _ in range(4)]

    assert all("Perdition" in it and "Xyzzy" not in it for it in evenings)
    assert any("Mose" in it for it in evenings)
    assert any("The dead vote, and mostly sensibly." in it for it in evenings)


def test_what_was_earned_or_lost_comes_back_and_nothing_else_does():
    came_back = Counter()
    for seed in range(12):
        evening = campaign(GRIT, seed).evening()
        story = read_out(evening)
        for scene in (it for pool in POOLS[1:] for it in pool if it.name in evening.scenes):
            for kind, thread in scene:
                if isinstance(thread, stock.Thread):
                    earned, later = (
                        max(re.split(r"\{\w+\}", text), key=len) in story
                        for text in (thread.text, thread.later)
                    )
                    assert earned == later
                    came_back[type(scene), kind] += later
    assert sum(map(bool, came_back.values())) == 4


def test_a_plot_is_never_dealt_with_a_scene_that_clashes_with_it():
    for plot in stock.plots():
        assert set(plot.clashes) <= {it.name for pool in POOLS[1:] for it in pool}
    for seed in range(30):
        table = Table.new("grit", seed=seed)
        table.play("house", "deal_adventure")
        names = {card.name for card in table.lore("house")}
        [plot] = [it for it in stock.plots() if it.title in names]
        assert not names & set(plot.clashes)


def test_every_other_scene_says_what_it_has_to_do_with_the_plot():
    assert [it.name for pool in POOLS[1:] for it in pool if "{scheme}" not in it.text] == []


def test_no_name_in_the_stock_is_used_twice():
    def names(part):
        own = [
            getattr(part, "name", None),
            getattr(part, "title", None),
            *getattr(part, "names", ()),
        ]
        return own + [name for _, it in part if isinstance(it, stock.Stock) for name in names(it)]

    used = Counter(it.lower() for pool in POOLS for part in pool for it in names(part) if it)
    assert [name for name, times in used.items() if times > 1] == []


@pytest.mark.parametrize("subject", subjects())
def test_with_any_subject_ruled_out_five_evenings_are_left(subject):
    limits = limits_from((subjects()[subject].label,), ())
    assert limits.subjects == {subject}
    for pool in POOLS:
        assert {key for it in pool for key in it.subjects} <= subjects().keys()
        left = [it for it in pool if not limits.are_hit_by(" ".join(it.texts()), it.subjects)]
        assert len(left) >= 5


@pytest.mark.parametrize("table", [GRIT, SOLO])
def test_with_every_subject_and_a_common_word_ruled_out_it_still_tells_a_story(table):
    played = campaign(table)
    typed = (*(subject.label for subject in subjects().values()), "Guns")
    for text in typed:
        played.session.play(played.session.state.living[0], "add_limit", kind="line", text=text)
    evening = played.evening()

    assert evening.has_ended
    assert len(evening.scenes) >= 6
    assert not limits_from(typed, ()).are_hit_by(" ".join(evening.scenes.values()))


def test_a_line_that_hits_the_plot_midway_brings_another():
    played = campaign(GRIT, seed=next(s for s in range(99) if _subjects_dealt(s)))
    session = played.session
    session.play("p1", "start_session")
    first = session.state.index_cards.all[session.state.adventure.scene]
    session.play("p1", "add_limit", kind="line", text=read_script(first.secret).subjects)
    session.play("p1", "wave_scene")
    session.play("p1", "draw_lore")
    now = session.state.index_cards.all[session.state.adventure.scene]
    assert (session.state.adventure.stage, now.folder != first.folder) == ("open", True)


def _subjects_dealt(seed):
    session = campaign(GRIT, seed).session
    session.play("p1", "start_session")
    return read_script(session.state.index_cards.all[session.state.adventure.scene].secret).subjects


def test_a_person_who_runs_the_game_is_dealt_hidden_cards_and_nobody_is_told():
    table = Table.new("gun-and-slinger", seed=1)
    before = table.view("gun")
    assert table.play("maestro", "deal_adventure") == []

    cards = table.lore("maestro")
    assert all(card.hidden and card.yours for card in cards)
    assert Counter(card.kind for card in cards)["scene"] == 9
    assert "`check " in next(card for card in cards if card.kind == "scene").secret
    assert (table.lore("gun"), dict(table.view("gun"), version=0)) == ([], dict(before, version=0))


SHIPPED = [
    ("driving-the-lake", GRIT, "The Last Camp", "The Fork"),
    ("walking-pace", WITH_A_MAESTRO, "The Ring", "The Kitchen Chair"),
    ("walking-pace", SOLO, "The Ring", "The Kitchen Chair"),
    ("sword-and-bearer", WITH_A_MAESTRO, "The Camp", "The Muster"),
]


@pytest.mark.parametrize(("name", "table", "first", "last"), SHIPPED)
def test_a_shipped_adventure_runs_from_its_first_scene_to_its_finale(name, table, first, last):
    playset, seen = read_playset(name), set()
    for seed in range(6):
        evening = campaign(table, seed, playset=playset).evening()
        scenes = list(evening.scenes)
        assert (scenes[0], scenes[-1], evening.has_ended) == (first, last, True)
        assert len(scenes) >= 6
        seen |= set(scenes)
    assert seen == {card.name for card in playset.lore if card.kind in ("scene", "place")}


def test_prep_that_ends_on_what_is_ruled_out_gives_way_to_a_dealt_adventure():
    played = campaign(WITH_A_MAESTRO, playset=read_playset("walking-pace"))
    played.session.play("slinger", "add_limit", kind="line", text="kids")
    evening = played.evening()
    assert (evening.has_ended, len(evening.scenes)) == (True, 8)
    assert "Thea" not in read_out(evening)


@pytest.mark.parametrize("table", TABLES)
def test_the_epilogue_opens_on_the_premise_and_lists_no_draws_or_checks(table):
    evening = campaign(table).evening()
    premise = next(it.data["recap"] for it in evening.events if it.data.get("recap"))
    [epilogue] = [it.text for it in evening.events if it.kind == "epilogue"]

    assert epilogue.startswith(premise)
    assert not re.search("played for “|faced “", epilogue)


def test_somebody_whose_secret_has_come_out_is_never_dealt_as_a_friend():
    table = Table.new("grit")
    for name in ("Ada Quill", "Deacon Marsh"):
        table.play("house", "add_lore", kind="person", name=name, text="Kind.", secret="Guilty.")
    table.play("house", "reveal", lore="Deacon Marsh", secret=True)

    assert list(Known(read_table(table.dumps())[0].state).friends()) == ["Ada Quill"]
