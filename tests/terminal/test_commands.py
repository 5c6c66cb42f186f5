import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from sixgun import IllegalMove, Table
from sixgun.games import GAMES
from sixgun.kernel.moves.draft import Draft
from sixgun.kernel.wording.terms import Terms
from sixgun.terminal import display
from sixgun.terminal.commands import as_typed, offer_of, read_args, take_verb
from sixgun.terminal.completion import MoveCompleter, hint
from sixgun.terminal.help import moves_now, one_move
from sixgun.terminal.lore import listing
from sixgun.terminal.phrases import as_a_command
from sixgun.terminal.typed import Typed
from tests.games.suite.modes import modes_of
from tests.games.suite.walks import verbs_walked, walk


def read(view, text):
    line = Typed(text)
    verb = take_verb(line, view)
    return verb, read_args(line, offer_of(verb, view), view)


def table_after(script):
    """Plays `seat: line; seat: line`, and gives the table, the last seat and the last line."""
    gun = {
        "zones": {"hand:slinger": "5c Kd", "hand:gun": "5h 10h Qs", "deck": "3d 8s"},
        "sheets": {
            "slinger": {"name": "Ione Varga", "stats": {"Quick Hands": 1, "Quick": 0}},
            "gun": {"name": "Old Patience", "trinkets": ["A round"]},
        },
    }
    traits = {"Card Sharp": 3, "Devil's Luck": 2, "Liar": 1}
    p1 = {"name": "Big Anselm", "traits": traits, "injuries": ["Bad knee, left", "Cut"]}
    grit = {"sheets": {"p1": p1, "p2": {}}, "zones": {"deck": "2c 3c 4c 5c 7d 10h 10h Jk 9s As"}}
    *before, last = [step.split(": ", 1) for step in script.split(" | ")]
    game, position = ("grit", grit) if last[0] in ("house", "p1") else ("gun-and-slinger", gun)
    table = Table.new(game, seed=1, position=position)
    for seat, text in before:
        verb, args = read(table.view(seat), text)
        table.play(seat, verb, **args)
    return table, *last


CHECK = "maestro: call_check slinger 5 | "
PAYING = CHECK + "slinger: fish gun 5 | "
AIDED = PAYING + "gun: aid 10h | "


@pytest.mark.parametrize(
    ("script", "args"),
    [
        ('gun: SAY  Don\'t  "SHOOT", y=1 \\o/ # [b]', {"text": 'Don\'t  "SHOOT", y=1 \\o/ # [b]'}),
        ('gun: /say "Howdy"', {"text": '"Howdy"'}),
        ("gun: whisper ione varga It's me", {"to": "slinger", "text": "It's me"}),
        ("gun: whisper the Maestro, psst", {"to": "maestro", "text": "psst"}),
        (CHECK + "slinger: Fish GUN 7", {"ask": "gun", "rank": "7"}),
        (CHECK + "slinger: fish patience queens", {"ask": "gun", "rank": "Q"}),
        (CHECK + "slinger: fish rank=k ask=gun", {"ask": "gun", "rank": "K"}),
        (PAYING + "slinger: pay 5 quick hands", {"rank": "5", "stat": "Quick Hands"}),
        (PAYING + "slinger: pay 5 quick no", {"rank": "5", "stat": "Quick", "use_aid": False}),
        (PAYING + "slinger: pay 5 use-aid=No", {"rank": "5", "use_aid": False}),
        (AIDED + "slinger: pay 5 without aid", {"rank": "5", "use_aid": False}),
        (AIDED + "slinger: pay 5 Quick, with aid", {"rank": "5", "stat": "Quick", "use_aid": True}),
        (PAYING + "gun: aid ten of hearts Ace of a shot", {"card": "10h", "text": "Ace of a shot"}),
        ("gun: pair queen Q♠ Th", {"queen": "Qs", "card": "10h"}),
        ("maestro: call-check gun Jump it", {"actor": "gun", "text": "Jump it"}),
        ("maestro: call_check gun Jump cost=9", {"actor": "gun", "text": "Jump", "cost": 9}),
        ("maestro: call_check gun text=3 riders", {"actor": "gun", "text": "3 riders"}),
        ("maestro: add_npc Ma Dunmore: runs it", {"name": "Ma Dunmore", "text": "runs it"}),
        ("maestro: add_enemy Tallow Man 2", {"name": "Tallow Man", "hits": 2}),
        ('maestro: add_enemy "Number 9"', {"name": "Number 9"}),
        ("maestro: discard_cards gun 2", {"who": "gun", "count": 2}),
        ("maestro: end_session y no YES n", {"answers": [True, False, True, False]}),
        (
            "maestro: change_rules Hand-Size=6 hints=off",
            {"changes": {"hand_size": 6, "hints": False}},
        ),
        (
            "gun: add_fact It never rains | gun: say x | maestro: remove_fact it never",
            {"text": "it never"},
        ),
        (
            "house: deal anselm Tough devil\u2019s luck bad knee left, cut He bluffs",
            {
                "player": "p1",
                "difficulty": "tough",
                "trait": "Devil's Luck",
                "injuries": ["Bad knee, left", "Cut"],
                "text": "He bluffs",
            },
        ),
        ("house: deal p1 normal liar | p1: redraw none", {"cards": []}),
        (
            "house: hurt p1 In the leg gunshot=yes",
            {"player": "p1", "text": "In the leg", "gunshot": True},
        ),
        (
            "house: who_goes_first p1 p2, Big Jim by=hand",
            {"names": ["p1", "p2", "Big Jim"], "by": "hand"},
        ),
    ],
)
def test_a_line_gives_these_arguments(script, args):
    table, seat, text = table_after(script)
    verb, found = read(table.view(seat), text)
    assert found == args
    assert table.play(seat, verb, **found)


@pytest.mark.parametrize(
    ("script", "changes"),
    [
        ("gun: edit_sheet name=O'Hara Jr twist_marks+=2", {"name": "O'Hara Jr", "twist_marks": 2}),
        ("gun: edit_sheet me trinkets+=Key, brass", {"trinkets": ["A round", "Key, brass"]}),
        (
            "gun: edit_sheet trinkets-=a ROUND runes=One; Two",
            {"trinkets": [], "runes": ["One", "Two"]},
        ),
        (
            "maestro: edit_sheet Ione stats+=quick hands 2 stats-=quick",
            {"stats": {"Quick Hands": 2}},
        ),
        ("gun: edit_sheet connection=Complex", {"connection": "complex"}),
        (
            "p1: edit_sheet flaw=No flaw_used=yes bonds+=p2 Old pals",
            {"flaw": "No", "flaw_used": True, "bonds": {"p2": "Old pals"}},
        ),
        (
            "p1: edit_sheet traits=Old Hex* 3, B 2, C 1",
            {
                "traits": [
                    {"name": name, "rating": n, "weird": n == 3}
                    for name, n in [("Old Hex", 3), ("B", 2), ("C", 1)]
                ]
            },
        ),
    ],
)
def test_a_line_edits_a_sheet(script, changes):
    table, seat, text = table_after(script)
    verb, args = read(table.view(seat), text)
    table.play(seat, verb, **args)
    assert table.view().sheets[args["who"]].model_dump(include=set(changes)) == changes


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("gun: fsih gun 7", "no command 'fsih'. Did you mean 'fish'"),
        ("gun: call_check gun", "not one of your moves"),
        ("gun: say", "Write: say TEXT"),
        (CHECK + "slinger: fish gnu 7", "Choose gun or maestro"),
        (CHECK + "slinger: fish maestor 7", "Did you mean 'maestro'"),
        (CHECK + "slinger: fish gun 77", "not a rank"),
        (CHECK + "slinger: fish gun 7 8", "'8' is left over"),
        (PAYING + "slinger: pay 5 quik", "Did you mean 'Quick'"),
        ("maestro: call_check gun cots=6", "Did you mean 'cost'"),
        ("maestro: call_check gun dire", r"Dire is \d+ to \d+"),
        ("maestro: end_session yes", "a yes or no for each"),
        ("house: deal p1 tough card shrap", "Did you mean 'Card Sharp'"),
        ("house: hurt p1 leg gunshoot=yes", "Did you mean 'gunshot'"),
        ("gun: edit_sheet scraps=1", "Did you mean 'scrapes'"),
        ("gun: edit_sheet scrapes=few", "whole number"),
        ("maestro: edit_sheet scrapes=1", "Whose sheet"),
    ],
)
def test_a_slip_is_explained(script, message):
    table, seat, text = table_after(script)
    with pytest.raises(IllegalMove, match=message):
        read(table.view(seat), text)


@pytest.mark.parametrize("game", GAMES)
def test_every_verb_can_be_typed_and_explained(game):
    typed = set()
    for step in (step for mode in modes_of(game) for step in walk(mode)):
        view = step.views[step.seat]
        offer = offer_of(step.verb, view)
        assert list(one_move(offer))
        assert list(
            display.whole_table(
                view, list(step.before.lore_for(step.seat)), step.before.state.terms
            )
        )
        if not any(slot.kind == "fields" for slot in offer.slots):
            line = as_typed(offer, step.args)
            verb, args = read(view, line)
            again = step.before.play(step.seat, verb, args)
            assert [r.text for r in again.records] == [r.text for r in step.played.records], line
            typed.add(verb)
    assert verbs_walked(game) - typed == {
        "edit_sheet",
        "edit_lore",
        "take_character",
        "change_rules",
    }


def test_every_sum_on_offer_is_shown_in_words_that_make_that_move():
    sums = set()
    for step in (step for mode in modes_of("gun-and-slinger") for step in walk(mode)):
        offer = offer_of(step.verb, view := step.views[step.seat])
        for preview in offer.previews[:4]:
            assert not re.search("(?i)use_aid|high_aces", str(list(one_move(offer))))
            verb, args = read(view, as_typed(offer, preview.args))
            assert Draft(offer, args).preview.sum == preview.sum
            sums.add(verb)
    assert sums >= {"pay", "settle"}


@pytest.mark.parametrize(
    ("aces", "line", "args"),
    [
        ("Ac", "settle Nerve, ace as 11", {"stats": ["Nerve"], "high_aces": 1}),
        ("Ac", "settle ace as 1 nerve", {"stats": ["Nerve"], "high_aces": 0}),
        ("Ac", "settle 1 nerve", {"stats": ["Nerve"], "high_aces": 1}),
        ("4c", "settle high_aces=0", {"high_aces": 0}),
    ],
)
def test_an_ace_is_counted_in_words_or_by_number(aces, line, args):
    zones = {"hand:slinger": aces, "hand:gun": "5h", "deck": "3d 8s"}
    position = {"zones": zones, "sheets": {"slinger": {"stats": {"Nerve": 1}}}}
    table = Table.new("gun-and-slinger", seed=1, position=position)
    table.play("maestro", "call_check", actor="slinger", cost=5)
    table.play("slinger", "fish", ask="gun", rank="9")
    table.play("slinger", "bargain")
    table.play("slinger", "commit", card=aces)
    table.play("gun", "commit", card="5h")
    assert read(table.view("slinger"), line) == ("settle", args)


def test_a_command_is_not_named_for_one_of_its_choices():
    table = Table.new("gun-and-slinger", position={"scene": {"braids": 3}})
    table.play("maestro", "end_session", answers=[False] * 4)
    view = table.view("slinger")
    shown = "\n".join(moves_now(view))
    assert "  spend braids ITEM" in shown
    assert "ITEM: sense (two braids) or word (a braid)." in shown
    assert as_a_command("spend braids word Hark", view, []) == "buy word Hark"


def test_a_power_is_typed_as_a_file_has_it():
    table = Table.new("gun-and-slinger")
    verb, args = read(
        table.view("gun"), "edit_sheet runes+=Ash powers+=Ash: {uses: 2, effect: {add: 3}}"
    )
    table.play("gun", verb, **args)
    shown = display.fields_of(table.view().sheets["gun"], Terms())
    assert any(line.endswith("; Ash: {uses: 2, effect: {add: 3}}") for line in shown)


def test_a_character_is_taken_field_by_field():
    view = Table.new("gun-and-slinger").view("gun")
    sheet = {"name": "Rust", "stats": {"Aim": 2}}
    assert read(view, "take_character name=Rust stats=Aim 2") == (
        "take_character",
        {"sheet": sheet},
    )
    assert read(view, "take_character newcomer name=Rust")[1]["kind"] == "newcomer"
    with pytest.raises(IllegalMove, match="'aim' is given twice"):
        read(view, "take_character stats=Aim 2, aim 1")


def completed(view, text):
    found = MoveCompleter(lambda: view).get_completions(Document(text), CompleteEvent())
    return [text[: len(text) + each.start_position] + each.text for each in found]


@pytest.mark.parametrize(
    ("script", "lines"),
    [
        (CHECK + "slinger: FI", ["fish"]),
        (CHECK + "slinger: fish ", ["fish gun", "fish maestro"]),
        (PAYING + "slinger: pay 5 quick h", ["pay 5 Quick Hands"]),
        (AIDED + "slinger: pay 5 w", ["pay 5 with aid", "pay 5 without aid"]),
        ("house: deal p1 normal liar | p1: toss 2", ["toss 2c"]),
        ("house: deal p1 tough trait=c", ["deal p1 tough trait=Card Sharp"]),
        ("house: hurt p1 leg gun", ["hurt p1 leg gunshot="]),
        ("maestro: change_rules hand", ["change_rules hand_size="]),
        ("gun: say howdy ", []),
    ],
)
def test_completion(script, lines):
    table, seat, text = table_after(script)
    assert completed(table.view(seat), text) == lines


def test_the_hint_shows_the_sum_of_what_is_typed():
    table, seat, text = table_after(PAYING + "slinger: pay 5 quick hands")
    assert "1 (Quick Hands) = 6" in hint(text, table.view(seat))
    assert " = 5" in hint("pay 5", table.view(seat))


PIECES = [*"=,\"'/ -_*;:\x1b", "+=", "p1", "me", "5", "5h", "text", "name", "traits", "liar", "é"]
VIEWS = [
    table.view(seat)
    for table, seat, _ in map(
        table_after, [PAYING + "slinger: x", "maestro: x", "house: x", "p1: x"]
    )
]


@settings(max_examples=1000, derandomize=True, deadline=None)
@given(st.data(), st.lists(st.sampled_from([*PIECES, " ", " "]), max_size=8).map("".join))
def test_any_line_is_read_or_refused(data, rest):
    view = VIEWS[data.draw(st.integers(0, 3))]
    offer = data.draw(st.sampled_from([o for o in view.offers if o.slots]))
    text = f"{offer.verb} {rest}"
    assert "\x1b" not in hint(text, view)
    completed(view, text)
    try:
        verb, args = read(view, text)
    except IllegalMove:
        return
    assert args.keys() <= {slot.name for slot in offer_of(verb, view).slots}


def test_a_card_is_written_changed_by_its_name_and_listed():
    table = Table.new("grit", seed=1)
    for line in (
        'add_lore person "Ma Dunmore" Runs the ferry',
        'edit_lore "ma dunmore" pinned=yes secret=Drowned',
    ):
        verb, args = read(table.view("house"), line)
        table.play("house", verb, **args)

    head, *rest = listing(table.view("house"), table.lore("house"), "FERRY pinned")
    assert "Ma Dunmore (person, pinned)" in head[1]
    assert [line.strip() for line in rest] == ["Runs the ferry", "On the back: Drowned"]
