"""Taking a table's cards away as a folder."""

import posixpath
import re
from random import Random
from urllib.parse import unquote

import pytest
import yaml

from tests.folders.helpers import bring, card, download, edit, lore, sides, unzipped
from tests.pictures import picture, upload

NAMES = [
    *("Ada", "ada", "Who? Me", "CON", "a/b: c", "Inés", "李四", "..", "x" * 200, "[#1]", "a.md"),
    *(
        "Plan.excalidraw",
        "true",
        "Templates",
        "- 1",
        "Miller\u2019s Ford",
        "end. ",
        "🙂",
        "GM Notes",
        "03 - The Ferry",
    ),
]
PIECES = [
    *("Plain words.", "2d6*10 and **bold**", "## A heading", "# Ada", "- one\n- two", "---"),
    *("[[Ada]]", "[[Who? Me]]", "[[inés|her]]", "[[The Saw]]", "[[Nowhere]]", "Ada met 李四."),
    *("| a | b |\n|---|---|\n| [[Who? Me]] | <br> |", "> [!note] A callout\n> In it."),
    *("## Secrets\nDead.", "%%A comment%%", "> [!secret]-\n> Quoted.", "key: value", "#tag"),
    *("```dataview\nLIST\n```", "<b>HTML</b> &amp;", "```properties\nkind: x\n```", "\tTabbed  "),
    *("> A quotation.", "Read aloud: Dust.", "Secret: Dead."),
    *("![A map](picture:{0})", "![[absent.png]]", "[a](b.md)", "a\r\nb", "```", "\n\n\n"),
]
NOTES = {
    "NPCs/Doc.md": "---\nAliases: [The Saw]\nage: [broken\n---\n# Doc\n![[doc.png|200]]\nOld.\n"
    "%%Very.%%\n```leaflet\nimage: [[plan.png]]\n```\n![The plan](../art/plan.png)\n",
    "Loose.md": "See [[Doc]].\n",
    "art/doc.png": picture(),
    "art/plan.png": picture(size=(20, 20)),
}


def play_at_random(table, chance):
    """Fills a table with cards that are brought, written, edited, pinned and revealed."""
    bring(table, NOTES)
    drawn = upload(table, "house", picture(size=(9, 9))).json()["id"]

    def text():
        return "\n\n".join(chance.sample(PIECES, chance.randrange(4))).format(drawn)

    for name in chance.sample(NAMES, 7):
        kind = chance.choice([{"kind": "clock", "size": 5}, {"kind": "person", "hits": 2}])
        kind = chance.choice([kind, {"kind": "place", "picture": drawn, "alt": "It: #1"}])
        table.play("house", "add_lore", **kind, name=name, text=text(), secret=text(), hidden=True)
    table.play("house", "add_fact", text="No river runs [[west]].")
    keys = [it["id"] for it in lore(table)]
    for _ in range(20):
        key, other = chance.sample(keys, 2)
        pin = {"x": chance.random(), "y": 1e-9, "lore": other}
        changes = chance.choice(
            [
                *({"text": text()}, {"secret": text()}, {"name": chance.choice(NAMES)}),
                *({"pins": [pin]}, {"aliases": chance.sample(NAMES, 2)}, {"closed": True}),
                *({"kind": "thread"}, {"kind": "scene"}, {"pinned": True}),
            ]
        )
        seat, verb, args = chance.choice(
            [
                *[("house", "edit_lore", {"changes": changes})] * 3,
                ("p1", "edit_lore", {"changes": changes}),
                ("house", "reveal", {"secret": chance.random() < 0.3}),
                ("house", "tick", {}),
            ]
        )
        assert table.send(seat, verb, {"lore": key, **args}).status_code < 500


def as_read(table, seat):
    """A seat's cards, with nothing that differs between two tables that have the same ones."""
    cards = lore(table, seat)
    names = {it["id"]: it["name"] for it in cards}

    def pictured(text):
        fetch = lambda it: table.get(seat, f"/pictures/{it[1]}").content.hex()  # noqa: E731
        return re.sub(r"picture:(\w+)", fetch, text or "").replace("\r\n", "\n")

    same = ("kind", "name", "alt", "aliases", "size", "filled", "pinned", "closed")
    return sorted(
        (
            *(str(it[field]) for field in same),
            str(it["kind"] == "person" and it["hits"]),
            *map(
                pictured, (it["text"], it["secret"], it["picture"] and f"picture:{it['picture']}")
            ),
            [(pin["x"], pin["y"], names[pin["lore"]]) for pin in it["pins"]],
            sorted(it["links"]),
        )
        for it in cards
    )


@pytest.mark.parametrize("seed", range(25))
def test_out_and_in_again_changes_nothing_here_and_loses_nothing_elsewhere(server, table, seed):
    play_at_random(table, Random(seed))
    before = lore(table), table.view(None)["version"]

    for seat in ("house", "p1"):
        assert bring(table, download(table, seat), seat).keys() == {"unchanged"}
    assert (lore(table), table.view(None)["version"]) == before

    elsewhere = server.table("grit", ["house"])
    assert bring(elsewhere, download(table)).keys() == {"added"}
    assert as_read(elsewhere, "house") == as_read(table, "house")
    assert bring(elsewhere, download(elsewhere)).keys() == {"unchanged"}


@pytest.mark.parametrize("seed", range(5))
def test_every_file_is_safe_on_any_system_and_every_link_and_picture_finds_one(table, seed):
    play_at_random(table, Random(seed))
    edit(table, "Doc", secret="[[Loose]]")

    files = unzipped(download(table))

    assert len({path.casefold() for path in files}) == len(files)
    for part in (part for path in files for part in path.split("/")):
        assert not re.search(r'[<>:"\\|?*#^\[\]]|^[. ]|[. ]$|^(?i:con)\.', part)
        assert len(part.encode()) < 130
    stems = {posixpath.basename(path).removesuffix(".md").casefold() for path in files}
    dangling = {"nowhere", "absent.png", "west"}
    dangling |= {"ada", "who? me", "inés", "the saw", "doc", "loose"} - {
        link.casefold() for it in lore(table) for link in it["links"]
    }
    for path, text in ((path, it) for path, it in files.items() if path.endswith(".md")):
        for target in re.findall(r"\[\[([^\]|\\]+)", text):
            assert posixpath.basename(target).casefold() in stems | dangling
        for target in re.findall(r"!\[[^\]]*\]\(([^)]*)\)", text):
            beside = posixpath.join(posixpath.dirname(path), unquote(target))
            assert posixpath.normpath(beside) in files


def test_a_note_comes_back_as_it_went_in_but_for_its_pictures_names(table):
    bring(table, NOTES)
    table.play("house", "reveal", lore="Doc")

    files = unzipped(download(table))

    as_webp = NOTES["NPCs/Doc.md"].replace(".png", ".webp").replace("../art/", "../Pictures/")
    assert (files.pop("NPCs/Doc.md"), files.pop("Loose.md")) == (as_webp, NOTES["Loose.md"])
    assert sorted(files) == ["Pictures/doc.webp", "Pictures/plan.webp"]


def test_an_edit_at_the_table_leaves_the_rest_of_a_note_where_it_was(table):
    bring(table, NOTES)
    edit(table, "Doc", text=card(table, "Doc")["text"].replace("Old.", "Young."))

    note = unzipped(download(table))["NPCs/Doc.md"]

    assert "\nage: [broken\n---\n# Doc\n![[doc.webp|200]]\nYoung.\n%%Very.%%\n```leaflet\n" in note


def test_a_card_from_the_table_is_a_note_with_its_back_pins_clock_and_mentions(table):
    table.play("house", "add_lore", kind="person", name="The Deacon")
    table.play("house", "add_lore", kind="clock", name="Doom", size=6, text="See the Deacon.")
    table.play("house", "tick", lore="Doom")
    pin = {"x": 0.25, "y": 1, "lore": card(table, "The Deacon")["id"]}
    edit(table, "Doom", secret="One.\n\nTwo.", pins=[pin])

    _, head, body = unzipped(download(table))["Clocks/Doom.md"].split("---\n")

    assert body == "See the Deacon.\n\n> [!secret]-\n> One.\n>\n> Two.\n"
    assert yaml.safe_load(head) | {"sixgun": None} == {
        "kind": "clock",
        "size": 6,
        "filled": 1,
        "pins": ["[[People/The Deacon]] at 0.25, 1.0"],
        "order": 2,
        "mentions": ["[[People/The Deacon]]"],
        "sixgun": None,
    }


def test_a_player_downloads_only_what_they_have_been_shown(table):
    bring(table, NOTES | {"Loose.md": "See [[Doc|a man]]."})
    table.play("house", "reveal", lore="Loose")

    for seat in ("p1", None, "host"):
        ((path, text),) = unzipped(download(table, seat)).items()
        assert (path, text.endswith("---\nSee a man.\n")) == ("Handouts/Loose.md", True)

    table.play("house", "reveal", lore="Doc")
    files = unzipped(download(table, "p1"))
    assert sorted(files) == [
        *("Handouts/Loose.md", "People/Doc.md", "Pictures/Doc 2.webp", "Pictures/Doc.webp")
    ]
    assert not re.search("Saw|Very|broken|leaflet|NPCs", files["People/Doc.md"])


def test_numbered_scenes_keep_their_order_links_and_files_and_a_remark_added_later_stays_back(
    table,
):
    notes = {
        "Scenes/10 Noon.md": "> Hot. See [[9 Dawn]], [[Dawn]] and [it](9%20Dawn.md).\n\nShe lies.",
        "Scenes/9 Dawn.md": "Unmarked.",
    }
    assert bring(table, notes) == {"added": ["Dawn", "Noon"]}
    assert unzipped(download(table)) == notes
    for name in ("Dawn", "Noon"):
        table.play("house", "open_scene", lore=name)
    seen = card(table, "Noon", "p1")
    assert (seen["text"], seen["secret"]) == ("Hot. See [[Dawn]], [[Dawn]] and [[Dawn|it]].", None)
    assert bring(table, {"Scenes/10 Noon.md": notes["Scenes/10 Noon.md"]}) == {
        "unchanged": ["Noon"]
    }

    table.play("house", "add_lore", kind="scene", name="Dusk", text="Cold.\n\nDark.", hidden=True)
    edit(table, "Dawn", text="Grey.")
    files = unzipped(download(table))
    assert files.keys() == {*notes, "Scenes/Dusk.md"}
    files["Scenes/Dusk.md"] += "\nHe lies too.\n"
    assert bring(table, files) == {"updated": ["Dusk"], "unchanged": ["Dawn", "Noon"]}
    assert sides(table, "Dusk") == ("Cold.\n\nDark.", "He lies too.")
