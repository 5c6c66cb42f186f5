"""The pages that take text and pictures from a modal, and that edit fields and notes."""

import asyncio

from sixgun.discord_bot.controls import Box, FileInput, Modal, Page, Reply, go
from sixgun.discord_bot.fields import field_as_text, parse_field, subject_of, title_of
from sixgun.discord_bot.pages.playing import back_to, form, is_stale, send
from sixgun.discord_bot.slots import PICTURE, Move, with_chosen
from sixgun.discord_bot.visit import MOVED_ON, Visit, page, with_warning
from sixgun.files.pictures import made_small
from sixgun.hosting.access import binding
from sixgun.hosting.transfers.pictures import add_picture
from sixgun.kernel.moves.draft import Draft
from sixgun.kernel.moves.slots import FIELDS_AS_THEY_WERE, TEXT_AS_IT_WAS, Names
from sixgun.kernel.wording.words import written as in_words
from sixgun.server.problems import EXPECTED
from sixgun.story.verbs.talk import write_notes


@page
async def written(visit: Visit, *, move: Move, then_send: bool) -> Page:
    """Adds a submitted modal's text and picture to a move, and sends it or shows its form."""
    seen, before = visit.look(), move["chosen"]
    move = with_chosen(move, dict(visit.typed))
    if not seen.can(move["verb"]) or is_stale(seen, move):
        return await send(visit, move=move) if then_send else await _gone(visit, move)
    draft = Draft(seen.offer(move["verb"]), before)
    for slot in draft.slots:
        if isinstance(slot, Names):
            more = filter(None, map(str.strip, visit.typed.get(slot.name, "").splitlines()))
            move = with_chosen(move, {slot.name: [*dict.fromkeys([*draft.args[slot.name], *more])]})
    try:
        move = with_chosen(move, await _uploaded(visit))
    except EXPECTED as error:
        return with_warning(error, await back_to(visit, move))
    return await (send if then_send else form)(visit, move=move)


async def _gone(visit: Visit, move: Move) -> Page:
    return with_warning(MOVED_ON, await back_to(visit, move))


async def _uploaded(visit: Visit) -> dict[str, str]:
    """Saves any picture that was uploaded, and returns it as a move's `picture` argument."""
    if PICTURE not in visit.files:
        return {}
    rates, room = visit.services.rates, visit.services.settings.picture_room
    rates.files.count(visit.who)
    with rates.uploads.place(visit.who):
        file = await visit.files[PICTURE](20 * 2**20)  # Each of these is held in memory.
        webp = await asyncio.get_running_loop().run_in_executor(rates.decoding, made_small, file)
    return {PICTURE: await add_picture(visit.table, binding.player(visit.user), webp, room)}


@page
async def open_field(visit: Visit, *, move: Move, slot: str) -> Reply:
    """Opens a modal to edit the picked field, or flips the field if it is a yes or no."""
    seen, (field,) = visit.look(), visit.picked
    subject, typed = subject_of(seen, slot, move["chosen"]), move["chosen"].get(slot) or {}
    text, title = typed.get(field, field_as_text(subject, field)), title_of(seen, subject, field)
    if isinstance(getattr(subject, field), bool):
        flipped = in_words(not parse_field(subject, field, text))
        return await form(visit, move=with_chosen(move, {slot: typed | {field: flipped}}))
    if subject is not seen.view.options:
        # Send the original too, so that somebody else's change is merged and not overwritten.
        name, began = FIELDS_AS_THEY_WERE.name, {field: subject.model_dump(mode="json")[field]}
        move = with_chosen(move, {name: began | move["chosen"].get(name, {})})
    hints: dict[type, str] = {list: "One to a line", dict: "Name: value, as in a character file"}
    hint = hints.get(type(getattr(subject, field)), "")
    box = FileInput(field, title) if field == PICTURE else Box(field, title, text, hint)
    return Modal(title, [box], go("field_written", move=move, slot=slot))


@page
async def field_written(visit: Visit, *, move: Move, slot: str) -> Page:
    """Adds a submitted field to a move's changes, and shows its form again."""
    typed = {**(move["chosen"].get(slot) or {}), **visit.typed, **await _uploaded(visit)}
    move = with_chosen(move, {slot: typed})
    return await (_gone(visit, move) if is_stale(visit.look(), move) else back_to(visit, move))


@page
async def open_notes(visit: Visit, *, shared: bool) -> Modal:
    """Opens a modal to edit the shared notes, or the user's own."""
    story = visit.look().view.story
    text, title = (story.notes, "The shared notes") if shared else (story.my_notes, "Your notes")
    chosen = {"shared": shared, TEXT_AS_IT_WAS.name: text or ""}
    move = Move(verb=write_notes.__name__, chosen=chosen, moment=None)
    return Modal(title, [Box("text", title, text or "")], go("written", move=move, then_send=True))
