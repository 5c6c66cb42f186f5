"""Reading the labelled lines on a scene's back."""

import pytest

from sixgun.story.adventure.script import Line, read_script
from sixgun.story.limits import subjects_named
from sixgun.story.lore.links import words_only

CLEAN = """She is lying, and here is why.

- **First:** Rain begins. (Reveal Dawn.)
- **If Ada has been met:** Ada waves. (Easier.)
- **Choice:** Force the door `check 6`
- **Choice:** Shoot the guard `blind pay 8` (Fight: Bo.)
- **Success:** It opens on a long stair.
- **Failure:** It holds. (Tick Dawn. Injury: a cracked hand.)
- **Then:** A bell rings.
- **Next:** The Cellar
"""


def test_each_line_is_split_into_its_words_and_its_directions():
    script = read_script(CLEAN)
    door, guard = script.ways

    assert [(it.line.words, it.condition) for it in script.openings] == [
        ("Rain begins.", ""),
        ("Ada waves.", "Ada has been met"),
    ]
    assert script.openings[1].line.steps_harder == -1
    assert (door.label, door.codes, door.foes) == ("Force the door", ["check 6"], "")
    assert (guard.label, guard.foes) == ("Shoot the guard", "Fight: Bo")
    assert door.success == guard.success == Line("It opens on a long stair.")
    assert (door.failure.words, door.failure.harm) == ("It holds.", ("injury", "A cracked hand"))
    assert (script.then, script.next.directions) == ([Line("A bell rings.")], "The Cellar")


@pytest.mark.parametrize(
    "retyped",
    [
        CLEAN.replace("**", ""),
        CLEAN.replace(":**", "**:"),
        CLEAN.replace("- **", "**"),
        CLEAN.replace("- **", "* __").replace(":**", ":__"),
        CLEAN.replace("- **", "1. **"),
        CLEAN.replace("- **", "    - **"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("- **", "\u2013 **", 4).replace("- **", "\u2022 **"),
        CLEAN.replace("- **", "-\t**").replace(":** ", "\u00a0:**\u00a0"),
        "> [!secret] For me\n" + CLEAN.replace("\n", "\n> ").replace("opens on", "opens\n> on"),
        CLEAN.replace("\n- ", "\n\n"),
        CLEAN.replace("Success", "SUCCESS").replace("Choice", "choice"),
        CLEAN.replace("opens on a", "opens\n  on a").replace("Dawn. Injury", "Dawn.\nInjury"),
    ],
)
def test_it_reads_the_same_however_it_is_typed(retyped):
    assert read_script(retyped) == read_script(CLEAN)


def test_plain_notes_are_never_lines_to_read_out():
    back = "Failure wakes Pell, the killer. If they ask, lie.\nThenceforth: woe. It is `check 5`."
    [way] = (script := read_script(back)).ways
    assert (way.label, way.codes, way.success, way.failure) == ("", ["check 5"], None, None)
    assert (script.openings, script.then) == ([], [])


@pytest.mark.parametrize(
    ("back", "ends"),
    [
        ("Next: The end", True),
        ("Success: Done. (Tick Dawn. The end.)", True),
        ("Next: The End of the Line", False),
        ("Success: It is the end. (Go to The End of the Line.)", False),
    ],
)
def test_the_end_is_not_taken_for_a_name_or_for_prose(back, ends):
    assert read_script(back).has_the_end == ends


@pytest.mark.parametrize(
    "back",
    [
        "Success: It opens. (Reveal Pell (the killer) at once.)",
        "Success: It opens. (Reveal Pell",
        "Success: It opens. \uff08Reveal Pell\uff09",
        "Success: It [[opens.]](Pell)",
        "Success: It opens. %%Pell did it.%%",
        "Success: It opens. <!-- Pell\ndid it. -->",
        "%%\nSuccess: Pell confesses.\n%%\nSuccess: It opens.",
        "Success: It opens.\nSecret: Pell did it.",
        "Success: It opens.\n**What is really going on:** Pell did it.",
        "- Success: It opens.\n-\nPell did it.",
        "Success: It opens.\n---\nPell did it.",
        "Success: It opens.\n```\nPell did it.\n```",
        "Success: It opens.\n> Pell did it.",
        "Success: It opens.\n\n```properties\nfirst: Pell\n```",
    ],
)
def test_a_note_beside_a_line_is_not_read_out_with_it(back):
    script = read_script(back)
    assert (words_only(script.ways[0].success.words), script.openings) == ("It opens.", [])


def test_the_brackets_of_a_link_or_a_numbered_point_are_words():
    words = "1) See [the map](https://a.example/map)."
    assert Line.of(f"{words} (Tick Dawn.)") == Line(words, "Tick Dawn")


@pytest.mark.parametrize(
    "back", ["Subjects: drowning\nSubjects:spiders", "Subjects:\n- drowning\n- spiders\n\n- gore"]
)
def test_every_subject_counts_however_they_are_listed(back):
    assert subjects_named(read_script(back).subjects) == subjects_named("drowning, spiders")


def test_the_longest_back_is_read_whatever_fills_it():
    assert read_script(f"Success: a{' ' * 99_000}b").ways[0].success == Line("a b")
    assert len(read_script("".join(f"Choice:{n}\nSuccess:a\n" for n in range(4000))).ways) == 4000
