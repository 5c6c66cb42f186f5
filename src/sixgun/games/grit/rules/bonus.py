"""The verbs for asking that a Trait be worth a fourth Grit, and for ruling on that (S2)."""

from sixgun.games.grit.rules.choices import a_trait, require_alive
from sixgun.games.grit.state import PLAYER, THE_HOUSE, Play, State
from sixgun.kernel.errors import require
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.offers import Act
from sixgun.kernel.moves.slots import Flag, one_seat
from sixgun.kernel.moves.verbs import Verbs

verb = Verbs[State](group="Characters", prominence="more", stands_alone=True)


def can_ask_bonus(state: State, seat: str) -> Form:
    require(state.options.bonus_grit, state.terms("This table plays without the fourth Grit."))
    require_alive(state, seat)
    require(
        not state.sheets[seat].bonus_trait,
        state.terms("Only one Trait can be worth a fourth Grit."),
    )
    require(state.sheets[seat].traits, state.terms("You have no Trait."))
    return Form(
        lambda: [
            a_trait(state, state.terms("Which Trait makes you that tough?"), seat, required=True)
        ]
    )


@verb("Ask for a fourth Grit", by=PLAYER, when=can_ask_bonus, prominence="own", on="own_sheet")
def ask_bonus(play: Play, trait: str) -> None:
    play.state.scene.bonus_asks[play.seat] = trait
    play.tell(
        "bonus",
        play.terms("{} asked whether {} was worth a fourth Grit.", play.who, trait),
        trait=trait,
    )


def claim_bonus(play: Play, trait: str) -> None:
    """Turns a fourth Grit that a player wrote down, or imported, into a request to the House."""
    state = play.state
    asked = state.scene.bonus_asks.get(play.seat) == trait
    if state.options.bonus_grit and play.seat in state.living and not asked:
        ask_bonus(play, trait)


def can_grant_bonus(state: State, seat: str) -> Form:
    asks = state.scene.bonus_asks
    require(asks, state.terms("Nobody has asked for a fourth Grit."))
    return Form(
        lambda: [
            one_seat(
                "player",
                "Who asked?",
                state,
                list(asks),
                otherwise=state.terms("has not asked for a fourth Grit"),
                note=lambda player: f"For {asks[player]}",
            ),
            Flag(name="approve", label=state.terms("It is worth a Grit"), default=True),
        ],
        acts=[Act(state.terms("Grant the fourth Grit"), {"approve": True}), Act("Refuse it")],
    )


@verb("Rule on a fourth Grit", by=THE_HOUSE, when=can_grant_bonus)
def grant_bonus(play: Play, player: str, approve: bool) -> None:
    """Grants or refuses a player's request for a fourth Grit."""
    trait, sheet = play.state.scene.bonus_asks.pop(player), play.state.sheets[player]
    if approve:
        sheet.bonus_trait, sheet.grit = trait, sheet.grit + 1
    ruled = play.terms(
        "{} {} a fourth Grit", "granted" if approve else "refused", play.state.name(player)
    )
    play.tell(
        "bonus", play.terms("The House {} for {}.", ruled, trait), player=player, approve=approve
    )
