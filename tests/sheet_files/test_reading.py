import json
from pathlib import Path

import pytest

from sixgun.files.sheets import CHARACTER, read_sheet
from sixgun.kernel.errors import Malformed, TooLarge
from tests.cli.running import mistake, sixgun

EXAMPLES = Path(__file__).parents[2] / "examples"
CLEAN = """\
name: Inés
traits:
  Trick Rider: 3
  Liar: 2
  Cook: 1
flaw: Can\u2019t swim
truths:
  - I lie
  - I sing
"""
FIELDS = {
    "name": "Inés",
    "traits": {"Trick Rider": 3, "Liar": 2, "Cook": 1},
    "flaw": "Can\u2019t swim",
    "truths": ["I lie", "I sing"],
}
JSON = json.dumps(FIELDS, indent=2, ensure_ascii=False)


def grit(text):
    return read_sheet("grit", text if isinstance(text, bytes) else text.encode())


def said(sheet):
    traits = {trait.name: trait.rating for trait in sheet.traits}
    return {"name": sheet.name, "traits": traits, "flaw": sheet.flaw, "truths": sheet.truths}


@pytest.mark.parametrize("text", [CLEAN, JSON], ids=["yaml", "json"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_however_it_was_saved(text, ending, encoding):
    assert said(grit(text.replace("\n", ending).encode(encoding))) == FIELDS


@pytest.mark.parametrize("form", ["yaml", "json"])
@pytest.mark.parametrize(
    ("encoding", "name", "flaw"),
    [
        ("cp1251", "Иван Петров", "Не может пройти мимо запертой двери"),  # noqa: RUF001
        ("cp932", "佐藤さくら", "鍵のかかった扉を素通りできない"),
        ("gb18030", "王小明", "看到锁着的门就走不动路"),
        ("cp949", "김민수", "잠긴 문을 그냥 지나치지 못한다"),
        ("cp1252", "Hélène", "Naïve"),
        ("cp1252", "Jürgen Weiß", "Größenwahn"),
        ("cp1252", "Jo", "“Can\u2019t” \u2013 won\u2019t"),
    ],
)
def test_the_code_pages_that_windows_saves_in(form, encoding, name, flaw):
    text = (CLEAN if form == "yaml" else JSON).replace("Inés", name).replace(FIELDS["flaw"], flaw)
    assert said(grit(text.encode(encoding))) == FIELDS | {"name": name, "flaw": flaw}


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("name", "NAME").replace("traits", "Traits ").replace("flaw", "fLaW"),
        CLEAN.replace("3", '"3"').replace("2", "'2'").replace("1", "+1.0"),
        CLEAN.replace("  ", "\t").replace(": ", ":\t"),
        CLEAN.replace("  ", "\xa0\xa0").replace(": ", ":\xa0").replace("- ", "-\xa0"),
        CLEAN.replace("Inés", "“Inés”").replace("3", "“3”").replace("I lie", "\u2018I lie\u2019"),
        CLEAN.replace("  T", "  - T").replace("  L", "  - L").replace("  C", "  - C"),
        f"---\n# Mine\n{CLEAN.replace('Inés', 'Inés  # for now')}  -\ngrit:\n---\n",
        CLEAN.replace("  Liar", "\tLiar") + "status: Alive.",
        f"```yaml\n{CLEAN}```\n",
        f"```json\n// Mine\n{JSON}\n```",
        JSON.replace("  ", "\t"),
        JSON.replace('"I sing"', '"I sing",'),
        JSON.replace('"Inés"', "“Inés”"),
        JSON.replace('"Inés"', '"Inés”'),
        JSON.replace('"Inés",', '"Inés", // me /* {'),
        JSON.replace('"Inés",', '"Inés",\n# me\n/* "and" [me] */'),
        JSON.replace('"', "'"),
        JSON.replace("I lie", "I \\\nlie"),
        JSON.replace('"flaw"', '\ufeff "flaw"'),
        JSON.replace('"name"', "name").replace('"Cook"', "Cook"),
        JSON.replace('"Trick Rider"', "Trick Rider").replace('"Inés"', '"Inés", "looks": null'),
        JSON.replace('"', ""),
        JSON.replace('"flaw":', '"Flaw"\n:'),
        json.dumps(FIELDS, separators=(",", ":")),
    ],
)
def test_however_it_was_typed(text):
    assert said(grit(text)) == FIELDS


@pytest.mark.parametrize(
    "word", ["No", "On", "null", "1:30", "007", "1e3", "2024-01-02", "true", "=", "<<", "C#"]
)
def test_words_that_yaml_would_turn_into_something_else(word):
    text = f"name: {word}\ntraits:\n  {word}: 3\n  B: 2\n  C: 1\nflaw: {word}\ntruths:\n- {word}"
    sheet = grit(text)
    assert [sheet.name, sheet.traits[0].name, sheet.flaw, *sheet.truths] == [word] * 4


@pytest.mark.parametrize("words", ["One rule: never run", "a: b: c", 'He said: "no"', "Motto:"])
def test_a_colon_in_a_sentence(words):
    sheet = grit(CLEAN.replace("I lie", words).replace("Can\u2019t swim", words))
    assert (sheet.flaw, sheet.truths) == (words, [words, "I sing"])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("I lie", "I am the #1 shot", "Line 8: .*' #', which starts a comment"),
        ("I lie", "#1 shot", "Line 8: .*' #'"),
        ("I lie", "Rank: the #1 shot", "Line 8: .*' #'"),
        ("I lie", '"Doc" is my name', "Line 8: .*straight quotes"),
        ("I lie", '"I lie', "Line 8: .*never closed"),
        ("I lie", "&I lie", "Line 8: .*anchors"),
        ("I lie", "!Wanted man", "Line 8: .*tags"),
        ("I lie", "[a, b]", "Line 8: item 1 of 'truths' should be one piece of text"),
        ("I lie", '"\\ud83d"', "Line 8: .*half of a character"),
        ("I lie", '"\\UFFFFFFFF"', "escape"),
        ("I lie", "I \x1b[31m lie", r"Line 8: .*U\+001B"),
        ("I lie", "a\n  - b\n  - c", "Line 7: 'truths' should have at most 3"),
        ("  - I sing", "   - I sing", "Line 9: .*indented like the others"),
        ("\n  - I lie\n  - I sing", " I lie, I sing", "Line 7: 'truths' should be a list"),
        ("  Liar: 2", "\tLiar:\n    rating: 2", "Line 4: .*tab"),
        ("  Liar", "   Liar", "Line 4: .*not indented like"),
        ("Liar: 2", "Liar: {rating: 2 weird: yes}", "Line 4: .*a comma or its closing bracket"),
        ("Liar: 2", "Liar: {rating: 2", "Line 4: .*a comma or its closing bracket"),
        ("Liar", "cook", "Line 5: 'Cook' is given twice, here and on line 4"),
        ("truths", "Name: Jo\ntruths", "Line 7: 'name' is given twice, here and on line 1"),
        ("flaw", "flaws", "Line 6: there is no key 'flaws'. Did you mean 'flaw'"),
        ("flaw", "stats", "Line 6: .*Gun & Slinger"),
        ("flaw: ", "flaw:", "Line 6: .*space after the colon"),
        ("flaw", "#flaw", "Line 1: a character needs the key 'flaw'"),
        ("Inés", "", "Line 1: 'name' needs a value"),
        ("Liar: 2", "Liar:", "Line 4: 'rating' needs a value"),
        ("Liar: 2", "Liar: 3", "Line 2: .*three Traits, rated 3, 2 and 1"),
        ("  Liar: 2\n", "", "Line 2: .*three Traits, rated 3, 2 and 1"),
        ("Liar: 2", "Liar: 2.5", "Line 4: 'rating' should be a whole number, not '2.5'"),
        ("Liar: 2", "Liar: yes", "Line 4: .*whole number"),
        ("Liar: 2", "Liar: 7", "Line 4: 'rating' should be less than or equal to 3"),
        ("truths", "bonus trait: Baker\ntruths", "Line 7: .*one of the Traits"),
        ("truths", "---\ntruths", "Line 8: a second character"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(old, new, message):
    with pytest.raises(Malformed, match=message):
        grit(CLEAN.replace(old, new))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "empty"),
        # A pattern that backtracked over either of these would stop a server for a minute.
        ("\r" * CHARACTER.largest, "empty"),
        ("a: b\n" + " " * (CHARACTER.largest - 7) + "c:", "Line 2: .*not indented like"),
        ("- a\n- b", "Line 1: a character should be lines of"),
        ("a: &a [x, x]\nb: &b [*a, *a]\nc: [*b, *b]", "Line 1: .*aliases"),
        ("name: " + "[" * 50_000, "nested too deeply"),
        ('{"name": ' + "[" * 50_000, "nested too deeply|not JSON"),
        (JSON[:-2], "Line 12: .*stops before"),
        (JSON.replace('"Inés",', '"Inés"'), "Line 3: this is not JSON"),
        (JSON.replace('"Inés"', '"Inés "Doc" B"'), "Line 2: .*for a quote inside"),
        (JSON.replace("Inés", "In\\és"), "Line 2: .*backslash twice"),
        ("/* Mine,\n all mine */\n" + JSON.replace('"Liar": 2', "Liar: 7"), "Line 7: 'rating'"),
        (JSON.replace('"Inés"', "“Inés “Doc” B”"), "Line 2: .*curly quotes"),
        (JSON.replace('"Inés"', "false"), "Line 2: 'name' should be one piece of text"),
        (JSON.replace('"flaw"', '"name"'), "Line 8: 'name' is given twice"),
        (CLEAN.encode() + b"  - caf\xe9", "Line 10: .*Save the file as UTF-8"),
        (b"{\\rtf1\\ansi name: Jo}", "rich text"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_files_that_are_no_sheet(data, message):
    with pytest.raises(Malformed, match=message):
        grit(data)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.ljust(CHARACTER.largest + 1),
        CLEAN.replace("I lie", "x" * 10_001),
        CLEAN + "  - a\n" * 7000,
        JSON.replace('"I lie"', "1, " * 7000),
    ],
    ids=["file", "text", "values", "values in JSON"],
)
def test_too_large(text):
    with pytest.raises(TooLarge):
        grit(text)


def test_the_bonus_trait_takes_the_traits_own_spelling():
    assert grit(f"{CLEAN}Bonus Trait: trick rider").bonus_trait == "Trick Rider"


def test_the_command_prints_the_sheet():
    found = json.loads(sixgun("sheet", EXAMPLES / "grit.yaml", "--game", "grit", "--json").stdout)
    assert found["traits"][1] == {"name": "Talks to Coyotes", "rating": 2, "weird": True}
    assert found["grit"] == 3
    shown = sixgun("sheet", EXAMPLES / "gun-and-slinger.yaml", "--game", "gun-and-slinger").stdout
    assert "  Quick Hands: 1\n" in shown


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_no_letter_is_lost_in_a_pipe_that_is_not_utf8(tmp_path, flags):
    file = tmp_path / "文.yaml"
    file.write_text(CLEAN.replace("Inés", "Inés 文 🐎"), encoding="utf-8")

    shown = sixgun("sheet", file, "--game", "grit", *flags, PYTHONIOENCODING="cp1252").stdout

    assert grit(shown).name == "Inés 文 🐎"


def test_the_command_refuses_in_one_line(tmp_path):
    assert "Cannot read" in mistake("sheet", tmp_path / "none.yaml", "--game", "grit")
    assert "no game 'poker'" in mistake("sheet", EXAMPLES / "grit.yaml", "--game", "poker")
    assert "Line 2" in mistake("sheet", EXAMPLES / "gun-and-slinger.yaml", "--game", "grit")
