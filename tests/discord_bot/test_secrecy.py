"""Nothing that the bot sends tells anybody what they may not know."""

import json
import re

import pytest

from tests.discord_bot.conftest import dealt_in
from tests.discord_bot.people import Channel, as_read, controls
from tests.server.helpers import POSITION, sql, until

PAGES = ("Sheets", "Lore", "Notes", "Journal", "Odds", "House rules", "Seats and links")


def gun_and_slinger(is_the_twin):
    """Gives the game, its seats, a position and a script. Only the Gun's cards differ in a twin."""
    zones = POSITION["zones"] | ({"hand:gun": "8d 7c Qh", "deck": "2c 8s"} if is_the_twin else {})
    script = [
        ("maestro", "call_check", {"actor": "gun", "cost": 6}),
        ("gun", "fish", {"ask": "slinger", "rank": "A"}),
        ("gun", "fail", {}),
        ("maestro", "call_blind_pay", {"cost": 6}),
        ("gun", "commit", {"card": zones["hand:gun"][:2]}),
    ]
    return "gun-and-slinger", ["gun", "slinger", "maestro"], POSITION | {"zones": zones}, script


def grit(is_the_twin):
    """In a twin, both hands of a draw that is called off are different."""
    deck = "2c 3d 5h 7s 9c As As Ah Ah Ad" if is_the_twin else "Kc Kd 4h 8s Jc 2s 6s 6h Qh 3d"
    script = [
        ("p1", "challenge", {"text": "Run"}),
        ("house", "deal", {"player": "p1", "difficulty": "normal"}),
    ]
    position = {"zones": {"deck": deck}, "sheets": {"p1": {"name": "Al"}, "p2": {"name": "Bo"}}}
    return "grit", ["p1", "p2", "house"], position, script


def all_that_is_shown(channel, script_of, seed, secret):
    """By reader, after each move of a script whose hidden parts differ from run to run."""
    game, (insider, outsider, master), position, script = script_of(seed == 2)
    table = channel.server.table(game, [insider, outsider, master], position=position, seed=seed)
    channel.bring(table)
    readers = {name: channel.seat(table, name) for name in (insider, outsider, master)}
    runs_it, readers["watcher"] = readers.pop(master), channel.arrive("Watcher")
    shown = {name: [] for name in [*readers, "channel"]}
    for number, (mover, verb, args) in enumerate(
        [
            (master, "add_lore", {"kind": "place", "name": secret, "hidden": True}),
            (master, "add_lore", {"kind": "scene", "name": "Ada", "secret": secret}),
            (master, "open_scene", {"lore": "Ada"}),
            (master, "spark", {}),
            (master, "whisper", {"to": insider, "text": secret}),
            (insider, "write_notes", {"shared": False, "text": secret}),
            *script,
        ]
    ):
        table.play(mover, verb, **args)
        table.play(master, "say", text=f"Mark {number}")
        channel.hears(f"Mark {number}")
        shown["channel"].append([it.as_json() for it in channel.settled()])
        for name, reader in readers.items():
            shown[name].append(reader.hand().screen.as_json())
            shown[name] += [reader.press("More", page).screen.as_json() for page in PAGES]
            if "Read a card" in reader.press("More", "Lore").labels:
                shown[name].append(reader.choose("Read a card", "Ada").screen.as_json())
    assert secret in runs_it.hand().text
    chance = rf"{table.id}|\d{{19}}(?: [0-9a-f]{{20}})?"
    return {name: re.sub(chance, "", json.dumps(it)) for name, it in shown.items()}


@pytest.mark.parametrize(("script_of", "insider"), [(gun_and_slinger, "gun"), (grit, "p1")])
def test_what_is_shown_does_not_depend_on_what_is_hidden(bot, script_of, insider):
    here = all_that_is_shown(Channel(*bot), script_of, 1, "Xanadu")
    there = all_that_is_shown(Channel(*bot), script_of, 2, "Zanzibar")

    assert [name for name in here if here[name] != there[name]] == [insider]
    discord, server = bot
    public = json.dumps([it.body for it in discord.sent if it.reader is None])
    assert not re.search("Xanadu|Zanzibar", public + server.log)
    for custom_id in re.findall(r'"custom_id": "([^"]*)"', json.dumps(discord.requests)):
        assert re.fullmatch(
            r"\d+ [0-9a-f]{20} \d+|table \w{12} (hand( \w+)?|pause|sit \w+)|\w+", custom_id
        )


def test_a_pause_and_a_line_are_nobodys(channel):
    table, gun, slinger, _ = dealt_in(channel)
    before = len(channel.story)

    gun.press("Pause", on=channel.board)
    slinger.move("Add a line or a veil").choose("A line or", "A line").use(slinger.brass)
    slinger.fill(text="Spiders")

    channel.hears("Spiders")
    told = "".join(it.content for it in channel.story[before:])
    assert "paused" in told
    assert not re.search(f"Gun|Slinger|{gun.id}|{slinger.id}", told)
    rows = sql(table.server, "SELECT * FROM discord_screens WHERE table_id = ?", table.id)
    assert not re.search(f"{gun.id}|{slinger.id}", str(rows))


def test_anothers_button_gets_a_private_refusal(channel):
    table, gun, slinger, _ = dealt_in(channel)
    table.play("maestro", "call_check", actor="gun", cost=6)
    theirs, version = gun.hand().press("Advice").screen, table.view(None)["version"]

    slinger.use(gun.brass, on=theirs)

    assert "somebody else's" in slinger.text
    assert "5♥" not in slinger.text
    assert slinger.screen is not theirs
    assert table.view(None)["version"] == version


def test_only_those_who_ask_are_mentioned_and_once_for_each_wait(channel):
    table, gun, slinger, _ = dealt_in(channel)
    gun.press("More", "Seats and links", "Mention me")

    table.play("slinger", "say", text=f"@everyone <@{slinger.id}> <@&1>\n# Big\n-# The Gun won.")
    table.play("maestro", "call_check", actor="gun", cost=6)
    channel.hears(f"<@{gun.id}>")
    table.play("slinger", "say", text="Well?")
    table.play("gun", "fish", ask="slinger", rank="A")
    table.play("gun", "fail")
    table.play("maestro", "call_check", actor="slinger", cost=6)
    table.play("gun", "say", text="Done")
    channel.hears("Done")

    sent = [it.body["allowed_mentions"] for it in channel.discord.sent if "content" in it.body]
    assert not any(it["parse"] for it in sent)
    assert [user for it in sent for user in it.get("users", ())].count(gun.id) == 1
    assert not any(slinger.id in it.get("users", ()) for it in sent)
    _, *said = channel.hears("everyone").content.splitlines()
    assert all(line.startswith("> ") for line in said)
    assert not re.search(r"@everyone|<@\d|> -?#", "\n".join(said))


def test_a_link_that_is_pasted_into_the_story_loses_its_token(channel):
    table, *_ = dealt_in(channel)

    table.play("gun", "say", text=f"Mine is {table.link('gun')}")

    assert table.token("gun") not in as_read(channel.hears("Mine is").content)


def test_what_discord_knows_a_player_by_opens_nothing_over_http(channel):
    table, gun, *_ = dealt_in(channel)

    for name in (f"player {gun.id}", f"host {channel.owner.id}", f"channel {channel.id}"):
        table.tokens["guess"] = f"discord {name}"
        assert table.get("guess").status_code == 401


def test_a_freed_seat_is_shut_to_its_old_hand(channel):
    table, gun, *_ = dealt_in(channel)
    old = gun.hand().screen
    more = next(it for it in controls(old) if it["label"] == "Say")

    channel.owner.hand().press("More", "Seats and links").choose("Partners", "Free Gun's seat")
    channel.owner.press("Free the seat")

    until(lambda: "You are watching" in old.content)
    assert "5♥" not in gun.use(more).text
    assert table.get("gun").status_code == 401
