"""No save erases what somebody else wrote while the form was open."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixgun.story.merging import merged_text
from tests.campaign.tables import refused, saloon, west
from tests.games.helpers import sheet


@pytest.mark.parametrize(
    ("was", "theirs", "mine", "both"),
    [
        ("Rope\nOil", "Good rope\nOil", "Rope\nLamp oil", "Good rope\nLamp oil"),
        ("Rope", "Rope\nOil", "Rope\nSalt", "Rope\nOil\nSalt"),
        ("", "Oil", "Salt", "Oil\nSalt"),
        ("Rope\nOil\nSalt", "Oil\nSalt", "Rope\nOil\nSalt\nTea", "Oil\nSalt\nTea"),
        (
            "Zeke lies. Ma owes us.",
            "Zeke limps. Ma owes us.",
            "Zeke lies. Ma paid us.",
            "Zeke limps. Ma paid us.",
        ),
        ("Go north\nOil", "Go south\nOil", "Go west\nOil", "Go south\nGo west\nOil"),
        (
            "Packs",
            "Packs\nAda\n- rope\n- lamp",
            "Packs\nBo\n- rope\n- flint",
            "Packs\nAda\n- rope\n- lamp\nBo\n- rope\n- flint",
        ),
        ("", "Ada\n- rope", "Bo\n- rope", "Ada\n- rope\nBo\n- rope"),
        ("Rope", "Rope\nOil", "Rope\nOil\nSalt", "Rope\nOil\nSalt"),
        ("Zeke lies.", "Zeke lies.\nOil", "Zeke lies. Often.", "Zeke lies. Often.\nOil"),
        ("A red hat", "A blue hat", "A red coat", "A blue coat"),
        (
            "Dusk. Go north. Camp.",
            "Dusk. Go south. Camp.",
            "Dusk. Go west. Camp.",
            "Dusk. Go south. Go west. Camp.",
        ),
        ("Rope\nOil", "Oil", "Rope, 40 feet\nOil", "Rope, 40 feet\nOil"),
        (
            "北へ行く。水を買う。",
            "南へ行く。水を買う。",
            "北へ行く。油を買う。",
            "南へ行く。油を買う。",
        ),
    ],
)
@pytest.mark.parametrize("shared", [True, False])
def test_two_edits_of_the_notes_are_joined(was, theirs, mine, both, shared):
    table = saloon()
    table.play("p1", "write_notes", text=was, shared=shared)
    table.play("p2" if shared else "p1", "write_notes", text=theirs, was=was, shared=shared)
    table.play("p1", "write_notes", text=mine, was=was, shared=shared)
    story = table.view("p1").story
    assert (story.notes if shared else story.my_notes) == both


@pytest.mark.parametrize("ends", ["", "."])
def test_edits_to_different_words_of_a_long_paragraph_leave_one_paragraph(ends):
    def paragraph(changed):
        words = (
            changed.get(at, f"w{at % 70}") + (ends if at % 9 == 8 else "") for at in range(600)
        )
        return " ".join(words)

    mine, theirs = {1: "dust", 300: "mule", 597: "salt"}, {4: "rain", 301: "cart", 594: "lamp"}
    both = merged_text(paragraph({}), paragraph(mine), paragraph(theirs))
    assert both == (paragraph(mine | theirs), False)


@pytest.mark.parametrize("mark", ["!", "! ", "-\n", ".,"])
def test_edits_among_repeated_punctuation_both_last(mark):
    run = mark * (2000 // len(mark))
    both = merged_text(f"a{run}b{run}c", f"x{run}b{run}z", f"a{run}y{run}c")
    assert both == (f"x{run}y{run}z", False)


def test_what_an_edit_began_from_has_the_limit_of_any_text():
    table = saloon()
    table.play("p1", "add_lore", kind="place", name="Ford")
    edit = {"lore": "Ford", "changes": {"text": "Deep"}, "was": {"text": "!" * 100_001}}
    refused(table, "p1", "edit_lore", "at most 100,000 characters", **edit)


def test_edits_at_either_end_of_a_full_card_are_both_kept():
    was = "a " * 49_000 + "end"
    both = merged_text(was, f"b{was[1:]}", f"{was[:-3]}END", 100_000)
    assert both == (f"b{was[1:-3]}END", False)


def test_the_table_is_told_when_both_versions_were_kept():
    table = saloon()
    table.play("p1", "write_notes", text="Go north", shared=True)
    (first,) = table.play("p2", "write_notes", text="Go south", was="Go north", shared=True)
    (second,) = table.play("p1", "write_notes", text="Go west", was="Go north", shared=True)
    assert ("both versions" in first.text, "both versions" in second.text) == (False, True)


def test_two_edits_that_are_too_long_together_are_refused():
    table = saloon()
    table.play("p2", "write_notes", text="a" * 6000, shared=True)
    refused(table, "p1", "write_notes", "meanwhile", text="b" * 6000, was="", shared=True)


edits = st.lists(st.tuples(st.integers(0, 12), st.sampled_from([0, 1, 3]), st.sampled_from(" \n")))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(edits, edits)
def test_every_new_word_of_either_edit_survives(mine, theirs):
    was = [f"old{n}" + " \n"[n % 3 == 2] for n in range(12)]

    def edited(changes, mark):
        words = list(was)
        for n, (at, removed, gap) in enumerate(changes[:4]):
            words[at : at + removed] = [f"{mark}{n}{gap}"]
        return "".join(words).strip()

    start, one, other = edited([], ""), edited(mine, "mine"), edited(theirs, "theirs")
    both = set(merged_text(start, one, other)[0].split())
    one, other, start = (set(text.split()) for text in (one, other, start))
    assert (one | other) - start <= both <= one | other
    assert one & other <= both


def test_a_save_that_arrives_again_after_it_was_merged_is_not_doubled():
    once = merged_text("", "Buy oil", "Buy rope").text
    assert merged_text("", "Buy oil", once).text == once == "Buy rope\nBuy oil"


def test_the_thing_keeps_both_descriptions():
    table = west()
    table.play("gun", "describe_thing", text="It has no face", was="")
    table.play("slinger", "describe_thing", text="It hums", was="")
    assert table.lore(None)[0].text == "It has no face\nIt hums"


def test_a_sheet_keeps_the_lines_and_stats_that_came_meanwhile():
    table = west(scene={"braids": 10})
    was = {"injuries": [], "stats": {"Nerve": 1}}
    table.play("maestro", "injure", who="slinger", text="Burned")
    table.play("slinger", "buy", item="new_stat", name="Aim")

    changes = {"injuries": ["Limp"], "stats": {"Nerve": 2}}
    table.play("slinger", "edit_sheet", who="slinger", changes=changes, was=was)

    now = sheet(table, "slinger")
    assert (now.injuries, now.stats) == (["Burned", "Limp"], {"Nerve": 2, "Aim": 0})


def test_a_value_that_both_changed_is_refused_by_name():
    table = saloon()
    table.play("p1", "invoke_flaw")
    edit = {"who": "p1", "changes": {"grit": 2}, "was": {"grit": 3}}
    refused(table, "house", "edit_sheet", "changed the grit to 4", **edit)
