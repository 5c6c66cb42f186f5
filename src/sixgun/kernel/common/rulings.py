"""The game master's verbs that set a counter, change the house rules or call a procedure off."""

from typing import Any

from pydantic import ValidationError

from sixgun.kernel.errors import explain, require
from sixgun.kernel.game import Game
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import Choice, Fields, Number, Pick, Slot
from sixgun.kernel.moves.verbs import GAME_MASTER, Verbs
from sixgun.kernel.play import Play, S
from sixgun.kernel.state import DECK
from sixgun.kernel.wording.words import capitalised, written


def ruling_verbs(game: Game[S]) -> Verbs[S]:
    verb = Verbs[S](group="By hand", prominence="more")

    def can_cancel(state: S, seat: str) -> Form:
        require(state.pending, "There is nothing to call off.")
        return Form()

    @verb("Call it off", by=GAME_MASTER, when=can_cancel, gravity="ruling")
    def cancel(play: Play[S]) -> None:
        play.tell("cancel", f"{play.who} called it off.")
        game.drop_pending(play)

    def counter_slots(state: S) -> list[Slot]:
        choices = [
            Choice(value=name, label=capitalised(tally.label), worth=tally.value)
            for name, tally in game.counters(state).items()
        ]
        return [
            Pick(name="counter", label="Which counter?", choices=choices),
            Number(name="value", label="Set it to", low=0, high=999),
        ]

    def can_set_counter(state: S, seat: str) -> Form:
        require(game.counters(state), "There is nothing to count yet.")
        return Form(lambda: counter_slots(state))

    @verb("Set a counter", by=GAME_MASTER, when=can_set_counter, prominence="own", on="sheets")
    def set_counter(play: Play[S], counter: str, value: int) -> None:
        tally = game.counters(play.state)[counter]
        require(tally.low <= value <= tally.high, f"That counter is {tally.low} to {tally.high}.")
        changed = f"{play.who} set {tally.label} to {value}, from {tally.value}."
        play.tell("ruling", changed, counter=counter, value=value)
        setattr(tally.holder, tally.field, value)
        if tally.sheet_of:
            game.check_edit(play, tally.sheet_of, {tally.field})

    def can_change_rules(state: S, seat: str) -> Form:
        later = "The pack and the seats can change only between sessions."
        return Form(
            lambda: [Fields(name="changes", label="Which house rules change?")],
            warning=later if state.in_session else None,
        )

    @verb(
        "Change the house rules",
        by=GAME_MASTER,
        when=can_change_rules,
        prominence="own",
        on="rules",
        stands_alone=True,
    )
    def change_rules(play: Play[S], changes: dict[str, Any]) -> None:
        state, old = play.state, play.state.options
        try:
            new = old.changed(changes)
        except ValidationError as error:
            raise explain(error, "Those house rules will not do") from None
        changed = {name: value for name, value in new if value != getattr(old, name)}
        if not changed:
            return
        fields, seats = type(new).model_fields, state.seats
        notes = "; ".join(f"{fields[name].title}: {written(to)}" for name, to in changed.items())
        notes = play.terms(notes)
        play.tell("rules", f"{play.who} changed the house rules. {notes}.", changes=changed)
        state.options = new
        state.require_partners_can_play()
        if state.seats != seats or "real_cards" in changed or game.pack(new) != game.pack(old):
            require(not state.in_session, "That can change only between sessions.")
            state.stepped_out = [s for s in (*state.stepped_out, *seats) if s not in state.seats]
            state.zones = {zone: [] for zone in game.zones(state)} | {DECK: game.pack(new)}
            play.shuffle("The cards were gathered and shuffled.")

    return verb
