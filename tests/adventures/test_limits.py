"""What a line or a veil rules out."""

import pytest

from sixgun import Table
from sixgun.story.limits import limits_from
from tests.games.helpers import offer


@pytest.mark.parametrize(
    ("typed", "text", "is_hit"),
    [
        ("kids", "A child has challenged a gunfighter.", True),
        ("No harm to KIDS, please!", "The orphans are hungry.", True),
        ("No harm to kids, please!", "It does no harm to say please.", False),
        ("spiders", "A rattler got there first.", True),
        ("Clowns", "A clown rides by.", True),
        ("stabbing", "He stabs the table.", True),
        ("puppies", "A puppy barks.", True),
        ("flies", "A fly lands.", True),
        ("monkeys", "A monkey turns the handle.", True),
        ("cookies", "She bakes a cookie.", True),
        ("clowns", "A **clo**wn rides by.", True),
        ("dogs dying", "The horses are tired.", False),
        ("Café", "They meet in the cafe.", True),
        ("Gore", "The gorge is deep.", False),
    ],
)
def test_typed_words_match_their_subject_and_their_own_forms(typed, text, is_hit):
    assert limits_from((typed,), ()).are_hit_by(text) == is_hit


def test_a_tag_is_hit_though_the_words_are_not():
    assert limits_from(("dogs dying",), ()).are_hit_by("The camel is doomed.", ["animals"])


def test_words_that_match_no_subject_are_asked_about_and_the_answer_lasts_as_long_as_they_do():
    table = Table.new("grit")
    [added] = table.play("house", "add_limit", kind="line", text="Keine Schlangen")
    assert "which is nearest" in added.text
    assert table.view().story.unplaced == "Keine Schlangen"

    assert table.play("house", "place_limit", text="Keine Schlangen", subject="crawlers") == []
    assert (table.view().story.subjects, table.view().story.unplaced) == (["Snakes and bugs"], None)
    assert not offer(table, "house", "place_limit").enabled

    table.play("house", "remove_limit", text="Keine Schlangen")
    assert table.view().story.subjects == []
