"""The verb by which the Maestro names the result of a check or a blind pay, without cards."""

from sixgun.games.gun_and_slinger.rules.outcomes import conclude, drop_pending
from sixgun.games.gun_and_slinger.state import (
    ACTING_MAESTRO,
    BlindPay,
    Outcome,
    Play,
    Result,
    State,
)
from sixgun.kernel.errors import require
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import Choice, Pick, some_words
from sixgun.kernel.moves.verbs import Verbs
from sixgun.kernel.wording.words import adding, capitalised

verb = Verbs[State](group="By hand", prominence="more", gravity="ruling")

RESULTS = {
    "success": "a success",
    "major": "a major success",
    "pure": "a pure success",
    "complication": "a success with a complication",
    "failure": "a failure",
}
A_RESULT = Pick(
    name="result",
    label="How does it come out?",
    choices=[Choice(value=result, label=capitalised(words)) for result, words in RESULTS.items()],
)


def can_decree(state: State, seat: str) -> Form:
    require(state.pending, "Nothing is waiting to be settled.")
    return Form(
        lambda: [A_RESULT, some_words("Why?", "No need for cards: the door was never locked")],
        warning=state.terms(
            "Nobody pays. A failure still earns its braid, and a good attack still hits."
        ),
    )


@verb("Settle it by decree", by=ACTING_MAESTRO, when=can_decree)
def decree(play: Play, result: Result, text: str) -> None:
    state, pending = play.state, play.state.pending
    assert pending is not None
    outcome = Outcome(result=result, text=pending.text, cost=None if state.sealed else pending.cost)
    drop_pending(play)
    sentence = adding(f"{play.who} decreed {RESULTS[result]}", text)
    conclude(play, outcome, sentence, pending if isinstance(pending, BlindPay) else None)
