from tests.server.helpers import chat, refused, seqs


def found(table, seat, words, **paging):
    return [entry["data"].get("text") for entry in table.journal(seat, q=words, **paging)]


def test_a_search_ignores_case_and_takes_every_character_literally(table):
    for text in ("SEÑOR Straße", "100% sure", "a_b", "axb", "c/d\\e'f"):
        table.play("gun", "say", text=text)

    assert found(table, None, "señor  STRASSE") == ["SEÑOR Straße"]
    assert found(table, None, "%") == ["100% sure"]
    assert found(table, None, "a_b") == ["a_b"]
    assert found(table, None, "/d\\e'") == ["c/d\\e'f"]
    assert found(table, None, "a\0b") == []
    refused(table.get(None, "/journal", q="x" * 201), 413)


def test_a_search_is_as_forgiving_as_a_reader(table):
    table.play("gun", "say", text="Inés is at Miller\u2019s Ford")

    assert found(table, None, "Ines miller's") == ["Inés is at Miller\u2019s Ford"]


def test_a_search_pages_back_from_the_newest(table):
    chat(table, 5)
    chat(table, 3, text="Other")

    page = table.journal(None, q="line", limit=2)

    assert [entry["data"]["text"] for entry in page] == ["Line 3", "Line 4"]
    assert found(table, None, "line", limit=2, before=page[0]["seq"]) == ["Line 1", "Line 2"]
    assert found(table, None, "line", after=page[0]["seq"]) == ["Line 4"]


def test_a_secret_neither_matches_nor_uses_up_a_page_for_anybody_else(table):
    table.play("gun", "say", text="gold aloud")
    table.play("gun", "whisper", to="slinger", text="gold hushed")

    assert found(table, "slinger", "gold", limit=1) == ["gold hushed"]
    for seat in ("maestro", "host", None):
        assert found(table, seat, "gold", limit=1) == ["gold aloud"]
        assert found(table, seat, "somebody whispered") == [None]


def test_an_entry_is_struck_even_when_its_undo_is_on_another_page(table):
    made = seqs(table.play("gun", "edit_sheet", who="gun", changes={"name": "Oops"})["entries"])
    table.play("gun", "undo")

    assert table.get(None, "/journal", before=made[-1] + 1).json()["struck"] == made
    assert table.get(None, "/journal", q="oops").json()["struck"] == made
    assert table.get(None, "/journal", after=made[-1]).json()["struck"] == []
