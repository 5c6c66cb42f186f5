"""Each step of Grit, from each side of the table."""

from tests.browser.states.tables import LONG_NAME, press, sit, train


def _challenged(server, **more):
    table = train(server, **more)
    table.play("p1", "challenge", trait="Horse Thief", text="Jump for the mail car")
    return table


def _dealt(server, difficulty="harder", **more):
    table = _challenged(server, **more)
    table.play("house", "deal", player="p1", difficulty=difficulty, trait="Horse Thief")
    return table


def _hurt(server, text, gunshot, **p1):
    table = train(server, p1=p1)
    table.play("house", "hurt", player="p1", text=text, gunshot=gunshot)
    return table


def empty_table(page, server):
    sit(page, server.table("grit", seats=["house"]), "house")


def at_rest_player(page, server):
    sit(page, train(server), "p1")


def challenging(page, server):
    at_rest_player(page, server)
    press(page, "Challenge the House", "Horse Thief")


def challenged(page, server):
    sit(page, _challenged(server), "house")


def dealing(page, server):
    challenged(page, server)
    press(page, "Harder Than That")
    page.get_by_role("button", name="%").first.wait_for()


def tossing(page, server):
    sit(page, _dealt(server), "p1")
    press(page, "Six of clubs", "Three of hearts", "Advice")
    page.locator(".hint").wait_for()


def house_waiting(page, server):
    sit(page, _dealt(server), "house")


def watching_a_draw(page, server):
    sit(page, _dealt(server), "p2")


def showdown(page, server):
    table = _dealt(server)
    table.play("p1", "redraw", cards=["6c", "3h"])
    sit(page, table, "house")


def showdown_won(page, server):
    table = _dealt(server, "grim", deck="As Ah Jk 7c 7d 2h 4c 6s 9d Js Kd 3c Kc")
    table.play("p3", "challenge", trait="Gunfighter", text="Shoot the coupling")
    table.play("p1", "redraw", cards=[])
    sit(page, table, "p1")


def showdown_by_a_kicker(page, server):
    table = _dealt(server, "normal", deck="Qs Qh 7c 7d Ah  Qc Qd 7h 7s Kd")
    table.play("p1", "redraw", cards=[])
    sit(page, table, "p3")


def hurt(page, server):
    sit(page, _hurt(server, "A twisted ankle", False), "p1")


def shot_with_no_grit(page, server):
    sit(page, _hurt(server, "The conductor fires through the door", True, grit=0), "p1")


def taking_the_bullet(page, server):
    shot_with_no_grit(page, server)
    press(page, "Take the bullet")


def shot_but_alive(page, server):
    table = _hurt(server, "The conductor fires through the door", True)
    table.play("p1", "spend_grit", text="Grazed on the arm")
    sit(page, table, "house")


def boot_hill(page, server):
    table = _hurt(server, "The conductor fired through the door", True, grit=0)
    table.play("p1", "take_it")
    sit(page, table, "p1")


def every_grave(page, server):
    boot_hill(page, server)
    press(page, "Sheets", "Boot Hill")


def a_tie_for_first(page, server):
    table = train(server, deck="Ks Kh 4d 9c Jd")
    table.play("house", "who_goes_first", names=["p1", "p2", "p3"])
    sit(page, table, "p2")


def who_goes_first(page, server):
    table = train(server)
    table.play("house", "who_goes_first", names=["p1", "p2", "p3", "p4", "The conductor"])
    sit(page, table, "p2")


def highest_hand_first(page, server):
    table = train(server)
    table.play("house", "who_goes_first", names=["p1", "p2", "p3", "The conductor"], by="hand")
    sit(page, table, "house")


def real_cards_recorded(page, server):
    table = _challenged(server, real_cards=True)
    table.play("house", "record_result", player="p1", result="player")
    sit(page, table, "p1")


def session_zero(page, server):
    table = server.table("grit", seats=["house", "p1", "p2", "p3"])
    table.play("house", "ask_bonds")
    sit(page, table, "p2")


def eight_players(page, server):
    table = _challenged(server, players=8, p1={"name": LONG_NAME})
    sit(page, table, "house")


def sheets(page, server):
    sit(page, train(server), "p4")
    press(page, "Sheets")


def making_a_character(page, server):
    sheets(page, server)
    press(page, "Remake", "Make my own")
    page.get_by_label("What do folks call you?").fill("Ruth Calder")
    press(page, "Next")


def printing(page, server):
    table = train(server, players=2)
    page.goto(table.link("p1").replace("#", "?print#"))
    page.locator(".cut-out").first.wait_for()
