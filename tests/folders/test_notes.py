"""How one note is read."""

import pytest

from sixgun.files.folders.notes import read_note
from sixgun.files.folders.numbering import titles_of
from sixgun.story.lore.sides import parts_of, sides_of_pasted


def read(text, folder="", stem="Ada"):
    return read_note(folder, stem, text, {})


@pytest.mark.parametrize(
    "secret",
    [
        "> [!secret]\n> XYZZY",
        "> [!SECRET]- XYZZY\n> XYZZY\n>\n> > XYZZY",
        ">[!gm]+\n>Look:\nXYZZY",
        "> [!note]- GM only\n> XYZZY",
        "> [!warning] Spoilers\n> XYZZY",
        "> [!info] Seen\n> > [!secret]\n> > XYZZY",
        "- Seen\n  > [!secret]\n  > XYZZY",
        "%%XYZZY%%",
        "Seen ||XYZZY|| and ||XYZZY too||.",
        "## What's really going on\nXYZZY",
        "Seen %% XYZZY\n\n# XYZZY %% seen",
        "<!-- XYZZY\n\nXYZZY -->",
        '<section class="secret"><p>XYZZY</p></section>',
        "<details><summary>Later</summary>\n\nXYZZY</details>",
        "## Secrets\nXYZZY\n\n### Deeper\nXYZZY",
        "## 🔒 Secrets & Hidden Elements\nXYZZY",
        "## GM Notes\nXYZZY\n```\n## Not a heading\n```\nXYZZY",
        "### DM\u2019s eyes\nXYZZY",
        "## Notes for the Game Master\n- XYZZY",
        "##\xa0GM\xa0Notes \nXYZZY",
        "## Geheimnisse\nXYZZY",
        "Secrets\n-------\nXYZZY",
        "**Secrets**\n- XYZZY\n\nXYZZY",
        "**Secret:** XYZZY\nXYZZY",
        "- **Age**: 40\n- **Secret**: XYZZY\n  - XYZZY\n- **Seen**: yes",
        "| Agenda | Secrets |\n|---|---|\n| Gold | XYZZY |",
        "| A | B |\n|---|---|\n| **Secret** | XYZZY |",
    ],
)
def test_what_is_marked_as_secret_goes_on_the_back_of_a_note_or_a_pasted_card(secret):
    text = f"Before.\n\n{secret}\n\n## Afterwards\nAfter."
    note = read(text)

    for front, back in ((note.text, note.secret), sides_of_pasted(text)):
        assert (front.count("XYZZY"), back.count("XYZZY")) == (0, secret.count("XYZZY"))
        assert front.count("Seen") == secret.count("Seen")
        assert (front.startswith("Before."), front.endswith("After.")) == (True, True)


@pytest.mark.parametrize(
    "title", ["Game Master Notes", "Secrets of Dry Gulch", "Notes for the GM", "Secret Plans Ahead"]
)
def test_a_note_that_is_titled_as_secret_is_all_back(title):
    assert sides_of_pasted(f"# {title}\nDead.") == ("", f"# {title}\nDead.")


@pytest.mark.parametrize("opening", ["%% XYZZY", "<!-- XYZZY"])
def test_a_comment_that_is_never_closed_runs_to_the_end(opening):
    assert sides_of_pasted(f"Seen. {opening}\n\nMore") == ("Seen.", "XYZZY\n\nMore")


@pytest.mark.parametrize(
    "text",
    [
        "She keeps a secret.\n\n\n\nAnd 100%% means it.",
        "# The Secret Garden\nRoses.",
        "## The Secretary\n> [!note] Hidden Valley\n> Green.",
        "---\nA rule, and then another\n---\nText",
        "```\n%% A drawing %%\n```",
    ],
)
def test_a_text_that_marks_nothing_is_all_front_as_it_was_typed(text):
    assert sides_of_pasted(text) == (text, "")


@pytest.mark.parametrize(
    ("folder", "text", "kind"),
    [
        ("Places", "---\nKind: Thread\n---\n", "thread"),
        ("Places", "---\ntype: NPC\n---\n", "person"),
        ("Items", "---\ntags:\n  - campaign\n  - type/npc\n---\n", "person"),
        ("", "---\nTags: [Settlement]\n---\n", "place"),
        ("", "#Quest\nFind it.", "thread"),
        ("03-WORLD/City NPCs", "", "person"),
        ("NPCs/Cities", "", "place"),
        ("Session Notes", "", "handout"),
        ("", "---\nhits: 3\n---\n", "person"),
        ("", "---\nsize: 6\n---\n", "clock"),
        ("Monsters", "---\nsize: Large\n---\n", "person"),
        ("Stuff", "Words.", None),
    ],
)
def test_the_kind_comes_from_a_key_a_tag_or_a_folder(folder, text, kind):
    assert read(text, folder).kind == kind


@pytest.mark.parametrize(
    "keys",
    [
        "aliases: [Doc, The Saw]",
        "Aliases:\n- Doc\n- 'The Saw'",
        "aliases:\n\t- Doc\n\t- The Saw",
        "alias: Doc, The Saw",
    ],
)
def test_aliases_are_read_however_they_are_listed(keys):
    note = read(f"---\n{keys}\n---\nHi")
    assert (note.aliases, note.text, note.secret) == (("Doc", "The Saw"), "Hi", "")


def test_a_broken_or_unknown_key_spoils_no_other_and_is_kept_on_the_back():
    foreign = 'Pronouns: [she\nquote: "never closed\nname: Somebody Else\nfilled: {{x}}'
    note = read(f"---\n{foreign}\nHITS: 3\n---\nHi")

    assert (note.name, note.hits, note.text) == ("Ada", 3, "Hi")
    assert note.secret == f"```properties\n{foreign}\n```"


def test_what_only_a_plug_in_can_show_goes_on_the_back_as_it_was_typed():
    kept = ["```dataview\nLIST FROM <b>x</b>\n```", "Age `=this.age`", "<% tp.date %>", "#a #b/c"]
    note = read("\n\n".join(["One.", *kept, "![[plan.pdf]]", "```text\nA map\n```"]))

    assert note.text == "One.\n\n```text\nA map\n```"
    assert note.secret == "\n\n".join([*kept, "![[plan.pdf]]"])
    assert note.remarks == ["What only a plug-in can show is kept on the back."]


@pytest.mark.parametrize(
    ("written", "front"),
    [
        ("# Ada\n\nTall.", "Tall."),
        ("# Who she is\nTall.", "# Who she is\nTall."),
        ("[the doctor](../People/Doctor%20Pell.md#Past)", "[[../People/Doctor Pell|the doctor]]"),
        (
            "[them](Villains/) and [us](https://a.example/b.md)",
            "them and [us](https://a.example/b.md)",
        ),
        (
            'One<br>Two <span style="color:red">red</span> <b>b</b>&nbsp;c',
            "One\nTwo red **b**\xa0c",
        ),
        ("| a<br>b | [x](X.md) |", "| a<br>b | [[X\\|x]] |"),
        ("#NPC\nTall.\nSecret: she is\ndead.", "Tall."),
        ("If a < b and <name> is > 3 ^a1b2c3", "If a < b and <name> is > 3"),
        ("![[picture:a|left|300]] ![[picture:b|A map|20x30]]", "![A map](picture:b)"),
    ],
)
def test_an_editors_markup_becomes_a_cards(written, front):
    assert read(written).text == front


def test_the_picture_is_a_keys_or_the_first_on_the_front_and_never_a_secret_one():
    assert read('---\nArt: "[[picture:a]]"\n---\n![[picture:b]]').picture == "a"
    assert read("Hi\n\n![Her](picture:b)").alt == "Her"
    hidden = read("Hi\n## Secrets\n![[picture:b]]")
    assert (hidden.picture, hidden.secret) == (None, "![](picture:b)")


def test_a_front_is_moved_by_the_heading_paragraph_item_table_or_block():
    parts = ["## A", "One\ntwo", "- x\n  - y", "- z", "| a |\n|---|", "```\n1\n\n2\n```"]
    assert parts_of("## A\nOne\ntwo\n\n- x\n  - y\n- z\n\n" + "\n\n".join(parts[4:])) == parts


@pytest.mark.parametrize("stem", ["1 The Well", "01. The well", "2 - Well", "Well"])
@pytest.mark.parametrize("heading", ["The Well", "1. The Well"])
def test_a_heading_that_repeats_the_files_name_is_not_said_twice(stem, heading):
    assert read(f"# {heading}\nDust on every glass.", stem=stem).text == "Dust on every glass."


@pytest.mark.parametrize("folder", ["Scenes", "Places"])
@pytest.mark.parametrize(
    "marked",
    [
        "> Dust.",
        "> [!quote]\n> Dust.",
        "> [!read-aloud]- At the door\n> Dust.",
        "> [!info] Read aloud\n> Dust.",
        "> **Read aloud:** Dust.",
        "> Read aloud\n> Dust.",
        "READ ALOUD: Dust.",
        "Read\xa0aloud:\xa0Dust.",
        "- **Boxed text**: Dust.",
        "*Read out* - Dust.",
        "**Read aloud**\n\n> Dust.",
        "## 📜 Read-aloud text\n\nDust.",
    ],
)
def test_only_what_is_marked_to_be_read_aloud_is_a_scenes_front(folder, marked):
    before, after = "She is lying.\n\n## Secrets\nIt is her.\n\n## Then", "He runs\n- far\n- fast"
    scene = read(f"# Ada\n{before}\n\n{marked}\n{after}", folder)
    assert (scene.text, scene.secret, scene.remarks) == ("Dust.", f"{before}\n\n{after}", [])


@pytest.mark.parametrize(
    ("text", "front"),
    [
        ("> Dust.\n\nIf they dig:\n> XYZZY", "Dust."),
        ("> XYZZY\n\nRead aloud: Dust.\n\nRead aloud: XYZZY", "Dust."),
        ("> [!tip]\n> XYZZY\n\n> Dust.", "Dust."),
        ("## GM notes\n>\n> XYZZY\n\nRead aloud: XYZZY\n## Go\n> Dust.", "Dust."),
        ("%%\n> XYZZY\n%%\n\n> Dust. %%XYZZY%%", "Dust."),
        ("Read aloud: Dust. Secret: XYZZY", "Dust."),
        ("## Read aloud\nDust.\n\nFlies.\n## Next\nXYZZY", "Dust.\n\nFlies."),
        ("## Read aloud\nDust.\n\nXYZZY", "Dust."),
        (f"Read aloud: {'dust ' * 12}and\nflies.\nXYZZY", f"{'dust ' * 12}and\nflies."),
        ("Dust.\n\n> [!secret]-\n> XYZZY\n", "Dust."),
        ("Dust.\nXYZZY\n\n> [!secret]-\n> XYZZY\n", ""),
        ("Dust. XYZZY\n\n## Secret\nXYZZY", ""),
    ],
)
def test_a_mark_reaches_no_further_than_it_plainly_does(text, front):
    scene = read(text, "Scenes")
    assert (scene.text, scene.secret.count("XYZZY")) == (front, text.count("XYZZY"))


def test_a_scene_that_marks_nothing_keeps_only_its_opening_picture_in_front_and_says_so():
    scene = read("# Ada\n![[picture:a]]\nDust.\n\n![[picture:b]]", "Scenes")
    assert (scene.picture, scene.text, scene.secret) == ("a", "", "Dust.\n\n![](picture:b)")
    assert "marks nothing to be read aloud" in scene.remarks[0]


def test_another_kind_of_note_is_divided_by_a_label_but_not_by_a_quotation():
    assert read("Tall.\n\n> Howdy.", "People").text == "Tall.\n\n> Howdy."
    assert read("She lies.\n\nRead aloud: Tall.", "People").text == "Tall."


@pytest.mark.parametrize(
    "secret", [" Secret: ", "\n**Secret:** ", "\n*Secret*: ", " _SECRET:_ ", "\n## Secrets\n"]
)
def test_a_label_that_says_only_secret_is_on_neither_side(secret):
    note = read(f"Tall.{secret}Dead.")
    assert (note.text, note.secret) == ("Tall.", "Dead.")


@pytest.mark.parametrize(
    ("stems", "titles"),
    [
        (
            ["03 - The Ferry", "02_saloon", "7. Well", "4b) Pit"],
            ["The Ferry", "saloon", "Well", "Pit"],
        ),
        (["01 Dawn", "05 - 7 Devils Canyon"], ["Dawn", "7 Devils Canyon"]),
        (["9 Dawn", "10 Noon", "40 Miles"], ["Dawn", "Noon"]),
        (["3:10 to Nowhere", "3-10 to Yuma", "3.10 Again", "7 Devils Canyon", "12-Gauge"], []),
        (["1873", "1874 - The Flood", "01-02-1873", "06", "A/1 Dawn", "B/2 Noon"], []),
        (["Scenes/03 - The Well", "Places/The Well", "01 Fight", "02 Fight"], []),
    ],
)
def test_only_a_number_that_orders_files_leaves_the_title(stems, titles):
    assert list(titles_of(f"{stem}.md" for stem in stems).values()) == titles


@pytest.mark.parametrize(
    "tagged", ["#monster #spoiler\n", "#gm_only\n", "---\ntags: [campaign, gm]\n---\n"]
)
def test_a_note_that_is_tagged_as_secret_is_all_back(tagged):
    note = read(f"{tagged}A year under water.", "People")
    assert (note.text, "A year under water." in note.secret) == ("", True)


def test_a_tables_empty_cell_is_no_spoiler():
    table = "|a||b||\n|-|-|-|-|\n|1||2||"
    assert (read(table).text, read(table).secret) == (table, "")
