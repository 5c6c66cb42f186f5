"""What a seat may not know, stated apart from the product, and other worlds that differ in it."""

from contextlib import suppress

from sixgun import IllegalMove
from sixgun.cards.card import JOKER
from tests.games.suite.walks import SHOWN, watch

FACE_UP = {"discard", "table", SHOWN}
SEEN_BY_NOBODY = {"deck", "hand:house"}


def may_see(seat, zone):
    return zone in FACE_UP or (zone not in SEEN_BY_NOBODY and zone.endswith(f":{seat}"))


def witnessed(seat, moved):
    """The moves of cards as they looked from one chair: faces, or only backs."""
    return [
        (cards if may_see(seat, source) or may_see(seat, target) else len(cards), source, target)
        for cards, source, target in moved
    ]


def faces_seen(seat, moved):
    return {card for seen, *_ in witnessed(seat, moved) if isinstance(seen, list) for card in seen}


def common_knowledge(steps):
    """Cards that stay put: those that were shown, and jokers in a game where none is held."""
    moves = [move for step in steps for move in step.played.moved]
    shown = {card for cards, _, target in moves if target == SHOWN for card in cards}
    jokers_are_held = any(JOKER in cards and to.startswith("hand:") for cards, _, to in moves)
    return shown if jokers_are_held else shown | {JOKER}


def redealt(snapshot, seat, chance, keep, share=1.0):
    """The same table with a share of the cards that `seat` cannot see dealt again."""
    state = snapshot.state.model_copy(deep=True)
    places = [
        (zone, at)
        for zone, cards in state.zones.items()
        for at, card in enumerate(cards)
        if not may_see(seat, zone) and card not in keep and chance.random() < share
    ]
    cards = [state.zones[zone][at] for zone, at in places]
    chance.shuffle(cards)
    for (zone, at), card in zip(places, cards, strict=True):
        state.zones[zone][at] = card
    for helper, aid in getattr(state.scene, "standing_aid", {}).items():
        # An offer is always of a card in hand, so it goes with the place.
        aid.card = state.hand(helper)[snapshot.state.hand(helper).index(aid.card)]
    return snapshot.model_copy(update={"state": state})


def reseal(snapshot, seat):
    """R7. Changes a cost that the Maestro has sealed, on a table fresh from `redealt`."""
    state = snapshot.state
    sealed = "maestro" in state.seats and getattr(state.pending, "step", None) == "fish"
    if sealed and seat != "maestro" and state.pending.cost:
        state.pending.cost = state.pending.cost % 21 + 1


def same_command(step, other, seat):
    """The arguments in another world: the cards in the same places, and another sealed cost."""
    swap = {
        card: twin
        for zone, cards in step.before.state.zones.items()
        if zone.endswith(f":{step.seat}")
        for card, twin in zip(cards, other.state.zones[zone], strict=True)
    }

    def swapped(value):
        if isinstance(value, list):
            return [swapped(each) for each in value]
        return swap.get(value, value) if isinstance(value, str) else value

    sealing = step.verb in ("call_check", "seal_cost") and step.played.after.state.sealed
    args = {name: swapped(value) for name, value in step.args.items()}
    if sealing and args.get("cost") and seat != step.seat:
        args["cost"] = args["cost"] % 21 + 1
    return args


def look_alike(step, seat, chance, keep):
    """Another world and the step in it, where the cards happen to move as this seat saw them."""
    keep = keep | faces_seen(seat, step.played.moved)
    # A fresh deal often makes or breaks a pair, which shows; so change less each time.
    for share in (1, 0.6, 0.4, 0.2, 0.1):
        other = redealt(step.before, seat, chance, keep, share)
        if step.verb != "fish":  # Fishing is what unseals a cost.
            reseal(other, seat)
        with suppress(IllegalMove):
            twin = watch(other, step.seat, step.verb, same_command(step, other, seat))
            if witnessed(seat, twin.moved) == witnessed(seat, step.played.moved):
                return other, twin
    return None
