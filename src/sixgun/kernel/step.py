"""The pure step from one state to the next. Every command of every game comes through here."""

from random import Random

from pydantic import ValidationError

from sixgun.kernel.errors import IllegalMove, Malformed, explain
from sixgun.kernel.events import Event
from sixgun.kernel.game import Game
from sixgun.kernel.history import add_undo_step
from sixgun.kernel.model import NO_ROOM
from sixgun.kernel.moves.slots import Args
from sixgun.kernel.moves.subjects import note_changes
from sixgun.kernel.play import Play, S
from sixgun.kernel.wording.words import listed


def step(
    game: Game[S],
    state: S,
    seat: str,
    verb: str,
    args: Args,
    chance: Random,
    version: int,
    seq: int,
    quoted: Event | None = None,
) -> Play[S]:
    """Carries out one command on a copy of the state, and returns the finished `Play`.

    `version` is the one that the table will have afterwards, and `seq` is the number of the
    journal's last entry so far. A step cannot read the journal, so it is given any entry that the
    command names as `quoted`.
    """
    if seat not in state.seats:
        raise state.nobody_there()
    if (rule := game.verbs_by_name.get(verb)) is None:
        raise Malformed(f"This table has no move called {verb[:40]!r}.")
    was = state.as_data()
    play = Play(state, state.reloaded(was), seat, chance, quoted)
    rule.carry_out(play, args)
    if rule.category == "safety":
        for event in play.events:
            event.seat = None
    elif rule.category == "play" or (rule.category == "talk" and not state.history):
        # Talk can find upkeep to do only at a table laid out from a position, before any move.
        game.upkeep(play)
    if play.state.pending and not play.state.pending.id:
        play.state.pending.id = str(version)
    game.finish(play, rule)
    try:
        play.state, changed = play.state.validated_since(state, was)
    except ValidationError as error:
        raise explain(error, NO_ROOM) from None
    if rule.category == "play":
        add_undo_step(play, {field: was[field] for field in changed}, state.terms(rule.label), seq)
    game.note_entries(play, seq + 1)
    note_changes(play, rule.answers, version)
    return play


def sit_down(game: Game[S], state: S, seat: str, player: str, chance: Random) -> Play[S]:
    """Puts a player in a free seat, in a copy of the state, and returns the finished `Play`."""
    if seat not in state.chairs:
        raise Malformed(f"There is no seat {seat[:40]!r}. Choose {listed(state.chairs, 'or')}.")
    if seat in state.players:
        raise IllegalMove(f"{state.players[seat]} already has that seat.")
    play = Play(state, state.reloaded(), seat, chance)
    play.state.players[seat] = player
    game.seat(play.state, seat)
    play.tell("join", f"{player} sat down as {state.title(seat)}.")
    play.events[-1].weight = "detail"
    return play
