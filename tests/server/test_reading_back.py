"""Whatever Sixgun writes, it reads back."""

import json
from urllib.parse import unquote

import pytest

from sixgun import Table
from tests.cli.running import sixgun
from tests.server.helpers import chat, imported, refused

ESCAPES = "\x1b[2J\x9b31m\x07\x7f"


def test_an_export_is_no_larger_for_being_in_russian(server, table):
    chat(table, 5, text="Ж" * 9_990)
    file = table.export().content

    assert len(file) < 5 * 2 * 2 * 9_990 + 20_000
    assert imported(server, file).journal("gun") == table.journal("gun")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_command_exports_through_any_pipe(server, table, encoding):
    chat(table, 1, text=f"Жора 🐎{ESCAPES}")
    file = sixgun("export", table.id, "--db", server.db, PYTHONIOENCODING=encoding).stdout

    assert file.strip().isprintable()
    assert Table.loads(file).journal()[-2].data["text"] == f"Жора 🐎{ESCAPES} 0"


@pytest.mark.parametrize("format", ["yaml", "json"])
@pytest.mark.parametrize(
    "changes",
    [
        {"trinkets": ["文" * 10_000] * 19},
        {"trinkets": ["🐎\t" * 4_999 + "🐎"] * 12},
        {"stats": {"Aim": 1, "aim": 2}},
        {"name": ESCAPES},
    ],
    ids=["japanese", "emoji", "two-cases", "escapes"],
)
def test_a_downloaded_sheet_opens(server, table, changes, format):
    sheet = table.play("gun", "edit_sheet", who="gun", changes=changes)["view"]["sheets"]["gun"]
    file = table.get("gun", "/sheets/gun", format=format)

    assert not set(ESCAPES) - set("[2J31m") & set(file.text)
    assert (
        server.http.post("/api/v1/games/gun-and-slinger/sheets", content=file.content).json()
        == sheet
    )


@pytest.mark.parametrize("format", ["md", "html"])
def test_no_escape_code_reaches_the_story(server, format):
    table = server.table(seats=["gun"], name=f"Road{ESCAPES}")
    table.play("gun", "say", text=f"Howdy{ESCAPES}\n\x1b- www\x1b.example.org")
    story = table.get("gun", "/story", format=format).text

    assert story.replace("\n", "").isprintable()
    assert format == "html" or "\n• www\\.example" in story


@pytest.mark.parametrize("name", ["हिन्दी-कहानी", "Ine\u0301s", "เรื่อง", "می\u200cشود"])
def test_a_file_name_keeps_its_marks(server, name):
    header = server.table(name=name).get(None, "/story").headers["Content-Disposition"]
    assert unquote(header).endswith(f"''{name}.md")


def test_a_character_file_is_tried_before_it_is_saved(server, table):
    table.play("gun", "edit_sheet", who="gun", changes={"name": "Rust", "injuries": ["Bent"]})
    before = table.view("gun")

    def tried(seat, query=""):
        file = "name: rust\nrunes: [Señal]".encode("cp1252")
        return server.http.post(
            f"{table.path}/sheets{query}", content=file, headers=table.headers(seat)
        )

    same, other = tried("gun").json(), tried("gun", "?kind=newcomer").json()

    assert table.view("gun") == before
    assert (same["sheet"]["injuries"], other["sheet"]["injuries"]) == (["Bent"], [])
    made = table.play("gun", "take_character", **same["args"])
    assert made["view"]["sheets"]["gun"] == same["sheet"]
    assert [entry["text"] for entry in made["entries"]] == same["told"]
    assert "Señal" in json.dumps(same["told"], ensure_ascii=False)
    for nobody in ("maestro", None):
        refused(tried(nobody), 403)
