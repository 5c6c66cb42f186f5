"""Which of Grit's entries are moments, and how a recap or an epilogue tells of them."""

from collections.abc import Iterator
from typing import Any, Final

from sixgun.games.grit.state import HOUSE, Deeds, Play, State
from sixgun.kernel.events import Event, Weight
from sixgun.kernel.wording.words import capitalised, listed, some
from sixgun.story.chronicle import Matters, Recollection
from sixgun.story.deaths import recall_death
from sixgun.story.quoting import gist, quoted, quoting
from sixgun.story.weights import Weights
from sixgun.story.wounds import described

_WEIGHTS: Final = Weights(
    moments=frozenset({"outcome", "grit", "injury", "death", "bonds"}),
    details=frozenset({"deal", "toss", "cut"}),
)


_LONG_ODDS: Final = {"harder": "against long odds", "grim": "when things were damn grim"}


def weigh(event: Event) -> Weight | None:
    """Returns an entry's weight. A gunshot is a moment, and any other hurt is only story."""
    return "moment" if event.kind == "hurt" and event.data["gunshot"] else _WEIGHTS.of(event)


def recall(play: Play, event: Event) -> Recollection | None:
    """Returns how a recap would recall one of Grit's entries, if it would at all."""
    state, data = play.state, event.data
    name = state.name(data["player"] if event.kind == "injury" else play.seat)
    match event.kind:
        case "outcome":
            return _recall_draw(state, data["seat"], data["text"], data)
        case "telling":
            return _recall_draw(state, data["player"], data["stake"], data)
        case "grit":
            return _recall_grit(name, data)
        case "injury":
            hurt = quoting(f"{name} came away hurt", described(data["text"]))
            return Recollection(Matters.FAIR, hurt)
        case "flaw":
            gave_in = state.terms("{} gave in to an old Flaw", name)
            return Recollection(Matters.FAIR, quoting(gave_in, state.sheets[play.seat].flaw))
        case "death":
            return recall_death(event, quoting(f"{name} was shot dead", described(data["cause"])))
    return None


def _recall_draw(
    state: State, player: str, stake: str, data: dict[str, Any]
) -> Recollection | None:
    """Recalls who won a draw, and what it was for. If nobody wrote that, it recalls only a win."""
    name, won = state.name(player), data["narrator"] != HOUSE
    odds = _LONG_ODDS.get(data.get("difficulty", ""))
    did = state.terms("beat the House" if won else "lost to the House")
    if won and odds:
        did += f" {odds}"
    if gist(stake):
        played = f"{name} played for {quoted(stake, ends=False)}, and {did}."
        return Recollection(Matters.GREAT, played)
    if not (won and isinstance(hand := data["player"], dict)):
        return None
    is_rare = odds or hand["category"] not in ("high_card", "pair", "two_pair")
    drew = f"drew on {data['trait']}, and " if data["trait"] else ""
    told = f"{name} {drew}{did} with {hand['name']}."
    return Recollection(Matters.FAIR if is_rare else Matters.SLIGHT, told)


def _recall_grit(name: str, data: dict[str, Any]) -> Recollection:
    line, hurt = data["line"], described(data["hurt"])
    if data["gunshot"]:
        lived = f"{name} took a bullet and lived"
        told = quoting(f"{lived}, saying", line) if line else quoting(lived, data["text"])
        return Recollection(Matters.GREAT, told)
    shrugged = f"{name} shrugged off {quoted(hurt, ends=False) if hurt else 'a hard knock'}"
    if line:
        return Recollection(Matters.GREAT, quoting(f"{shrugged}, saying", line))
    return Recollection(Matters.FAIR, f"{shrugged}.")


def _deeds(state: State, seat: str) -> list[str]:
    """Returns a phrase for each thing that a character did this session: `won two tellings`."""
    deeds = state.scene.deeds.get(seat, Deeds())
    counts = [
        (deeds.is_new, state.terms("joined the posse")),
        (deeds.tellings, f"won {some(deeds.tellings, 'telling')}"),
        (deeds.shrugs, f"shrugged off {some(deeds.shrugs, 'blow')}"),
        (deeds.bullets, f"lived through {some(deeds.bullets, 'bullet')}"),
    ]
    return [phrase for count, phrase in counts if count]


def last_ride(state: State, seat: str) -> str:
    """Returns a sentence on what a character did in the session of their death, if anything."""
    did = _deeds(state, seat)
    return f"Before the end, {state.name(seat)} {listed(did)}." if did else ""


def fates(state: State) -> dict[str, str]:
    """Returns a sentence or two on how each character ends the session, by seat."""
    told = {}
    for seat, sheet in sorted(state.sheets.items()):
        name, did = capitalised(state.name(seat)), _deeds(state, seat)
        if sheet.status == "dead":
            told[seat] = f"{name} {listed(did)}, and then died." if did else f"{name} is dead."
            continue
        left = state.terms(f"{some(sheet.grit, 'Grit').removesuffix('s')} left")
        rides = f"{name} {listed(did)}, and rides on" if did else f"{name} rides on"
        told[seat] = f"{rides} with {left}{_carrying(state, seat)}"
    return told


def _carrying(state: State, seat: str) -> str:
    """Returns the end of a sentence, with the injuries that a character has, if any."""
    if not (injuries := state.sheets[seat].injuries):
        return "."
    hurts = state.terms(some(len(injuries), "injury"))
    if len(injuries) > 1 and (latest := described(injuries[-1])):
        return f" and {hurts}. The latest: {quoted(latest)}"
    return quoting(f" and {hurts}", described(injuries[-1]))


def standing(state: State) -> Iterator[str]:
    """Yields sentences on how the last session's draws went, who is new and who is hurt."""
    won, lost = state.scene.draws_won, state.scene.draws_lost
    if won + lost > 1:
        yield state.terms(f"In all, the posse won {won or 'none'} of its {won + lost} draws.")
    newcomers = [seat for seat in state.living if state.scene.deeds.get(seat, Deeds()).is_new]
    if newcomers:
        yield capitalised(state.terms("{} joined the posse.", listed(map(state.name, newcomers))))
    if hurt := [state.name(seat) for seat in state.living if state.sheets[seat].injuries]:
        yield capitalised(f"{listed(hurt)} {'is' if len(hurt) == 1 else 'are'} still hurt.")
