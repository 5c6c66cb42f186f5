"""An export is read a piece at a time, and gives the same table however it was saved or cut up."""

import json

import pytest

from sixgun import IllegalMove, Table
from sixgun.files import json_parts
from sixgun.files.exports import ExportReader, read_table
from sixgun.files.json_parts import OverLimit
from tests.games.helpers import grit


def saying(*lines):
    table = grit()
    for line in lines:
        table.play("house", "say", text=line)
    return table


@pytest.mark.parametrize("order", [sorted, reversed])
def test_the_order_of_its_keys_does_not_matter(order):
    text = saying("Howdy").dumps()
    reordered = json.loads(text, object_pairs_hook=lambda pairs: dict(order(pairs)))
    assert read_table(json.dumps(reordered, indent=1)) == read_table(text)


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        *(("utf-8", words) for words in ("Señor", "—", "Жора 🐎", "文")),
        *((utf, "Жора 🐎") for utf in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        ("cp1252", "Hélène said “Señor”"),
    ],
)
def test_a_piece_may_end_anywhere_even_in_the_first_letter_that_is_not_ascii(
    encoding, words, monkeypatch
):
    text = saying("Plain words come first.", words, "And more follow. " * 300).dumps()
    data = json.dumps(json.loads(text), ensure_ascii=False).encode(encoding)
    expected = read_table(text)
    first = next(at for at, byte in enumerate(data) if at > 100 and byte > 127)

    for size in range(first - 1, first + 4):
        monkeypatch.setattr(json_parts, "_AT_ONCE", size)
        monkeypatch.setattr(json_parts, "_LOOK_AHEAD", 4096 - size % 4)
        assert read_table(data) == expected


def test_a_comment_and_whole_numbers_with_a_point_change_nothing():
    text = saying("Howdy").dumps()
    with_points = json.dumps(json.loads(text, parse_int=float))
    assert read_table(f"// Our campaign\n{with_points}") == read_table(text)


def test_a_slip_in_the_json_is_quoted_so_that_it_can_be_found():
    with pytest.raises(IllegalMove, match=r'not JSON: .* near .*"Howdy",,'):
        Table.loads(saying("Howdy").dumps().replace('"Howdy"', '"Howdy",,'))


def test_entries_are_given_before_the_file_has_ended():
    data = saying(*["x" * 9_000] * 40).dumps().encode()
    reader = ExportReader()

    first, last = reader.feed(data[:-99]), reader.feed(data[-99:], last=True)

    assert (bool(first.records), first.snapshot) == (True, None)
    assert len(first.records + last.records) == last.snapshot.seq


def test_a_long_seed_and_a_long_run_of_digits_in_text_are_kept():
    table = Table.new("grit", seed=2**128 - 1)
    table.play("house", "say", text="é" + "1234567890" * 900)
    assert Table.loads(table.dumps()).dumps() == table.dumps()


@pytest.mark.parametrize("number", ["9" * 5000, "1e" + "9" * 99], ids=["digits", "exponent"])
def test_a_number_that_is_too_long_to_read_is_refused(number):
    with pytest.raises(IllegalMove, match="not JSON"):
        Table.loads(f'{{"format": {number}}}')


@pytest.mark.parametrize(
    ("added", "cause"),
    [
        ('"seq": 1', "'seq' twice"),
        ('"pictures": {"!": 0}', "called '!'"),
        ('"pictures": [0]', "ids"),
    ],
)
def test_what_could_be_repeated_for_ever_is_refused_at_once(added, cause):
    with pytest.raises(IllegalMove, match=cause):
        Table.loads(f"{{{added}, {saying().dumps()[1:]}")


def test_a_newer_releases_entries_are_not_called_damaged():
    save = json.loads(saying("Howdy").dumps()) | {"format": 99}
    save["journal"][0]["mood"] = "wry"
    with pytest.raises(IllegalMove, match="newer Sixgun"):
        Table.loads(json.dumps(save))


def test_only_what_must_be_held_to_the_end_counts_against_the_readers_room():
    table = saying(*["x" * 9_000] * 40)
    assert ExportReader(room=200_000).feed(table.dumps().encode(), last=True).snapshot

    for number in range(30):
        table.play(
            "house", "add_lore", kind="handout", name=f"{number}", text="x" * 9_000, hidden=True
        )
    with pytest.raises(OverLimit):
        ExportReader(room=200_000).feed(table.dumps().encode(), last=True)
