"""What the journal and the prompts say."""

import pytest

from tests.games.helpers import grit, scene

JUNK, KINGS = "2c 3d 5h 7s 9c", "Kc Kd 4h 6s 8c"


def told(table, seat=None):
    return [entry.text for entry in table.journal(seat)]


def drawn(deck, trait=None, waiting=None):
    table = grit(deck)
    table.play("house", "deal", player="p1", difficulty="normal", trait=trait)
    if waiting:
        table.play(waiting, "challenge")
    table.play("p1", "redraw", cards=[])
    return table


def test_a_typed_player_is_led_to_answer_the_house_and_then_to_challenge():
    table = grit()
    table.play("house", "say", text="The door opens.")
    assert table.view("p1").next.lead == "say"
    table.play("p1", "say", text="I go in.")
    assert table.view("p1").next.lead == "challenge"


def test_a_draw_reads_as_a_story_and_says_its_stake_once():
    table = grit(f"2c 3d 5h Ks {KINGS} 9d Jd Qh Kh", injuries=["Limp"])
    table.play("p1", "challenge", trait="Rider", text="Jump the gorge")
    table.play("house", "deal", player="p1", difficulty="grim", trait="Rider", injuries=["Limp"])
    table.play("p1", "redraw", cards=["2c"])
    assert told(table) == [
        "Ada challenged the House, drawing on Rider: Jump the gorge.",
        "Things were Damn Grim, so the House took eight cards. "
        "Ada, with Rider 3 to help and an injury to hinder, got four cards.",
        "Ada tossed 2♣, and drew a card.",
        "Ada and the House each showed a pair of kings. The House won the telling by a kicker.",
        "The cards were shuffled back.",
    ]
    assert told(table, "p1")[1].endswith("got 2♣, 3♦, 5♥ and K♠.")


@pytest.mark.parametrize(
    ("deck", "words"),
    [
        (f"{KINGS} {JUNK}", "against the House's nine high. Ada won the telling."),
        (f"{JUNK} {KINGS}", "against the House's pair of kings. The House won the telling."),
        (f"Kh Ks 4d 6c 8d {KINGS}", "The House won the telling on a dead tie."),
    ],
)
def test_an_outcome_says_why_the_telling_went_as_it_did(deck, words):
    assert told(drawn(deck))[-2].endswith(words)


@pytest.mark.parametrize(
    ("verb", "args"),
    [
        ("deal", {"difficulty": "normal"}),
        ("record_result", {"result": "house"}),
        ("enter_showdown", {"cards": JUNK, "house_cards": KINGS}),
    ],
)
def test_a_stake_that_no_challenge_told_is_in_the_journal(verb, args):
    table = grit(options={"real_cards": verb != "deal"})
    table.play("house", verb, player="p1", text="The bridge", **args)
    assert told(table)[0] == "At stake for Ada: The bridge."


def test_a_waiting_challenge_does_not_hurry_the_telling():
    table = drawn(f"{JUNK} {KINGS}", waiting="p2")
    assert table.view("house").prompt.startswith("The telling is yours.")


@pytest.mark.parametrize(
    ("deck", "challenger", "narrator"),
    [
        (f"{JUNK} {KINGS}", "p2", None),
        (f"{KINGS} {JUNK}", "p1", None),
        (f"{KINGS} {JUNK}", "p2", "p1"),
    ],
)
def test_a_new_challenge_ends_any_telling_but_another_players(deck, challenger, narrator):
    table = drawn(deck)
    table.play(challenger, "challenge")
    assert scene(table).narrator == narrator


@pytest.mark.parametrize(
    ("deck", "seat"), [(f"{KINGS} {JUNK}", "p1"), (f"{JUNK} {KINGS}", "house")]
)
def test_s4_the_winner_of_a_weird_draw_is_asked_how_the_power_works(deck, seat):
    assert "How does Hexer work" in drawn(deck, "Hexer").view(seat).prompt
    assert "Rider" not in drawn(deck, "Rider").view(seat).prompt


def test_who_goes_first_names_each_hand_and_each_tie():
    table = grit(f"{KINGS}  Kh Ks 4d 6c 8d  {JUNK}  Ac Ad 2h 3h 4s")
    table.play("house", "who_goes_first", names=["p1", "Doc"], by="hand")
    assert told(table)[:3] == [
        "To see who went first, Ada drew a pair of kings; Doc drew a pair of kings.",
        "To break a tie, Ada drew nine high; Doc drew a pair of aces.",
        "Doc went first, then Ada.",
    ]


def test_a_session_opens_by_naming_the_posse():
    table = grit()
    table.join("p3", "Guest")
    table.play("house", "end_session")
    posse = table.play("house", "start_session")[-1].text
    assert posse.startswith("Ada")
    assert posse.endswith("Tuck Marlowe (Guest) saddled up.")


def test_s3_a_bond_told_aloud_leaves_the_one_that_was_written():
    table = grit()
    table.play("p2", "bond", player="p1", text="We broke out of the same jail")
    table.play("p2", "bond", player="p1")
    assert table.view().sheets["p1"].bonds == {"p2": "We broke out of the same jail"}
