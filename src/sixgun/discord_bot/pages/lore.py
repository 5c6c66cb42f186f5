"""The pages that list, search and show the index cards that a seat may see."""

from collections.abc import Iterator
from typing import Final

from sixgun.discord_bot.controls import Box, Button, Modal, Option, Page, Select, go
from sixgun.discord_bot.fields import card_by_id
from sixgun.discord_bot.pages.looking import FOOTER, slots_of
from sixgun.discord_bot.pages.playing import BACK, go_begin
from sixgun.discord_bot.seen import Seen
from sixgun.discord_bot.slots import LORE, Move
from sixgun.discord_bot.text import bold, quoted, small
from sixgun.discord_bot.visit import Visit, page
from sixgun.kernel.wording.words import some
from sixgun.story.lore.links import words_only
from sixgun.story.verbs.lore import add_lore
from sixgun.summary import cards_with, marks_of

_FIND: Final = Button("Find…", go("ask_what_to_find"))


@page
async def lore(visit: Visit, *, words: str = "", removed: bool = False) -> Page:
    """Shows a menu of the cards, newest first, or of only those that have `words`."""
    seen = visit.look()
    cards = cards_with(words, seen.lore(removed=removed))
    options = [Option(it.name, go("card", lore=it.id), marks_of(it)) for it in reversed(cards)]
    counted = some(len(cards), "removed card" if removed else "card") if cards else "no cards"
    if words:
        counted += f" with “{words}”"
    lines, buttons = [bold(f"Lore: {counted}")], [_FIND]
    if seen.can(verb := add_lore.__name__):
        buttons.insert(0, Button(seen.label(verb), go_begin(seen, verb), "primary"))
    if not removed and any(seen.lore(removed=True)):
        buttons.append(Button("Removed cards", go("lore", removed=True)))
    return Page(
        lines,
        [Select("Read a card", options), Select("Make the world", [*_asks(seen)])],
        buttons,
        FOOTER,
    )


def _asks(seen: Seen) -> Iterator[Option]:
    """Yields an option for each question about the world that has no card yet."""
    answered = {card.name for card in seen.lore()}
    for it in seen.view.setup:
        is_a_new_card = it.verb == add_lore.__name__
        chosen = {"kind": it.kind, "name": it.name} if is_a_new_card else {"was": ""}
        if it.name not in answered and seen.can(it.verb):
            move = Move(verb=it.verb, chosen=chosen, moment=None)
            yield Option(it.ask, go("write", move=move, then_send=True), it.hint)


@page
async def ask_what_to_find(visit: Visit) -> Modal:
    box = Box("words", "What does it say?", required=True, is_one_line=True)
    return Modal("Find a card", [box], go("find"))


@page
async def find(visit: Visit) -> Page:
    """Shows the cards that have the words typed in the search modal."""
    return await lore(visit, words=visit.typed["words"])


@page
async def card(visit: Visit, *, lore: str) -> Page:
    """Shows the index card whose id is `lore`, with a button for each move open on it."""
    seen = visit.look()
    it = card_by_id(seen, lore)
    lines = [bold(it.name), small(marks_of(it)), *quoted(words_only(it.text), is_a_card=True)]
    if it.secret:
        lines += ["On the back:", *quoted(words_only(it.secret), is_a_card=True)]
    buttons = [
        Button(seen.label(verb), go_begin(seen, verb, lore=lore))
        for verb in filter(seen.can, seen.verbs)
        if LORE in slots_of(seen, verb)
        and seen.would_take(verb, {**(seen.offer(verb).example or {}), LORE: lore})
    ]
    picture = await visit.table.store.picture(visit.table.id, it.picture) if it.picture else None
    return Page(lines, [], buttons, [BACK, Button("Lore", go("lore"))], picture)
