"""The verb by which the House settles a draw or a hurt without cards. No decree kills (R11)."""

from sixgun.games.grit.rules.hurt import tell_of_injury
from sixgun.games.grit.rules.showdown import WHO_NARRATES, give_the_telling
from sixgun.games.grit.state import HOUSE, THE_HOUSE, Draw, Hurt, Play, State
from sixgun.kernel.errors import require
from sixgun.kernel.model import write_down
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import Choice, Pick, some_words
from sixgun.kernel.moves.verbs import Verbs
from sixgun.kernel.state import DECK, hand
from sixgun.kernel.wording.words import adding

verb = Verbs[State](group="By hand", prominence="more", gravity="ruling")

_HARM = Pick(
    name="result",
    label="What comes of it?",
    choices=[
        Choice(value="unhurt", label="No harm done", note="It costs no Grit"),
        Choice(value="injured", label="An injury", note="Written down, and never fatal"),
    ],
)


def can_decree(state: State, seat: str) -> Form:
    require(state.pending, "Nothing is waiting to be settled.")
    if isinstance(state.pending, Hurt):
        return Form(lambda: [_HARM.in_terms(state.terms), some_words("Why?")])
    return Form(
        lambda: [WHO_NARRATES.in_terms(state.terms), some_words("Why?")],
        warning="The hands go back into the deck unseen.",
    )


@verb("Settle it by decree", by=THE_HOUSE, when=can_decree)
def decree(play: Play, result: str, text: str) -> None:
    state = play.state
    match state.pending:
        case Draw(player=player, text=stake):
            narrator = give_the_telling(play, player, result)
            ruled = f"By decree, {state.name(player)}'s draw went to {state.name(narrator)}"
            about = {"player": player, "narrator": narrator, "stake": stake}
            play.tell("telling", adding(ruled, text), text=text, **about)
            for seat in (player, HOUSE):
                play.sweep(hand(seat), DECK)
            play.shuffle("The hands were shuffled back unseen.")
        case Hurt(player=player, text=injury):
            ruled = f"By decree, {state.name(player)} came away {result}"
            play.tell("ruling", adding(ruled, text), player=player, result=result, text=text)
            if result == "injured":
                write_down(state.sheets[player].injuries, injury)
                tell_of_injury(play, player, injury)
    state.pending = None
