"""The verbs for challenging the House, and the queue of waiting challenges (S5, S14, R2)."""

from sixgun.games.grit.rules.choices import a_trait, require_alive
from sixgun.games.grit.state import HOUSE, PLAYER, Challenge, Play, State
from sixgun.kernel.errors import require
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import one_seat, some_words
from sixgun.kernel.moves.verbs import ANYONE, Verbs, in_session
from sixgun.kernel.wording.words import adding

verb = Verbs[State](prominence="more", stands_alone=True)


def can_challenge(state: State, seat: str) -> Form:
    in_session(state)
    require_alive(state, seat)
    return Form(
        lambda: [
            a_trait(state, state.terms("Which Trait fits? Each point lets you toss a card."), seat),
            some_words("What do you want to tell?", "Jump for the mail car"),
        ],
        label="Change your challenge" if seat in state.challengers else None,
    )


@verb("Challenge the House", by=PLAYER, when=can_challenge)
def challenge(play: Play, trait: str | None, text: str) -> None:
    """Adds this seat's challenge to the queue, or changes the one that it has there."""
    scene = play.state.scene
    queue = {each.player: each for each in scene.challenges}
    did = "changed the challenge" if play.seat in queue else play.terms("challenged the House")
    queue[play.seat] = Challenge(player=play.seat, trait=trait, text=text)
    scene.challenges = list(queue.values())
    line_up(play.state)
    if scene.narrator in (HOUSE, play.seat):
        scene.narrator = None  # That telling is over. Another player's is theirs to finish.
    using = f", drawing on {trait}" if trait else ""
    play.tell("challenge", adding(f"{play.who} {did}{using}", text), trait=trait, text=text)


def _place(state: State, player: str) -> int:
    """Returns how many seats go before this one. A seat with no turn to come goes after all."""
    turns = state.scene.turns
    return turns.index(player) if player in turns else len(turns)


def line_up(state: State) -> None:
    """Sorts the challenges into the order of the cards. The rest stay in the order they came."""
    state.scene.challenges.sort(key=lambda asked: _place(state, asked.player))


def can_drop_challenge(state: State, seat: str) -> Form:
    players = [player for player in state.challengers if seat in (HOUSE, player)]
    require(players, "No challenge is waiting.")
    return Form(
        lambda: [one_seat("player", "Whose challenge?", state, players)],
        label="No draw needed" if seat == HOUSE else None,
    )


@verb("Drop your challenge", by=ANYONE, when=can_drop_challenge, gravity="light")
def drop_challenge(play: Play, player: str) -> None:
    take_challenge(play.state, player)
    name = play.state.name(player)
    dropped = "thought better of the challenge" if player == play.seat else "needed no draw"
    play.tell("challenge", f"{name} {dropped}.", player=player)


def take_challenge(state: State, player: str) -> Challenge:
    """Removes a player's challenge and turn from the queue, and returns the challenge.

    It returns a blank challenge for a player who had none.
    """
    state.scene.turns = [seat for seat in state.scene.turns if seat != player]
    for asked in state.scene.challenges:
        if asked.player == player:
            state.scene.challenges.remove(asked)
            return asked
    return Challenge(player=player, trait=None, text="")


def answer_challenge(play: Play, player: str, text: str) -> Challenge:
    """Takes a player's challenge from the queue, clears the felt, and returns the challenge.

    `text` says what is at stake, and goes in the journal unless the challenge said the same.
    """
    state = play.state
    # Those who were due earlier and did not challenge have let their turns pass.
    passed = set(state.scene.turns[: _place(state, player)]) - set(state.challengers)
    state.scene.turns = [seat for seat in state.scene.turns if seat not in passed]
    asked = take_challenge(state, player)
    state.clear_the_felt()
    if text and text != asked.text:
        asked.text = text
        play.tell("stake", adding(f"At stake for {state.name(player)}", text), text=text)
    return asked
