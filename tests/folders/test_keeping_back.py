"""What was kept back stays off the front, whatever the note and the table do next."""

from random import Random

from sixgun.files.folders.updating import BLANK, merged_fields
from sixgun.story.lore.sides import sides_of_pasted


def brought_again(was, note, front, back):
    fields, _ = merged_fields(
        BLANK | {"text": was}, BLANK | {"text": note}, BLANK | {"text": front, "secret": back}
    )
    return fields["text"], fields["secret"]


def test_a_clash_beside_a_secret_does_not_bring_it_back():
    was = "Bob keeps the inn. He is the killer. He hums while he works."
    front = "Bob keeps the inn. He sings hymns while he works."

    assert brought_again(was, was.replace("hums", "whistles"), front, "He is the killer.") == (
        f"{front} He whistles while he works.",
        "He is the killer.",
    )


def test_a_sentence_that_takes_in_a_secret_is_one():
    was = "## Looks\nSue is tall and grey. Her left hand is a claw.\nShe limps."
    joined = "Sue is tall and grey, and her left hand is a claw."

    front, back = "## Looks\nSue is tall and grey.\nShe limps.", "Her left hand is a claw."
    note = f"## Looks\n{joined}\nShe limps."

    assert brought_again(was, note, front, back) == ("## Looks\nShe limps.", joined)


def test_a_secret_that_is_moved_and_reworded_is_still_one():
    was = "Grey gloves.\n\nHer ghoul sleeps in the ice house.\n\nShe limps."
    moved = "Otto, her ghoul, is hidden in the ice house."
    note = f"Grey gloves.\n\nShe limps.\n\n{moved}"
    front, back = "Grey gloves.\n\nShe limps.", "Her ghoul sleeps in the ice house."

    assert brought_again(was, note, front, back) == (front, moved)


def test_a_kept_back_heading_is_renamed_on_the_back():
    was = "Tall.\n\n## What she wants\nOut.\n\n## Looks\nGrey."
    note = was.replace("What she wants", "Her goals")

    assert brought_again(was, note, "Tall.\n\n## Looks\nGrey.", "## What she wants\nOut.") == (
        "Tall.\n\n## Looks\nGrey.",
        "## Her goals\nOut.",
    )


SENTENCES = [
    *("Bob keeps the inn at the ford.", "Nobody has seen his wife since May.", "He hums."),
    *("A red hat hangs on every nail!", "Whiskey costs two bits a glass.", "Is that blood?"),
    *("Rooms are let by the hour.", "The mule answers to Tuesday."),
]


def test_no_edit_on_either_side_returns_a_secret_to_the_front_or_loses_it():
    for seed in range(500):
        assert edited_at_random(Random(seed)) == (False, 1, 1), seed


def edited_at_random(chance):
    """Whether the front has the secret, and how often the back has its latest and any wording."""
    sentences = chance.sample(SENTENCES, 6)
    at = chance.randrange(len(sentences) + 1)
    secret = "The XYZZY lies under the cellar floor."
    gaps = chance.choices([" ", " ", "\n", "\n\n"], k=8)

    def written(its_secret, word=None, shuffled=False):
        edited = [
            it.replace(" ", f" {word} ", 1) if word and chance.random() < 0.5 else it
            for it in sentences
        ]
        edited.insert(chance.randrange(7) if shuffled else at, its_secret)
        return "".join(it + gap for it, gap in zip(edited, gaps, strict=False)).strip()

    reworded = chance.choice([secret, secret, secret.replace("cellar", "stable")])
    note = written(reworded, "now", shuffled=reworded == secret and chance.random() < 0.3)

    front, back = brought_again(
        written(secret), note, *sides_of_pasted(written(f"%%{secret}%%", "once"))
    )

    return "XYZZY" in front, back.count(reworded), back.count("XYZZY")
