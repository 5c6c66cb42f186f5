"""The verb for going fishing, in a check or before the Maestro's move (S5, S29, R6, R22)."""

from sixgun.cards.card import RANKS, Rank, a_rank, rank_of
from sixgun.games.gun_and_slinger.rules.deck import draw
from sixgun.games.gun_and_slinger.state import MAESTRO, Check, Play, State, of_rank
from sixgun.kernel.errors import IllegalMove, require
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.offers import Act
from sixgun.kernel.moves.slots import one_rank, one_seat
from sixgun.kernel.moves.verbs import ANYONE, Verbs, between_moves
from sixgun.kernel.state import hand
from sixgun.kernel.wording.words import capitalised

verb = Verbs[State](cards="dealt", prominence="more")

_ACTS = [
    *(Act(f"Ask {title} for {{rank}}", {"ask": seat}) for seat, title in State.titles.items()),
    *(Act("Choose what to ask for", {"ask": seat}) for seat in State.titles),
    Act("Choose who to ask"),
]


def _what_they_hold(state: State, seat: str) -> str:
    """Returns the size of a seat's hand, after its title if the choice shows another name."""
    held = f"{len(state.hand(seat))} in hand"
    return held if seat == MAESTRO else f"{capitalised(state.terms(State.titles[seat]))}, {held}"


def can_fish(state: State, seat: str) -> Form:
    check = state.pending
    if seat == MAESTRO:
        between_moves(state)
        require(not state.scene.maestro_fished, "You have fished. Now make your move.")
    elif not isinstance(check, Check) or check.actor != seat:
        raise IllegalMove("You fish when a check is called on you.")
    else:
        require(check.step != "pick", "The cost must be picked first.")
        require(check.step == "fish", "You fish only once in a check.")
    held = [rank_of(card) for card in state.hand(seat)]
    ranks = held if held and state.options.must_hold_rank else RANKS
    return Form(
        lambda: [
            one_seat(
                "ask",
                "Who will you ask?",
                state,
                state.others(seat),
                note=lambda s: _what_they_hold(state, s),
            ),
            one_rank(
                "For which rank?", ranks, "is not a rank you hold, as this table's rules require"
            ),
        ],
        label="Make a move" if seat == MAESTRO else None,
        warning="You fish first, and then play a card." if seat == MAESTRO else None,
        acts=lambda: [Act(state.terms(act.words), act.when) for act in _ACTS],
    )


@verb("Go fish", by=ANYONE, when=can_fish, hinted=True)
def fish(play: Play, ask: str, rank: Rank) -> None:
    """Asks the seat `ask` for a rank, and takes one such card from it or else draws one."""
    state = play.state
    holder, caught = state.name(ask), of_rank(state.hand(ask), rank)[:1]
    asked = f"{play.who} asked {holder} for {a_rank(rank)}"
    if caught:
        play.move(
            caught,
            hand(ask),
            hand(play.seat),
            "fish",
            lambda card: f"{asked}, and was handed {card}.",
            ask=ask,
            rank=rank,
            hit=True,
        )
    else:
        play.disclose("fish", f"{asked}. Go fish.", ask=ask, rank=rank, hit=False)
        draw(play, play.seat, 1)

    check = state.pending
    if not isinstance(check, Check):
        state.scene.maestro_fished = True
    elif check.cost is None:
        check.step = "cost"
    else:
        check.step = "pay"
        if state.options.maestro:
            play.disclose("cost", f"The cost turned out to be {check.cost}.", cost=check.cost)
