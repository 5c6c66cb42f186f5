import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from sixgun.files.sheets import read_sheet, write_sheet
from sixgun.games.grit.sheet import READY_MADE, GritSheet
from sixgun.games.gun_and_slinger.sheet import GunAndSlingerSheet
from sixgun.kernel.errors import Malformed

quickly = settings(max_examples=100, derandomize=True, deadline=None)
AWKWARD = [
    *":#-'\"“”„\u2018\u2019\t\n\r\xa0\x85\u2028\ufeff\x7f\\{}[]&*!~,?|> 🐎a1",
    "null",
    "No",
    ": ",
]
awkward = st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=6).map("".join)
plain = st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=20)
words = (awkward | plain | st.just("long name " * 19)).map(str.strip).filter(bool)
lines = st.lists(words, max_size=3)
counts = st.integers(0, 99)


effects = [{}, {"add": -3}, {"add": "flip"}, {"peek": 10}, {"flip": {"clubs": "No: rain"}}]
powers = st.fixed_dictionaries(
    {},
    optional={
        "text": words,
        "uses": st.integers(1, 99),
        "cost": st.dictionaries(st.sampled_from(["cards", "twist", "braids", "scrapes"]), counts),
        "effect": st.sampled_from(effects),
    },
)


def names(**sizes):
    return st.lists(words, unique_by=str.casefold, **sizes)


@st.composite
def grit_fields(draw):
    rated = zip(draw(names(min_size=3, max_size=3)), [3, 2, 1], strict=True)
    traits = [{"name": name, "rating": n, "weird": draw(st.booleans())} for name, n in rated]
    return {
        "name": draw(words | st.just("")),
        "traits": traits,
        "flaw": draw(words | st.just("")),
        "flaw_used": draw(st.booleans()),
        "grit": draw(counts),
        "bonus_trait": draw(st.sampled_from([None, traits[0]["name"]])),
        "truths": draw(lines),
        "bonds": draw(st.dictionaries(st.sampled_from(["p1", "p2"]), words)),
        "injuries": draw(lines),
        "pronouns": draw(st.sampled_from(["", "she/her", "no"])),
        "looks": draw(words | st.just("")),
        "status": draw(st.sampled_from(["alive", "dead"])),
    }


@st.composite
def gun_fields(draw):
    boxes = ["scrapes", "scrape_capacity", "twist_marks", "twist_permanent", "twist_capacity"]
    lists = ["injuries", "runes", "senses", "words", "agendas", "abilities", "trinkets", "twisted"]
    written = {field: draw(lines) for field in lists}
    return written | {
        "name": draw(words),
        "powers": {line: draw(powers) for line in written["runes"][:1]},
        "stats": {name: draw(st.integers(0, 3)) for name in draw(names(max_size=3))},
        "pronouns": draw(st.sampled_from(["", "she/her", "no"])),
        "looks": draw(words | st.just("")),
        "status": draw(st.sampled_from(["alive", "dying", "dead"])),
        "connection": draw(st.sampled_from(["limited", "complex", "substantial"])),
        **{field: draw(counts) for field in boxes},
    }


@pytest.mark.parametrize(
    ("game", "model", "strategy"),
    [("grit", GritSheet, grit_fields()), ("gun-and-slinger", GunAndSlingerSheet, gun_fields())],
    ids=["grit", "gun-and-slinger"],
)
@quickly
@given(data=st.data())
def test_every_field_comes_back(game, model, strategy, data):
    fields = data.draw(strategy)
    assert fields.keys() == model.model_fields.keys()
    sheet = model(**fields)
    as_yaml, as_json = write_sheet(sheet, "yaml"), write_sheet(sheet, "json")
    assert read_sheet(game, as_yaml.encode()) == sheet
    assert read_sheet(game, as_json.encode()) == sheet
    assert read_sheet(game, write_sheet(sheet, "yaml", in_ascii=True).encode("ascii")) == sheet
    assert read_sheet(game, json.dumps(fields).encode()) == sheet
    assert yaml.safe_load(as_yaml) == json.loads(as_json)


@settings(quickly, max_examples=500)
@given(st.sampled_from(["yaml", "json"]), st.integers(0, 400), st.integers(0, 5), awkward)
def test_a_damaged_file_is_read_or_refused_in_one_line(form, at, length, damage):
    text = write_sheet(READY_MADE[1], form)
    damaged = (text[:at] + damage + text[at + length :]).encode()
    try:
        outcome = read_sheet("grit", damaged).model_dump_json().encode("unicode_escape").decode()
    except Malformed as error:
        outcome = str(error)
    assert outcome.isprintable()
    assert outcome.startswith(("Line ", '{"name"'))


@quickly
@given(st.binary())
def test_noise_is_refused(data):
    with pytest.raises(Malformed):
        read_sheet("grit", data)


def test_a_files_traits_are_put_in_order():
    text = b"name: Kid\nflaw: Pride\ntraits: {Cook: 1, Liar: 3, Rider: 2}"
    assert [trait.name for trait in read_sheet("grit", text).traits] == ["Liar", "Rider", "Cook"]
