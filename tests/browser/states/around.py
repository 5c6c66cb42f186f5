"""The screens around the play, which both games share."""

from tests.browser.party import SOCKET
from tests.browser.states.tables import press, sit, trail, train


def _hosting(page, table, seat):
    page.goto(f"{table.server.url}/t/{table.id}#{table.host_token}")
    page.locator(".lobby").wait_for()
    sit(page, table, seat)


def home_empty(page, server):
    page.goto(server.url)
    page.get_by_text("None yet.").wait_for()


def home_with_tables(page, server):
    check, draw = trail(server), train(server)
    check.play("maestro", "call_check", actor="slinger")
    sit(page, check, "slinger")
    sit(page, draw, "p2")
    page.goto(server.url)
    page.get_by_text("Your move").wait_for()


def new_table(page, server):
    home_empty(page, server)
    press(page, "Start a table")
    page.get_by_text("House rules").click()
    page.get_by_text("Soft jacks").wait_for()


def lobby_host(page, server):
    home_empty(page, server)
    press(page, "Start a table", "Open the table")
    page.get_by_label("Invite link", exact=True).wait_for()


def lobby_guest(page, server):
    page.goto(server.table("grit", seats=["house", "p1"]).link(None))
    page.get_by_label("Your name").fill("Seat 2")


def welcome(page, server):
    lobby_guest(page, server)
    press(page, "Take this seat")
    page.get_by_text("Who will you be?").wait_for()


def bad_link(page, server):
    page.goto(server.table().link(None)[:-4])
    page.get_by_text("The door is shut").wait_for()


def asking_for_a_seat(page, server):
    page.goto(trail(server).link(None))
    page.get_by_role("button", name="That's me").first.click()
    press(page, "Ask to be let in")
    page.get_by_label("Your code").wait_for()


def asked_for_a_seat(page, server):
    table = trail(server)
    _hosting(page, table, "maestro")
    table.ask("POST", None, "/claims", {"invite": table.invite, "seat": "gun", "name": "Seat 1"})
    page.get_by_text("Let them in", exact=True).wait_for()


def stand_in_and_whisper(page, server):
    table = trail(server)
    for seat in ("gun", "slinger"):
        table.ask("PUT", seat, f"/seats/{seat}/partner")
    table.play("maestro", "whisper", to="gun", text="The third plank is rotten.")
    sit(page, table, "gun")
    page.get_by_text("whispered to you").wait_for()


def connection_lost(page, server):
    sockets = []

    def pass_once(socket):
        sockets.append(socket)
        if len(sockets) == 1:
            socket.connect_to_server()

    page.route_web_socket(SOCKET, pass_once)
    sit(page, trail(server), "gun")
    sockets[0].close()
    page.get_by_text("Connection lost").wait_for()


def story(page, server):
    table = trail(server)
    table.play("maestro", "set_scene", text="Night three, Cinder Gorge")
    table.play("maestro", "scrape", text="A graze from the climb")
    table.play("maestro", "undo")
    table.play("maestro", "whisper", to="slinger", text="The third plank is rotten.")
    table.play("slinger", "play_jack", card="Js")
    sit(page, table, "slinger")
    press(page, "Story")


def search(page, server):
    story(page, server)
    press(page, "Search the journal")
    page.get_by_label("Words to find").fill("tallow")
    press(page, "Find")
    page.get_by_text("The newest come first.").wait_for()


def recap(page, server):
    table = trail(server)
    sit(page, table, "slinger")
    page.wait_for_function("() => Object.keys(localStorage).some((key) => key.includes('read.'))")
    page.goto("about:blank")
    table.play("maestro", "injure", who="slinger", text="A beam comes down")
    table.play("maestro", "call_check", actor="slinger", text="Cross the burning trestle")
    sit(page, table, "slinger")
    page.get_by_text("While you were away").wait_for()


def notepad(page, server):
    sit(page, trail(server), "gun")
    press(page, "Lore", "Notepad")


def lines_and_veils(page, server):
    table = trail(server)
    table.play("gun", "add_limit", kind="line", text="Harm to horses")
    sit(page, table, "maestro")
    press(page, "Table menu", "Lines and veils")


def paused(page, server):
    sit(page, trail(server), "gun")
    press(page, "Pause")
    page.get_by_role("heading", name="The table is paused").wait_for()


def undo_request(page, server):
    table = trail(server)
    table.play("slinger", "play_jack", card="Js")
    table.play("slinger", "undo")
    sit(page, table, "maestro")


def every_move(page, server):
    sit(page, trail(server), "maestro")
    press(page, "More")


def the_deck(page, server):
    every_move(page, server)
    press(page, "The deck and discards")
    page.get_by_text("Reshuffle").wait_for()


def menu(page, server):
    _hosting(page, trail(server), "maestro")
    press(page, "Table menu")


def seats(page, server):
    menu(page, server)
    press(page, "Invites, seats and devices")
    page.get_by_text("Free the seat").first.wait_for()


def notices(page, server):
    menu(page, server)
    press(page, "Notices")
    page.get_by_text("Save the address").wait_for()


def keepsakes(page, server):
    sit(page, trail(server), "gun")
    press(page, "Table menu", "Download and print")


def a_code_for_discord(page, server):
    table = trail(server)
    page.goto(table.link("host"))
    press(
        page,
        "Just watch",
        "Table menu",
        "Invites, seats and devices",
        "Play in Discord",
        "Bring the table into a channel",
    )
    page.get_by_label("The code").wait_for()


def trying_it_alone(page, server):
    home_empty(page, server)
    press(page, "Try it alone")
    page.get_by_text("What do you do?").wait_for()


def rules(page, server):
    page.goto(f"{server.url}/rules/gun-and-slinger")
    page.get_by_text("From the source", exact=False).last.wait_for()


def odds(page, server):
    page.goto(f"{server.url}/odds")
    page.locator(".chart").nth(2).wait_for()
