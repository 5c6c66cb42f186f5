"""Playsets that replace every term, and in Gun & Slinger have every kind of power."""

import json
import re

from sixgun.story.adventure import stock

TERMS = {
    "gun-and-slinger": "Gun Slinger Maestro Thing braid scrape injury Twist connection agenda rune "
    "sense word ability trinket shot shoot shooting hold_fire",
    "grit": "House Player posse Grit Trait Flaw injury Weird Boot_Hill",
}
ORIGINALS = {
    "gun-and-slinger": re.compile(
        r"\b(Thing|Fire|(?i:gun|slinger|maestro|braids?|scrapes?|injury|injuries|twist|connection"
        r"|agendas?|runes?|senses?|(?<!few )(?<!last )words?|ability|abilities"
        r"|trinkets?|shots?|shoot|shooting|hold fire))\b"
    ),
    "grit": re.compile(
        r"\b(House|Player|Weird|Boot Hill|(?i:posse|grit|traits?|flaws?|injury|injuries))\b"
    ),
}
THEIR_OWN = "The Gun won a braid off the House for Grit"
"""What somebody might write, which no playset may change."""

POWERS = {
    "Hot": {"uses": 9, "cost": {"cards": 1}, "effect": {"add": 3}},
    "Cold": {"effect": {"add": -2}, "cost": {"braids": 1}},
    "Luck": {"effect": {"add": "flip"}},
    "More": {"effect": {"draw": 2}, "cost": {"scrapes": 1}},
    "Look": {"effect": {"peek": 3}},
    "Omen": {"effect": {"flip": {"hearts": "Rain", "spades": THEIR_OWN}}},
    "Here": {"effect": {"give": 1}, "cost": {"cards": 1}},
    "Mend": {"effect": {"heal": 1}},
    "Talk": {"text": THEIR_OWN, "uses": 1, "cost": {"twist": 1}},
}


def every_term(game, **more):
    terms = {}
    for number, term in enumerate(TERMS[game].split()):
        # Every form is given, which saves working them out.
        terms[term.replace("_", " ")] = f"an ox{number}"
        if term.lower() not in ("gun", "thing") and "_" not in term:
            terms[re.sub("y$", "ie", term) + "s"] = f"oxen{number}"
    tables = ["place", "stranger", "trouble", "omen", "rumour", "complication"]
    lore = [
        {"kind": "person", "name": f"Ada {n}", "text": THEIR_OWN, "secret": "Owes", "hidden": n > 0}
        for n in range(4)
    ]
    playset = {"game": game, "name": "Oxen", "terms": terms, "lore": lore}
    return json.dumps(playset | {"sparks": {table: [THEIR_OWN] for table in tables}} | more)


def everything(game):
    if game != "gun-and-slinger":
        return every_term(game)
    strong = {"stats": {"Nerve": 1}, "abilities": list(POWERS), "powers": POWERS}
    return every_term(
        game,
        characters={"gun": strong | {"name": "Edge"}, "slinger": strong | {"name": "Hand"}},
        questions=[THEIR_OWN, "Again?"],
        faces={"king": "brings a storm", "hearts": THEIR_OWN},
        prices={"rune": 0, "trinket": 1},
    )


def less_any_story(text):
    """A dealt adventure is story, like a playset's cards, and keeps its words."""
    pools = (stock.plots(), stock.ally_scenes(), stock.own_scenes(), stock.hand_scenes())
    story = "\n".join(it for pool in pools for part in pool for it in part.texts())
    for piece in sorted(re.split(r"\n|\{\w+\}|\.", story), key=len, reverse=True):
        text = text.replace(piece.strip(), "") if len(piece) > 8 else text
    return text
