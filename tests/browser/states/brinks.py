"""Tables on the brink of each moment, and the move that brings it about."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tests.browser.states.tables import trail, train
from tests.pictures import landscape, upload


class Brink(NamedTuple):
    table: object
    seat: str
    """The seat whose screen is the one to watch."""
    move: Callable[[], object]
    words: str
    """What the moment says once it has played out."""


def _brink(table, seat, words, mover, verb, /, **args):
    return Brink(table, seat, partial(table.play, mover, verb, **args), words)


def _pictured(table, seat, kind, name, **more):
    picture = upload(table, seat, landscape()).json()["id"]
    table.play(seat, "add_lore", kind=kind, name=name, picture=picture, **more)


def showdown(server):
    table = train(server)
    stake = "Jump for the mail car"
    table.play("house", "deal", player="p1", difficulty="harder", trait="Horse Thief", text=stake)
    return _brink(table, "p1", "The House narrates", "p1", "redraw", cards=["6c", "3h"])


def shot(server):
    table = train(server)
    hurt = {"player": "p1", "text": "The conductor fires through the door", "gunshot": True}
    return _brink(table, "p1", "You are shot", "house", "hurt", **hurt)


def spent_grit(server):
    table = train(server)
    table.play("house", "hurt", player="p1", text="The horse rolls on your leg.")
    return _brink(table, "p2", "I've got another.", "p1", "spend_grit", text="I've got another.")


def death(server):
    table = train(server)
    _pictured(table, "house", "scene", "The Drowned Chapel", text="The candles burn sideways.")
    table.play("house", "open_scene", lore="The Drowned Chapel")
    table.play("house", "hurt", player="p2", text="A falling bell")
    table.play("p2", "spend_grit", text="Mind the hat.")
    table.play("house", "hurt", player="p2", text="Shot from the pulpit", gunshot=True)
    return _brink(table, "p1", "Here lies", "p2", "take_it", text="Somebody else say grace.")


def epilogue(server):
    table, seat, die, _ = death(server)
    die()
    table.play("house", "deal", player="p1", difficulty="normal", text="Get the bell out")
    table.play("p1", "redraw", cards=[])
    table.play("p3", "remember", text="The deacon still has the key")
    return _brink(table, seat, "Epilogue", "house", "end_session")


def previously(server):
    table, seat, end, _ = epilogue(server)
    end()
    return _brink(table, seat, "Previously", "house", "start_session")


def bonds(server):
    return _brink(train(server, talk="aloud"), "p1", "Go round the table", "house", "ask_bonds")


def _one_card_down(server, card, hits=2):
    """The modifier is a four, and the Gun has laid a five, against a difficulty of 8."""
    zones = {"hand:slinger": f"{card} 7d 9c Qh", "deck": "3h 8d 4s"}
    table = trail(server, zones, scene={"enemies": [{"name": "Tallow Man", "hits": hits}]})
    table.play("slinger", "shoot")
    table.play("gun", "shoot")
    table.play("maestro", "set_cost", cost=8)
    table.play("gun", "commit", card="5d")
    return table


def blind_pay(server):
    return _brink(_one_card_down(server, "Ac"), "gun", "Aim for", "slinger", "commit", card="Ac")


def _turned_over(server, card, hits=2):
    table = _one_card_down(server, card, hits)
    table.play("slinger", "commit", card=card)
    return table


def twenty_one(server):
    table = _turned_over(server, "Ac")
    return _brink(table, "gun", "A pure success", "slinger", "settle", stats=["Nerve"])


def bust(server):
    table = _turned_over(server, "10d")
    return _brink(table, "gun", "Bust", "slinger", "settle", stats=["Nerve", "Wits"])


def kill(server):
    return _brink(_turned_over(server, "2c", 1), "gun", "Tallow Man falls", "slinger", "settle")


def injury(server):
    hurt = {"who": "slinger", "text": "A broken wrist"}
    return _brink(trail(server), "slinger", "You take a major injury", "maestro", "injure", **hurt)


def return_from_death(server):
    table = trail(server, slinger={"status": "dead"})
    changes = {"within": "I no longer dream.", "without": "My shadow lags."}
    return _brink(table, "gun", "comes back", "slinger", "revive", **changes)


def joker(server):
    table = trail(server, {"deck": "Jk 4s 9d 2c"})
    _pictured(table, "maestro", "thing", "The Thing That Hunts", text="It wears the last face.")
    table.play(
        "maestro", "add_lore", kind="clock", name="The Tide", size=6, hunts=True, hidden=True
    )
    return _brink(table, "maestro", "It wears the last face.", "slinger", "play_jack", card="Js")


def face_move(server):
    table = trail(server)
    table.play("maestro", "fish", ask="gun", rank="3")
    move = {"card": "Jd", "text": "The rails curl up like ferns"}
    return _brink(table, "gun", "curl up like ferns", "maestro", "make_move", **move)


def question(server):
    table = trail(server, {"hand:slinger": "As 7d 9c"})
    table.play("maestro", "call_check", actor="slinger", cost=8)
    table.play("slinger", "fish", ask="gun", rank="4")
    ace = {"card": "As", "effect": "insight", "text": "Who lit the trestle?"}
    return _brink(table, "gun", "Who lit the trestle?", "slinger", "play_ace", **ace)


def full_twist_track(server):
    marks = {"counter": "twist_marks:slinger", "value": 3}
    return _brink(trail(server), "gun", "The Twist reaches", "maestro", "set_counter", **marks)


def reveal(server):
    table = trail(server)
    text = "COME AT ONCE. THE WELL IS SINGING. BRING NO DOGS."
    _pictured(table, "maestro", "handout", "Telegram", text=text, hidden=True)
    return _brink(table, "gun", "BRING NO DOGS", "maestro", "reveal", lore="Telegram")


def scene(server):
    table = trail(server)
    text = "It is dry as bone out here, but inside your hair floats."
    _pictured(table, "maestro", "scene", "The Drowned Chapel", text=text, hidden=True)
    return _brink(
        table, "gun", "your hair floats", "maestro", "open_scene", lore="The Drowned Chapel"
    )


BRINKS = {
    name.replace("_", "-"): reach
    for name, reach in list(globals().items())
    if getattr(reach, "__module__", None) == __name__ and name.islower() and name[0] != "_"
}
