import json
import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from sixgun import Table
from tests.server.helpers import SEATS, imported, refused, sql

SAVES = sorted((Path(__file__).parents[1] / "saves").glob("format-*/*.json"))
NASTY = (
    "<script>x</script> **b** [a](b) ![i](j) `c` ~~s~~ &amp; \\\n# h\n\n- l\n1. n\n===\n    d\n> q"
)


def test_an_export_is_announced_and_holds_no_token_key_or_seed(server):
    table = server.table(seats=SEATS, seed=987654321)
    table.send("gun", "say", {"text": "Howdy"}, key="retry-key")

    text = table.export().text

    assert Table.loads(text).journal()[-1].kind == table.journal("gun")[-1]["kind"] == "export"
    assert Table.loads(text).view("gun").model_dump(mode="json") == table.view("gun")
    for secret in ("987654321", "retry-key", table.invite, table.host_token, table.token("gun")):
        assert secret not in text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_table_moves_in_mid_action_and_plays_on(server, table, encoding):
    table.play("gun", "whisper", to="slinger", text="Señor")
    table.play("maestro", "call_blind_pay", cost=6)
    table.play("gun", "commit", card="5h")
    table.play("gun", "undo")
    table.play("gun", "commit", card="2s")
    text = json.dumps(table.export().json(), ensure_ascii=False)

    copy = imported(server, text.encode(encoding))

    for seat in (*SEATS, None):
        assert copy.view(seat) == table.view(seat)
        assert copy.get(seat, "/journal").json() == table.get(seat, "/journal").json()
    copy.play("slinger", "commit", card="6c")
    assert copy.play("slinger", "settle")["view"]["pending"] is None
    copy.tokens["old"] = table.token("gun")
    refused(copy.get("old"), 401)


@pytest.mark.parametrize("save", SAVES, ids=lambda save: save.stem)
def test_every_frozen_save_imports_once_its_seed_is_gone(server, save):
    assert "seed" in refused(server.http.post("/api/v1/imports", content=save.read_bytes()), 422)

    table = imported(server, json.dumps(json.loads(save.read_bytes()) | {"seed": None}))

    assert table.view(None) == Table.loads(save.read_bytes()).view().model_dump(mode="json")
    assert table.get(None, "/story").is_success


def test_a_bad_file_is_refused_by_name_and_leaves_nothing(server, table):
    good = table.export().json()
    before = sql(server, "SELECT count(*) FROM tables")

    for data, status, cause in [
        (json.dumps(good)[:-40], 422, "cut short"),
        (json.dumps(good).encode("utf-16")[:-41], 422, "cut short"),
        (b"", 422, "not JSON"),
        (b"[" * 100_000, 422, "not JSON"),
        (json.dumps(good | {"format": 99}), 422, "newer"),
        (json.dumps(good | {"journal": good["journal"][:-1]}), 422, "journal ends"),
        (json.dumps(good | {"version": 2**70}), 422, "inconsistent"),
    ]:
        assert cause in refused(server.http.post("/api/v1/imports", content=data), status)

    assert sql(server, "SELECT count(*) FROM tables") == before


def story_page(table, seat, format, **query):
    text = table.get(seat, "/story", format=format, **query).raise_for_status().text
    return text if format == "html" else MarkdownIt().enable("strikethrough").render(text)


@pytest.mark.parametrize("format", ["md", "html"])
def test_the_story_has_undone_entries_struck_and_a_seats_secrets_only_if_asked(table, format):
    table.play("maestro", "edit_sheet", who="gun", changes={"name": "Mistake"})
    table.play("maestro", "undo")
    table.play("gun", "whisper", to="slinger", text="Run for it")

    page = story_page(table, "slinger", format, private=True)

    assert len(re.findall(r"<(?:s|del)>.*Mistake", page)) == 1
    assert "Run for it" in page
    for seat in ("maestro", "host", None):
        assert "Run for it" not in story_page(table, seat, format, private=True)
    assert "Run for it" not in story_page(table, "slinger", format)


def test_the_story_is_dated_in_the_zone_that_is_asked_for(server, table):
    table.play("gun", "say", text="Evening.")
    save = table.export().json()
    for entry in save["journal"]:
        entry["at"] = "2031-03-09T02:30:00Z"
    copy = imported(server, json.dumps(save))

    assert "9 March 2031" in story_page(copy, None, "md")
    assert "8 March 2031" in story_page(copy, None, "md", tz="America/Denver")
    for zone in ("Mars/Olympus", "America", "../../etc/passwd"):
        assert "time zone" in refused(copy.get(None, "/story", tz=zone), 422)


@pytest.mark.parametrize("format", ["md", "html"])
def test_what_players_write_stays_text_in_the_story(server, format):
    def page_with(text):
        table = server.table("grit")
        table.join("house", text).raise_for_status()
        unmarked = re.sub(r"[*`~]|\n.*", "", text)  # Talk and cards take Markdown.
        table.play("house", "say", text=unmarked)
        table.play("house", "add_npc", name=text, text=f"So: {unmarked}")
        return story_page(table, "house", format)

    def tags(page):
        return [tag for tag in re.findall(r"<(\w+)", page) if tag != "br"]

    page = page_with(NASTY)

    assert tags(page) == tags(page_with("Plain"))
    assert "&lt;script&gt;x&lt;/script&gt; **b** [a](b) ![i](j) `c` ~~s~~ &amp;amp; \\" in page


def test_a_tables_name_cannot_break_out_of_the_download_header(server):
    save = Table.new("grit", name='../Año "1";\r\nX-Evil: y').dumps()

    answer = imported(server, save).get(None, "/story")

    assert answer.headers["Content-Disposition"] == (
        "attachment; filename=\"sixgun.md\"; filename*=UTF-8''A%C3%B1o-1-X-Evil-y.md"
    )


@pytest.mark.parametrize("format", ["yaml", "json"])
@pytest.mark.parametrize(("game", "seat"), [("grit", "p1"), ("gun-and-slinger", "gun")])
def test_a_character_goes_out_as_a_file_and_comes_back(server, game, seat, format):
    table = server.table(game, [seat])
    file = table.get(seat, f"/sheets/{seat}", format=format).content

    answer = server.http.post(f"/api/v1/games/{game}/sheets", content=file)

    assert answer.json() == table.view(seat)["sheets"][seat]
    refused(table.get(seat, "/sheets/house"), 404)
    refused(server.http.post("/api/v1/games/chess/sheets", content=file), 404)
    refused(server.http.post(f"/api/v1/games/{game}/sheets", content=b"name: ["), 422)


@pytest.mark.parametrize(
    ("spoil", "status", "cause"),
    [
        (lambda save: save.update(journal=[[]] * 200_000), 422, "number 1:"),
        (lambda save: save["state"]["zones"].update(deck=[0] * 200_000), 422, "more than any"),
        (lambda save: save.update(history=[{}] * 90_000), 422, "number 1,"),
        (lambda save: save.update(lore=[{}] * 200_000), 422, "more than any"),
        (lambda save: save.update(name="x" * 25 * 2**20), 422, "more than any"),
        (lambda save: save["journal"][0].update(text="x" * 9 * 2**20), 422, "more than any"),
    ],
)
def test_a_small_file_that_would_fill_the_memory_is_refused(server, spoil, status, cause):
    spoil(save := server.table().export().json())

    answer = server.http.post("/api/v1/imports", content=json.dumps(save))

    assert cause in refused(answer, status)
