"""A file is read as it was meant, or else it is once the refusal's advice has been followed."""

import pytest

from sixgun.files.playsets.reading import read_playset
from sixgun.files.sheets import read_sheet
from sixgun.kernel.errors import Malformed

SENTENCES = [
    '"Howdy," he says.',
    '"Howdy," he says, "stranger"',
    '"Doc" isn\'t my name',
    "'Tis my way",
    "'Doc' to his friends",
    'He said: "no" twice',
    'He said "no"',
    "Who is he?",
    "Well, who is he?",
    "Tell us: why?",
    "One rule: never run: ever",
    "I am the #1 shot",
    '#1 "shot" in C:\\town',
    "Rank: the #1 shot",
    "*sighs* Not again",
    "&c. and so on",
    "!Wanted man",
    "@ the saloon",
    "`Doc` Holliday",
    "% of the take",
    "> Dear Ma",
    "| a fence |",
    "[redacted]",
    "[sic] he wrote",
    "{name} rides in",
    "He wrote [sic] twice",
]
PLACES = {
    "a value": ("about: %s\ncredit: Nobody's", lambda it: it.about),
    "an item": ('questions:\n  - %s\n  - "Why?"', lambda it: it.questions[0]),
    "a card": ("lore:\n- name: %s\n  kind: place", lambda it: it.lore[0].name),
    "the last in braces": ("lore:\n- {kind: place, name: A, text: %s}", lambda it: it.lore[0].text),
    "the first in braces": ("lore:\n- {name: %s, kind: place}", lambda it: it.lore[0].name),
}


def read_with_advice(line, typed, file):
    """Reads a playset. If it is refused, first writes what the refusal shows."""
    text = f"game: gun-and-slinger\nname: Rust\n{file}\n"
    try:
        return read_playset(text)
    except Malformed as error:
        refusal = str(error)
    assert refusal.startswith(f"Line {line}: ")
    example, lines = refusal.split("like this: ", 1)[1], text.split("\n")
    is_only_the_text = example.startswith(("'", '"'))
    lines[line - 1] = lines[line - 1].replace(
        typed if is_only_the_text else lines[line - 1].lstrip(), example
    )
    return read_playset("\n".join(lines))


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("typed", SENTENCES)
def test_following_the_advice_gives_the_text_that_was_typed(typed, place):
    form, text_in = PLACES[place]
    line = 3 + form[: form.index("%s")].count("\n")
    assert text_in(read_with_advice(line, typed, form % typed)) == typed


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('"I lie', "I lie"),
        ("'I can't swim'", "I can't swim"),
        ('"He said "no" twice"', 'He said "no" twice'),
        ('"Either\\or"', "Either\\or"),
    ],
)
def test_quotes_around_the_whole_text_are_not_made_part_of_it(typed, meant):
    assert read_with_advice(3, typed, f'about: {typed}\ncredit: "Me"').about == meant


def test_the_advice_for_a_list_in_brackets_keeps_it_a_list():
    found = read_with_advice(3, "", 'questions: [Who is he?, "Doc" who?, "Well, why?"]')
    assert found.questions == ["Who is he?", '"Doc" who?', "Well, why?"]


def test_a_line_too_long_to_show_gets_a_rule_that_mends_it():
    typed = '"Howdy," he\'d say. ' * 40 + "The end"
    with pytest.raises(Malformed, match="single quotes, and write any ' inside it twice"):
        read_sheet("gun-and-slinger", f"name: Jo\nlooks: {typed}".encode())
    doubled = typed.replace("'", "''")
    assert read_sheet("gun-and-slinger", f"name: Jo\nlooks: '{doubled}'".encode()).looks == typed


def test_a_long_file_may_have_a_colon_in_every_sentence():
    cards = "".join(f"- name: Doc: number {n}\n  kind: place\n" for n in range(300))
    wrapped = "- {kind: place,\n   name: A, text: B}\n"
    block = "- kind: place\n  name: C\n  text: |\n    Rule: one: why?\n"
    *found, a, c = read_playset(f"game: grit\nname: Rust\nlore:\n{cards}{wrapped}{block}").lore
    assert [card.name for card in found] == [f"Doc: number {n}" for n in range(300)]
    assert (a.name, a.text, c.text) == ("A", "B", "Rule: one: why?")
