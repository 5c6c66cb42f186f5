"""Choosing a character, losing one, and choosing the next."""

import pytest
from playwright.sync_api import expect

from sixgun.games.grit.sheet import READY_MADE
from tests.browser.chromium import PHONE
from tests.browser.states.tables import trail, train


def shot_with_no_grit(server):
    table = train(server, p1={"grit": 0})
    table.play("house", "hurt", player="p1", text="Through the door", gunshot=True)
    return table


def dying(server):
    table = trail(server, slinger={"injuries": ["A broken wrist", "Burned lungs"]})
    table.play("maestro", "injure", who="slinger", text="The fall")
    return table


ENDS = [(shot_with_no_grit, "p1", "take_it"), (dying, "slinger", "die")]


def offer_of(table, seat, verb):
    return next(offer for offer in table.view(seat)["offers"] if offer["verb"] == verb)


@pytest.mark.parametrize(("moment", "seat", "verb"), ENDS)
def test_a_death_asks_once_more(party, server, moment, seat, verb):
    table = moment(server)
    offer = offer_of(table, seat, verb)
    player = party.seat(table, seat, PHONE)
    player.press(label := offer["label"])
    expect(player.panel).to_contain_text(offer["warning"])
    player.press("Not yet")
    assert table.view(seat)["sheets"][seat]["status"] != "dead"
    player.play(label, label)
    assert table.view(seat)["sheets"][seat]["status"] == "dead"


@pytest.mark.parametrize(("moment", "seat", "verb"), ENDS)
def test_a_new_character_is_chosen_at_once(party, server, moment, seat, verb):
    table = moment(server)
    table.play(seat, verb)
    label = offer_of(table, seat, "new_character")["label"]
    player = party.seat(table, seat, PHONE)
    # Only Gun & Slinger warns first, since it has other ways back.
    player.play(*[label] * (2 if verb == "die" else 1), opens="Who will you be?")
    handed = table.view(seat)["sheets"][seat]["name"]
    player.press("Show me another")
    expect(player.control(f"Play as {handed}")).to_have_count(0)
    player.play("Play as")
    assert table.view(seat)["sheets"][seat]["name"] != handed


def remake(party, table, seat):
    player = party.seat(table, seat, PHONE)
    player.turn_to("Sheets")
    player.press("Remake")
    return player


def test_the_dead_make_their_own_and_live(party, server):
    table = dying(server)
    table.play("slinger", "die")
    player = remake(party, table, "slinger")
    player.press("Make my own", ("What is the Slinger's name", "Jo"), "Next")
    player.press(("Stat 1", "Aim"), ("Stat 2", "Aim "), "Next")
    expect(player.top.get_by_role("textbox", name="Stat 2")).to_have_accessible_description(
        "Give each stat a name of its own."
    )
    player.play(("Stat 2", "Wits"), "Next", "Next", "Save the sheet")
    made = table.view("slinger")["sheets"]["slinger"]
    assert (made["status"], made["injuries"], made["stats"]) == ("alive", [], {"Aim": 2, "Wits": 1})


def test_a_ready_made_character_is_just_as_shown(party, server):
    table = train(server, p1={"injuries": ["Limp"], "bonus_trait": "Liar", "bonds": {"p2": "Kin"}})
    player = remake(party, table, "p1")
    player.press("Show me another")
    player.shows("Odessa Pike's sheet leaves the table")
    player.play("Play as")
    assert table.view("p1")["sheets"]["p1"] == READY_MADE[4].model_dump()


def test_a_corrected_file_is_shown_as_it_will_be(party, server, tmp_path):
    table = train(server, p1={"injuries": ["Limp"], "flaw_used": True})
    before = table.view("p1")["sheets"]["p1"]
    (file := tmp_path / "mine.yaml").write_text(
        "name: Odessa Pike\ntraits: {Card Sharp: 3, Horse Thief: 2, Liar: 1}\nflaw: José", "cp1252"
    )
    player = remake(party, table, "p1")
    player.upload("Open a character file", file)
    for words in ("changed their flaw to José", "Limp", "save the file as UTF-8"):
        player.shows(words)
    player.play("Play as")
    assert table.view("p1")["sheets"]["p1"] == before | {"flaw": "José"}


@pytest.mark.parametrize(
    ("answer", "injuries"), [("Still Odessa Pike", ["Limp"]), ("Somebody new", [])]
)
def test_a_file_that_could_be_either_is_asked_about(party, server, tmp_path, answer, injuries):
    table = train(server, p1={"injuries": ["Limp"]})
    (file := tmp_path / "junior.yaml").write_text(
        "name: Odessa Pike Jr\ntraits: {Cook: 3, Rider: 2, Liar: 1}\nflaw: Гордость и упрямство\n"
        "looks: Her mother's hat",
        "cp1251",
    )
    player = remake(party, table, "p1")
    player.upload("Open a character file", file)
    for words in ("Who is in this file?", "Гордость и упрямство", "Her mother's hat"):
        player.shows(words)
    expect(player.panel.get_by_role("button", pressed=True)).to_have_count(0)
    expect(player.control("Play as")).to_be_disabled()

    player.press(answer)
    expect(player.control(answer)).to_have_attribute("aria-pressed", "true")
    player.play("Play as")

    saved = table.view("p1")["sheets"]["p1"]
    assert (saved["name"], saved["injuries"]) == ("Odessa Pike Jr", injuries)


def test_a_fourth_grit_comes_to_another_table_as_a_question(party, server, tmp_path):
    home = train(server, p1={"name": "Kid", "bonus_trait": "Liar", "grit": 4})
    (file := tmp_path / "kid.yaml").write_bytes(home.get("p1", "/sheets/p1").content)
    table = train(server)
    player = remake(party, table, "p2")
    player.upload("Open a character file", file)
    player.play("Play as Kid")
    assert table.view("house")["prompt"] == "Is Kid's Liar worth a fourth Grit?"


def test_an_open_sheet_erases_nothing_that_came_meanwhile(party, server):
    table = train(server)
    player = party.seat(table, "p1", PHONE)
    player.turn_to("Sheets")
    player.press("Edit", ("Injuries 1", "Limp"), ("What do you do, though", "Mine"))
    theirs = {"injuries": ["Burned"], "flaw": "Theirs"}
    table.play("house", "edit_sheet", who="p1", changes=theirs)
    player.press("Save the sheet")
    player.shows("somebody changed the flaw to Theirs")
    player.play("Save mine instead")
    saved = table.view("p1")["sheets"]["p1"]
    assert (saved["injuries"], saved["flaw"]) == (["Burned", "Limp"], "Mine")
