from sixgun.plurals import counted, plural


def test_a_plural_follows_the_ending_of_its_noun():
    nouns = ["card", "two", "six", "match", "injury", "day"]

    assert list(map(plural, nouns)) == ["cards", "twos", "sixes", "matches", "injuries", "days"]


def test_only_a_count_of_one_is_singular():
    assert [counted(count, "hit") for count in range(3)] == ["0 hits", "1 hit", "2 hits"]
