"""Draws and flips cards, and handles the jokers that summon the Thing (S3, R4, R5)."""

from collections.abc import Callable

from sixgun.cards.card import JOKER, Card
from sixgun.games.gun_and_slinger.rules.thing import summon
from sixgun.games.gun_and_slinger.state import Play, State
from sixgun.kernel.state import DECK, DISCARD, TABLE, hand
from sixgun.kernel.wording.words import some


def draw(play: Play, seat: str, count: int, why: str = "") -> None:
    """Draws cards into a seat's hand.

    `why` opens the entry. With real cards it only tells them to.
    """
    name = play.state.name(seat)
    if play.state.options.real_cards:
        play.tell("draw", f"{name} draws {some(count, 'card')} from the real deck.")
        return
    _take(play, count, hand(seat), "draw", lambda cards: f"{why}{name} drew {cards}.")


def flip(play: Play, count: int, words: Callable[[str], str] | None = None) -> list[Card]:
    """Turns cards from the deck face up on the table, and returns them. `words` makes the entry."""
    return _take(play, count, TABLE, "flip", words)


def flip_and_discard(play: Play, count: int, words: Callable[[str], str]) -> None:
    play.move(flip(play, count, words), TABLE, DISCARD)


def cards_are_left(state: State) -> bool:
    """Returns whether the deck or the discards hold any card but a joker."""
    # This leaks nothing: a joker that is not showing can only be in the deck.
    return any(card != JOKER for zone in (DECK, DISCARD) for card in state.zones[zone])


def discard_face_up(play: Play) -> None:
    """Discards the cards on the table, apart from jokers."""
    cards = [card for card in play.state.zones[TABLE] if card != JOKER]
    play.move(cards, TABLE, DISCARD)


def discard_jokers(play: Play) -> None:
    """Discards the jokers on the table, if the house rules let them come back.

    It runs only after a command, so that one draw cannot meet the same joker for ever.
    """
    if play.state.options.joker_returns:
        play.move([card for card in play.state.zones[TABLE] if card == JOKER], TABLE, DISCARD)


def _take(
    play: Play, count: int, target: str, kind: str, words: Callable[[str], str] | None
) -> list[Card]:
    """Moves up to `count` cards from the deck to `target`, and returns them.

    It reshuffles the discards when the deck runs out, and puts each joker on the table as an omen.
    """
    deck, ready = play.state.zones[DECK], 0
    while ready < count and (ready < len(deck) or play.state.zones[DISCARD]):
        if ready == len(deck):
            play.sweep(DISCARD, DECK)
            play.shuffle("The discards were shuffled into a new deck.", keep_top=ready)
        elif deck[ready] == JOKER:
            summon(play)
        else:
            ready += 1
    cards = deck[:ready]
    if cards:
        play.move(cards, DECK, target, kind, words)
    if short := count - ready:
        play.tell("short", f"The deck ran out, {some(short, 'card')} short.", short=short)
    return cards
