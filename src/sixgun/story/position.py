"""Lays out a table in mid-session, for tests and examples. No rule fires."""

from collections.abc import Mapping
from random import Random
from typing import Any, Final, Literal

from pydantic import TypeAdapter, ValidationError

from sixgun.cards.card import show
from sixgun.cards.notation import NotACard, read_cards
from sixgun.kernel.errors import Malformed, explain
from sixgun.kernel.model import Lines, Model
from sixgun.kernel.state import DECK, DISCARD
from sixgun.kernel.wording.words import clipped, listed
from sixgun.story.game import StoryGame
from sixgun.story.lore.cards import StoredCard
from sixgun.story.lore.collection import random_id
from sixgun.story.state import S

_FACTS: Final[TypeAdapter[list[str]]] = TypeAdapter(Lines)


class Position(Model):
    """A table in mid-session, as a test gives it. Cards that it does not place go to `rest`."""

    zones: dict[str, str | list[str]] = {}
    sheets: dict[str, dict[str, Any]] = {}
    scene: dict[str, Any] = {}
    rest: Literal["deck", "discard"] = "deck"


def lay_out(game: StoryGame[S], state: S, given: Mapping[str, Any], chance: Random) -> S:
    """Returns a new table's state, arranged as the `given` position and in its first session."""
    try:
        position = Position.model_validate(given)
        for seat in position.sheets:
            if seat not in state.chairs or game.blank_sheet(state, seat) is None:
                raise Malformed(f"The position has a sheet for {seat!r}, who has no character.")
            game.seat(state, seat)
        _place_cards(state, position, chance)
        sheets = {
            seat: blank.model_dump() | position.sheets.get(seat, {})
            for seat in state.seats
            if (blank := game.blank_sheet(state, seat))
        }
        # A scene's readable fields include a cost, which is null with nothing pending.
        scene = {field: value for field, value in position.scene.items() if value is not None}
        facts = _FACTS.validate_python(scene.pop("facts", []))
        state = state.model_validate(
            state.model_dump()
            | {"sheets": sheets, "scene": scene, "session": 1, "in_session": True}
        )
        for fact in facts:
            card = StoredCard(id=random_id(chance), kind="fact", name=clipped(fact), text=fact)
            state.lore = state.lore.having(card)
    except ValidationError as error:
        raise explain(error, "That position will not do") from None
    except NotACard as error:
        raise Malformed(str(error)) from None
    game.check_position(state)
    return state


def _place_cards(state: S, position: Position, chance: Random) -> None:
    rest, state.zones[DECK] = state.zones[DECK], []
    for zone, cards in position.zones.items():
        if zone not in state.zones:
            raise Malformed(f"There is no zone {zone!r}. The zones are {listed(state.zones)}.")
        for card in read_cards(cards):
            if card not in rest:
                raise Malformed(f"The position names {show(card)} more often than the pack has it.")
            rest.remove(card)
            state.zones[zone].append(card)
    chance.shuffle(rest)
    state.zones[DISCARD if position.rest == "discard" else DECK].extend(rest)
