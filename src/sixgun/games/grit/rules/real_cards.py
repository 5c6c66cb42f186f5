"""The verbs for entering a draw that was played with a real deck."""

from collections import Counter
from math import ceil

from sixgun.cards.card import Card, pack, show
from sixgun.games.grit.rules.challenges import answer_challenge
from sixgun.games.grit.rules.choices import a_living_player, a_trait, require_somebody_alive
from sixgun.games.grit.rules.deck import LARGEST_HAND
from sixgun.games.grit.rules.draws import DIFFICULTIES, HAND
from sixgun.games.grit.rules.showdown import WHO_NARRATES, give_the_telling, show_down
from sixgun.games.grit.state import HOUSE, Play, State
from sixgun.kernel.errors import IllegalMove, require
from sixgun.kernel.moves.forms import Form, SlotFactory
from sixgun.kernel.moves.slots import Picks, Slot, card_choices, one_seat, some_words
from sixgun.kernel.moves.subjects import entered_once, just_entered
from sixgun.kernel.moves.verbs import ANYONE, Verbs, between_moves
from sixgun.kernel.wording.words import capitalised

_ENTERED = entered_once("real result", "Somebody has entered a draw")
verb = Verbs[State](cards="real", prominence="more", gravity="ruling", answers=_ENTERED)

_AT_STAKE = some_words("What was at stake?", "Jump for the mail car")


def _who_drew(state: State, seat: str) -> SlotFactory:
    """Returns the slot for who drew: any living player for the House, or else only this seat."""
    between_moves(state)
    require_somebody_alive(state)
    if seat == HOUSE:
        return lambda: [a_living_player(state, "Who drew?")]
    require(seat in state.living, "The dead take no draws.")
    otherwise = state.terms("is not you, and only the House enters another player's draw")
    return lambda: [one_seat("player", "Who drew?", state, [seat], otherwise=otherwise)]


def can_record_result(state: State, seat: str) -> Form:
    return Form(
        _who_drew(state, seat),
        lambda: [WHO_NARRATES.in_terms(state.terms)],
        _AT_STAKE,
        warning=just_entered(state, _ENTERED),
    )


@verb("Record a result", by=ANYONE, when=can_record_result)
def record_result(play: Play, player: str, result: str, text: str) -> None:
    """Records who won a draw with real cards, without the hands."""
    stake = answer_challenge(play, player, text).text
    narrator = give_the_telling(play, player, result)
    won = "which won" if narrator == HOUSE else "and won"
    told = play.terms("{} drew against the House, {} the telling.", play.state.name(player), won)
    play.tell("telling", told, player=player, narrator=narrator, stake=stake)


def _both_hands(state: State, seat: str) -> list[Slot]:
    """Returns the slots for the player's cards, the House's cards and the Trait."""
    decks = state.options.decks
    choices = card_choices(pack(1, ceil(state.options.jokers / decks)))

    def a_hand(name: str, label: str, least: int, most: int) -> Picks:
        return Picks(
            name=name,
            label=label,
            of="card",
            choices=choices,
            copies=decks,
            least=least,
            most=most,
            otherwise="is not in this table's pack",
        )

    return [
        a_hand("cards", "Choose the player's cards", 1, HAND),
        a_hand(
            "house_cards",
            state.terms("Choose the House's {} to {} cards", HAND, LARGEST_HAND),
            HAND,
            LARGEST_HAND,
        ),
        a_trait(
            state,
            state.terms("Which Trait was used?"),
            *(state.living if seat == HOUSE else [seat]),
        ),
    ]


def can_enter_showdown(state: State, seat: str) -> Form:
    return Form(
        _who_drew(state, seat),
        lambda: _both_hands(state, seat),
        _AT_STAKE,
        warning=just_entered(state, _ENTERED),
        example={"cards": ["As", "Ah", "7d"], "house_cards": ["Kc", "Kd", "9s", "4h", "2c"]},
    )


@verb("Compare two hands", by=ANYONE, when=can_enter_showdown)
def enter_showdown(
    play: Play,
    player: str,
    cards: list[Card],
    house_cards: list[Card],
    trait: str | None,
    text: str,
) -> None:
    """Ranks two real hands, and settles the draw. The House's hand size gives the difficulty."""
    state = play.state
    whole = Counter(pack(state.options.decks, state.options.jokers))
    if surplus := Counter(cards + house_cards) - whole:
        extra = next(iter(surplus))
        raise IllegalMove(f"{capitalised(show(extra))} is named more often than the pack has it.")
    difficulty = next(d for d, s in DIFFICULTIES.items() if s.house_cards == len(house_cards))
    draw = answer_challenge(play, player, text)
    draw.trait = trait
    show_down(play, draw, difficulty, cards, house_cards)
