"""What the channel reads like: calls, moments, undos, mentions and the board at its foot."""

import re

from sixgun import Table
from sixgun.discord_bot.story import Cursor, lines_of, to_post
from tests.discord_bot.conftest import dealt_in
from tests.discord_bot.people import as_read, controls
from tests.discord_bot.stand_in import ids_from
from tests.games.helpers import TRAITS
from tests.server.helpers import POSITION, chat, until

GRIT = {
    "zones": {"deck": "2c 3d 5h 7s 9c As As Ah Ah Ad Jc Qd Kh"},
    "sheets": {"p1": {"name": "Ada", "traits": TRAITS, "grit": 0, "flaw_used": True}},
}


def grit(channel):
    table = channel.server.table("grit", ["house", "p1"], position=GRIT)
    channel.bring(table)
    return table, channel.seat(table, "house"), channel.seat(table, "p1")


def labels(message):
    return [it["label"] for it in controls(message)]


def test_a_call_says_whom_it_waits_on_and_grows_into_its_result(channel):
    table, gun, *_ = dealt_in(channel)
    before = len(channel.story)
    table.play("maestro", "call_check", actor="gun", cost=6, text="Jump the gap")
    call = channel.hears("Jump the gap")
    assert (labels(call), "⏳" in call.content) == (["The Gun: your move"], True)

    gun.press("The Gun: your move", on=call).choose("For which rank?", "Ace").use(gun.brass)
    until(lambda: "asked the Slinger" in call.content)
    gun.press("Accept failure", "Accept failure")

    assert channel.hears("accepted failure") is call
    assert (len(as_read(call.content).splitlines()), labels(call)) == (2, [])
    assert len(channel.story) == before + 1


def test_a_result_is_not_told_again_when_the_saved_place_is_within_its_move():
    """A channel from the last release has such a place after any draw."""
    table = Table.new("grit", position=GRIT)
    dealt = table.play("house", "deal", player="p1", difficulty="normal")
    *_, outcome, shuffle = table.play("p1", "redraw", cards=[])
    assert (outcome.kind, shuffle.kind) == ("outcome", "shuffle")

    view = table.view(None)
    posts = to_post(table.journal(None), Cursor(dealt[0].seq - 1, outcome.seq), view)
    assert [line for post in posts for line in lines_of(post, view, ())] == []


def test_a_showdown_shows_both_hands_and_a_death_its_headstone(channel):
    table, house, ada = grit(channel)
    ada.command("challenge", words="Stare him down", trait="cook")
    call = channel.hears("Stare him down")
    house.presses_brass()
    assert ada.hand().selects[0]["max_values"] == 1
    ada.press("Keep all 5")

    assert channel.hears("Shown by Ada: 2♣ 3♦ 5♥ 7♠ 9♣") is call
    assert "Shown by the House: A" in as_read(call.content)
    assert "2♣\ufe0f" in call.content

    table.play("house", "hurt", player="p1", text="He fires first", gunshot=True)
    shot = channel.hears("He fires first")
    assert "You have: Grit 0" in ada.hand().text
    table.play("p1", "take_it", text="Feed my horse")
    assert channel.hears("### 🪦 Here lies Ada") is shot
    assert "> “Feed my horse”" in as_read(shot.content)


def test_details_get_no_message_and_an_undo_strikes_what_it_undid(channel):
    table, *_ = dealt_in(channel)
    before = len(channel.story)
    table.play("gun", "go_on")
    table.play("gun", "write_notes", shared=True, text="Dust")
    table.play("maestro", "add_enemy", name="Wolf")
    enemy = channel.hears("An enemy appeared")
    assert len(channel.story) == before + 1

    table.play("maestro", "undo")
    until(lambda: re.fullmatch("~~An enemy appeared.*~~", enemy.content))


def test_a_check_is_called_in_one_command_and_an_unclear_one_keeps_its_words(channel):
    table, gun, _, maestro = dealt_in(channel)
    assert maestro.suggestions("check", actor="sling") == ["slinger"]
    assert "Climb the rope" in gun.command("check", words="Climb the rope").text
    assert "Who makes" in maestro.command("check", words="Climb the rope", actor="the").text
    assert "Climb the rope" in maestro.text
    assert table.view(None)["pending"] is None

    maestro.command("check", words="Climb the rope", actor="gun", cost=7)
    scene = table.view("maestro")["scene"]
    assert (scene["check"]["actor"], scene["check"]["text"], scene["cost"]) == (
        "gun",
        "Climb the rope",
        7,
    )
    gun.command("say", words="Here goes")
    channel.hears("Here goes")


def test_the_game_masters_hand_runs_the_scene_and_follows_up_a_face(channel):
    zones = POSITION["zones"] | {"hand:maestro": "Qc"}
    scene = {"maestro_fished": True}
    table, gun, _, maestro = dealt_in(channel, POSITION | {"zones": zones, "scene": scene})
    table.play("maestro", "make_move", card="Qc")
    table.play("maestro", "add_lore", kind="scene", name="Bridge", secret="Rotten: `check 7`.")
    table.play("maestro", "open_scene", lore="Bridge")
    channel.hears("### Bridge")

    assert "Rotten" in maestro.hand().text
    assert "Rotten" not in gun.hand().text
    maestro.press("Follow up Q♣").use(maestro.brass)
    channel.hears("Something of value was lost")
    maestro.press("check 7").use(maestro.brass)
    assert table.view("maestro")["scene"]["cost"] == 7


def test_whoever_sits_down_is_offered_mentions_which_say_what_is_wanted_and_then_go(channel):
    table, gun, *_ = dealt_in(channel)
    assert "Mention me when it is my move" not in gun.press("Mention me").labels

    table.play("maestro", "call_check", actor="gun", cost=6)
    mention = channel.hears(f"<@{gun.id}> {table.view(None)['prompt']}")
    table.play("maestro", "cancel")
    until(lambda: mention not in channel.messages)


def test_the_board_keeps_to_the_foot_and_sixgun_brings_it_down(channel):
    table, gun, *_ = dealt_in(channel)
    chat(table, 3)
    channel.hears("Line 2")
    old = channel.settled()[-1]
    assert [it for it in channel.messages if it.content.startswith("## ")] == [old]

    gun.command()
    until(lambda: old not in channel.messages)


def test_a_burst_of_talk_moves_the_board_once_in_a_while(own_channel):
    channel = own_channel(BOARD_RESTS="")
    table, *_ = dealt_in(channel)
    for number in range(12):
        table.play("gun", "say", text=f"Word {number}")
        channel.hears(f"Word {number}")
    channel.settled()

    posted = [it for it in channel.discord.requests if it.method == "POST" and it.body]
    assert sum(it.body.get("content", "").startswith("## ") for it in posted) < 6


def test_a_message_over_an_hour_old_is_replaced_and_never_edited(channel):
    table, *_ = dealt_in(channel)
    channel.discord.ids = ids_from(hours_ago=2)
    try:
        table.play("maestro", "call_check", actor="gun", cost=6, text="Wade in")
        old = channel.hears("Wade in"), channel.settled()[-1]
    finally:
        channel.discord.ids = ids_from()
    asked = len(channel.discord.requests)

    table.play("gun", "fish", ask="slinger", rank="A")
    until(lambda: not any(it in channel.messages for it in old))

    edited = [it.path for it in channel.discord.requests[asked:] if it.method == "PATCH"]
    assert not [path for path in edited for it in old if path.endswith(str(it.id))]
    channel.hears("Wade in")
