"""Turns a save of format 2 into format 3, where index cards are the only store of the story.

Format 2 had a `world` of facts, the cast, the Thing and a typed scene. Each became a card when it
was shown, with an id that began with `w`, and its picture and pins were kept under that id.
"""

import json
from collections.abc import Iterator
from copy import deepcopy
from random import Random
from typing import Any, Final, TypeAlias

from sixgun.games import game_called
from sixgun.kernel.diffs import apply_changes
from sixgun.kernel.events import Weight
from sixgun.kernel.wording.terms import Terms
from sixgun.kernel.wording.words import clipped

Json: TypeAlias = dict[str, Any]

_EMPTY_WORLD: Final[Json] = {"facts": [], "thing": "", "npcs": [], "scene": None}
_WEIGHTS: Final[dict[str, Weight]] = {
    **dict.fromkeys(("scene", "revealed", "hunt", "maestro_move", "defeat", "injury"), "moment"),
    **dict.fromkeys(("dying", "death", "revive", "twist", "grit"), "moment"),
    **dict.fromkeys(("shuffle", "draw", "flip", "go_on", "notes", "spark", "waved"), "detail"),
    **dict.fromkeys(("undo_request", "sheet", "deal", "toss", "cut", "cost", "fish"), "detail"),
    **dict.fromkeys(("pair", "short", "jack", "commit", "retract", "reveal", "shoot"), "detail"),
    **dict.fromkeys(("plea", "standing", "discard", "hand_over", "bargain", "fate"), "detail"),
    "join": "detail",
}


def weight_by_kind(record: Json) -> Weight:
    """Returns the weight of a journal record from before format 3, which stored none.

    Journals are never rewritten, so this runs whenever such a record is read.
    """
    return _WEIGHTS.get(record.get("kind", ""), "story")


def to_format_3(save: Json) -> None:
    """Upgrades a save of format 2, in place."""
    state = save["state"]
    state.get("notes", {}).pop("revision", None)
    if not state.get("omens"):
        state.pop("omens", None)  # Only a game that counts them still has the field.

    terms = Terms(state.get("playset", {}).get("terms", {}))
    world = _EMPTY_WORLD | state.pop("world", {})
    now = _cards_of(world, terms)
    # The world's cards before each step that can be undone, the oldest first, and then now.
    moments = [_cards_of(earlier, terms) for earlier in _earlier_worlds(world, save["history"])]
    moments = [*reversed(moments), now]
    for at, step in enumerate(save["history"]):
        if undo := _undo(moments[: at + 1], moments[at + 1]):
            step["besides"] = json.dumps(undo)

    staging = state.setdefault("staging", {})
    staging["scene"] = staging.get("scene") or _scene_in(now)

    author = game_called(save["game"]).state_type.game_master
    stored = {card["id"]: card for card in save.get("lore", [])}
    cards = []
    # What has since been crossed off is kept as a removed card, since an undo may want it.
    of_the_world = {key: card for moment in moments for key, card in moment.items()}
    for key in dict.fromkeys([*of_the_world, *(key for key in stored if key.startswith("w"))]):
        is_improvised = state.get("session", 0) > 0 and key != "wthing"
        card = stored.get(key, {}) | of_the_world.get(key, {}) | {"removed": key not in now}
        cards.append(card | {"author": author, "is_improvised": is_improvised})
    others = [card for key, card in stored.items() if not key.startswith("w")]
    cards += sorted(others, key=lambda card: card.get("place", 0))
    save["lore"] = [card | {"place": place} for place, card in enumerate(cards)]


def _earlier_worlds(world: Json, history: list[Json]) -> Iterator[Json]:
    """Yields the world before each step, the newest first, and takes it out of the step."""
    for step in reversed(history):
        back = json.loads(step["back"])
        if of_the_world := [change for change in back if change[0][0] == "world"]:
            holder = {"world": deepcopy(world)}
            apply_changes(holder, of_the_world)
            world = holder["world"]
            step["back"] = json.dumps([change for change in back if change[0][0] != "world"])
        yield world


def _undo(earlier: list[dict[str, Json]], after: dict[str, Json]) -> Json:
    """Returns a step's `besides`, given the cards at each moment before the step, and after it."""
    before, made, changed = earlier[-1], [], dict[str, Json]()
    for key, card in after.items():
        if key in before:
            if card["text"] != before[key]["text"]:
                changed[key] = {"text": [before[key]["text"], card["text"]]}
        elif last := next((moment[key] for moment in reversed(earlier) if key in moment), None):
            changed[key] = {"removed": [True, False], "text": [last["text"], card["text"]]}
        else:
            made.append(key)
    changed |= {key: {"removed": [False, True]} for key in before if key not in after}
    undo: Json = {"made": made, "changed": changed}
    if _scene_in(before) != _scene_in(after):
        undo["scene"] = {"opened": _scene_in(after), "was": _scene_in(before)}
    return undo if made or changed else {}


def _cards_of(world: Json, terms: Terms) -> dict[str, Json]:
    """Returns the index cards that a format 2 `world` becomes, by id."""
    facts = world["facts"]
    cards = [
        (_id(fact, facts[:at].count(fact)), "fact", clipped(fact), fact)
        for at, fact in enumerate(facts)
    ]
    cards += [(_id(it["name"]), "person", it["name"], it.get("text", "")) for it in world["npcs"]]
    if world["thing"]:
        cards.append(("wthing", "thing", terms("The Thing That Hunts"), world["thing"]))
    if scene := world["scene"]:
        cards.append((_id(0, scene), "scene", clipped(scene), scene))
    return {
        key: {"id": key, "kind": kind, "name": name, "text": text}
        for key, kind, name, text in cards
    }


def _scene_in(cards: dict[str, Json]) -> str | None:
    return next((key for key, card in cards.items() if card["kind"] == "scene"), None)


def _id(*parts: object) -> str:
    """Returns the id that format 2 gave a card of the world. Maps' pins refer to it."""
    return "w" + "".join(Random(repr(parts)).choices("abcdefghijklmnopqrstuv", k=12))
