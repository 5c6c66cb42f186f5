"""Arguments made from an offer's slots: ones a player might choose, and ones nobody should."""

from sixgun.cards.card import DECK, JOKER, RANKS
from tests.games.suite.playsets import THEIR_OWN

WORDS = ["Dust", "A bad knee", "<b>Tallow</b> & {sons}", "Señor 🐎", THEIR_OWN]
JUNK = [
    *(None, True, False, 0, -1, 100, 10**30, 2.5, float("nan"), float("inf")),
    *("", " ", "nobody", "\x00", "\ud83d", "x" * 10_001),
    *([], [None], [[]], [{}], [1, 2], ["nobody"], ["\ud83d"], [True] * 200),
    *({}, {"": None}, {"name": []}, {"stats": {"Nerve": "x"}}, {"traits": [1]}, {"\ud83d": 1}),
]


def chosen(offer, view, chance):
    """Each slot filled at random. The rules may still refuse the combination."""
    args = {}
    for slot in offer.slots:
        if slot.applies(args) and (slot.required or chance.random() < 0.6):
            value = _value(slot, args, view, chance)
            args[slot.name] = (offer.example or {}).get(slot.name) if value is None else value
    return args


def _value(slot, args, view, chance):
    choices = [c.value for c in getattr(slot, "choices", []) if c.applies(args) and not c.reason]
    match slot.kind:
        case "pick" if choices:
            return chance.choice(choices)
        case "picks":
            return chance.sample(choices, chance.randint(slot.least, min(slot.most, len(choices))))
        case "names":
            strangers = [f"Stranger {n}" for n in range(chance.randint(1, slot.most))]
            return (choices + strangers)[: slot.most]
        case "number":
            return chance.randint(
                slot.low, chance.choice([slot.high, min(slot.high, slot.low + 4)])
            )
        case "flag":
            return chance.random() < 0.5
        case "answers":
            return [chance.random() < 0.5 for _ in slot.questions]
        case "words" if slot.name in ("lore", "picture"):
            return None
        case "fields" if "lore" in args:
            return chance.choice(
                [{"text": chance.choice(WORDS)}, {"pinned": False}, {"name": "Ada"}]
            )
        case "words":
            return chance.choice(WORDS)
        case "fields" if slot.name == "sheet":
            return chance.choice(list(view.sheets.values())).model_dump(mode="json")
        case "fields":
            # Fields belong to the sheet of a seat just named, or else to the house rules.
            named = any(isinstance(each, str) and each in view.sheets for each in args.values())
            model = chance.choice(list(view.sheets.values())) if named else view.options
            field, value = chance.choice(list(model.model_dump(mode="json").items()))
            if type(value) is bool:
                return {field: chance.random() < 0.5}
            return {field: chance.randint(0, 3) if type(value) is int else value}
    return None


def probing(offer, view, chance):
    """Names any card or rank in the pack, as somebody feeling for the hidden ones would."""
    args = chosen(offer, view, chance)
    for slot in offer.slots:
        if pool := {"card": [*DECK, JOKER], "rank": RANKS}.get(getattr(slot, "of", None)):
            args[slot.name] = [chance.choice(pool)] if slot.kind == "picks" else chance.choice(pool)
    return args


def spoiled(offer, view, chance):
    """Good arguments but for one, or for one field of one."""
    args = chosen(offer, view, chance)
    name = chance.choice([*(slot.name for slot in offer.slots * 4), "surplus"])
    if isinstance(args.get(name), dict) and chance.random() < 0.5:
        return args | {name: {field: chance.choice(JUNK) for field in args[name]}}
    return args | {name: chance.choice(JUNK)}
