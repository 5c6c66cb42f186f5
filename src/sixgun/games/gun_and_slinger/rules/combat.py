"""The verbs for shooting, and for attacking without the gun (S21, S22, R18)."""

from sixgun.games.gun_and_slinger.rules.blind_pay import at_step, lay_out, require_both_alive
from sixgun.games.gun_and_slinger.rules.deck import draw
from sixgun.games.gun_and_slinger.rules.enemies import SOMEBODY_ELSE, a_target, aimed_at
from sixgun.games.gun_and_slinger.rules.maestro import separation_warning
from sixgun.games.gun_and_slinger.state import PLAYER, PLAYERS, BlindPay, Play, State, other_player
from sixgun.kernel.errors import require
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.offers import Act
from sixgun.kernel.moves.slots import Args, Pick
from sixgun.kernel.moves.verbs import Verbs, between_moves
from sixgun.kernel.wording.words import mentioned

verb = Verbs[State](cards="dealt", prominence="more")


def _at(enemy: str | None) -> str:
    """Returns the enemy's name after a space, to follow a verb, or "" if there is no enemy."""
    return f" {mentioned(enemy)}" if enemy else ""


def _asked_to_shoot(state: State, seat: str) -> BlindPay:
    """Returns the shot that waits for this seat's agreement, or refuses if there is none."""
    shot = at_step(state, "consent", state.terms("Nobody is asking you to shoot."))
    require(
        shot.actor != seat,
        state.terms("You have asked to shoot. It is for your partner to answer."),
    )
    return shot


class _NamedTarget(Pick):
    """A slot that always reads as the target of the shot already asked for, whatever is sent."""

    def read(self, value: object, args: Args) -> str:
        # Both may ask at the same moment, and then the first one's target stands.
        return self.choices[0].value


def _named_target(state: State, shot: BlindPay) -> Pick:
    slot, target = a_target(state), shot.enemy or SOMEBODY_ELSE
    choices = [choice for choice in slot.choices if choice.value == target] or slot.choices[-1:]
    return _NamedTarget(
        name=slot.name, label=slot.label, choices=choices, required=False, default=choices[0].value
    )


def can_shoot(state: State, seat: str) -> Form:
    if state.pending and state.pending.step == "consent":
        shot = _asked_to_shoot(state, seat)
        return Form(
            lambda: [_named_target(state, shot)],
            label="Agree to shoot",
            gravity="light",
            warning=separation_warning(state),
        )
    between_moves(state)
    require_both_alive(state)
    return Form(
        lambda: [a_target(state)],
        warning=separation_warning(state),
        # It only asks, so with one enemy there is nothing to choose or confirm.
        gravity="light" if len(state.scene.enemies) == 1 else None,
        acts=[Act(state.terms("Shoot" if state.is_solo else "Ask to shoot"))],
    )


@verb("Shoot", by=PLAYER, when=can_shoot, on="enemy")
def shoot(play: Play, enemy: str | None) -> None:
    """Asks the other player to shoot, or agrees to the shot that they have asked for."""
    shot = play.state.pending
    if isinstance(shot, BlindPay):
        agree(play, shot, play.seat)
        return
    enemy = aimed_at(play.state, enemy)
    at = _at(enemy)
    shot = BlindPay(
        step="consent", purpose="shot", actor=play.seat, enemy=enemy, text=play.terms("Shoot{}", at)
    )
    play.state.begin(shot)
    play.tell("shoot", play.terms("{} asked to shoot{}.", play.who, at), enemy=enemy)
    if play.state.is_solo or other_player(play.seat) in play.state.scene.ready_to_shoot:
        agree(play, shot, other_player(play.seat))


def agree(play: Play, shot: BlindPay, seat: str) -> None:
    """Records a seat's agreement to shoot, deals each player a card, and starts the blind pay."""
    agreed = play.terms("{} agreed to shoot{}.", play.state.name(seat), _at(shot.enemy))
    play.tell("shoot", agreed, enemy=shot.enemy)
    for player in PLAYERS:
        draw(play, player, 1)
    _take_aim(play, shot)


def can_decline(state: State, seat: str) -> Form:
    _asked_to_shoot(state, seat)
    return Form()


@verb("Hold fire", by=PLAYER, when=can_decline, gravity="light", prominence="main")
def decline(play: Play) -> None:
    """Refuses the other player's request to shoot."""
    play.state.pending = None
    play.tell("decline", play.terms("{} would not shoot.", play.who))


def can_attack(state: State, seat: str) -> Form:
    between_moves(state)
    require_both_alive(state)
    return Form(lambda: [a_target(state)])


@verb("Attack without the gun", by=PLAYER, when=can_attack)
def attack(play: Play, enemy: str | None) -> None:
    enemy = aimed_at(play.state, enemy)
    at = _at(enemy)
    blow = BlindPay(purpose="attack", actor=play.seat, enemy=enemy, text=f"Attack{at}")
    play.state.begin(blow)
    play.tell("attack", play.terms("{} attacked{} without the gun.", play.who, at), enemy=enemy)
    _take_aim(play, blow)


def _take_aim(play: Play, blind: BlindPay) -> None:
    """Lays out an attack's blind pay, or waits for the Maestro if they must set its difficulty."""
    preset = play.state.scene.preset_difficulty
    if not play.state.options.maestro:
        lay_out(play, blind)
    elif preset is None:
        blind.step = "cost"
    else:
        blind.cost = preset
        play.disclose(
            "cost", play.terms("The Maestro had set the difficulty at {}.", preset), cost=preset
        )
        lay_out(play, blind)
