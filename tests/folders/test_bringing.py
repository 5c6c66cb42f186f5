"""Bringing a folder for the first time."""

import io
import struct
import unicodedata
import zipfile

import pytest

from tests.folders.helpers import bring, card, edit, lore, post, sides, zipped
from tests.pictures import noise, opened, picture
from tests.server.helpers import refused
from tests.serving import Server

VAULT = {
    "NPCs/Deacon Rusk.md": "---\naliases: [The Butcher]\nhits: 3\nPortrait: rusk.png\n---\n"
    "He prays at [[Places/Chapel#Crypt|a quiet place]].\n\n> [!secret]\n> ![[crypt.jpg]]",
    "Places/Chapel.md": "White, and kept by [[The Butcher]]. See [[Nowhere]].",
    "assets/rusk.png": picture(),
    "assets/crypt.jpg": picture("JPEG"),
}


def test_a_folder_becomes_hidden_cards_with_kinds_pictures_and_links(table):
    before = table.view("p1"), table.journal("p1")

    assert bring(table, VAULT) == {"added": ["Deacon Rusk", "Chapel"]}

    rusk, chapel = lore(table)
    assert (rusk["kind"], rusk["hits"], rusk["aliases"]) == ("person", 3, ["The Butcher"])
    assert (chapel["kind"], chapel["folder"], chapel["hidden"]) == ("place", "Places", True)
    assert rusk["links"] == {"Places/Chapel#Crypt": chapel["id"]}
    assert chapel["links"] == {"The Butcher": rusk["id"]}
    assert opened(table.get("house", f"/pictures/{rusk['picture']}").content).size == (60, 40)
    assert lore(table, "p1") == []
    assert (table.view("p1") | {"version": 0}, table.journal("p1")) == (
        before[0] | {"version": 0},
        before[1],
    )


def test_a_reveal_gives_away_only_the_words_of_a_link_until_its_card_is_revealed_too(table):
    bring(table, VAULT)
    rusk, chapel = lore(table)
    on_the_back = rusk["secret"].removeprefix("![](picture:").removesuffix(")")

    table.play("house", "reveal", lore=rusk["id"])

    seen = card(table, "Deacon Rusk", "p1")
    assert (seen["text"], seen["links"]) == ("He prays at a quiet place.", {})
    names = table.server.http.get(
        f"/api/internal/tables/{table.id}/names", headers=table.headers("p1")
    )
    routes = [table.get("p1", route).text for route in ("", "/lore", "/journal", "/story")]
    for word in ("Chapel", "Crypt", "Butcher", "NPCs", chapel["id"], on_the_back):
        assert not any(word in text for text in (names.text, *routes))
    assert table.get("p1", f"/pictures/{rusk['picture']}").is_success
    refused(table.get("p1", f"/pictures/{on_the_back}"), 404)
    theft = {"lore": rusk["id"], "changes": {"text": rusk["secret"]}}
    assert "no such picture" in refused(table.send("p1", "edit_lore", theft), 409)

    table.play("house", "reveal", lore=chapel["id"])

    assert card(table, "Deacon Rusk", "p1")["links"] == {"Chapel": chapel["id"]}
    # That he is the Butcher is on his back.
    seen = card(table, "Chapel", "p1")
    assert (seen["text"], seen["links"]) == ("White, and kept by The Butcher. See Nowhere.", {})


def test_only_its_author_gets_a_front_as_it_was_written(table):
    bring(table, VAULT)
    rusk, chapel = lore(table)
    table.play("house", "reveal", lore=rusk["id"])

    def front(seat, key):
        path = f"/api/internal/tables/{table.id}/lore/{key}/front"
        return table.server.http.get(path, headers=table.headers(seat))

    (part,) = front("house", rusk["id"]).json()["parts"]
    assert part == {"own": rusk["text"], "shown": sides(table, "Deacon Rusk", "p1")[0]}
    asked = [
        (seat, key) for seat in ("p1", "host", None) for key in (rusk["id"], chapel["id"], "x")
    ]
    assert {refused(front(*each), 404) for each in asked} == {"There is no such card."}


def test_a_players_edit_keeps_the_links_that_they_were_not_sent(table):
    bring(table, VAULT)
    table.play("house", "reveal", lore="Deacon Rusk")
    was = {"text": sides(table, "Deacon Rusk", "p1")[0]}

    changes = {"text": "He often prays at a quiet place, alone."}
    table.play("p1", "edit_lore", lore="Deacon Rusk", changes=changes, was=was)

    assert sides(table, "Deacon Rusk", "p1")[0] == changes["text"]
    linked = "He often prays at [[Places/Chapel#Crypt|a quiet place]], alone."
    assert sides(table, "Deacon Rusk")[0] == linked
    assert "Chapel" not in table.get("p1", "/lore").text


def test_a_link_picks_among_namesakes_by_its_folder_and_then_by_its_own(table):
    notes = {"A/Guard.md": "a", "B/Guard.md": "b", "B/Gate.md": "[[guard]] [[A/Guard|x]]"}
    bring(table, notes)
    folders = {it["id"]: it["folder"] for it in lore(table)}

    assert [folders[key] for key in card(table, "Gate")["links"].values()] == ["B", "A"]


def test_a_preview_saves_nothing_and_says_what_bringing_will(table):
    version = table.view(None)["version"]

    preview = post(table, zipped(VAULT), preview=True).json()

    assert (lore(table), table.view(None)["version"]) == ([], version)
    assert preview == post(table, zipped(VAULT)).json()
    assert preview["added"][0] == {
        "file": "Vault/NPCs/Deacon Rusk.md",
        "name": "Deacon Rusk",
        "kind": "person",
        "has_back": True,
        "has_picture": True,
        "shows_others": "",
        "remarks": [],
    }


def test_folders_and_notes_can_be_left_out(table):
    files = VAULT | {"NPCs 2/Ada.md": "", "NPCs 2/Bo.md": ""}
    leave_out = ["Vault/NPCs/", "Vault/NPCs 2/Bo.md"]

    assert sorted(bring(table, files, leave_out=leave_out)["added"]) == ["Ada", "Chapel"]


def test_what_is_skipped_is_named_with_its_reason_and_stops_nothing_else(table):
    files = {
        "Long.md": "x" * 100_001,
        "Just fits.md": "x" * 100_000,
        "Huge.md": "x" * 2_000_000,
        "Torn.md": "![[torn.png]] and ![[absent.png]] ![a](https://a.example/b.png)",
        "torn.png": picture()[:60],
        "z_Templates/NPC.md": "<% x %>",
        "Plan.excalidraw.md": "{}",
        "Rules.pdf": "%PDF",
        "images/unused.png": picture(),
        ".obsidian/app.json": "{}",
        ".obsidian/plugins/README.md": "",
        ".DS_Store": "",
    }

    report = post(table, zipped(files)).json()

    assert [it["name"] for it in report["added"]] == ["Just fits", "Torn"]
    assert report["added"][1]["remarks"] == [
        "The folder lacks torn.png and absent.png.",
        "Pictures on the web are not fetched.",
    ]
    reasons = {it["file"].removeprefix("Vault/"): it["why"] for it in report["skipped"]}
    causes = {"Long.md": "100,000", "Huge.md": "100,000", "torn.png": "damaged"}
    causes |= {"z_Templates/NPC.md": "template", "Plan.excalidraw.md": "drawing"}
    causes |= {
        "Rules.pdf": "not a Markdown",
        "images/unused.png": "No note",
        ".obsidian/": "program",
    }
    assert {file: causes[file] in why for file, why in reasons.items()} == dict.fromkeys(
        causes, True
    )


def test_a_loose_picture_is_its_namesakes_or_else_a_card(table):
    files = {"Ada.md": "Tall.", "ada.png": picture(), "The Valley.jpg": picture("JPEG")}

    bring(table, files, top="")

    assert [(it["name"], it["text"], bool(it["picture"])) for it in lore(table)] == [
        ("Ada", "Tall.", True),
        ("The Valley", "", True),
    ]


def test_cards_come_in_the_order_that_they_give_and_then_in_their_files(table):
    notes = {"Scene 10.md": "", "scene 2.md": "", "Z.md": "---\norder: 1\n---\n"}
    assert bring(table, notes) == {"added": ["Z", "scene 2", "Scene 10"]}


NOTE = "---\naliases: [Née]\n---\nInés doesn\u2019t say “adiós” to the café.\n\n## Secrets\nOù?\n"


def unmarked(name, encoding):
    """A zip whose one name is in this encoding, and is not marked as UTF-8."""
    spelt = name.encode(encoding)
    return zipped({"x" * len(spelt): NOTE}, "").replace(b"x" * len(spelt), spelt)


@pytest.mark.parametrize(
    "folder",
    [
        zipped({"People/Inés.md": NOTE.replace("\n", "\r\n").encode("utf-8-sig")}),
        zipped({"People/Inés.MD": NOTE.encode("utf-16")}),
        zipped({"People/Inés.md": NOTE.encode("cp1252")}, ""),
        zipped({"People/Inés.markdown": "\n" + NOTE}, "../../"),
        zipped({"V/People/Ine\u0301s.md": NOTE, "__MACOSX/V/People/._Inés.md": "\0\5"}, ""),
        unmarked("V\\People\\Inés.md", "cp437"),
        unmarked("V/People/Inés.md", "utf-8"),
    ],
    ids=["Windows", "UTF-16", "ANSI", "upward", "Mac", "backslashes", "unmarked UTF-8"],
)
def test_a_folder_is_the_same_from_any_system(table, folder):
    assert bring(table, folder) == {"added": [unicodedata.normalize("NFC", "Inés")]}
    (it,) = lore(table)
    assert (it["kind"], it["folder"], it["aliases"]) == ("person", "People", ["Née"])
    assert (it["text"], it["secret"]) == (
        "Inés doesn\u2019t say “adiós” to the café.",
        "Où?",
    )


def claiming_to_unpack_to(size, name="a.png"):
    data = bytearray(zipped({name: b"\0" * 5000}))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, size)
    return bytes(data)


def packed_with(method):
    with zipfile.ZipFile(made := io.BytesIO(), "w", method) as archive:
        archive.writestr("a.md", "a")
    return made.getvalue()


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (lambda: b"", 422, "not a zip"),
        (lambda: zipped(VAULT)[:-30], 422, "cut short"),
        (lambda: packed_with(zipfile.ZIP_BZIP2), 422, "Deflate"),
        (lambda: claiming_to_unpack_to(600_000_000), 413, "500 MB"),
        (lambda: zipped({f"{n}.pdf": "" for n in range(20_001)}), 413, "20,000 files"),
        (lambda: zipped({f"{n}{'x' * 60_000}": "" for n in range(101)}), 413, "20,000 files"),
        (lambda: zipped({f"{n}.md": "" for n in range(5001)}), 413, "5,000 notes"),
        (lambda: zipped({f"{n}.md": "x" * 10**6 for n in range(21)}), 413, "20 MB"),
        (lambda: zipped({f"{n}.md": "x" * 10**5 for n in range(101)}), 413, "10,000,000"),
        (lambda: zipped({f"{n}.png": str(n) for n in range(501)}), 413, "500 new pictures"),
    ],
)
def test_a_zip_that_is_damaged_or_past_a_limit_is_refused_whole(table, body, status, cause):
    assert cause in refused(post(table, body()), status)
    assert lore(table) == []


def test_a_file_that_unpacks_to_more_than_it_says_is_skipped(table):
    assert bring(table, claiming_to_unpack_to(10, "a.md")) == {"skipped": ["Vault/a.md"]}


def test_pictures_past_the_seats_room_save_nothing(tmp_path):
    with Server(tmp_path, env={"SIXGUN_PICTURE_ROOM": "150kB"}) as server:
        table = server.table("grit", ["house"])
        files = {"A.md": "![[0.png]] ![[1.png]] ![[2.png]]"}

        answer = post(table, zipped(files | {f"{n}.png": noise(n) for n in range(3)}))

        assert "SIXGUN_PICTURE_ROOM" in refused(answer, 413)
        assert (lore(table), table.export().json()["uploads"]) == ([], [])


def test_only_a_seat_brings_notes_and_none_can_name_anothers_picture(table):
    bring(table, VAULT)
    hidden = card(table, "Deacon Rusk")["picture"]

    refused(post(table, zipped(VAULT), None), 403)
    assert bring(table, {"A.md": f"![](picture:{hidden})"}, "p1") == {"skipped": ["Vault/A.md"]}
    assert bring(table, VAULT, "p1") == {"added": ["Deacon Rusk", "Chapel"]}
    assert card(table, "Deacon Rusk", "p1")["picture"] != hidden


def test_a_card_can_become_another_kind(table):
    bring(table, {"Doom.md": ""})

    edit(table, "Doom", kind="clock")
    assert (card(table, "Doom")["size"], card(table, "Doom")["filled"]) == (4, 0)
    edit(table, "Doom", kind="place")
    assert (card(table, "Doom")["kind"], card(table, "Doom")["size"]) == ("place", None)
    refused(table.send("house", "edit_lore", {"lore": "Doom", "changes": {"kind": "fact"}}), 409)


def test_a_pasted_note_keeps_its_secrets_even_on_a_card_whose_back_was_shown(table):
    pasted = "---\nage: 40\n---\nTall.\n\n> [!secret]\n> Dead."
    table.play("house", "add_lore", kind="person", name="Ada", text=pasted)

    assert sides(table, "Ada") == ("Tall.", "Dead.\n\n```properties\nage: 40\n```")
    assert "Dead" not in str(table.journal("p1"))

    table.play("house", "reveal", lore="Ada", secret=True)
    edit(table, "Ada", text="Tall. %%A thief.%%")

    assert sides(table, "Ada", "p1") == ("Tall.", None)
    assert sides(table, "Ada")[1] == "Dead.\n\nA thief.\n\n```properties\nage: 40\n```"


def test_a_card_holds_100_000_characters_on_its_two_sides(table):
    whole = {"kind": "handout", "name": "A", "text": "x" * 60_000, "secret": "y" * 40_000}
    table.play("house", "add_lore", **whole)

    assert "100,000" in refused(
        table.send("house", "add_lore", whole | {"secret": "y" * 40_001}), 413
    )
