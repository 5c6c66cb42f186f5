"""Playsets by HTTP."""

from sixgun.files.playsets.reading import read_playset, shipped
from tests.playsets.test_at_the_table import LORE, text
from tests.server.helpers import SEATS


def kit(table, seat):
    path = f"/api/internal/tables/{table.id}/kit"
    return table.server.http.get(path, headers=table.headers(seat))


def test_a_table_keeps_its_copy_and_gives_it_only_to_the_game_master(server):
    table = server.table(seats=SEATS, playset=text(lore=LORE, prices={"fact": 1}))

    file = table.get("maestro", "/playset")

    assert file.headers["content-disposition"].startswith('attachment; filename="Rust.yaml"')
    assert [card.secret for card in read_playset(file.content).lore] == ["HOLLOW", "POISONER", ""]
    assert {table.get(seat, "/playset").status_code for seat in ("gun", "host", None)} == {403}
    plain = server.table(seats=SEATS, playset=text(prices={"fact": 1}))
    assert kit(table, "gun").json() == kit(plain, "gun").json()
    assert kit(table, None).json()["changes"] == ["The price of a truth about the world is 1."]


def test_a_mistake_starts_no_table(server):
    body = {"game": "gun-and-slinger", "playset": "game: gun-and-slinger\nname: A\nprizes: 1"}
    answer = server.http.post("/api/v1/tables", json=body)
    assert (answer.status_code, answer.json()["detail"][:7]) == (422, "Line 3:")


def test_a_file_is_offered_back_as_text_and_a_shipped_one_by_name_alone(server):
    file = "game: grit\nname: Señor\noptions: {decks: 1}"
    offered = server.http.post("/api/internal/playsets", content=file.encode("utf-16")).json()
    assert (offered["playset"], offered["options"]) == (file, {"decks": 1, "jokers": 2})
    assert [it["playset"] for it in server.http.get("/api/internal/playsets").json()] == [
        *shipped()
    ]
