import json
import re

from tests.server.helpers import POSITION, SEATS, refused, stored
from tests.serving import PATIENCE, receive


def sized(socket):
    """A message and its length, which anybody on the network can see. A time's may vary."""
    text = re.sub(r'"at":"[^"]+"', '"at":""', socket.recv(PATIENCE))
    return len(text), json.loads(text)


def all_that_reaches(seat, table):
    """By every route: joining, moves, a replay, refusals, reading, and reconnecting."""
    with table.live(seat) as socket, table.live(seat, changes=True, browser=True) as lean:
        heard = [receive(socket), sized(lean)]
        for mover, verb, args in [
            ("maestro", "call_check", {"actor": "gun", "cost": 6}),
            ("gun", "fish", {"ask": "slinger", "rank": "A"}),
            ("gun", "fail", {}),
            ("maestro", "call_blind_pay", {"cost": 6}),
            ("gun", "commit", {"card": table.view("gun")["zones"]["hand:gun"]["cards"][0]}),
        ]:
            table.play(mover, verb, **args)
            heard += [receive(socket), sized(lean)]
        lean.send(json.dumps({"verb": "commit", "args": {"card": "8d"}}))
        heard.append(sized(lean))
    for _ in range(2):
        heard.append(table.send(seat, "say", {"text": "Howdy"}, key="again").json())
    heard += [table.send(seat, "commit", {"card": card}).json() for card in ("5h", "8d", "3d")]
    heard += [table.get(seat, route).json() for route in ("", "/seats", "/journal")]
    heard += [table.get(seat, route).text for route in ("/odds", "/sheets/gun")]
    heard.append(table.ask("POST", seat, "/export").text)
    heard += [table.get(seat, "/story", format=format).text for format in ("md", "html")]
    for words in ("3♦", "2♣", "drew", "♥"):
        heard += [table.get(seat, "/journal", q=words, limit=n).json() for n in (1, 9)]
    with table.live(seat, after=0) as socket:
        heard.append(receive(socket))
    return re.sub(r'"at": "[^"]+"', "", json.dumps(heard))


def test_nothing_that_a_seat_receives_depends_on_cards_it_cannot_see(server):
    # The Gun's hand and draw, the deck's order and the seed all differ. The flipped 8s does not.
    other = POSITION | {"zones": POSITION["zones"] | {"hand:gun": "8d 7c Qh", "deck": "2c 8s"}}

    def heard_by(seat):
        return [
            all_that_reaches(seat, server.table(seats=SEATS, position=at, seed=seed, maestro=True))
            for seed, at in enumerate([POSITION, other])
        ]

    for seat in ("slinger", "maestro", None):
        here, there = heard_by(seat)
        assert here == there
    here, there = heard_by("gun")
    assert here != there


def test_the_invite_and_the_host_see_counts_only_and_cannot_claim_a_seat(table):
    view = table.view(None)

    assert view == table.view("host")
    assert (view["seat"], view["offers"]) == (None, [])
    assert view["zones"]["hand:gun"] == {"count": 3, "cards": None}
    assert not any(zone["cards"] for zone in view["zones"].values())
    refused(table.join("gun", "Gun"), 409)


def test_a_pause_is_retried_safely_yet_no_row_says_whose_it_was(table):
    first = table.send("gun", "pause", key="mine").json()
    table.send("slinger", "resume", key="mine").raise_for_status()

    again = table.send("gun", "pause", key="mine").json()

    assert (again["entries"], again["view"]["paused"]) == (first["entries"], False)
    refused(table.send("gun", "say", {"text": "Howdy"}, key="mine"), 409)
    receipts = stored(table)[-1]
    assert len(receipts) == 2
    assert not re.search("gun|slinger|mine", str(receipts))


def test_no_token_reaches_the_database_or_the_log(own_server):
    table = own_server.table(seats=["gun", "slinger"])
    with table.live("gun") as socket:
        receive(socket)
    table.send("gun", "say", {"text": "Howdy"}, key="k").raise_for_status()
    table.get("gun", token=table.tokens["gun"]).raise_for_status()
    own_server.kill()

    files = [file for file in own_server.db.parent.rglob("*") if file.is_file()]
    written = b"".join(file.read_bytes() for file in files)

    assert b"Howdy" in written
    assert b"Sixgun is open" in written
    for token in (table.invite, table.host_token, *table.tokens.values()):
        assert token.encode() not in written
        assert bytes.fromhex(token) not in written
