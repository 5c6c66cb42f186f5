"""Late in a campaign: six stats, five pairs, ten cards, and enemies with long names."""

from tests.browser.states.tables import press, sit, trail, train

STATS = {"Nerve": 1, "Wits": 2, "Charm": 0, "Horsemanship": 3, "Stubbornness": 2, "Luck": 1}
ENEMIES = {"The Tallow Man of Perdita": 3, "Sheriff Hollowell": 2, "The Drowned Choir": 12}
_ZONES = {
    "hand:slinger": "2c 7d 8d 9c Js Jc Qh Qd Ks As",
    "cache:slinger": "3s 3d 10c 10h 4s 4d 5s 5c 6s 6d",
    "hand:gun": "2d 5d 8s Kc",
    "hand:maestro": "9h Jd Ad",
    "discard": "4h",
    "deck": "Kh Jh Qs Ah Ac 7h",
}


def _table(server):
    scene = {"enemies": [{"name": name, "hits": hits} for name, hits in ENEMIES.items()]}
    return trail(server, _ZONES, {"stats": STATS}, scene)


def _check(server, cost=14):
    table = _table(server)
    table.play(
        "maestro", "call_check", actor="slinger", cost=cost, text="Cross the burning trestle"
    )
    table.play("slinger", "fish", ask="gun", rank="K")
    return table


def at_rest(page, server):
    sit(page, _table(server), "slinger")


def at_rest_maestro(page, server):
    sit(page, _table(server), "maestro")


def fishing(page, server):
    table = _table(server)
    table.play("maestro", "call_check", actor="slinger", text="Cross the burning trestle")
    sit(page, table, "slinger")


def paying(page, server):
    table = _check(server)
    table.play("gun", "aid", card="2d", text="I'll count the ties. You just run.")
    sit(page, table, "slinger")


def short(page, server):
    sit(page, _check(server, 18), "slinger")


def paid(page, server):
    table = _check(server, 13)
    table.play("slinger", "pay", rank="10", stat="Horsemanship")
    sit(page, table, "slinger")


def settling(page, server):
    table = _table(server)
    table.play("maestro", "call_blind_pay", cost=20, text="Hold the door as one")
    table.play("gun", "commit", card="2d")
    table.play("slinger", "commit", card="2c")
    sit(page, table, "slinger")


def three_powers_in_a_sum(page, server):
    adding = {name: {"effect": {"add": 1}} for name in ("Steady Hand", "Second Wind", "Old Debts")}
    table = trail(server, slinger={"abilities": list(adding), "powers": adding})
    table.play("maestro", "call_check", actor="slinger", cost=17, text="Cross the burning trestle")
    table.play("slinger", "fish", ask="gun", rank="K")
    table.play("gun", "aid", card="2d")
    for name in adding:
        table.play("slinger", "use_power", name=name)
    sit(page, table, "slinger")
    press(page, "Wits")
    page.get_by_text("Meets 17").wait_for()


def a_reminder_a_pin_and_three_enemies(page, server):
    table = _table(server)
    table.play("maestro", "add_lore", kind="clock", name="The river rises", size=6)
    table.play("maestro", "add_lore", kind="handout", name="A wanted notice", pinned=True)
    table.play("maestro", "fish", ask="gun", rank="K")
    table.play("maestro", "make_move", card="Jd")
    sit(page, table, "gun")
    page.locator(".reminder").wait_for()


def eight_in_the_order(page, server):
    table = train(server, players=5)
    names = ["p1", "p2", "p3", "p4", "p5", "The conductor", "The brakeman", "Mrs Featherstone"]
    table.play("house", "who_goes_first", names=names, by="hand")
    sit(page, table, "p2")


def five_players(page, server):
    sit(page, train(server, players=5), "house")


def dealing(page, server):
    hurt = {"injuries": ["A wrist caught under the lid", "Cracked ribs"]}
    table = train(server, players=8, p1=hurt)
    table.play("p1", "challenge", trait="Horse Thief", text="Jump for the mail car")
    table.play("p3", "challenge")
    sit(page, table, "house")
    page.get_by_role("button", name="%").first.wait_for()


def long_hands(page, server):
    table = train(server, deck="Qs Qh Qd 7c 7d  Js Jh Jd 8c 8d 2s 3h 4c")
    table.play("house", "deal", player="p1", difficulty="grim", text="Jump for the mail car")
    table.play("p1", "redraw", cards=[])
    sit(page, table, "p2")


def long_hands_in_order(page, server):
    table = train(server, deck="Qs Qh Qd 7c 7d  Js Jh 8c 8d 2s  9h 10h Jk Qh Kh  3s 3h 3d 3c 4c")
    table.play("house", "who_goes_first", names=["p1", "p2", "p3", "The conductor"], by="hand")
    sit(page, table, "house")


def right_to_left(page, server):
    table = trail(server, slinger={"name": "שרה כהן"})
    table.play("gun", "edit_sheet", who="gun", changes={"name": "الصبر القديم"})
    table.play("slinger", "say", text="אני רצה אל Perdita, מהר!")
    table.play("maestro", "call_check", actor="slinger", cost=8, text="اعبر الجسر المحترق!")
    table.play("slinger", "fish", ask="gun", rank="7")
    sit(page, table, "gun")
