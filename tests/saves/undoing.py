"""Takes back every step of a frozen campaign. `undone.json` is what format 1's own code gave."""

import hashlib
import json
from pathlib import Path

HERE = Path(__file__).parent
UNDONE = HERE / "undone.json"


def campaign(game):
    return (HERE / f"format-1/{game}-campaign.json").read_text("utf-8")


def undo_everything(play, state):
    """Gives a digest of the table after each step. `state()` is the table's state just now."""
    digests = []
    while state().history:
        play(state().history[-1].seat, "undo")
        if request := state().undo_request:
            play(request.approvers[0], "approve_undo")
        now = state().model_dump(mode="json", include={"zones", "session", "pending"})
        now["world"] = world_of(state())
        now["zones"]["deck"].sort()
        for since_added in ("boosts", "plea"):
            assert not (now["pending"] or {}).pop(since_added, None)
        numbers = [
            sorted((field, value) for field, value in vars(sheet).items() if type(value) is int)
            for sheet in state().sheets.values()
        ]
        text = json.dumps([now, numbers], sort_keys=True)
        digests.append(hashlib.sha256(text.encode()).hexdigest()[:6])
    return digests


def world_of(state):
    """Gives the cards that were migrated from a `world`, in the shape that it had."""
    cards = [card for card in state.index_cards.seen_by(None) if card.id.startswith("w")]
    texts = {card.id: card.text for card in cards}
    return {
        "facts": [card.text for card in cards if card.kind == "fact"],
        "thing": texts.get("wthing", ""),
        "npcs": [{"name": it.name, "text": it.text} for it in cards if it.kind == "person"],
        "scene": next((card.text for card in cards if card.kind == "scene"), None),
    }


def expected(game):
    return json.loads(UNDONE.read_bytes())[game].split()
