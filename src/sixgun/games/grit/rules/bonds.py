"""The verbs for saying how the characters know each other (S3, R1)."""

from typing import Final

from sixgun.games.grit.rules.choices import require_alive
from sixgun.games.grit.state import PLAYER, THE_HOUSE, Play, State
from sixgun.kernel.errors import require
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import one_seat, some_words
from sixgun.kernel.moves.verbs import Verbs
from sixgun.kernel.wording.words import adding

verb = Verbs[State](group="Characters", prominence="more", stands_alone=True)

_TOLD_ALOUD: Final = "As told at the table"


def can_bond(state: State, seat: str) -> Form:
    require_alive(state, seat)
    others = [other for other in state.living if other != seat]
    require(others, "There is nobody else to know yet.")
    return Form(
        lambda: [
            one_seat("player", "Who?", state, others),
            some_words("How do you know them?", "We broke out of the same jail"),
        ],
        example={"player": (state.strangers(seat) or others)[0]},
    )


@verb("Say how you know them", by=PLAYER, when=can_bond, prominence="own", on="other_sheet")
def bond(play: Play, player: str, text: str) -> None:
    """Writes on `player`'s sheet how the acting seat's character knows them."""
    bonds = play.state.sheets[player].bonds
    bonds[play.seat] = text or bonds.get(play.seat) or _TOLD_ALOUD
    other = play.state.name(player)
    told = (
        adding(f"{play.who}, on knowing {other}", text)
        if text
        else f"{play.who} told of knowing {other}."
    )
    play.tell("bond", told, player=player, text=text)


def can_ask_bonds(state: State, seat: str) -> Form:
    living = state.living
    require(len(living) > 1, "It takes two characters to know each other.")
    require(not state.scene.bonds_asked, "You have asked. The round ends when all have answered.")
    require(any(map(state.strangers, living)), "Everybody has said how they know everybody.")
    if state.is_aloud:
        return Form(gravity="light")
    return Form(warning="Each player is prompted. Play need not wait for the answers.")


@verb("Ask how they know each other", by=THE_HOUSE, when=can_ask_bonds, on="setup")
def ask_bonds(play: Play) -> None:
    """Starts a round in which each player says how they know the others.

    At a typed table each is prompted. Aloud they go round the room, and nobody fills in a form.
    """
    state = play.state
    if state.is_aloud:
        for seat in state.living:
            for stranger in state.strangers(seat):
                state.sheets[stranger].bonds[seat] = _TOLD_ALOUD
    else:
        state.scene.bonds_asked = True
    asked = play.terms("The House asked how they all knew each other.")
    play.tell("bonds", asked, players=state.living)


def close_bonds(play: Play) -> None:
    """Ends the round of saying how the characters know each other, once all have answered."""
    if not play.state.bonds_owed:
        play.state.scene.bonds_asked = False
