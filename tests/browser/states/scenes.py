"""The shipped adventures, on the game master's screen, a phone and the television."""

from tests.browser.states.tables import lake, press, sit, tarry, watch


def _settled(page):
    page.locator(".backdrop img").wait_for(state="attached")
    page.wait_for_load_state("networkidle")


def maestro(page, server):
    sit(page, tarry(server), "maestro")
    _settled(page)


def maestro_reading(page, server):
    maestro(page, server)
    press(page, "Scene")
    page.get_by_role("link", name="check 7").wait_for()


def calling_what_is_written(page, server):
    maestro_reading(page, server)
    page.get_by_role("link", name="check 7").click()
    page.locator(".hint").wait_for()


def choosing_the_next(page, server):
    maestro_reading(page, server)
    press(page, "New scene")
    page.get_by_role("heading", name="Prepared").wait_for()


def the_next_before_it_opens(page, server):
    choosing_the_next(page, server)
    press(page, "Smoke at the Surgery")
    page.get_by_role("button", name="Open this scene").wait_for()


def player(page, server):
    sit(page, tarry(server), "slinger")
    _settled(page)


def house(page, server):
    sit(page, lake(server), "house")
    _settled(page)


def dealing_what_is_written(page, server):
    house(page, server)
    press(page, "Scene")
    page.get_by_role("link", name="draw tough").first.click()
    page.get_by_role("button", name="They win").first.wait_for()


def rider(page, server):
    sit(page, lake(server, 5), "p1")
    _settled(page)


def television(page, server):
    watch(page, lake(server))
    _settled(page)


def television_in_a_fight(page, server):
    watch(page, tarry(server))
    _settled(page)


def television_with_a_handout(page, server):
    table = tarry(server)
    table.play("maestro", "put_up", lore="Welcome to Tarry")
    watch(page, table)
    page.locator(".put-up article").wait_for()
