"""Editing a character sheet."""

from collections import Counter
from typing import Any, TypeGuard

from pydantic import ValidationError

from sixgun.kernel.errors import NotYours, explain, require
from sixgun.kernel.game import Game
from sixgun.kernel.play import Play, S
from sixgun.kernel.slots import Choice, Fields, Pick
from sixgun.kernel.verbs import ANYONE, Form, Verbs
from sixgun.kernel.words import ended, listed, opening, written


def sheet_verbs(game: Game[S]) -> Verbs[S]:
    verb = Verbs[S]()

    def can_edit(state: S, seat: str) -> Form:
        require(state.sheets, "Nobody has a sheet yet.")
        sheets = [Choice(value=who, label=opening(state.name(who))) for who in state.sheets]
        return Form(
            Pick(name="who", label="Whose sheet?", of="seat", choices=sheets),
            Fields(name="changes", label="What changes?"),
            example={"who": seat} if seat in state.sheets else None,
        )

    @verb("Edit a sheet", by=ANYONE, when=can_edit)
    def edit_sheet(play: Play[S], who: str, changes: dict[str, Any]) -> None:
        if who != play.seat and not play.state.runs_the_game(play.seat):
            raise NotYours("Only its owner or the game master can change a sheet.")
        sheet, old = play.state.sheets[who], play.before.sheets[who]
        try:
            new = sheet.model_validate(sheet.model_dump() | changes)
        except ValidationError as error:
            raise explain(error, "That sheet will not do") from None
        changed = [field for field in changes if getattr(new, field) != getattr(old, field)]
        if not changed:
            return
        for field in changed:
            setattr(sheet, field, getattr(new, field))
        told = changed
        if "name" in changed and old in game.ready_made(who):
            # What a ready-made character had, and this one lacks, is no part of the story.
            told = [field for field in changed if field == "name" or getattr(new, field)]
        play.tell("sheet", _account(play, who, told), who=who, fields=changed)
        game.check_edit(play, who, set(changed))

    return verb


def _account(play: Play[S], who: str, changed: list[str]) -> str:
    """Every change is told, since the journal is the only check on what people write."""
    before, old, new = play.before, play.before.sheets[who], play.state.sheets[who]
    if who == play.seat and "name" in changed:
        player = before.players.get(who, before.titles[who])
        rest = [f"{_label(f)}: {_stated(getattr(new, f))}" for f in changed if f != "name"]
        return " ".join(ended(opening(part)) for part in [f"{player} will play {play.who}", *rest])
    whose = "their" if who == play.seat else f"{before.name(who)}'s"
    deeds = [
        deed
        for field in changed
        for deed in _deeds(f"{whose} {_label(field)}", getattr(old, field), getattr(new, field))
    ]
    return ended(f"{before.name(play.seat)} {listed(deeds)}")


def _deeds(field: str, old: object, new: object) -> list[str]:
    if not (_is_lines(old) and _is_lines(new)):
        return [f"changed {field} to {written(new)}"]
    added, gone = list(Counter(new) - Counter(old)), list(Counter(old) - Counter(new))
    deeds = [f"added {_stated(added)} to {field}"] if added else []
    deeds += [f"crossed {_stated(gone)} off {field}"] if gone else []
    return deeds or [f"put {field} in a new order"]


def _stated(value: object) -> str:
    return listed(f"“{line}”" for line in value) if _is_lines(value) else written(value)


def _is_lines(value: object) -> TypeGuard[list[str]]:
    return isinstance(value, list) and all(isinstance(line, str) for line in value)


def _label(field: str) -> str:
    return field.replace("_", " ")
