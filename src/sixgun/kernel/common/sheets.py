"""Correcting a character, and becoming another."""

from collections.abc import Iterable, Mapping
from typing import Any, Final, Literal, TypeAlias

from pydantic import ValidationError

from sixgun.kernel.common.sheet_wording import account, introduction, label
from sixgun.kernel.errors import IllegalMove, Malformed, NotYours, explain, require
from sixgun.kernel.forms import Form
from sixgun.kernel.game import Game
from sixgun.kernel.merging import Collision, merged
from sixgun.kernel.play import Play, S
from sixgun.kernel.slots import FIELDS_AS_THEY_WERE, Choice, Fields, Pick, one_seat
from sixgun.kernel.state import Data, Sheet
from sixgun.kernel.terms import Terms
from sixgun.kernel.verbs import ANYONE, Role, Verbs
from sixgun.kernel.words import clipped, ended, respelling, written

Taken: TypeAlias = Literal["correction", "newcomer"]

_HAS_A_CHARACTER: Final[Role[Any]] = Role(
    lambda state, seat: seat in state.sheets, "Only a player has a character."
)
_WHICH: Final = Pick(
    name="kind",
    label="Who is it? Left out, the name decides.",
    required=False,
    choices=[
        Choice(value="correction", label="The same character"),
        Choice(value="newcomer", label="Somebody new"),
    ],
)


def taken_as(old: Sheet, given: Mapping[str, Any]) -> Taken:
    """A sheet that keeps the name, give or take its spelling, is of the same character."""
    name = _sheet(old, old.model_dump() | {"name": given.get("name", old.name)}).name
    return "newcomer" if respelling(name, [old.name]) is None else "correction"


def sheet_verbs(game: Game[S]) -> Verbs[S]:
    verb = Verbs[S](group="Characters", prominence="own")

    def can_edit(state: S, seat: str) -> Form:
        require(state.sheets, "Nobody has a sheet yet.")
        return Form(
            lambda: [
                one_seat("who", "Whose sheet?", state, list(state.sheets)),
                Fields(name="changes", label="What changes?"),
            ],
            example={"who": seat} if seat in state.sheets else None,
            unlisted=FIELDS_AS_THEY_WERE,
        )

    @verb("Edit a sheet", by=ANYONE, when=can_edit, writes=True)
    def edit_sheet(play: Play[S], who: str, changes: Data, was: Data | None) -> None:
        if who != play.seat and not play.state.runs_the_game(play.seat):
            raise NotYours("Only its owner or the game master can change a sheet.")
        sheet, old = play.state.sheets[who], play.before.sheets[who]
        new = _sheet(old, old.model_dump() | changes)
        if was:
            new = _merged(_sheet(old, old.model_dump() | was), new, old, changes, play.terms)
        for field in (changed := _differing(old, new, changes)):
            setattr(sheet, field, getattr(new, field))
        game.check_edit(play, who, set(changed))
        # Only now, since the rules may have put some of it back.
        told = changed = _differing(old, sheet, changed)
        if "name" in changed and old in play.state.playset.ready_made(who):
            # What a ready-made character had, and this one lacks, is no part of the story.
            told = [field for field in changed if field == "name" or getattr(sheet, field)]
        if changed:
            play.tell_first("sheet", account(play, who, told), who=who, fields=changed)

    def can_take_character(state: S, seat: str) -> Form:
        old = state.sheets[seat]
        gone = f"Somebody new starts afresh, and {state.name(seat)}'s sheet leaves the table."
        return Form(
            lambda: [_WHICH, Fields(name="sheet", label="Who are they?")],
            warning=None if old in state.playset.ready_made(seat) else gone,
            unlisted=FIELDS_AS_THEY_WERE,
        )

    @verb("Take a character", by=_HAS_A_CHARACTER, when=can_take_character, writes=True)
    def take_character(play: Play[S], kind: Taken | None, sheet: Data, was: Data | None) -> None:
        seat, old = play.seat, play.before.sheets[play.seat]
        given = {f: value for f, value in sheet.items() if f not in old.stays_at_the_table}
        if (kind or taken_as(old, given)) == "correction":
            # A download lists every field, and `injuries: []` there is no claim to be healed.
            silent = old.condition - set(_not_blank(_sheet(old, old.model_dump() | given)))
            edit_sheet(play, seat, {f: v for f, v in given.items() if f not in silent}, was)
            return
        new = _sheet(old, given)
        for field in given:
            new.vet(field)
        play.state.sheets = {**play.state.sheets, seat: new}
        play.state.staging = play.state.staging.with_portrait(seat, None)
        game.welcome(play, seat)
        told = introduction(play, seat, _not_blank(new))
        play.tell_first("sheet", told, who=seat, fields=_differing(old, new, vars(new)))

    return verb


def _sheet(like: Sheet, fields: Data) -> Sheet:
    try:
        sheet = like.model_validate(fields)
    except ValidationError as error:
        raise explain(error, "That sheet will not do", lambda it: it.replace("_", " ")) from None
    for field, given in fields.items():
        # Names that differ only by the spaces around them have just become one.
        if isinstance(given, dict) and len(getattr(sheet, field)) < len(given):
            raise Malformed(f"That sheet will not do, {field}: two of them have one name.")
    return sheet


def _merged(was: Sheet, mine: Sheet, theirs: Sheet, fields: Iterable[str], terms: Terms) -> Sheet:
    began, new, now = was.model_dump(), mine.model_dump(), theirs.model_dump()
    for field in fields:
        try:
            new[field] = merged(began[field], new[field], now[field])
        except Collision:
            value = clipped(written(theirs.stated(field, terms)))
            meanwhile = (
                f"While you were writing, somebody changed the {label(field, terms)} to {value}"
            )
            raise IllegalMove(ended(meanwhile)) from None
    return _sheet(theirs, new)


def _differing(old: Sheet, new: Sheet, fields: Iterable[str]) -> list[str]:
    return [field for field in fields if getattr(new, field) != getattr(old, field)]


def _not_blank(sheet: Sheet) -> list[str]:
    return list(sheet.model_dump(exclude_defaults=True))
