"""Every release opens the saves of every earlier one, and plays on."""

import json

import pytest

from sixgun import Table
from sixgun.files.sheets import read_sheet
from sixgun.games import GAMES
from sixgun.tables.saves import FORMAT
from tests.saves.freeze import HERE, SCHEMA, contents, saved_schema
from tests.saves.undoing import campaign, expected, undo_everything, world_of

SAVES = sorted(HERE.glob("format-*/*.json"))
MOMENTS = [path for path in SAVES if not path.stem.endswith("campaign")]
ONWARD = [
    *("resume", "approve_undo", "pick_cost", "fish", "set_cost", "pay", "shoot", "commit"),
    *("settle", "fail", "redraw", "spend_grit"),
]


def each(paths):
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda p: p.relative_to(HERE).as_posix())


def as_far_as(then, now):
    """Today's value, without any fields that have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_far_as(then[key], now[key]) for key in then if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(as_far_as, then, now))
    return now


def first_open(table, verbs):
    seats = [seat.id for seat in table.view().seats]
    offered = {o.verb: (s, o) for s in seats for o in table.view(s).offers if o.enabled}
    return next(offered[verb] for verb in verbs if verb in offered)


def play_first(table, *verbs):
    seat, offer = first_open(table, verbs)
    table.play(seat, offer.verb, **offer.example)


@each(SAVES)
def test_it_opens_whole(path):
    then = json.loads((path.parent / "contents" / path.name).read_bytes())
    table = Table.loads(path.read_bytes())
    if "facts" in (story := then["table"]["story"]):
        # Until format 3, views held these apart from the cards.
        world = {field: story.pop(field) for field in ("facts", "thing", "npcs", "scene")}
        assert world_of(table._snapshot.state) == world
        if world["scene"] and not then["table"].get("staging", {}).pop("scene", None):
            opened = [card for card in table.lore() if card.id == table.view().staging.scene]
            assert [card.text for card in opened] == [world["scene"]]
        for gone in ("notes_revision", "facts"):
            (story if gone in story else then["table"]["scene"]).pop(gone, None)
        for question in then["table"].get("setup", []):
            del question["is_the_thing"]
    assert as_far_as(then, contents(table)) == then


@each(sorted(HERE.glob("format-*/characters/*")))
def test_a_character_file_opens_whole(path):
    campaign = json.loads((path.parents[1] / f"contents/{path.stem}-campaign.json").read_bytes())
    *_, then = campaign["table"]["sheets"].values()
    assert as_far_as(then, read_sheet(path.stem, path.read_bytes()).model_dump(mode="json")) == then


@each(MOMENTS)
def test_it_plays_on_into_the_next_session(path):
    table = Table.loads(path.read_bytes())
    for _ in ONWARD:
        if table.view().waiting_on:
            play_first(table, *ONWARD)
    play_first(table, "end_session")
    play_first(table, "start_session")
    assert Table.loads(table.dumps()).view().session == 2


@each(MOMENTS)
def test_its_last_move_can_still_be_undone(path):
    table = Table.loads(path.read_bytes())
    for _ in range(2):
        if not _struck(table):
            play_first(table, "resume", "approve_undo", "undo")
    assert _struck(table)


@pytest.mark.parametrize("game", GAMES)
def test_a_released_export_keeps_all_fifty_steps_of_undo(game):
    table = Table.loads(campaign(game))
    undone = undo_everything(table.play, lambda: table._snapshot.state)
    assert (undone, len(undone)) == (expected(game), 50)


def _struck(table):
    return [seq for entry in table.journal() for seq in entry.data.get("struck", [])]


@pytest.mark.parametrize("game", GAMES)
def test_every_pending_step_has_a_frozen_save(game):
    shapes = [shape.get("properties", {}) for shape in saved_schema()[game]["$defs"].values()]
    steps = {
        (shape["kind"]["const"], step)
        for shape in shapes
        if "id" in shape and "const" in shape.get("kind", {})
        for step in shape.get("step", {"enum": [None]})["enum"]
    }
    saves = [json.loads(path.read_bytes()) for path in HERE.glob(f"format-{FORMAT}/{game}-*")]
    pending = [save["state"]["pending"] for save in saves]
    assert {(each["kind"], each.get("step")) for each in pending if each} == steps


def test_the_saved_shape_changes_only_with_a_new_format():
    assert json.loads(SCHEMA.read_bytes()) == saved_schema(), (
        "The saved shape has changed. Add a migration to sixgun.tables.saves, which makes a new "
        "format, and then run `python -m tests.saves.freeze`."
    )


def test_every_format_has_its_saves():
    assert {path.parent.name for path in SAVES} == {f"format-{n}" for n in range(1, FORMAT + 1)}
