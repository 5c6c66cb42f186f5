"""Reading the labelled lines on a scene's back."""

import pytest

from sixgun.story.adventure.script import Line, read_script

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
