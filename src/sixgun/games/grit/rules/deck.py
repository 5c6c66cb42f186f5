"""Deals cards from the deck, and shuffles them back (S10, R9)."""

from collections.abc import Callable
from typing import Final

from sixgun.games.grit.state import HOUSE, Draw, Play, State
from sixgun.kernel.state import DECK, DISCARD, hand

LARGEST_HAND: Final = 8


def reshuffle_if_short(play: Play, needed: int) -> None:
    """Shuffles the discards into the deck if it has fewer than `needed` cards."""
    if len(play.state.zones[DECK]) < needed and play.state.zones[DISCARD]:
        play.sweep(DISCARD, DECK)
        play.shuffle("The deck was running short, so the discards were shuffled in.")


def deal_silently(play: Play, seat: str, count: int) -> None:
    """Deals cards to a seat with no journal entry, for a caller that has written its own."""
    play.move(play.state.zones[DECK][:count], DECK, hand(seat))


def draw(play: Play, seat: str, count: int) -> None:
    reshuffle_if_short(play, count)
    name, cards = play.state.name(seat), play.state.zones[DECK][:count]
    play.move(cards, DECK, hand(seat), "draw", lambda them: f"{name} drew {them}.")


def flip(play: Play, count: int, words: Callable[[str], str]) -> None:
    """Turns cards from the deck onto the discards. `words` makes the entry from their names."""
    reshuffle_if_short(play, count)
    play.move(play.state.zones[DECK][:count], DECK, DISCARD, "flip", words)


def room(state: State, seat: str) -> int:
    """Returns how many cards a ruling may add to this seat's hand.

    The hand must stay small enough to rank, and enough cards must be left for the next draw.
    """
    undealt = len(state.zones[DECK]) + len(state.zones[DISCARD])
    return min(LARGEST_HAND - len(state.hand(seat)), undealt - LARGEST_HAND)


def spare(state: State, seat: str) -> int:
    """Returns how many cards a ruling may take from this hand. Each side of a draw keeps one."""
    showing = isinstance(state.pending, Draw) and seat in (state.pending.player, HOUSE)
    held = len(state.hand(seat))
    return held - 1 if showing else held


def discard_hands(play: Play) -> None:
    for seat in play.state.seats:
        play.sweep(hand(seat), DISCARD)


def put_cards_back(play: Play) -> None:
    """Discards every hand, and shuffles the discards back if the house rules say so."""
    discard_hands(play)
    if play.state.options.shuffle_each_draw:
        play.sweep(DISCARD, DECK)
        play.shuffle("The cards were shuffled back.")
