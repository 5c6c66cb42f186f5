"""Powers, and playsets."""

from tests.browser.states.tables import press, sit, trail
from tests.games.suite.playsets import POWERS

_STRONG = {"abilities": list(POWERS), "powers": POWERS}


def _short(server, **more):
    table = trail(server, **more)
    table.play("maestro", "call_check", actor="slinger", cost=13, text="Cross the burning trestle")
    table.play("slinger", "fish", ask="gun", rank="7")
    return table


def lit(page, server):
    sit(page, _short(server), "slinger")


def many(page, server):
    sit(page, _short(server, slinger=_STRONG), "slinger")


def using(page, server):
    many(page, server)
    press(page, "Hot")
    page.get_by_role("dialog").get_by_role("button", name="Nine of clubs").click()


def added(page, server):
    table = _short(server, slinger=_STRONG)
    table.play("slinger", "use_power", name="Luck")
    table.play("slinger", "use_power", name="Cold")
    sit(page, table, "slinger")


def added_to_a_blind_pay(page, server):
    table = trail(server, slinger=_STRONG)
    table.play("maestro", "call_blind_pay", cost=18)
    table.play("gun", "commit", card="8s")
    table.play("slinger", "commit", card="5s")
    table.play("slinger", "use_power", name="Cold")
    sit(page, table, "slinger")


def peeking(page, server):
    table = trail(server, slinger=_STRONG)
    sit(page, table, "slinger")
    table.play("slinger", "use_power", name="Look")
    page.get_by_text("they saw").filter(visible=True).first.wait_for()


def on_the_sheet(page, server):
    sit(page, trail(server), "slinger")
    press(page, "Sheet")


def to_start_from(page, server):
    sit(page, trail(server), "gun")
    press(page, "More", "Spend braids", "A rune")
    page.get_by_text("Dead Level").wait_for()


def building(page, server):
    to_start_from(page, server)
    press(page, "Overcharge")


def choosing_a_playset(page, server):
    page.goto(server.url)
    press(page, "Start a table")
    page.get_by_text("Start with an adventure").click()
    press(page, "Sword and Bearer")


def reskinned(page, server):
    table = server.table(seats=["maestro", "gun", "slinger"], playset="sword-and-bearer", seed=3)
    table.play("maestro", "start_session")
    sit(page, table, "gun")


def prep_from_a_playset(page, server):
    sit(page, server.table(seats=["maestro"], playset="walking-pace"), "maestro")


def turned_up(page, server):
    table = server.table(seats=["gun", "slinger"], playset="walking-pace", seed=3, maestro=False)
    table.play("gun", "start_session")
    sit(page, table, "gun")
    press(page, "Turn up a scene")


def rules_of_a_reskin(page, server):
    table = server.table(seats=["gun"], playset="sword-and-bearer")
    page.goto(table.link("gun").replace("#", "?rules#"))
    page.get_by_text("What this playset changes").wait_for()
