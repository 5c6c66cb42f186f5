"""The verbs of a draw: the House deals, and the player tosses cards (S6, S7, S9, R2-R5)."""

from typing import Final, NamedTuple

from sixgun.cards.card import Card
from sixgun.games.grit.options import GritOptions
from sixgun.games.grit.rules import deck
from sixgun.games.grit.rules.challenges import answer_challenge
from sixgun.games.grit.rules.choices import (
    a_living_player,
    a_trait,
    injury_choices,
    require_somebody_alive,
)
from sixgun.games.grit.rules.showdown import show_down
from sixgun.games.grit.state import HOUSE, PLAYER, THE_HOUSE, Difficulty, Draw, Play, State
from sixgun.kernel.errors import IllegalMove
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.offers import Act
from sixgun.kernel.moves.slots import Choice, Pick, Picks, card_choices, some_words
from sixgun.kernel.moves.verbs import Verbs, between_moves
from sixgun.kernel.state import DECK, DISCARD, hand
from sixgun.kernel.wording.words import some

verb = Verbs[State](cards="dealt", prominence="more")


class DifficultyLevel(NamedTuple):
    """A difficulty's label, the size of the House's hand, and its wording in the journal."""

    label: str
    house_cards: int
    told: str


HAND: Final = 5
DIFFICULTIES: Final[dict[Difficulty, DifficultyLevel]] = {
    "normal": DifficultyLevel("Normal", 5, "Things were Normal"),
    "tough": DifficultyLevel("Tough", 6, "Things were Tough"),
    "harder": DifficultyLevel("Harder Than That", 7, "Things were Harder Than That"),
    "grim": DifficultyLevel("Things Are Damn Grim", 8, "Things were Damn Grim"),
}
_HOW_HARD: Final = Pick(
    name="difficulty",
    label="How hard is it?",
    choices=[
        Choice(value=name, label=level.label, note=f"{level.house_cards} cards")
        for name, level in DIFFICULTIES.items()
    ],
)


class DrawSize(NamedTuple):
    """The numbers of cards in a draw: the player's, how many may be replaced, and the House's."""

    dealt: int
    may_replace: int
    house: int


def draw_size(options: GritOptions, rating: int, injuries: int, difficulty: Difficulty) -> DrawSize:
    """Returns the numbers of cards in a draw with a Trait of this rating (S7, S9, R5)."""
    house = DIFFICULTIES[difficulty].house_cards
    if options.injury_cuts == "redraw":
        return DrawSize(HAND, max(0, rating - injuries), house)
    dealt = max(1, HAND - injuries)
    return DrawSize(dealt, min(rating, dealt), house)


def can_deal(state: State, seat: str) -> Form:
    between_moves(state)
    require_somebody_alive(state)
    return Form(
        lambda: [
            a_living_player(state, "Who draws?"),
            _HOW_HARD,
            a_trait(state, state.terms("Which Trait fits?"), *state.living),
            Picks(
                name="injuries",
                label=state.terms("Injuries that bear on it"),
                choices=injury_choices(state),
                required=False,
                otherwise=state.terms("is not one of their injuries"),
            ),
            some_words("What is at stake?", "Jump for the mail car"),
        ],
        example={"player": state.next_to_draw} if state.next_to_draw else None,
        acts=[Act("Deal {player} in"), Act("Choose who draws")],
    )


@verb("Deal a draw", by=THE_HOUSE, when=can_deal, written="draw {difficulty}")
def deal(
    play: Play,
    player: str,
    difficulty: Difficulty,
    trait: str | None,
    injuries: list[str],
    text: str,
) -> None:
    """Starts a draw by dealing to a player and to the House."""
    state, level = play.state, DIFFICULTIES[difficulty]
    rating = state.sheets[player].rating(trait)
    dealt, may_replace, house = draw_size(state.options, rating, len(injuries), difficulty)
    state.pending = Draw(
        player=player,
        difficulty=difficulty,
        trait=trait,
        injuries=injuries,
        may_replace=may_replace,
        text=answer_challenge(play, player, text).text,
    )
    deck.discard_hands(play)  # A ruling may have left cards in them.
    deck.reshuffle_if_short(play, dealt + house + may_replace)

    took = play.terms("{}, so the House took {}", level.told, some(house, "card"))
    using = f"{trait} {rating}" if trait else play.terms("no Trait")
    hurting = (
        play.terms(" and {} to hinder", play.terms(some(len(injuries), "injury")))
        if injuries
        else ""
    )
    play.move(
        state.zones[DECK][:dealt],
        DECK,
        hand(player),
        "deal",
        lambda cards: f"{took}. {state.name(player)}, with {using} to help{hurting}, got {cards}.",
        player=player,
        difficulty=difficulty,
        trait=trait,
    )
    deck.deal_silently(play, HOUSE, house)


def own_draw(state: State, seat: str) -> Draw:
    """Returns this seat's pending draw, or raises `IllegalMove` if it has none."""
    if not isinstance(state.pending, Draw) or state.pending.player != seat:
        raise IllegalMove("You have not been dealt in.")
    return state.pending


def can_redraw(state: State, seat: str) -> Form:
    draw = own_draw(state, seat)
    if draw.may_replace:
        acts = [Act("Toss {cards} and draw {cards}"), Act("Choose cards to toss")]
    else:
        acts = [Act("Show your hand")]
    return Form(
        lambda: [
            Picks(
                name="cards",
                label="Which cards will you toss?",
                of="card",
                choices=card_choices(state.hand(seat)),
                most=draw.may_replace,
                is_awaited=draw.may_replace > 0,
                otherwise="is not in your hand",
            )
        ],
        acts=acts,
    )


@verb("Toss cards, or stand", by=PLAYER, when=can_redraw, hinted=True)
def redraw(play: Play, cards: list[Card]) -> None:
    """Replaces the tossed cards, if there are any, and settles the draw with a showdown."""
    state, seat = play.state, play.seat
    draw, state.pending = own_draw(state, seat), None
    if cards:
        deck.reshuffle_if_short(play, len(cards))
        drew = f"and drew {some(len(cards), 'card')}"
        play.move(
            cards, hand(seat), DISCARD, "toss", lambda them: f"{play.who} tossed {them}, {drew}."
        )
        deck.deal_silently(play, seat, len(cards))
    else:
        play.tell("toss", f"{play.who} {'stood pat' if draw.may_replace else 'showed their hand'}.")
    show_down(play, draw, draw.difficulty, state.hand(seat), state.hand(HOUSE), len(cards))
    deck.put_cards_back(play)
