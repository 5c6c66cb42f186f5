import re
import subprocess
from random import Random

import pytest

from sixgun import IllegalMove, RemoteTable
from sixgun.games import GAMES
from sixgun.partners.moving import next_move
from sixgun.terminal.commands import as_typed, offer_of
from sixgun.terminal.online import Online
from sixgun.terminal.player import Player
from sixgun.terminal.practice import Practice, practice_seats
from sixgun.terminal.screen import Screen
from tests.serving import PATIENCE, SIXGUN, environment

POSITION = {"zones": {"hand:slinger": "5c Kd", "hand:gun": "5h 2s", "hand:maestro": "9c"}}


def play(lines, *args, **env):
    return subprocess.run(
        [*SIXGUN, "play", *args],
        input=lines,
        capture_output=True,
        encoding="utf-8",
        env=environment(**{"PYTHONIOENCODING": "utf-8"} | env),
        timeout=PATIENCE,
    )


@pytest.fixture
def check(server):
    table = server.table(seats=["gun", "slinger", "maestro"], position=POSITION)
    table.play("maestro", "call_check", actor="slinger", cost=5)
    return table


def test_piped_lines_play_a_seat(check):
    lines = "\ufeffSAY It's Señor\r\n\n# a note\nfish Gun 5\nlook\nsheet gun\nstory\nrules\npay 5"
    done = play(lines, check.link("slinger"))
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.count(": It's Señor\n") == 1
    assert "Your hand: 5♣ K♦" in done.stdout
    assert re.search(r"pay 5: 5 .* = 5", done.stdout)
    assert "2♠" not in done.stdout
    assert check.view(None)["scene"]["outcome"]["result"] != "failure"


def test_piped_lines_stop_at_the_first_refusal(check):
    done = play("say one\npay 5\nsay two\n", check.link("slinger"))
    assert done.returncode == 1
    assert re.fullmatch(r"sixgun: Line 2: .*\n", done.stderr)
    assert check.journal(None)[-1]["data"]["text"] == "one"


@pytest.mark.parametrize("how", [{"args": ["--plain"]}, {"env": {"PYTHONIOENCODING": "ascii"}}])
def test_cards_in_words(check, how):
    done = play("", check.link("slinger"), *how.get("args", []), **how.get("env", {}))
    assert "Your hand: five of clubs, king of diamonds\n" in done.stdout


def test_other_peoples_text_stays_text(check):
    nasty = "[red]a[/] <b>\x1b]0;x\x07\x1b[2J\x9b1m\r\u202e\nYour hand: A♠"
    check.play("gun", "say", text=nasty)
    check.play("gun", "edit_sheet", who="gun", changes={"name": nasty, "stats": {nasty: 1}})
    done = play("sheet gun\nhelp fish\nfish slinger 5\n", check.link("slinger"))
    shown = done.stdout + done.stderr
    assert "[red]a[/] <b>" in shown
    assert shown.replace("\n", "").isprintable()
    assert "\nYour hand: A♠" not in shown


def test_an_invite_watches_or_takes_a_seat(server):
    table = server.table(seats=["gun"])
    watching = play("say hello", table.link(None))
    assert "Free seats: slinger and maestro" in watching.stdout
    assert "--seat" in watching.stderr
    assert "Gun already has that seat" in play("", table.link(None), "--seat", "gun").stderr
    seated = play("say hello", table.link(None), "--seat", "Slinger", "--name", "Jo")
    again = play("", re.search(r"http://\S+", seated.stdout)[0])
    assert re.search(r"(?s)Jo sat down.*: hello.*slinger: [^\n]*\(you\)", again.stdout)


def test_a_bad_link_and_a_stopped_server_get_one_line(own_server):
    link = own_server.table().link(None)
    assert re.fullmatch(r"sixgun: .*cut short.*\n", play("", link[:-3]).stderr)
    own_server.kill()
    done = play("say hello", link)
    assert done.returncode == 1
    assert re.fullmatch(r"sixgun: Cannot reach http://127.0.0.1:\d+\. .*\n", done.stderr)


def test_no_link_is_a_practice_game():
    done = play("say howdy\nquit\nnonsense", "--game", "grit", "--seat", "p2")
    assert (done.returncode, done.stderr) == (0, "")
    assert re.search(r"p2: .*\(you\)", done.stdout)
    assert "Did you mean 'grit'" in play("", "--game", "girt").stderr


def left_to_people(view, journal):
    offers = {offer.verb for offer in view.offers if offer.enabled}
    if "shoot" in offers and view.scene.enemies:
        return f"shoot {view.scene.enemies[0].name}"
    if "choose" in offers:
        return as_typed(choose := offer_of("choose", view), choose.example)
    if view.next.lead == "draw_lore":
        return "draw_lore"
    if "challenge" in offers and journal[-1].seat == "house":
        return "challenge"
    if "call_check" in offers and view.seat == "maestro":
        return "call_check slinger"
    return "settle" if "settle" in offers else "say Go on"


@pytest.mark.parametrize(
    ("game", "seat"), [(game, seat.id) for game in GAMES for seat in practice_seats(game)]
)
def test_every_practice_seat_can_play_on(game, seat, capsys):
    table, chance = Practice(game, seat, "Jo", seed=2), Random(2)
    player = Player(table, Screen("lines"))
    for _ in range(25):
        others = {each.id for each in player.view.seats} - {seat}
        move = next_move(GAMES[game], player.view, table.journal(1000), chance, people=others)
        line = as_typed(offer_of(move.verb, player.view), move.args) if move else None
        player.do(
            line or left_to_people(player.view, table.journal(1000)), sure=lambda warning: True
        )
    outcomes = [entry.text for entry in table.journal(1000) if entry.kind == "outcome"]
    assert len(outcomes) >= 2
    assert outcomes[-1] in capsys.readouterr().out


def test_dying_and_starting_over_are_both_confirmed(server):
    dying = {"sheets": {"slinger": {"status": "dying"}}}
    hosted, asked = server.table(seats=["slinger"], position=dying), []
    with RemoteTable(hosted.link("slinger")) as remote, Online(remote) as table:
        player = Player(table, Screen("lines"))
        for line in ("say So long", "die", "new_character"):
            player.do(line, sure=lambda warning, line=line: asked.append(line) or True)
    assert asked == ["die", "new_character"]


def test_a_move_begun_on_an_earlier_check_is_refused_but_talk_is_not(check):
    with RemoteTable(check.link("slinger")) as remote, Online(remote) as table:
        player = Player(table, Screen("lines"))
        earlier = player.view
        check.play("maestro", "cancel")
        check.play("maestro", "call_check", actor="slinger", cost=9)
        player.do("say Wait", bool, earlier)
        with pytest.raises(IllegalMove, match="moved on"):
            player.do("fish gun 5", bool, earlier)


def test_a_resume_begun_before_another_pause_does_not_lift_it(check):
    check.play("gun", "pause")
    with RemoteTable(check.link("slinger")) as remote, Online(remote) as table:
        player = Player(table, Screen("lines"))
        earlier = player.view
        check.play("gun", "resume")
        check.play("maestro", "pause")
        with pytest.raises(IllegalMove, match="asked for a pause"):
            player.do("resume", bool, earlier)


def test_a_whisper_is_shown_however_old_and_then_waits_nowhere(check, capsys):
    check.play("maestro", "whisper", to="slinger", text="Duck")
    for _ in range(12):
        check.play("maestro", "say", text="Time passes.")
    with RemoteTable(check.link("slinger")) as remote, Online(remote) as table:
        player = Player(table, Screen("lines"))
        assert check.view("slinger")["unread"] == []
        check.play("gun", "whisper", to="slinger", text="Run")
        assert check.view("slinger")["unread"]
        player.catch_up()
    assert re.findall("whispered to .*: (.*)", capsys.readouterr().out) == ["Duck", "Run"]
    assert check.view("slinger")["unread"] == []


def test_a_practice_partner_gives_up_its_seat(server):
    table = server.table()
    server.http.put(
        f"{table.path}/seats/gun/partner", json={}, headers=table.headers(None)
    ).raise_for_status()
    assert re.search(r"gun: .*\(you\)", play("", table.link(None), "--seat", "gun").stdout)


def test_the_odds_are_those_of_the_seat(check, server):
    assert re.search(
        r"Rank +Ask the Gun +Ask the Maestro", play("odds", check.link("slinger")).stdout
    )
    assert "no odds to give" in play("odds", check.link("gun")).stdout
    assert "Cost to the Slinger" in play("odds", check.link("maestro")).stdout
    gut = server.table(seats=["gun"], hints=False)
    assert "without hints" in play("odds", gut.link("gun")).stderr


def test_a_practice_draw_gives_odds_and_shows_both_hands():
    shown = play("challenge card sharp\nodds\nredraw none", "--game", "grit").stdout
    assert re.search(r"Toss +You narrate", shown)
    assert re.search(r"Shown by the House: (\S+ ){4}", shown)


def test_a_practice_move_is_undone_with_the_partners_answers_and_shown_so():
    done = play("choose 1\nfish gun 7\nundo\njournal\nfish gun 8", "--seat", "slinger")
    assert (done.returncode, done.stderr) == (0, "")
    assert re.search(r"\(undone\) .* for a 7", done.stdout)
    assert not re.search(r"\(undone\) Session", done.stdout)


def test_a_new_check_is_announced_though_its_prompt_is_the_same(check, capsys):
    with RemoteTable(check.link("slinger")) as remote, Online(remote) as table:
        player = Player(table, Screen("lines"))
        check.play("maestro", "cancel")
        check.play("maestro", "call_check", actor="slinger", cost=5)
        player.catch_up()
    assert capsys.readouterr().out.count(player.view.prompt) == 2


def test_the_house_is_shown_how_to_count_a_challengers_trait(server):
    table = server.table("grit", ["house", "p1"])
    table.play("house", "start_session")
    table.play("p1", "challenge", trait="Card Sharp")
    suggested = re.search("For example: (.*)", play("", table.link("house")).stdout)[1]
    play(suggested, table.link("house"))
    assert table.view(None)["scene"]["draw"]["trait"] == "Card Sharp"


def test_help_says_what_an_argument_is_for_and_why_a_choice_is_closed(server):
    table = server.table(seats=["gun", "maestro"], position={"scene": {"braids": 3}})
    table.play("maestro", "end_session", answers=[False] * 4)
    shown = play("help buy", table.link("gun")).stdout
    assert re.search(r"name, for .*stat: Which stat", shown)
    assert re.search(r"Not trinket: .*braids", shown)
