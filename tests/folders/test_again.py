"""Bringing a folder again, after it or its cards have changed."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.folders.helpers import bring, card, download, edit, lore, post, sides, unzipped, zipped
from tests.pictures import picture

ADA = (
    "She is tall. She sings.\n\nShe rides a grey mule named Tuesday.\n\n## Secrets\nShe is dead.\n"
)
VAULT = {"NPCs/Ada.md": ADA, "NPCs/Bo.md": "![[bo.png]]\nShort.", "bo.png": picture()}


@pytest.fixture
def table(table):
    bring(table, VAULT)
    return table


@pytest.mark.parametrize(
    ("files", "top"),
    [
        (VAULT, "Vault/"),
        (VAULT, "Vault (1)/"),
        (VAULT, ""),
        ({"Ada.md": ADA, "Bo.md": VAULT["NPCs/Bo.md"]}, ""),
        ({"Ada.md": ADA, "Bo.md": VAULT["NPCs/Bo.md"]}, "NPCs/"),
    ],
)
def test_the_same_notes_change_nothing_however_they_are_packed(table, files, top):
    before = lore(table), table.view(None)["version"]

    assert bring(table, files, top=top) == {"unchanged": ["Ada", "Bo"]}
    assert (lore(table), table.view(None)["version"]) == before


def test_changes_in_the_folder_and_at_the_table_are_merged_and_a_reveal_stands(table):
    table.play("house", "reveal", lore="Ada", secret=True)
    edit(table, "Ada", "p1", text=sides(table, "Ada")[0] + " It bit Sam.")
    edit(table, "Ada", name="Ada Quill", kind="thing", pinned=True)
    changed = VAULT | {"NPCs/Ada.md": ADA.replace("tall", "vast") + "And walks.\n"}

    (told,) = post(table, zipped(changed), preview=True).json()["updated"]
    assert bring(table, changed) == {"updated": ["Ada Quill"], "unchanged": ["Bo"]}

    assert told["shows_others"] == "She is vast."
    front = "She is vast. She sings.\n\nShe rides a grey mule named Tuesday. It bit Sam."
    assert sides(table, "Ada Quill") == (front, "She is dead.\nAnd walks.")
    # What is new on the back has not been shown.
    assert sides(table, "Ada Quill", "p1") == (front, None)
    assert (card(table, "Ada Quill")["kind"], card(table, "Ada Quill")["pinned"]) == ("thing", True)
    assert table.journal("p1")[-1]["text"] == "The House changed Ada Quill."
    assert bring(table, changed) == {"unchanged": ["Ada Quill", "Bo"]}


def test_a_back_that_came_out_and_was_then_rewritten_in_the_folder_is_in_no_epilogue(table):
    table.play("house", "start_session")
    table.play("house", "reveal", lore="Ada", secret=True)
    bring(table, VAULT | {"NPCs/Ada.md": ADA.replace("dead", "the killer")})
    table.play("house", "end_session")

    epilogue = table.journal("p1")[-1]
    assert (epilogue["kind"], "killer" in epilogue["text"]) == ("epilogue", False)


@pytest.mark.parametrize(
    "rewritten", ["She rides a XYZZY mule named Tuesday.", "{}\n\nXYZZY is its real name."]
)
def test_a_part_that_was_moved_to_the_back_stays_there_when_the_note_rewrites_it(table, rewritten):
    mule = "She rides a grey mule named Tuesday."
    edit(table, "Ada", text=f"She is tall. She sings.\n\n> [!secret]-\n> {mule}")
    table.play("house", "reveal", lore="Ada")

    bring(table, {"NPCs/Ada.md": ADA.replace(mule, rewritten.format(mule))})

    front, back = sides(table, "Ada")
    assert front == "She is tall. She sings."
    assert back == f"She is dead.\n\n{rewritten.format(mule)}"


def test_a_sentence_that_was_moved_leaves_the_rest_of_its_paragraph_to_be_updated(table):
    edit(table, "Ada", text=sides(table, "Ada")[0].replace("She sings.", "%%She sings.%%"))
    table.play("house", "reveal", lore="Ada")
    heard = table.journal("p1")

    bring(table, {"NPCs/Ada.md": ADA.replace("She sings.", "She sings well.")})
    assert (table.journal("p1"), card(table, "Ada", "p1")["earlier"]) == (heard, [])

    bring(table, {"NPCs/Ada.md": ADA.replace("tall. She sings.", "very tall. She sings badly.")})
    front, back = sides(table, "Ada")
    assert front == "She is very tall.\n\nShe rides a grey mule named Tuesday."
    assert back == "She is dead.\n\nShe sings badly."


def test_the_preview_says_when_others_would_get_a_new_name_or_picture(table):
    for name in ("Ada", "Bo"):
        table.play("house", "reveal", lore=name)
    files = {"NPCs/Dead Ada.md": ADA, "NPCs/Bo.md": VAULT["NPCs/Bo.md"], "bo.png": picture("GIF")}

    updated = post(table, zipped(files), preview=True).json()["updated"]

    assert [it["shows_others"] for it in updated] == ["A new picture.", "The name Dead Ada."]


def test_the_preview_says_when_a_picture_would_come_off_the_back_or_be_described(table):
    pictures = {"bo.png": picture(), "map.png": picture(size=(9, 9))}
    bring(table, pictures | {"NPCs/Bo.md": "![[bo.png]]\nShort.\n\n%%![[map.png]]%%"})
    table.play("house", "reveal", lore="Bo")
    files = pictures | {"NPCs/Bo.md": "![The killer](bo.png)\nShort.\n\n![[map.png]]"}

    (told,) = post(table, zipped(files), preview=True).json()["updated"]

    assert told["shows_others"] == "A new picture. The picture's description: The killer"


@pytest.mark.parametrize(
    "how", ["marked at the table", "marked in the note", "hidden again", "reverted"]
)
def test_what_is_taken_back_cannot_be_read_in_an_earlier_version(table, how):
    table.play("house", "reveal", lore="Ada")
    front = sides(table, "Ada")[0]
    edit(table, "Ada", text=f"{front} Hm.")

    if how == "marked in the note":
        bring(table, {"NPCs/Ada.md": ADA.replace("She sings.", "%%She sings.%%")})
    elif how == "marked at the table":
        edit(table, "Ada", text=front.replace("She sings.", "%%She sings.%%"))
    elif how == "reverted":
        edit(table, "Ada", text="She is tall.")
        edit(table, "Ada", text=front)
        table.play("house", "revert_lore", lore="Ada")
    else:
        table.play("house", "hide_lore", lore="Ada")
        edit(table, "Ada", text="She is tall.")
        table.play("house", "reveal", lore="Ada")

    assert "sings" not in table.get("p1", "/lore").text
    assert "sings" in str(card(table, "Ada")["earlier"])


@pytest.mark.parametrize(
    ("path", "text", "name", "folder"),
    [
        ("Places/Ada.md", ADA + "More.", "Ada", "Places"),
        ("NPCs/Ada Quill.md", ADA, "Ada Quill", "NPCs"),
        ("NPCs/Ada Quill.md", ADA.replace("grey", "brown"), "Ada Quill", "NPCs"),
        ("Places/Ada.md", "Wholly new.", "Ada", "Places"),
        ("NPCs/Ada.md", "Wholly new.", "Ada", "NPCs"),
    ],
)
def test_a_note_that_is_moved_renamed_or_rewritten_makes_no_twin(table, path, text, name, folder):
    key = card(table, "Ada")["id"]

    report = bring(table, {path: text, "NPCs/Bo.md": VAULT["NPCs/Bo.md"]})

    assert report == {"updated": [name], "unchanged": ["Bo"]}
    assert (card(table, name)["id"], card(table, name)["folder"]) == (key, folder)


def test_a_note_that_takes_anothers_place_is_not_taken_for_it(table):
    files = {"NPCs/Cy.md": "He is thin, and keeps the ferry.", "NPCs/Bo.md": VAULT["NPCs/Bo.md"]}

    assert bring(table, files) == {"added": ["Cy"], "unchanged": ["Bo"]}


def test_the_preview_says_when_both_changed_the_same_words(table):
    edit(table, "Ada", text=sides(table, "Ada")[0].replace("tall", "short"))

    answer = post(table, zipped({"NPCs/Ada.md": ADA.replace("tall", "vast")}), preview=True)

    assert "both versions" in answer.json()["updated"][0]["remarks"][0]


def test_another_adventures_note_of_the_same_name_is_another_card(table):
    other = {"NPCs/Ada.md": "A ferrywoman.", "NPCs/Cy.md": "", "Places/Ford.md": ""}

    assert bring(table, other, top="Other/") == {"added": ["Ada", "Cy", "Ford"]}


def test_a_removed_card_stays_removed_and_one_that_left_the_folder_stays(table):
    table.play("house", "remove_lore", lore="Ada")

    assert bring(table, {"NPCs/Ada.md": ADA}) == {"skipped": ["Vault/NPCs/Ada.md"]}
    assert [it["name"] for it in lore(table)] == ["Bo"]


def test_a_new_picture_replaces_the_old(table):
    old = card(table, "Bo")["picture"]

    assert bring(table, VAULT | {"bo.png": picture(size=(30, 30))})["updated"] == ["Bo"]
    assert card(table, "Bo")["picture"] not in (old, None)


def test_a_note_for_a_card_that_others_have_seen_goes_on_its_back(table):
    table.play("house", "add_lore", kind="person", name="Cy", text="A stranger.")

    assert bring(table, {"NPCs/Cy.md": "The killer."}) == {"updated": ["Cy"]}
    assert sides(table, "Cy") == ("A stranger.", "The killer.")

    bring(table, {"NPCs/Cy.md": "The killer, twice."})
    assert sides(table, "Cy") == ("A stranger.", "The killer, twice.")


def test_a_download_that_is_edited_merges_with_what_the_table_has_done_since(table):
    table.play("house", "add_lore", kind="clock", name="Doom?", size=6, text="One. Two. Three.")
    files = unzipped(download(table))
    table.play("house", "tick", lore="Doom?", by=2)
    edit(table, "Doom?", text="One. Two. Four.")
    doom = files.pop("Clocks/Doom.md")

    files["Fronts/Fate.md"] = doom.replace("One.", "Nought.").replace("size: 6", "size: 8")
    assert bring(table, files)["updated"] == ["Doom?"]
    now = card(table, "Doom?")
    assert (now["text"], now["size"], now["filled"]) == ("Nought. Two. Four.", 8, 2)

    files["Fronts/Fate.md"] = files["Fronts/Fate.md"].replace("Nought.", "Zero.")
    bring(table, files)
    assert sides(table, "Doom?")[0] == "Zero. Two. Four."


def test_the_first_folder_undoes_nothing_after_a_download_has_been_brought_back(table):
    edit(table, "Ada", text=sides(table, "Ada")[0].replace("She sings.", "%%She sings.%%"))
    files = unzipped(download(table))
    files["NPCs/Ada.md"] = files["NPCs/Ada.md"].replace("Tuesday", "Friday")
    assert bring(table, files)["updated"] == ["Ada"]
    merged = sides(table, "Ada")

    assert bring(table, VAULT) == bring(table, files) == {"unchanged": ["Ada", "Bo"]}
    assert sides(table, "Ada") == merged
    assert ("Friday" in merged[0], "sings" in merged[0]) == (True, False)


def test_kept_back_words_that_the_note_replaces_are_replaced_where_they_stand(table):
    note = "Tall.\n\n## Wants\nShe poisoned him. She wants out.\n\n## Has\nA tunnel.\n"
    bring(table, {"Cy.md": note})
    edit(table, "Cy", text="Tall.\n\n%%" + note.removeprefix("Tall.\n\n") + "%%")

    bring(
        table,
        {
            "Cy.md": note.replace("She poisoned him.", "Arsenic, in 1881.").replace(
                "out.", "out. Soon."
            )
        },
    )

    back = "## Wants\nArsenic, in 1881. She wants out. Soon.\n\n## Has\nA tunnel."
    assert sides(table, "Cy") == ("Tall.", back)


def test_a_copy_of_a_downloaded_note_is_a_new_card(table):
    table.play("house", "add_lore", kind="person", name="Cy", text="Thin.")
    files = unzipped(download(table))
    files["People/Abe.md"] = files["People/Cy.md"].replace("Thin", "Stout")

    assert bring(table, files)["added"] == ["Abe"]
    assert (sides(table, "Abe")[0], sides(table, "Cy")[0]) == ("Stout.", "Thin.")


def test_a_player_changes_no_card_of_anothers_by_a_folder(table):
    table.play("house", "reveal", lore="Ada")
    files = unzipped(download(table, "p1"))

    assert bring(table, files, "p1") == {"unchanged": ["Ada"]}
    changed = {path: text.replace("tall", "small") for path, text in files.items()}
    assert bring(table, changed, "p1") == {"skipped": ["Vault/People/Ada.md"]}


def test_one_folder_that_is_sent_twice_at_once_makes_each_card_once(table):
    files = {f"Places/{number}.md": f"Camp {number}." for number in range(200)}

    with ThreadPoolExecutor() as threads:
        reports = list(threads.map(lambda _: bring(table, files), range(2)))

    assert sorted(outcome for report in reports for outcome in report) == ["added", "unchanged"]
    assert len(lore(table)) == 202


def test_a_note_with_too_many_lines_to_merge_is_skipped_and_its_card_left_alone(table):
    bring(table, {"List.md": "a\n" * 6000})
    edit(table, "List", text="Short.")

    assert bring(table, {"List.md": "b\n" * 6000}) == {"skipped": ["Vault/List.md"]}
    assert sides(table, "List")[0] == "Short."
