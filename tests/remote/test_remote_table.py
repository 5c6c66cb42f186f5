import queue
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import quote

import pytest

from sixgun import IllegalMove, RemoteTable, Table
from tests.remote.relay import Relay
from tests.serving import PATIENCE

POSITION = {"zones": {"hand:slinger": "5c Kd", "hand:gun": "5h 2s", "hand:maestro": "9c"}}
SEATS = ["gun", "slinger", "maestro"]


def said(entries):
    return [entry.data["text"] for entry in entries if entry.kind == "say"]


def test_it_gives_what_the_library_gives(server):
    hosted = server.table(seats=SEATS, position=POSITION, seed=1)
    local = Table.new("gun-and-slinger", position=POSITION, seed=1)
    for seat in SEATS:
        local.join(seat, seat.title())
    with RemoteTable(hosted.link("maestro")) as table:
        entries = table.play("call_check", actor="slinger", cost=6)
        expected = local.play("maestro", "call_check", actor="slinger", cost=6)
        assert [entry.text for entry in entries] == [entry.text for entry in expected]
        assert type(table.view()) is type(local.view("maestro"))
        assert table.view().model_dump() == local.view("maestro").model_dump()
        assert table.journal(last=len(entries)) == table.journal(3) == entries


@pytest.mark.parametrize(
    ("verb", "args", "message"),
    [
        ("pay", {"rank": "5"}, "check"),
        ("dance", {}, "no move called"),
        ("say", {"text": "x" * 10_001}, "10,000"),
        ("say", {"text": {1}}, "cannot be sent"),
        ("say", {"text": "hi", "about": "99"}, "moved on"),
    ],
)
def test_a_refusal_is_an_illegal_move(server, verb, args, message):
    with RemoteTable(server.table(seats=["gun"]).link("gun")) as table:
        with pytest.raises(IllegalMove, match=message):
            table.play(verb, **args)
        assert table.view().version == 1


def test_joining_from_an_invite(server):
    with RemoteTable(server.table("grit").link(None)) as invite, invite.join("p2", "Jo") as seated:
        assert (invite.view().seat, seated.view().seat) == (None, "p2")
        assert [seat.id for seat in invite.seats() if seat.player] == ["p2"]
        with RemoteTable(f" <{seated.link}>.\n") as again:
            assert again.view().seat == "p2"
        with pytest.raises(IllegalMove, match="Jo already"):
            invite.join("p2", "Al")


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("howdy", "not a table's link"),
        ("{url}/t/{id}", "after its #"),
        ("{url}/t/{id}#{token:.31}…", "is cut short"),
        ("http://127.0.0.1:99999/t/{id}#{token}", "address"),
        ("{url}/t/{id}#" + "0" * 32, "revoked"),
        ("{url}/t/nosuchtable#{token}", "no such table"),
    ],
)
def test_a_bad_link_is_named_without_its_secret(server, link, message):
    hosted = server.table()
    with pytest.raises(LookupError, match=message) as caught:
        RemoteTable(link.format(url=server.url, id=hosted.id, token=hosted.invite))
    assert hosted.invite not in str(caught.value)


@pytest.mark.parametrize(
    "link",
    [
        "Sit here: **{url}/t/{id}#{token}**!",
        "{url}/t/{id}%23{token}?utm_source=chat",
        "{url}/t/{id}/?fbclid=a#{token}\u200b%E3%80%82",
        "https://out.invalid/l?u={encoded}%2Ft%2F{id}%2523{token}&h=1",
    ],
)
def test_a_link_opens_as_a_chat_has_left_it(server, link):
    hosted = server.table(seats=["gun"])
    parts = {"url": server.url, "encoded": quote(server.url, safe="")}
    with RemoteTable(link.format(id=hosted.id, token=hosted.token("gun"), **parts)) as table:
        assert table.link == hosted.link("gun")


def test_a_move_whose_answer_is_lost_is_made_once(server):
    hosted = server.table(seats=["gun"])
    with Relay(server) as relay, RemoteTable(relay.link(hosted, "gun")) as table:
        relay.mishaps = ["lose", 503, "lose", 429]
        assert said(table.play("say", text="Once")) == said(table.journal()) == ["Once"]
        assert relay.mishaps == []


def test_a_join_whose_answer_is_lost_says_so(server):
    with Relay(server) as relay, RemoteTable(relay.link(server.table(), None)) as table:
        relay.mishaps = ["lose"]
        with pytest.raises(ConnectionError, match="may have been done"):
            table.join("gun", "Jo")


def test_following_through_a_restart_misses_and_repeats_nothing(own_server):
    hosted = own_server.table(seats=["gun"])
    lost, go_on, heard = threading.Event(), threading.Event(), queue.Queue()

    def on_lost():
        lost.set()
        go_on.wait(PATIENCE)

    def listen():
        for update in table.follow(on_lost=on_lost):
            for entry in update.entries:
                heard.put(entry.seq)

    with ThreadPoolExecutor() as threads:
        with RemoteTable(hosted.link("gun"), patience=PATIENCE) as table:
            listening = threads.submit(listen)
            assert heard.get(timeout=PATIENCE) == 1
            own_server.kill()
            assert lost.wait(PATIENCE)
            waiting = threads.submit(table.play, "say", text="While it was down")
            own_server.start()
            assert said(waiting.result(PATIENCE)) == ["While it was down"]
            table.play("say", text="Before the socket was back")
            go_on.set()
            assert [heard.get(timeout=PATIENCE) for _ in range(2)] == [2, 3]
        listening.result(PATIENCE)
    assert heard.empty()


def test_a_stopped_server_is_a_connection_error(own_server):
    link = own_server.table(seats=["gun"]).link("gun")
    with RemoteTable(link, patience=0.3) as table:
        own_server.kill()
        with pytest.raises(ConnectionError, match=r"Cannot reach .* right\?$"):
            table.play("say", text="Anybody?")


def test_importing_sixgun_leaves_the_network_libraries_out():
    code = "import sys, sixgun; print({'httpx', 'websockets', 'yaml'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_example_bot_plays_a_draw(server):
    hosted = server.table("grit", ["house"], seed=3)
    command = [sys.executable, Path(__file__).parents[2] / "examples/bot.py", hosted.link(None)]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE) as bot,
        RemoteTable(hosted.link("house")) as house,
    ):
        watchdog = threading.Timer(PATIENCE, house.close)
        watchdog.start()
        try:
            next(line for line in bot.stdout if b"Bot sat down" in line)
            house.play("start_session")
            house.play(
                "deal",
                player="p8",
                difficulty="tough",
                trait=house.view().sheets["p8"].traits[0].name,
            )
            next(update for update in house.follow() if update.view.scene.showdown)
            house.play("end_session")
            assert bot.wait(PATIENCE) == 0
        finally:
            watchdog.cancel()
            bot.kill()
        assert "p8" in {entry.seat for entry in house.journal() if entry.kind == "outcome"}


def test_following_ends_when_the_link_is_revoked(server):
    hosted = server.table(seats=["gun"])
    with RemoteTable(hosted.link("gun")) as table:
        updates = table.follow(on_lost=table.close)
        next(updates)
        host = {"Authorization": f"Bearer {hosted.host_token}"}
        server.http.post(f"{hosted.path}/seats/gun/link", headers=host).raise_for_status()
        with pytest.raises(LookupError, match="revoked"):
            list(updates)
