"""The rules for pairs, refills, and playing a queen or a jack (S1, S2, S11, S13, S14)."""

from sixgun.cards.card import RANK_NAMES, RANKS, Card, Rank, a_rank, rank_of
from sixgun.games.gun_and_slinger.rules.deck import cards_are_left, draw
from sixgun.games.gun_and_slinger.state import (
    FACES,
    PLAYER,
    PLAYERS,
    Play,
    State,
    cache,
    committed,
    of_rank,
    value,
)
from sixgun.kernel.errors import require
from sixgun.kernel.moves.forms import Form, SlotFactory
from sixgun.kernel.moves.offers import Act
from sixgun.kernel.moves.slots import one_card, one_rank
from sixgun.kernel.moves.verbs import Role, Verbs, in_session
from sixgun.kernel.state import DISCARD, hand
from sixgun.kernel.wording.words import capitalised

verb = Verbs[State](cards="dealt", prominence="more")
REFILL = 3


def pair_and_refill(play: Play) -> None:
    """Caches each player's pairs, and refills any empty hand (R3).

    A player with a card face down is skipped, or the others could work it out from what follows.
    """
    state = play.state
    for seat in state.seats:
        if seat in PLAYERS and state.zones[committed(seat)]:
            continue
        _cache_pairs(play, seat)
        while not state.hand(seat) and cards_are_left(state):
            draw(play, seat, REFILL, "With an empty hand, ")
            _cache_pairs(play, seat)
        if not state.hand(seat) and play.before.hand(seat):
            play.tell("short", f"{state.name(seat)} was short of cards, with none left to draw.")


def _pairable(cards: list[Card]) -> list[Rank]:
    """Returns the number ranks that appear at least twice in these cards."""
    ranks = [rank_of(card) for card in cards]
    return [rank for rank in RANKS if rank not in FACES and ranks.count(rank) > 1]


def _cache_pairs(play: Play, seat: str) -> None:
    """Moves all of a player's pairs to their cache, if the house rules do that automatically."""
    if seat in PLAYERS and play.state.options.auto_pair:
        while ranks := _pairable(play.state.hand(seat)):
            _cache(play, seat, of_rank(play.state.hand(seat), ranks[0])[:2])


def _cache(play: Play, seat: str, pair: list[Card]) -> None:
    """Moves one pair from a player's hand to their cache."""
    cached = f"{play.state.name(seat)} cached a pair"

    play.move(pair, hand(seat), cache(seat), "pair", lambda cards: f"{cached}: {cards}.")
    # The public wording would otherwise add that the pair is two cards.
    play.events[-1].text = capitalised(f"{cached}.")


def can_pair(state: State, seat: str) -> Form:
    in_session(state)
    ranks = _pairable(state.hand(seat))
    require(ranks, "You hold no two cards of one rank from 2 to 10.")
    return Form(lambda: [one_rank("Which pair?", ranks, "makes no pair in your hand")])


PAIRS_BY_HAND = Role[State](
    lambda state, seat: seat in PLAYERS and not state.options.auto_pair,
    "Only players make pairs, and only by hand when the house rules say so.",
)


@verb("Cache a pair", by=PAIRS_BY_HAND, when=can_pair)
def pair(play: Play, rank: Rank) -> None:
    _cache(play, play.seat, of_rank(play.state.hand(play.seat), rank)[:2])


def a_face(state: State, seat: str, rank: Rank, name: str = "card") -> SlotFactory:
    """Returns a slot for choosing a held card of this rank. Refuses if the seat holds none."""
    held, face = of_rank(state.hand(seat), rank), RANK_NAMES[rank]
    require(held, f"You hold no {face}.")
    otherwise = f"is not {a_rank(rank)} in your hand"
    return lambda: [one_card(f"Which {face}?", held, name=name, otherwise=otherwise)]


def can_pair_queen(state: State, seat: str) -> Form:
    in_session(state)
    queen = a_face(state, seat, "Q", name="queen")
    others = [card for card in state.hand(seat) if rank_of(card) != "Q"]
    require(others, "A queen needs some other card to pair with.")
    return Form(
        queen,
        lambda: [
            one_card(
                "Pair her with which card?",
                others,
                otherwise="cannot pair with that queen",
                note=lambda card: f"With the queen, it makes a pair worth {value(card)}",
            )
        ],
        acts=[Act("Pair her with {card}"), Act("Choose her partner")],
    )


@verb("Pair a queen", by=PLAYER, when=can_pair_queen)
def pair_queen(play: Play, queen: Card, card: Card) -> None:
    _cache(play, play.seat, [queen, card])


def can_play_jack(state: State, seat: str) -> Form:
    in_session(state)
    return Form(a_face(state, seat, "J"))


@verb("Play a jack: draw three", by=PLAYER, when=can_play_jack)
def play_jack(play: Play, card: Card) -> None:
    play.move([card], hand(play.seat), DISCARD, "jack", lambda jack: f"{play.who} played {jack}.")
    draw(play, play.seat, 3)
