"""The story to keep puts what people said first, and gathers the card play."""

from sixgun import Table
from sixgun.files.exports import read_table
from sixgun.files.story import StoryWriter
from sixgun.tables.journal import struck_by
from tests.games.helpers import grit


def paragraphs(table):
    """Each entry is written by itself, as if every one fell in a piece of its own."""
    snapshot, records, _ = read_table(table.dumps())
    writer = StoryWriter(snapshot.view("p1"), "md")
    story = "".join(writer.entries([record], struck_by(records)) for record in records)
    return story.split("\n\n")[1:]


def test_a_run_of_card_play_is_one_paragraph_between_what_was_said():
    table = grit("2c 3c")
    table.play("house", "say", text="1. The bridge\nIt is out at mile 9.")
    flips = [table.play("p1", "flip")[0].text for _ in range(2)]
    table.play("p1", "say", text="We ford & pray.")

    assert paragraphs(table) == [
        "**The House:** 1\\. The bridge  \nIt is out at mile 9.",
        f"> {flips[0]} {flips[1]}",
        "**Ada:** We ford & pray.",
    ]


def test_a_session_is_one_heading_and_one_that_was_undone_is_none():
    table = Table.new("grit")
    table.join("p1", "Guest")
    for verb in ("start_session", "undo", "start_session", "end_session"):
        table.play("house", verb)

    assert [line for line in paragraphs(table) if line.startswith("#")] == ["### Session 1"]
