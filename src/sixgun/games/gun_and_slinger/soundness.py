"""Checks that a position or a saved table is one that the rules can carry on from."""

from sixgun.cards.card import DECK, JOKER, Card
from sixgun.games.gun_and_slinger.state import PLAYERS, BlindPay, Check, State, cache, committed
from sixgun.kernel.errors import require
from sixgun.kernel.state import TABLE

_MISFIT = "its pending step does not fit its seats and cards"


def check_position(state: State) -> None:
    """Refuses a position with a joker in a hand, half a pair in a cache, or a card face down."""
    require(not _joker_is_held(state), "A joker never sits with a seat.")
    require(_caches_are_pairs(state), "A cache is listed pair by pair.")
    require(not _face_down(state), "A position starts with nothing pending.")


def check_saved(state: State) -> None:
    """Refuses a saved state whose sheets, cards, scene and pending step do not fit together."""
    scene, pending = state.scene, state.pending
    require(set(state.sheets) == set(PLAYERS), "its sheets include one for the Maestro")
    require(not _joker_is_held(state), "its cards include a joker held by a seat")
    require(_caches_are_pairs(state), "its cards include half a pair in a cache")
    asked = scene.closing is None or len(scene.closing) == len(state.playset.questions)
    require(asked, "its closing answers do not fit the questions")
    shown = [each.card for each in scene.reminders if each.card != JOKER]
    shown += [aid.card for aid in scene.standing_aid.values()]
    shown += [boost.card for boost in (pending.boosts if pending else ()) if boost.card]
    require(
        {*scene.standing_aid, *scene.ready_to_shoot, *scene.used} <= set(PLAYERS)
        and set(shown) <= set(DECK),
        "its scene names a seat or a card that the game does not have",
    )
    require(_face_down(state) <= (1 if pending and pending.step == "commit" else 0), _MISFIT)
    if pending:
        require(pending.step != "cost" or state.options.maestro, _MISFIT)
        require(pending.step == "settle" or not state.options.real_cards, _MISFIT)
        fits = (
            _check_fits(state, pending) if isinstance(pending, Check) else _blind_pay_fits(pending)
        )
        require(fits, _MISFIT)


def _joker_is_held(state: State) -> bool:
    return any(":" in zone and JOKER in cards for zone, cards in state.zones.items())


def _caches_are_pairs(state: State) -> bool:
    return all(len(state.zones[cache(seat)]) % 2 == 0 for seat in PLAYERS)


def _face_down(state: State) -> int:
    """Returns how many cards the players have laid face down."""
    return sum(len(state.zones[committed(seat)]) for seat in PLAYERS)


def _check_fits(state: State, check: Check) -> bool:
    return (
        check.actor in PLAYERS
        and (check.step == "pick") == bool(check.flipped)
        and set(check.flipped) <= set(state.zones[TABLE]) - {JOKER}
        and (check.step != "pay" or check.cost is not None)
        and (check.step not in ("pick", "cost") or check.cost is None)
        and (check.aid is None or check.aid.card in DECK)
        and (check.plea is None or (check.step == "pay" and _is_a_pair(check.plea.pair)))
    )


def _is_a_pair(cards: list[Card]) -> bool:
    return len(cards) == 2 and set(cards) <= set(DECK)


def _blind_pay_fits(blind: BlindPay) -> bool:
    return (
        (blind.actor in PLAYERS or (blind.actor is None and blind.step != "consent"))
        and (blind.step in ("consent", "cost") or blind.cost is not None)
        and set(blind.revealed) <= set(PLAYERS if blind.step == "settle" else ())
        and {blind.modifier, blind.cost_card, *blind.revealed.values()} <= {None, *DECK}
    )
