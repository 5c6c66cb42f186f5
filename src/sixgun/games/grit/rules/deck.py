"""Dealing, and when the cards go back (S10, R9)."""

from collections.abc import Callable
from typing import Final

from sixgun.games.grit.state import HOUSE, Draw, Play, State
from sixgun.kernel.state import DECK, DISCARD, hand

LARGEST_HAND: Final = 8


def have_enough(play: Play, needed: int) -> None:
    if len(play.state.zones[DECK]) < needed and play.state.zones[DISCARD]:
        play.sweep(DISCARD, DECK)
        play.shuffle("The deck was running short, so the discards were shuffled in.")


def slide(play: Play, seat: str, count: int) -> None:
    """Deals with no entry, since the one before has said so."""
    play.move(play.state.zones[DECK][:count], DECK, hand(seat))


def draw(play: Play, seat: str, count: int) -> None:
    have_enough(play, count)
    name, cards = play.state.name(seat), play.state.zones[DECK][:count]
    play.move(cards, DECK, hand(seat), "draw", lambda them: f"{name} drew {them}.")


def flip(play: Play, count: int, words: Callable[[str], str]) -> None:
    have_enough(play, count)
    play.move(play.state.zones[DECK][:count], DECK, DISCARD, "flip", words)


def room(state: State, seat: str) -> int:
    """No ruling makes a hand too large to rank, or leaves too few cards for the next draw."""
    undealt = len(state.zones[DECK]) + len(state.zones[DISCARD])
    return min(LARGEST_HAND - len(state.hand(seat)), undealt - LARGEST_HAND)


def spare(state: State, seat: str) -> int:
    """Each side of a draw keeps a card to show."""
    showing = isinstance(state.pending, Draw) and seat in (state.pending.player, HOUSE)
    return len(state.hand(seat)) - showing


def discard_hands(play: Play) -> None:
    for seat in play.state.seats:
        play.sweep(hand(seat), DISCARD)


def put_cards_back(play: Play) -> None:
    discard_hands(play)
    if play.state.options.shuffle_each_draw:
        play.sweep(DISCARD, DECK)
        play.shuffle("The cards were shuffled back.")
