"""Drawing and flipping, and the Thing that waits in the deck (S3, R4, R5)."""

from collections.abc import Callable

from sixgun.cards.card import JOKER, Card
from sixgun.games.gun_and_slinger.state import Play, State
from sixgun.kernel.state import DECK, DISCARD, TABLE, hand
from sixgun.kernel.wording.words import some

_HUNT = "A joker turned up, and the Thing That Hunts drew near."


def draw(play: Play, seat: str, count: int, why: str = "") -> None:
    name = play.state.name(seat)
    if play.state.options.real_cards:
        play.tell("draw", f"{name} draws {some(count, 'card')} from the real deck.")
        return
    _take(play, count, hand(seat), "draw", lambda cards: f"{why}{name} drew {cards}.")


def flip(play: Play, count: int, words: Callable[[str], str] | None = None) -> list[Card]:
    return _take(play, count, TABLE, "flip", words)


def flip_and_discard(play: Play, count: int, words: Callable[[str], str]) -> None:
    play.move(flip(play, count, words), TABLE, DISCARD)


def cards_are_left(state: State) -> bool:
    # Public knowledge: a joker that is not showing can only be in the deck.
    return any(card != JOKER for zone in (DECK, DISCARD) for card in state.zones[zone])


def discard_face_up(play: Play) -> None:
    cards = [card for card in play.state.zones[TABLE] if card != JOKER]
    play.move(cards, TABLE, DISCARD)


def discard_jokers(play: Play) -> None:
    """Only once the command is over, so that one draw cannot meet the same joker for ever."""
    if play.state.options.joker_returns:
        play.move([card for card in play.state.zones[TABLE] if card == JOKER], TABLE, DISCARD)


def _take(
    play: Play, count: int, target: str, kind: str, words: Callable[[str], str] | None
) -> list[Card]:
    deck, ready = play.state.zones[DECK], 0
    while ready < count and (ready < len(deck) or play.state.zones[DISCARD]):
        if ready == len(deck):
            play.sweep(DISCARD, DECK)
            play.shuffle("The discards were shuffled into a new deck.", keep_top=ready)
        elif deck[ready] == JOKER:
            play.move([JOKER], DECK, TABLE, "hunt", lambda _: play.terms(_HUNT))
            play.state.omens += 1
        else:
            ready += 1
    cards = deck[:ready]
    if cards:
        play.move(cards, DECK, target, kind, words)
    if short := count - ready:
        play.tell("short", f"The deck ran out, {some(short, 'card')} short.", short=short)
    return cards
