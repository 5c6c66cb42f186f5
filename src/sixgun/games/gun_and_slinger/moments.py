"""Which of Gun & Slinger's entries are moments, and how a recap or an epilogue tells of them."""

from collections.abc import Iterator
from typing import Any, Final

from sixgun.cards.card import rank_of
from sixgun.games.gun_and_slinger.state import PLAYERS, Play, State
from sixgun.kernel.events import Event, Weight
from sixgun.kernel.wording.words import capitalised, clipped, listed, mentioned, some
from sixgun.story.chronicle import Matters, Recollection
from sixgun.story.deaths import recall_death
from sixgun.story.quoting import gist, quoted, quoting
from sixgun.story.weights import Weights
from sixgun.story.wounds import described

UNTOLD_DEATH: Final = "One wound too many"
"""The epitaph of somebody whose last injury was only described aloud."""

_WEIGHTS: Final = Weights(
    moments=frozenset({"hunt", "defeat", "injury", "dying", "death", "revive", "twist"}),
    details=frozenset(
        {"cost", "fish", "pair", "short", "jack", "commit", "retract", "reveal", "shoot"}
        | {"plea", "standing", "bargain", "fate"}
    ),
    details_unless_described=frozenset({"check", "blind_pay", "aid", "discard", "hand_over"}),
)
_OUTCOMES: Final = {
    "success": (Matters.FAIR, "came through"),
    "major": (Matters.GREAT, "came through in style"),
    "pure": (Matters.GREAT, "could not have done it better"),
    "complication": (Matters.FAIR, "came through at a price"),
    "failure": (Matters.FAIR, "failed"),
}
_FACES: Final = {
    "K": "The two of you were parted",
    "Q": "Something of value was taken from you",
    "A": "The stakes rose",
}
_HARD: Final = 9
"""The lowest cost at which a success is worth recalling, though nobody wrote what it was for."""
_MOST_ENEMIES_NAMED: Final = 3


def weigh(event: Event) -> Weight | None:
    """Returns an entry's weight. A 21, a bust, an ace's question and a face move are moments."""
    data = event.data
    if event.kind == "outcome":
        is_rare = data["result"] == "pure" or data["bust"] or data.get("effect") == "insight"
        return "moment" if is_rare else "story"
    if event.kind == "maestro_move":
        return "moment" if "cause" in data else "story"
    if event.kind == "follow_up" and data.get("how") in (None, "dismiss", "happened"):
        return "story" if data["text"] else "detail"
    return _WEIGHTS.of(event)


def recall(play: Play, event: Event) -> Recollection | None:
    """Returns how a recap would recall one of this game's entries, if it would at all."""
    state, data = play.state, event.data
    name = state.name(data.get("who") or play.seat)
    match event.kind:
        case "outcome":
            return _recall_outcome(state, data)
        case "defeat":
            enemy = mentioned(data["enemy"] or "an enemy")
            return Recollection(Matters.GREAT, f"You brought down {enemy}.")
        case "enemy" if data.get("left"):
            return Recollection(Matters.FAIR, f"{data['enemy']} got away.")
        case "hunt":
            came = f"{data['name']} drew near"
            return Recollection(Matters.GREAT, came if data["lore"] else f"{came}.", data["lore"])
        case "maestro_move" | "follow_up":
            return _recall_trouble(state, event)
        # One that leaves them dying is recalled by how that ends.
        case "injury" if data["who"] not in state.dying:
            hurt = quoting(f"{name} was badly hurt{_in_the_fight(state)}", described(data["text"]))
            return Recollection(Matters.FAIR, hurt)
        case "heal" if play.before.sheets[data["who"]].status == "dying" and not state.dying:
            return Recollection(Matters.GREAT, f"{name} lay dying, and pulled through.")
        case "death":
            return recall_death(event, _died(state, name, data["cause"]))
        case "revive":
            back = state.terms("The Twist brought {} back, changed", name)
            return Recollection(Matters.GRAVE, quoting(back, data["text"]))
        case "character":
            return Recollection(Matters.GRAVE, event.text)
        case "twist":
            return Recollection(Matters.GREAT, state.terms("The Twist took hold of {}.", name))
        case "buy" if "lore" in data:
            return Recollection(Matters.GREAT, lore=data["lore"])
    return None


def _in_the_fight(state: State) -> str:
    """Returns words that name the first enemy standing, to follow a verb, or "" with none."""
    enemies = state.scene.enemies
    return f" in the fight with {mentioned(clipped(enemies[0].name, 50))}" if enemies else ""


def _died(state: State, name: str, cause: str) -> str:
    if cause == UNTOLD_DEATH:
        return f"{name} took one wound too many{_in_the_fight(state)}, and died."
    return quoting(f"{name} died{_in_the_fight(state)}", cause)


def _recall_outcome(state: State, data: dict[str, Any]) -> Recollection | None:
    """Recalls a check or a blind pay by what was at stake. A hit is left to its enemy's fall."""
    stake, result = data["stake"], data["result"]
    if data["is_attack"]:
        wild = Recollection(Matters.SLIGHT, "You went too far in the fight, and missed wildly.")
        return wild if data["bust"] else None
    who = state.name(data["actor"]) if data["actor"] else "The two of you"
    matters, did = _OUTCOMES[result]
    if gist(stake):
        return Recollection(matters, f"{who} faced {quoted(stake, ends=False)}, and {did}.")
    is_hard = (data["cost"] or 0) >= _HARD
    if result in ("success", "complication") and not is_hard:
        return None
    test = "a hard test" if is_hard else "a test"
    matters = Matters.FAIR if matters == Matters.GREAT else Matters.SLIGHT
    return Recollection(matters, f"{who} met {test}, and {did}.")


def _recall_trouble(state: State, event: Event) -> Recollection | None:
    """Recalls what a face card did. A jack is recalled by the injury that follows it."""
    data, how = event.data, event.data.get("how")
    if event.kind == "maestro_move":
        is_a_king = "cause" in data and rank_of(data["card"]) == "K" and state.scene.separated
        return Recollection(Matters.FAIR, quoting(_FACES["K"], data["text"])) if is_a_king else None
    if how in ("lost", "raised"):
        did = _FACES[rank_of(data["cards"][0])]
        return Recollection(
            Matters.GREAT if data["text"] else Matters.FAIR, quoting(did, data["text"])
        )
    if how == "happened" and gist(data["text"]):
        return Recollection(Matters.FAIR, quoting("This came to pass", data["text"]))
    return None


def fates(state: State) -> dict[str, str]:
    """Returns a sentence or two on how each character ends the session, by seat."""
    return {seat: capitalised(_fate(state, seat)) for seat in PLAYERS}


def _fate(state: State, seat: str) -> str:
    sheet, name = state.sheets[seat], state.name(seat)
    if sheet.status == "dead":
        return state.terms("{} is dead, unless the Twist has other plans.", name)
    if sheet.status == "dying":
        return quoting(f"{name} is left dying", described(next(reversed(sheet.injuries), "")))
    marks = sheet.twist_marks + sheet.twist_permanent
    counts = {"injury": len(sheet.injuries), "scrape": sheet.scrapes, "twist mark": marks}
    borne = [state.terms(some(count, noun)) for noun, count in counts.items() if count]
    goes = f"{name} goes on, with {listed(borne)}" if borne else f"{name} goes on, unmarked"
    return f"{goes}, and is not who they were." if sheet.twisted else f"{goes}."


def standing(state: State) -> Iterator[str]:
    """Yields sentences on who starts a session dead or hurt, and who still stands against them."""
    for seat in PLAYERS:
        sheet, name = state.sheets[seat], capitalised(state.name(seat))
        if sheet.status != "alive":
            yield f"{name} is {'still dead' if sheet.status == 'dead' else 'dying'}."
        elif sheet.injuries:
            yield f"{name} still carries {state.terms(some(len(sheet.injuries), 'injury'))}."
    if state.scene.separated:
        yield "You are still apart."
    if enemies := state.scene.enemies:
        names = [mentioned(clipped(it.name, 50)) for it in enemies[:_MOST_ENEMIES_NAMED]]
        if more := len(enemies) - len(names):
            names.append(f"{more} more")
        verb = "stands" if len(enemies) == 1 else "stand"
        yield capitalised(f"{listed(names)} still {verb} against you.")
