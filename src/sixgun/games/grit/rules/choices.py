"""The checks and form slots that several of Grit's verbs share."""

from sixgun.games.grit.state import State
from sixgun.kernel.errors import require
from sixgun.kernel.moves.slots import Choice, Pick, one_seat


def require_alive(state: State, seat: str) -> None:
    require(
        seat in state.living,
        state.terms("You are on Boot Hill. Make a new character to ride again."),
    )


def require_somebody_alive(state: State) -> None:
    require(state.living, "No living character is at the table.")


def a_living_player(state: State, label: str) -> Pick:
    """Returns a slot for choosing one of the living players."""
    otherwise = "is not a living player at this table"
    return one_seat("player", label, state, state.living, otherwise=otherwise)


def a_trait(state: State, label: str, *players: str, required: bool = False) -> Pick:
    """Returns a slot for choosing a Trait. Of several `players`, it offers the chosen one's."""
    choices = [
        Choice(
            value=trait.name,
            label=trait.name,
            worth=trait.rating,
            note=state.terms("Weird") if trait.weird else "",
            given={"player": [player]} if len(players) > 1 else {},
        )
        for player in players
        for trait in state.sheets[player].traits
    ]
    unless = None if required else Choice(value="", label="None fits")
    return Pick(name="trait", label=label, choices=choices, required=required, unless=unless)


def injury_choices(state: State) -> list[Choice]:
    """Returns a choice for each living player's injuries, offered once that player is chosen."""
    return [
        Choice(value=injury, label=injury, given={"player": [player]})
        for player in state.living
        for injury in state.sheets[player].injuries
    ]
