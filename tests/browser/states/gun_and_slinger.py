"""Each step of Gun & Slinger, from each side of the table."""

from tests.browser.states.tables import LONG_NAME, press, sit, trail, watch


def _check(server, fished=True, cost=8, **more):
    table = trail(server, **more)
    table.play(
        "maestro", "call_check", actor="slinger", cost=cost, text="Cross the burning trestle"
    )
    if fished:
        table.play("slinger", "fish", ask="gun", rank="7")
    return table


def _shot(server, *steps):
    zones = {"hand:slinger": "Ac 7d 9c Qh", "deck": "3h 8d 4s"}
    table = trail(server, zones)
    moves = [
        ("slinger", "shoot", {"enemy": "Tallow Man"}),
        ("gun", "shoot", {}),
        ("maestro", "set_cost", {"cost": 8}),
        ("gun", "commit", {"card": "5d"}),
        ("slinger", "commit", {"card": "Ac"}),
        ("slinger", "settle", {"stats": ["Nerve"]}),
    ]
    for seat, verb, args in moves[slice(*steps)]:
        table.play(seat, verb, **args)
    return table


def before_the_deal(page, server):
    sit(page, server.table(seats=["maestro", "gun"]), "maestro")


def at_rest_player(page, server):
    sit(page, trail(server), "slinger")


def at_rest_maestro(page, server):
    sit(page, trail(server), "maestro")


def card_explained(page, server):
    sit(page, trail(server), "gun")
    press(page, "King of clubs")


def calling_a_check(page, server):
    at_rest_maestro(page, server)
    press(page, "Call a check", "Medium")
    page.locator(".hint").wait_for()


def fishing(page, server):
    sit(page, _check(server, fished=False), "slinger")
    press(page, "Seven of diamonds")


def fishing_with_odds(page, server):
    fishing(page, server)
    press(page, "Advice")
    page.locator(".ranks small").first.wait_for()


def waiting(page, server):
    sit(page, _check(server, fished=False), "gun")


def setting_the_cost(page, server):
    sit(page, _check(server, cost=None), "maestro")
    page.locator(".hint").wait_for()


def aiding(page, server):
    sit(page, _check(server), "gun")
    press(page, "Two of diamonds")


def paying(page, server):
    table = _check(server)
    table.play("gun", "aid", card="2d", text="I'll count the ties. You just run.")
    sit(page, table, "slinger")
    press(page, "Nerve")


def cannot_pay(page, server):
    sit(page, _check(server, cost=15), "slinger")


def asked_for_help(page, server):
    table = _check(server, cost=15)
    table.play("slinger", "ask_for_help", rank="10", stat="Wits")
    sit(page, table, "gun")


def sealing_the_cost(page, server):
    sit(page, _check(server, fished=False, cost=None), "maestro")


def paid(page, server):
    table = _check(server)
    table.play("slinger", "pay", rank="10")
    sit(page, table, "maestro")


def picking_the_cost(page, server):
    table = trail(server, maestro=False)
    table.play("slinger", "call_check", actor="slinger", text="Talk the ferryman down")
    sit(page, table, "gun")
    press(page, "Four of spades")


def asked_to_shoot(page, server):
    sit(page, _shot(server, 1), "gun")


def setting_the_difficulty(page, server):
    sit(page, _shot(server, 2), "maestro")
    page.locator(".hint").wait_for()


def committing(page, server):
    sit(page, _shot(server, 4), "slinger")
    press(page, "Ace of clubs")


def committed(page, server):
    sit(page, _shot(server, 4), "gun")


def settling(page, server):
    sit(page, _shot(server, 5), "slinger")


def settled(page, server):
    sit(page, _shot(server, 6), "gun")


def difficulty_from_the_deck(page, server):
    table = trail(server, maestro=False)
    table.play("gun", "call_blind_pay", text="Hold the door as one")
    sit(page, table, "slinger")


def maestro_moving(page, server):
    table = trail(server)
    table.play("maestro", "fish", ask="gun", rank="K")
    sit(page, table, "maestro")
    press(page, "Jack of diamonds")


def after_a_face(page, server):
    table = trail(server, scene={"separated": True})
    table.play("maestro", "fish", ask="gun", rank="K")
    table.play("maestro", "make_move", card="Jd", text="The rails twist like rope")
    sit(page, table, "maestro")


def twelve_cards_and_long_names(page, server):
    hand = {"hand:slinger": "2s 4d 5s 6d 7d 8d 9c Js Jc Qh Ks As"}
    table = _check(server, fished=False, zones=hand, slinger={"name": LONG_NAME})
    table.play("gun", "edit_sheet", who="gun", changes={"name": LONG_NAME})
    sit(page, table, "slinger")


def dying(page, server):
    table = trail(server, slinger={"injuries": ["A broken wrist", "Burned lungs"]})
    table.play("maestro", "injure", who="slinger", text="The fall")
    sit(page, table, "slinger")
    return table


def ruling_on_a_fate(page, server):
    sit(page, dying(page, server), "maestro")
    press(page, "Rule on a fate")


def dead(page, server):
    dying(page, server).play("slinger", "die")
    page.get_by_role("button", name="Come back twisted").wait_for()


def between_sessions(page, server):
    table = trail(server)
    table.play("maestro", "end_session", answers=[True, True, False, True])
    sit(page, table, "slinger")


def braid_shop(page, server):
    between_sessions(page, server)
    press(page, "Spend braids", "A word")


def sheets(page, server):
    at_rest_player(page, server)
    press(page, "Sheets")


def making_a_character(page, server):
    sheets(page, server)
    press(page, "Remake", "Make my own")
    page.get_by_label("What is the Slinger's name?").fill("Ruth Calder")
    press(page, "Next")


def real_cards(page, server):
    sit(page, trail(server, real_cards=True), "maestro")
    press(page, "Add up a blind pay", "Medium", "hearts", "Nine of hearts", "spades")


def television(page, server):
    table = _shot(server, 5)
    watch(page, table)
