"""A playset file gives what its author meant, or names the line of the mistake."""

import json

import pytest

from sixgun import IllegalMove, Table
from sixgun.files.playsets.reading import PLAYSET, read_playset, shipped
from sixgun.files.playsets.writing import playset_fields
from sixgun.kernel.errors import Malformed, TooLarge
from tests.cli.running import mistake, sixgun

HEAD = "game: gun-and-slinger\nname: Rust\n"
GRIT = "game: grit\nname: Rust\n"


def wording(terms):
    return read_playset(f"{HEAD}terms: {terms}").wording


@pytest.mark.parametrize(
    ("terms", "ours", "shown"),
    [
        (
            "{braid: oath}",
            "A braid, a braid, two braids. Braids!",
            "An oath, an oath, two oaths. Oaths!",
        ),
        ("{braid: hour, rune: knife}", "a braid and runes", "an hour and knives"),
        ("{ability: unicorn}", "an ability", "a unicorn"),
        ("{braids: knives}", "a braid", "a knife"),
        ("{braid: an herb, braids: greens}", "a braid, braids", "an herb, greens"),
        ("{Gun: Sword}", "The Gun's gun has begun", "The Sword's sword has begun"),
        ("{Gun: Iron Maiden}", "the Gun, the gun", "the Iron Maiden, the Iron Maiden"),
        ("{Gun: Slinger, Slinger: Gun}", "Gun and Slinger", "Slinger and Gun"),
        ("{the Thing: The Hound}", "the Thing That Hunts, a thing", "the Hound, a thing"),
        ("{Twist: Rust, twist: stain}", "The Twist, a twist mark", "The Rust, a stain mark"),
        (r"{braid: '\g<0> {0} {}'}", "a braid", r"a \g<0> {0} {}"),
    ],
)
def test_terms_take_the_right_capitals_plurals_and_articles(terms, ours, shown):
    assert wording(terms)(ours) == shown


def test_what_is_put_into_a_sentence_is_left_alone():
    assert wording("{braid: '{}'}")("{} won a braid{}", "A braid {}", "!") == "A braid {} won a {}!"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name: Rust", "Line 1: a playset needs the key 'game'"),
        ("name: Rust\ngaem: grit", "Line 2: there is no key 'gaem'. Did you mean 'game'"),
        ("game: grit", "Line 1: a playset needs the key 'name'"),
        ("game: grit\nname: ''", "Line 2: 'name' needs a value"),
        ("name: Rust\ngame: grist", "Line 2: 'game' names no game. Did you mean 'grit'"),
        (HEAD + "price: {}", "Line 3: there is no key 'price'. Did you mean 'prices'"),
        (HEAD + "prices:\n  rnue: 1", "Line 4: .*Did you mean 'rune'"),
        (HEAD + "prices:\n  rune: -1", "Line 4: 'rune' should be greater"),
        (HEAD + "prices:\n  connection: 5", "Line 4: 'connection' should have at least 2"),
        (HEAD + "options:\n  hand_size: 9", "Line 4: 'hand_size' should be less"),
        (HEAD + "terms:\n  gun: a b\n  briad: c", "Line 5: 'briad' is not a term.*'braid'"),
        (HEAD + "terms:\n  gun:", "Line 4: 'gun' should have at least 1"),
        (HEAD + "questions: []", "Line 3: 'questions' should have at least 1"),
        (HEAD + "questions:\n" + "- Why?\n" * 9, "Line 3: 'questions' should have at most 8"),
        (HEAD + "faces:\n  kings: rules", "Line 4: .*Did you mean 'king'"),
        (HEAD + "lore:\n- {kind: clock, name: Doom}", "Line 4: item 1 of 'lore' .*'size'"),
        (
            HEAD + "lore:\n- kind: place\n  name: A\n  hits: 2",
            "Line 6: 'hits' is only for a person",
        ),
        (HEAD + "lore:\n- kind: place\n  picture: http://x", "Line 5: .*make the playset a folder"),
        (HEAD + "lore:\n" + "- {kind: place, name: A, pinned: yes}\n" * 9, "Line 12: 'pinned'"),
        (HEAD + "powers:\n  Ash:\n    effect: {add: lots}", "Line 5: 'add' should be a whole"),
        (HEAD + "powers:\n  Ash:\n    usess: 2", "Line 5: .*Did you mean 'uses'"),
        (HEAD + "characters:\n  gun:\n  - runes: [A]", "Line 5: .* needs the key 'name'"),
        (
            HEAD + "characters:\n  gun:\n  - name: A\n    runes: [Ember]\n    powers:\n      Embr:",
            "Line 8: 'Embr' is in none of this sheet's lists. Did you mean 'Ember'",
        ),
        (HEAD + "about: !!python/object/apply:os.getcwd []", "Line 3: .*tags"),
        (HEAD + "about: &a x\ncredit: *a", "Line 3: .*anchors"),
        (GRIT + "powers: {Ash: {}}", "Line 3: .*anything Weird is a Trait"),
        (GRIT + "options: {decks: 1, jokers: 4}", "Line 3: 'options' will not do: one deck"),
        (GRIT + "characters:\n- {name: A, flaw: B, traits: {C: 1}}", "Line 4: 'traits' breaks"),
    ],
)
def test_a_mistake_names_its_line(text, message):
    with pytest.raises(Malformed, match=message):
        read_playset(text)


@pytest.mark.parametrize("ask", ["Listen: who is it?", "Listen: one rule: why?", "Tell us: why?"])
def test_a_question_may_have_a_colon(ask):
    assert read_playset(f"{HEAD}setup:\n  - {ask}").setup[0].ask == ask


def test_it_must_be_for_the_tables_game():
    with pytest.raises(IllegalMove, match="Line 1: 'game' is Grit, but this table is for Gun"):
        Table.new("gun-and-slinger", playset=GRIT)


@pytest.mark.parametrize(
    "text",
    [HEAD.ljust(PLAYSET.largest + 1), HEAD + "setup:\n" + "- a\n" * PLAYSET.most_values],
    ids=["long", "many"],
)
def test_it_has_limits(text):
    with pytest.raises(TooLarge, match="playset"):
        read_playset(text)


def test_it_is_as_forgiving_as_a_character_file():
    typed = (
        "Game: Gun & Slinger\r\nName: “Rust”\r\nOptions:\r\n\tHand Size: 4\r\n\tmaestro: No\r\n"
        "Setup:\r\n\t- Tell us: why?\r\nPowers:\r\n\tAsh: It smokes\r\n"
    )
    assert playset_fields(read_playset(typed.encode("utf-16"))) == {
        "game": "gun-and-slinger",
        "name": "Rust",
        "options": {"hand_size": 4, "maestro": False},
        "setup": [{"ask": "Tell us: why?"}],
        "powers": {"Ash": {"text": "It smokes"}},
    }


@pytest.mark.parametrize("name", shipped())
def test_a_shipped_one_is_an_adventure_and_reads_the_same_as_json(name):
    playset = read_playset(name)
    assert {card.kind for card in playset.lore} >= {"place", "person", "scene", "clock"}
    assert any(card.secret and card.hidden for card in playset.lore)
    printed = sixgun("playset", shipped()[name], "--json").stdout
    assert playset_fields(read_playset(printed)) == playset_fields(playset.with_pictures({}))


def test_the_shipped_reskin_replaces_every_term():
    playset = read_playset("sword-and-bearer")
    assert [noun for noun in playset.nouns if noun.one not in playset.terms] == []


def test_the_command_says_what_it_changes_and_spoils_nothing(tmp_path):
    file = tmp_path / "rust.yaml"
    file.write_text(
        HEAD + 'prices: {rune: 4}\nabout: "\\e[2J"\nlore:\n- {kind: place, name: Pit, hidden: yes}'
    )
    said = sixgun("playset", file).stdout
    assert "The price of a rune is 4 more than the number held." in said
    assert ("Pit" in said, "\x1b" in said) == (False, False)
    assert json.loads(sixgun("playset", file, "--json").stdout)["prices"] == {"rune": 4}
    file.write_text(HEAD + "prizes: {}")
    assert "Line 3" in mistake("playset", file)


def test_the_lab_shows_what_its_prices_do(tmp_path):
    file = tmp_path / "rust.yaml"
    file.write_text(HEAD + "prices: {trinket: 10}")
    asked = ("simulate", "gun-and-slinger", "--playset", file, "--sessions", 3, "--workers", 1)
    found = json.loads(sixgun(*asked, "--rules", "jokers=0", "--json").stdout)
    [row] = [row for row in found["rows"] if row["name"] == "a trinket or tool"]
    assert found["rules"] == ["defaults", "playset", "playset jokers=0"]
    assert row["figures"][0]["value"] == pytest.approx(2 * row["figures"][1]["value"], abs=1e-3)
