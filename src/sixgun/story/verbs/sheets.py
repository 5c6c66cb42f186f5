"""The verbs that edit a character sheet, correct it from a file, or take a new character."""

from collections.abc import Callable, Iterable
from typing import Any, Final

from pydantic import ValidationError

from sixgun.kernel.errors import IllegalMove, Malformed, NotYours, explain, require
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import FIELDS_AS_THEY_WERE, Choice, Fields, Pick, one_seat
from sixgun.kernel.moves.verbs import ANYONE, Role, Verbs
from sixgun.kernel.play import Play
from sixgun.kernel.state import Data, Sheet
from sixgun.kernel.wording.terms import Terms
from sixgun.kernel.wording.words import clipped, ended, written
from sixgun.story.game import StoryGame
from sixgun.story.merging import Collision, merged
from sixgun.story.state import S
from sixgun.story.verbs.corrections import Taken, corrected, record_changes, taken_as
from sixgun.story.verbs.sheet_wording import describe_edit, describe_newcomer, label

_HAS_A_CHARACTER: Final[Role[Any]] = Role(
    lambda state, seat: seat in state.sheets, "Only a player has a character."
)
_WHICH: Final = Pick(
    name="kind",
    label="Who is it?",
    required=False,
    choices=[
        Choice(value="correction", label="The same character"),
        Choice(value="newcomer", label="Somebody new"),
    ],
)


def sheet_verbs(game: StoryGame[S]) -> Verbs[S]:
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
        _edit(play, who, changes, was, game.check_edit)
        # Until the first session, its owner is still making the character, which is not play.
        if play.state.session or who != play.seat:
            record_changes(play.state, who, since=play.before.sheets[who])

    def can_take_character(state: S, seat: str) -> Form:
        old = state.sheets[seat]
        gone = f"Somebody new starts afresh, and {state.name(seat)}'s sheet leaves the table."
        is_unplayed = not state.session and old in state.playset.ready_made(seat)
        return Form(
            lambda: [_WHICH, Fields(name="sheet", label="Who are they?")],
            warning=None if is_unplayed else gone,
            unlisted=FIELDS_AS_THEY_WERE,
        )

    @verb("Take a character", by=_HAS_A_CHARACTER, when=can_take_character, writes=True)
    def take_character(play: Play[S], kind: Taken | None, sheet: Data, was: Data | None) -> None:
        seat, old = play.seat, play.before.sheets[play.seat]
        given = {f: value for f, value in sheet.items() if f not in old.stays_at_the_table}
        if (kind or _inferred_kind(old, given)) == "correction":
            changes = {f: value for f, value in given.items() if f not in old.condition}
            began = _sheet(old, old.model_dump() | (was or {}))
            asked = _sheet(old, old.model_dump() | changes)
            changes = corrected(play.state, seat, began, asked, changes)
            _edit(play, seat, changes, was, game.check_correction)
            # The rules may have gone further, as when a power follows its renamed line.
            record_changes(play.state, seat, since=_sheet(old, old.model_dump() | changes))
            return
        new = _sheet(old, given)
        for field in given:
            new.vet(field, play.terms)
        play.state.sheets = {**play.state.sheets, seat: new}
        play.state.staging = play.state.staging.with_portrait(seat, None)
        play.state.changed_in_play.pop(seat, None)
        game.welcome(play, seat)
        told = describe_newcomer(play, seat, _not_blank(new))
        play.tell_first("sheet", told, who=seat, fields=_differing(old, new, vars(new)))

    return verb


def _inferred_kind(old: Sheet, given: Data) -> Taken:
    """Returns whether a sheet is a correction or a newcomer, and refuses if it could be either."""
    new = _sheet(old, old.model_dump() | given)
    if kind := taken_as(old, new, given):
        return kind
    raise IllegalMove(
        f"Is this {old.name or 'your character'}, corrected, or somebody new? "
        "Send it again with its kind: correction or newcomer."
    )


def _edit(
    play: Play[S],
    who: str,
    changes: Data,
    was: Data | None,
    check: Callable[[Play[S], str, set[str]], None],
) -> None:
    """Changes a sheet, lets the game's rules `check` the change, and tells the table."""
    sheet, old = play.state.sheets[who], play.before.sheets[who]
    new = _sheet(old, old.model_dump() | changes)
    if was:
        new = _merged(_sheet(old, old.model_dump() | was), new, old, changes, play.terms)
    for field in (changed := _differing(old, new, changes)):
        setattr(sheet, field, getattr(new, field))
    check(play, who, set(changed))
    # Compare again, since the rules may have put some of it back.
    told = changed = _differing(old, sheet, changed)
    if "name" in changed and old in play.state.playset.ready_made(who):
        # What a ready-made character had, and this one lacks, is no part of the story.
        told = [field for field in changed if field == "name" or getattr(sheet, field)]
    if changed:
        play.tell_first("sheet", describe_edit(play, who, told), who=who, fields=changed)


def _sheet(like: Sheet, fields: Data) -> Sheet:
    """Returns a validated sheet of the same class as `like`, with these fields."""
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
    """Returns `mine` with these fields merged with `theirs`, and refuses a conflict."""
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
