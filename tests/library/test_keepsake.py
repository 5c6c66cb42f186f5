"""The keepsake is a book: chapters, scenes and moments, with the card play at the back."""

import json
from datetime import UTC

import pytest

from sixgun import Table
from sixgun.files.exports import read_table
from sixgun.files.keepsake.book import Book
from sixgun.files.keepsake.pages import Pages
from sixgun.tables.journal import struck_by
from tests.games.helpers import grit


def keepsake(table, format="md", seat=None):
    """Each entry is written by itself, as if every one fell in a piece of its own."""
    snapshot, records, _ = read_table(table.dumps())
    book, pages, struck = Book(snapshot, seat, UTC), Pages(format), struck_by(records)
    book.heed(records)
    parts = [*book.opening()]
    parts += [part for record in records for part in book.story([record], struck)]
    parts += book.cards()
    parts += [part for record in records for part in book.card_play([record], struck)]
    return "".join(pages.write(parts)) + pages.end()


def story_and_card_play(table):
    story, _, card_play = keepsake(table).partition("## The card play\n\n")
    return story.strip().split("\n\n")[3:], card_play.strip()


def test_what_was_said_is_the_story_and_the_card_play_is_one_paragraph_at_the_back():
    table = grit("2c 3c")
    table.play("house", "say", text="1. The bridge\nIt is out at mile 9.")
    flips = [table.play("p1", "flip")[0].text for _ in range(2)]
    table.play("p1", "say", text="We ford & pray.")

    assert story_and_card_play(table) == (
        ["**The House:** 1\\. The bridge  \nIt is out at mile 9.", "**Ada:** We ford & pray."],
        f"{flips[0]} {flips[1]}",
    )


def test_a_scene_that_was_waved_away_is_nowhere_in_the_book():
    table = Table.new("gun-and-slinger", options={"maestro": False}, seed=1)
    table.play("gun", "start_session")
    waved = table.play("gun", "draw_lore")
    table.play("gun", "wave_scene")
    kept = table.play("gun", "draw_lore")

    def opening(entries):
        title = next(it.data["text"] for it in entries if it.kind == "scene")
        return [title, next(it.text for it in entries if it.kind == "narration")[:20]]

    book = keepsake(table, "html")
    assert [it in book for it in (*opening(waved), *opening(kept))] == [False, False, True, True]


def test_a_session_is_one_chapter_and_one_that_was_undone_is_none():
    table = Table.new("grit")
    table.join("p1", "Guest")
    for verb in ("start_session", "undo", "start_session", "end_session", "start_session"):
        table.play("house", verb)

    headings = [line for line in keepsake(table).splitlines() if line.startswith("##")]

    assert headings == ["## Session 1", "### Epilogue", "## Session 2", "## The card play"]


def test_a_moment_is_set_large_and_so_is_what_somebody_marked():
    table = grit()
    kept, unmarked = (table.play("p2", "say", text=it)[0].seq for it in ("Kept.", "Unmarked."))
    for verb, seq in [("remember", kept), ("remember", unmarked), ("forget", unmarked)]:
        table.play("house", verb, seq=seq)
    table.play("house", "hurt", player="p1", text="From the *belfry*", gunshot=True)
    table.play("p1", "take_it", text="So long.")

    assert story_and_card_play(table)[0][-4:] == [
        "> **Bo:** Kept.",
        "**Bo:** Unmarked.",
        "> Ada was shot: From the *belfry*",
        "> **Here lies Ada**  \n> Rider, Hexer and Cook  \n> From the belfry  \n> “So long.”",
    ]


def test_a_list_keeps_its_speaker_and_its_cards_name_and_no_markdown_is_left_raw():
    table = grit()
    table.play("p1", "say", text="- rope\n- oil")
    table.play("house", "add_lore", kind="thing", name="The kit", text="- a *saw*\n- a bell")
    table.play("house", "add_fact", text="The river runs **uphill**")
    table.play("p1", "challenge", text="Jump the *whole* gorge")

    page = keepsake(table, "html").partition("<main>")[2]

    assert "<p><b>Ada:</b> </p><ul>" in page
    assert "<p><b>The kit:</b> </p><ul>" in page
    assert "*" not in page


def test_it_has_one_seats_handouts_only_for_that_seat_and_nobodys_prep():
    table = grit()
    for name in ("Letter", "Plot", "Slip"):
        table.play("house", "add_lore", kind="handout", name=name, text=f"{name}ed", hidden=True)
    table.play("house", "reveal", lore="Letter", to=["p1"])
    table.play("house", "reveal", lore="Slip")
    table.play("house", "hide_lore", lore="Slip")

    def holds(seat):
        return [name for name in ("Letter", "Plot", "Slip") if name in keepsake(table, seat=seat)]

    assert [holds(seat) for seat in (None, "p2", "p1", "house")] == [[], [], ["Letter"], ["Letter"]]


@pytest.mark.parametrize("junk", [None, 7, ["x"], {"a": None}, "x"])
def test_an_imported_journals_data_can_be_anything(junk):
    table = grit()
    table.play("house", "set_scene", text="The depot")
    table.play("house", "hurt", player="p1", gunshot=True)
    table.play("p1", "remember", seq=table.play("p1", "take_it")[0].seq)
    table.play("house", "end_session")
    save = json.loads(table.dumps())
    for record in save["journal"]:
        record["data"] = dict.fromkeys(record["data"], junk)

    assert keepsake(Table.loads(json.dumps(save)), "html").endswith("</html>\n")


def test_words_marked_as_they_were_written_keep_their_speaker_and_can_be_unmarked():
    table = grit()
    table.play("p1", "remember", text="Kept.")
    table.play("p2", "forget", seq=table.play("p2", "remember", text="Unmarked.")[0].seq)

    assert story_and_card_play(table)[0] == ["> **Ada:** Kept.", "**Bo:** Unmarked."]


def test_a_recap_is_printed_only_once_somebody_has_rewritten_it():
    table = grit()
    table.play("p1", "remember", text="The bridge is out.")
    table.play("house", "end_session")
    card = table.play("house", "start_session")[1].data["lore"]
    assert "Previously" not in keepsake(table)

    table.play("p2", "edit_lore", lore=card, changes={"text": "We burned the bridge."})

    assert "**Previously:** We burned the bridge." in keepsake(table)


def test_a_back_is_printed_where_it_came_out_and_not_where_its_card_was_met():
    table = grit("2c 3c")
    card = {"kind": "person", "name": "Widow", "text": "Pours water.", "secret": "She sold him."}
    table.play("house", "add_lore", **card, hidden=True)
    table.play("house", "reveal", lore="Widow")
    table.play("house", "say", text="A week goes by.")
    table.play("house", "reveal", lore="Widow", secret=True)

    assert story_and_card_play(table)[0] == [
        "**Widow:** Pours water.",
        "**The House:** A week goes by.",
        "**Widow, on the back:** She sold him.",
    ]


@pytest.mark.parametrize("wound", ["Cracked ribs", ""])
def test_a_hurt_that_is_written_down_is_told_once(wound):
    table = grit()
    for _ in range(2):
        table.play("house", "hurt", player="p1", text=wound)
        table.play("p1", "take_it")

    told = f"Ada was hurt: {wound}." if wound else "Ada was hurt."
    assert story_and_card_play(table)[0] == [told, told]


def test_a_clock_and_a_thread_come_up_as_they_began_and_are_at_the_back_as_they_ended():
    table = grit()
    table.play("house", "add_lore", kind="clock", name="Dawn", text="It comes.", size=4)
    table.play("house", "add_lore", kind="thread", name="Debt", text="Bo owes.")
    table.play("house", "tick", lore="Dawn")
    table.play("house", "edit_lore", lore="Debt", changes={"closed": True})

    story = story_and_card_play(table)[0]

    assert story[:2] == ["**Dawn (a clock of 4):** It comes.", "**Debt:** Bo owes."]
    assert story[-3:] == ["## Threads and clocks", "Dawn (1 of 4)", "Debt (closed)"]


def test_the_dead_are_in_the_cast_once_whether_or_not_their_seat_has_passed_on():
    table = grit()
    table.join("p1", "Sam")
    table.play("house", "hurt", player="p1", gunshot=True)
    table.play("p1", "take_it")
    assert keepsake(table).count("**Ada,**") == 1

    table.play("p1", "new_character")

    assert "**Ada,** who died in session 1" in keepsake(table)
