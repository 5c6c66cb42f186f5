"""The verbs that open a session with a deal, and close it with questions (S27, R1)."""

from sixgun.cards.card import DECK as PLAIN_DECK
from sixgun.cards.card import JOKER
from sixgun.games.gun_and_slinger.moments import fates, standing
from sixgun.games.gun_and_slinger.playset import QUESTIONS
from sixgun.games.gun_and_slinger.rules.deck import draw
from sixgun.games.gun_and_slinger.state import KEEPS_TIME, Play, State
from sixgun.kernel.errors import require
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import Answers, Flag, Number, Preset
from sixgun.kernel.moves.verbs import ANYONE, Verbs, between_moves, can_start_session
from sixgun.kernel.state import DECK
from sixgun.kernel.wording.words import listed, some
from sixgun.story.sessions import close_session, open_session

verb = Verbs[State](group="Braids and sessions", prominence="more")


def can_deal_session(state: State, seat: str) -> Form:
    form = can_start_session(state, seat)
    if state.options.real_cards:
        form.label = form.label or "Start the first session"
    return form


@verb("Deal the first session", by=KEEPS_TIME, when=can_deal_session, gravity="light")
def start_session(play: Play) -> None:
    state = play.state
    state.scene.reminders, state.scene.maestro_fished, state.scene.outcome = [], False, None
    state.scene.standing_aid, state.scene.used = {}, {}
    open_session(play, standing(state))
    if state.options.real_cards:
        return
    # The jokers go in after the deal, so that no session opens with the Thing.
    state.zones = {zone: [] for zone in state.zones} | {DECK: list(PLAIN_DECK)}
    play.shuffle("The cards were gathered and shuffled.")
    for seat in state.seats:
        draw(play, seat, state.options.hand_size)
    if jokers := state.options.jokers:
        state.zones[DECK] += [JOKER] * jokers
        play.shuffle(f"{some(jokers, 'joker')} went into the deck.")


def can_look_back(state: State, seat: str) -> Form:
    between_moves(state)
    begun = state.scene.closing is not None
    require(begun or state.keeps_time(seat), state.terms("The Maestro asks the closing questions."))
    if not begun:
        return Form()
    asks = state.playset.questions
    presets = [Preset(label=ask, low=n, high=n) for n, ask in enumerate(asks, 1)]
    which = Number(
        name="question", label="Which question?", high=len(asks), presets=presets, required=False
    )
    yes = Flag(name="yes", label="The answer is yes", default=True)
    return Form(which, yes, label="Answer a question", gravity="plain")


@verb("Wrap up the session", by=ANYONE, when=can_look_back, category="talk", gravity="light")
def look_back(play: Play, question: int | None = None, yes: bool = True) -> None:
    """Puts the closing questions on the table, or if they are there, answers one for the group."""
    scene, questions = play.state.scene, play.state.playset.questions
    if scene.closing is None:
        scene.closing = [False] * len(questions)
        play.tell("closing", f"{play.who} asked the closing questions: {' '.join(questions)}")
    elif question:
        scene.closing[question - 1] = yes
        play.state.heard_from(play.seat)


def can_play_on(state: State, seat: str) -> Form:
    require(state.scene.closing is not None, "Nobody has asked the closing questions.")
    return Form()


@verb(
    "Play on", by=KEEPS_TIME, when=can_play_on, category="talk", gravity="light", prominence="own"
)
def play_on(play: Play) -> None:
    """Puts the closing questions away, and restarts the count of scenes."""
    play.state.scene.closing, play.state.scenes = None, 0
    play.tell("go_on", f"{play.who} played on.")


def put_questions_away(play: Play) -> None:
    """Clears the closing questions if play has resumed or the session has ended."""
    if play.state.pending or not play.state.in_session:
        play.state.scene.closing = None


def can_end_session(state: State, seat: str) -> Form:
    between_moves(state)
    return Form(
        lambda: [
            Answers(
                name="answers",
                label=state.terms("A braid for each yes"),
                questions=state.playset.questions,
            )
        ]
    )


@verb("End the session", by=KEEPS_TIME, when=can_end_session, prominence="own", gravity="light")
def end_session(play: Play, answers: list[bool]) -> None:
    """Ends the session, and adds a braid for each closing question that was answered yes."""
    state = play.state
    asked = zip(state.playset.questions, answers, strict=True)
    earned = [QUESTIONS.get(question, f"“{question}”") for question, yes in asked if yes]
    state.scene.outcome, state.scene.reminders = None, []
    state.scene.braids += len(earned)
    if earned:
        gained = play.terms(
            f"The pool gained {some(len(earned), 'braid')}, for {{}}.", listed(earned)
        )
        play.tell("braids", gained, count=len(earned))
    close_session(play, fates(state), state.scene.boot_hill)
