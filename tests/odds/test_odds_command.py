import json
from math import comb

import pytest

from tests.cli.running import mistake, sixgun


def answer(command):
    return json.loads(sixgun("odds", *command.split(), "--json").stdout)


def test_the_chance_to_narrate():
    found = answer("grit --trait 0 --difficulty normal --decks 1")
    assert abs(found["win"] - 0.5) < 2 * found["error"] <= 0.01
    assert "discard" not in found


def test_the_best_discard():
    found = answer("grit --trait 2 --difficulty tough --injuries 1 --hand As,As,Jk,2c")
    assert found["discard"] == ["2c"]
    assert 0 < found["error"] <= 0.005


def test_standing_has_no_error():
    found = answer("grit --trait 0 --difficulty normal --hand As,As,Ah,Ad,Jk")
    assert (found["discard"], found["error"]) == ([], 0)


def test_counts():
    counts = answer("hands --cards 6 --decks 1 --jokers 1")["counts"]
    assert sum(counts.values()) == comb(53, 6)
    assert counts["five_of_a_kind"] == 13 * 48


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("grit", "Harder"),
        ("hands --cards 5 --decks 1 --jokers 0", "1,302,540"),
        ("fish --hand 7h", "Ask the Maestro"),
        ("blind-pay --hand 7h --cost 9 --modifier Kc", "at random"),
        ("costs", "Estimated, to within"),
    ],
)
def test_tables(command, shown):
    assert shown in " ".join(sixgun("odds", *command.split()).stdout.split())


def test_injuries_alone_choose_part_of_the_table():
    assert {cell["injuries"] for cell in answer("grit --injuries 1")["cells"]} == {1}


@pytest.mark.parametrize(
    ("encoding", "command", "shown"),
    [
        ("cp1252", "odds blind-pay --hand 7h --cost 9 --modifier Kc", "7h "),
        ("ascii", "simulate grit --sessions 2 --scenes 1 --workers 1", " +/- "),
    ],
)
def test_no_sign_is_lost_to_an_old_encoding(encoding, command, shown):
    printed = sixgun(*command.split(), PYTHONIOENCODING=encoding).stdout
    assert shown in printed
    assert "?" not in printed


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("hands --cards 9", "5 to 8 cards, not 9"),
        ("hands --cards 5 --jokers -1", "jokers"),
        ("grit --trait 9 --difficulty grim", "0 to 3, not 9"),
        ("grit --trait 1", "--difficulty"),
        ("grit --trait 1 --difficulty easy", "no difficulty 'easy'"),
        ("grit --trait 1 --difficulty grim --decks 1 --jokers 3", "only 2 jokers"),
        ("grit --trait 1 --difficulty grim --hand As,As,As,2c,3c", "3, from a pack with 2"),
        ("grit --trait 1 --difficulty grim --hand As,2c", "five cards, not 2"),
        ("fish --hand 7h --seen 7h", "2, from a pack with 1"),
        ("fish --hand zz", "'zz' is not a card"),
        ("blind-pay --hand 7h --cost 22 --modifier Kc", "1 to 21, not 22"),
        ("costs --hand-size 0", "3 to 7"),
    ],
)
def test_an_impossible_question_gets_one_line(command, cause):
    assert cause in mistake("odds", *command.split())
