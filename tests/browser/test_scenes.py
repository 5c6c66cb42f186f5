"""The game master runs a scene from one screen, and the television is its stage."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE_WITH_BARS, TABLET, TELEVISION
from tests.browser.layout import CONTROLS
from tests.browser.states.tables import lake, tarry, trail, watch
from tests.pictures import landscape, upload


def scene_of(player):
    return player.page.get_by_role("region", name="The scene")


def written(player, code):
    return player.page.get_by_role("link", name=code).filter(visible=True).first


@pytest.mark.parametrize(
    "screen", [DESKTOP, TABLET, PHONE_WITH_BARS], ids=["wide", "tablet", "phone"]
)
def test_a_check_is_called_from_the_back_of_the_scene(party, server, screen):
    table = tarry(server)
    maestro = party.seat(table, "maestro", screen)
    maestro.turn_to("Scene")
    expect(scene_of(maestro)).to_contain_text("Talk the marshal round check 7")
    maestro.press(written(maestro, "check 7"))
    expect(written(maestro, "check 7")).to_be_in_viewport()
    maestro.play(maestro.choice("Who makes the check?", "Josie Tam"), "Call a check on")
    scene = table.view("maestro")["scene"]
    assert (scene["cost"], scene["check"]["text"]) == (7, "Talk the marshal round")


def test_what_is_written_answers_a_question_that_is_being_asked_or_says_why_not(party, server):
    table = tarry(server)
    maestro = party.seat(table, "maestro")
    table.play("gun", "attack")
    maestro.play(written(maestro, "check 4"), "Set the difficulty at 4")
    written(maestro, "check 7").click(force=True)
    maestro.shows("Finish what is on the table first.")


def test_a_draw_is_dealt_from_the_back_of_the_scene(party, server):
    table = lake(server)
    house = party.seat(table, "house")
    house.press(written(house, "draw tough"), house.choice("Who draws?", "Amos Okada"))
    house.play("None fits", "Deal Amos Okada in")
    assert table.view("house")["scene"]["draw"]["difficulty"] == "tough"


def test_a_challenge_keeps_the_difficulty_that_the_house_has_set_up(party, server):
    table = lake(server)
    house = party.seat(table, "house")
    house.press(written(house, "draw tough"))
    party.catch_up(table.play("p1", "challenge"))
    house.play(house.page.locator(".dock .main"))
    assert table.view("house")["scene"]["draw"]["difficulty"] == "tough"


def test_each_of_the_cast_has_its_likely_act_and_reading_blocks_nothing(party, server):
    table = tarry(server)
    maestro, gun = party.seat(table, "maestro"), party.seat(table, "gun")
    gun.turn_to("Scene")
    expect(scene_of(gun).get_by_role("listitem").filter(has_text="Okoro").first).to_be_visible()
    for secret in ("Thea Runcorn", "check 7", "The Late Hotel"):
        expect(scene_of(gun)).not_to_contain_text(secret)

    maestro.play("Tick First Light")
    maestro.play("Reveal Thea Runcorn", "Show everybody")
    maestro.play("Send off Marshal Okoro", "Send Marshal Okoro off")
    for words in ("3 of 6", "Thea RuncornOn stage", "Marshal OkoroGone"):
        expect(scene_of(gun)).to_contain_text(words)
    expect(gun.felt.locator(".poster")).to_have_text(["Thea Runcorn"])

    maestro.press("Thea Runcorn")
    card = maestro.page.get_by_role("region", name="An index card")
    maestro.play("Call a check", "Call a check on")
    expect(card).to_contain_text("lending her his coat")
    maestro.page.go_back()
    expect(scene_of(maestro)).to_be_visible()


def test_a_new_scene_is_chosen_from_the_prep_and_seen_before_it_is_revealed(party, server):
    table = tarry(server)
    maestro = party.seat(table, "maestro")
    maestro.press("New scene")
    expect(maestro.panel.locator(".line")).to_contain_text(
        ["Smoke at the Surgery", "The Kitchen Chair", "The Ring", "The Late Hotel"]
    )
    maestro.press("The Late Hotel")
    maestro.shows("vote with beans")
    assert "The Late Hotel" not in table.get("gun", "/lore").text
    maestro.play("Open this scene")
    expect(scene_of(maestro).get_by_role("heading").first).to_have_text("The Late Hotel")


def test_lore_has_the_cards_in_play_on_top_and_the_rest_by_kind(party, server):
    maestro = party.seat(tarry(server), "maestro")
    maestro.turn_to("Lore")
    groups = maestro.page.get_by_role("region", name="Lore").locator("details")
    titles = ["In play", "People", "Places", "Things", "Scenes", "Threads"]
    expect(groups.locator("summary .cap")).to_have_text(titles)
    expect(groups.first.get_by_role("button").first).to_contain_text("The Handcart")


def test_with_no_maestro_the_scene_is_shared_and_has_no_back(party, server):
    table = trail(server, maestro=False)
    table.play(
        "gun", "add_lore", kind="scene", name="The ford", text="Knee deep.", secret="Leeches"
    )
    table.play("gun", "open_scene", lore="The ford")
    for seat in ("gun", "slinger"):
        (player := party.seat(table, seat, PHONE_WITH_BARS)).turn_to("Scene")
        expect(scene_of(player)).to_contain_text("Knee deep.")
        expect(scene_of(player)).not_to_contain_text("Leeches")
        expect(player.control("New scene")).to_be_visible()


def test_the_television_shows_the_scene_and_a_draw_comes_forward(party, server):
    table = lake(server)
    watch(page := party.arrive(TELEVISION).page, table)
    expect(page.get_by_role("heading", level=1)).to_have_text("The Barrel Wagons")
    assert page.locator(".backdrop img").bounding_box() == {
        "x": 0,
        "y": 0,
        **TELEVISION["viewport"],
    }
    expect(page.locator(".poster")).to_have_text(["Lucan Barlow"])
    expect(page.get_by_role("img", name="2 of 6")).to_be_visible()
    expect(page.locator("footer")).to_contain_text("Cracked ribs")

    table.play("house", "deal", player="p2", difficulty="tough", text="Head them off")
    expect(page.locator(".forward")).to_contain_text("Head them off")
    assert page.evaluate(CONTROLS) == []
    table.play("house", "cancel")
    expect(page.locator(".forward")).to_have_count(0)


def test_a_map_fills_the_television_until_it_is_taken_down(party, server):
    table = tarry(server)
    picture = upload(table, "maestro", landscape()).json()["id"]
    table.play("maestro", "add_lore", kind="place", name="The county", picture=picture)
    ids = {card["name"]: card["id"] for card in table.get("maestro", "/lore").json()["lore"]}
    pins = [{"lore": ids[name], "x": 0.5, "y": 0.5} for name in ("The Ring", "The Surgery")]
    table.play("maestro", "edit_lore", lore="The county", changes={"pins": pins})
    watch(page := party.arrive(TELEVISION).page, table)
    maestro = party.seat(table, "maestro")
    maestro.turn_to("Lore")
    maestro.play("The county", "Put it up")

    shown = page.get_by_role("region", name="The county")
    expect(shown.locator(".marker")).to_have_text(["The Ring"])
    expect(shown.get_by_role("heading")).to_have_text("The county")
    page.wait_for_function("document.querySelector('.put-up img')?.height >= 719")
    maestro.turn_to("Scene")
    maestro.play("Take it down")
    expect(shown).to_have_count(0)


def test_the_invite_is_on_the_television_until_play_starts_or_when_asked_for(party, server):
    table = server.table("grit", seats=["house", "p1"])
    watch(page := party.arrive(TELEVISION).page, table)
    code = page.get_by_role("img", name="QR code")
    expect(code).to_be_visible()
    table.play("house", "start_session")
    expect(code).to_have_count(0)
    rider = party.seat(table, "p1")
    rider.press("Table menu", "Invites, seats and devices", "Show the invite on the television")
    expect(code).to_be_visible()


def test_the_next_prepared_scene_is_offered_though_this_one_names_only_a_place(party, server):
    table = server.table("grit", seats=["house"])
    for kind, name in (("place", "Chapel"), ("scene", "1 Arrival"), ("scene", "2 Evensong")):
        table.play("house", "add_lore", kind=kind, name=name, text="At the Chapel.", hidden=True)
    house = party.seat(table, "house", PHONE_WITH_BARS)
    house.shows("Invite your posse")
    table.play("house", "start_session")
    table.play("house", "open_scene", lore="1 Arrival")
    house.turn_to("Scene")
    ways = scene_of(house).locator(".choices").get_by_role("button")
    expect(ways).to_have_text(["2 Evensong", "Chapel", "New scene"])
