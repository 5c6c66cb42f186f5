"""The My hand page, and the pages that fill in a move and send it."""

from collections.abc import Iterator
from typing import Any, Final

from sixgun import summary
from sixgun.discord_bot import slots
from sixgun.discord_bot.board import board_lines
from sixgun.discord_bot.commands import WORDS, choices_like
from sixgun.discord_bot.controls import Button, Go, Modal, Page, Reply, go
from sixgun.discord_bot.fields import parse_field, subject_of
from sixgun.discord_bot.layout import MOST_BOXES
from sixgun.discord_bot.pages.scene import scene_in_hand
from sixgun.discord_bot.pages.starting import start_here
from sixgun.discord_bot.seen import Seen
from sixgun.discord_bot.slots import Move, with_chosen
from sixgun.discord_bot.text import bold, plain, quoted, small
from sixgun.discord_bot.visit import MOVED_ON, Visit, page, with_warning
from sixgun.hosting.access import binding
from sixgun.hosting.playing import Command, play, retry_key
from sixgun.kernel.common.safety import pause
from sixgun.kernel.errors import IllegalMove
from sixgun.kernel.moves.draft import Draft
from sixgun.kernel.moves.slots import Fields, Words
from sixgun.kernel.wording.words import clipped
from sixgun.server.problems import EXPECTED
from sixgun.story.summary import in_a_row, sum_of
from sixgun.story.verbs.sparks import keep_spark, show_spark, wave_away
from sixgun.story.verbs.talk import say

BACK: Final = Button("My hand", go("hand"))
PAUSE: Final = go("send", move=Move(verb=pause.__name__, chosen={}, moment=None))
_MORE: Final = Button("More", go("more"))
_OF_A_SPARK: Final = (show_spark.__name__, keep_spark.__name__, wave_away.__name__)
_LATEST_ENTRIES: Final = 3


def go_begin(seen: Seen, verb: str, **chosen: Any) -> Go:
    """Returns the call that begins a move, with the next step's suggested choices and `chosen`."""
    chosen = seen.next.prefill.get(verb, {}) | chosen
    return go("begin", move=Move(verb=verb, chosen=chosen, moment=seen.moment(verb)))


@page
async def hand(visit: Visit, *, move: Move | None = None, is_new: bool = False) -> Page:
    """Shows the user's prompt, cards and next move, or how to get a table or a seat.

    The choices in `move` are kept if it is still the next step. Somebody who `is_new` to their
    seat is offered mentions.
    """
    if visit.bound is None:
        return await start_here(visit)
    if (seat := visit.seat) is None:
        return _onlooker(visit.look())
    table = visit.table
    records = await table.records(max(0, table.now.seq - _LATEST_ENTRIES), table.now.seq)
    seen = visit.look()
    told = seen.next
    if told.step:
        moment = seen.moment(told.step)
        if not move or (move["verb"], move["moment"]) != (told.step, moment):
            move = Move(verb=told.step, chosen=told.prefill.get(told.step, {}), moment=moment)
        shown = _laid_out(seen, move, asked_twice=False)
    else:
        shown = Page([plain(sum_of(told.sum))] if told.sum else [])
        if told.lead:
            shown.buttons = [Button(seen.label(told.lead), go_begin(seen, told.lead), "primary")]
    lately = [small(clipped(record.seen_by(seat).text, 400)) for record in records]
    cards = [line for line in _cards(seen) if line.removeprefix("Sum: ") not in shown.lines]
    scene = scene_in_hand(seen)
    shown.lines = [bold(told.prompt), small(told.note or ""), *cards, *shown.lines, *lately]
    shown.lines += scene.lines
    shown.selects = [*shown.selects, *scene.cast]
    calls = [Button(code, go_begin(seen, verb, **args)) for code, verb, args in scene.calls]
    shown.buttons = [*shown.buttons, *calls, *_alternatives(seen)]
    if is_new and not visit.bot.channels.mentions(visit.channel, visit.user):
        offered = go("mention_me", on=True, from_the_hand=True)
        shown.buttons.append(Button("Mention me when it is my move", offered))
    footer = [_MORE]
    if seen.can(say.__name__):
        footer.insert(0, Button("Say", go_begin(seen, say.__name__)))
    if seen.can(pause.__name__) and not seen.view.paused:
        footer.append(Button("Pause", PAUSE))
    shown.footer, shown.version = footer, seen.view.version
    return shown


def _onlooker(seen: Seen) -> Page:
    seats = [Button(f"Sit as {it.title}", go("sit", seat=it.id)) for it in seen.free_seats()]
    advice = "You are watching. If your seat is in a browser, bring it here with a code."
    code = Button("I have a code", go("ask_for_code"))
    return Page([bold(advice), *board_lines(seen)], buttons=seats, footer=[code, _MORE])


def _cards(seen: Seen) -> Iterator[str]:
    for pile, cards in summary.own_cards(seen.view).items():
        yield f"{plain(seen.terms(pile))}: {bold(in_a_row(cards))}"
    yield from map(plain, summary.condition(seen.view, seen.terms))
    yield from map(plain, summary.at_stake(seen.view, seen.terms))
    yield from (plain(f"{tip.label}: {tip.does}") for tip in summary.tips(seen.view) if tip.does)


def _alternatives(seen: Seen) -> Iterator[Button]:
    """Yields buttons for the moves beside the main one: advice, shortcuts, verbs and tips."""
    told = seen.next
    if advice := told.advice:
        chosen = told.prefill.get(advice.verb, {}) | advice.args
        advised = Move(verb=advice.verb, chosen=chosen, moment=seen.moment(advice.verb))
        yield Button("Advice", go("form", move=advised))
    for it in told.shortcuts:
        move = Move(verb=it.verb, chosen=it.args, moment=seen.moment(it.verb))
        yield Button(f"{it.label} · {it.note}" if it.note else it.label, go("send", move=move))
    tips = [tip for tip in summary.tips(seen.view) if seen.can(tip.verb)]
    for verb in dict.fromkeys([*told.verbs(), *(_OF_A_SPARK if seen.view.spark else ())]):
        if verb not in (told.step, told.lead, *(tip.verb for tip in tips)) and seen.can(verb):
            yield Button(seen.label(verb), go_begin(seen, verb))
    for tip in tips:
        move = Move(verb=tip.verb, chosen=tip.args, moment=seen.moment(tip.verb))
        to = go("send", move=move) if tip.is_whole else go_begin(seen, tip.verb, **tip.args)
        yield Button(tip.label, to)


def _laid_out(seen: Seen, move: Move, *, asked_twice: bool) -> Page:
    """Returns a page with a move's choices so far, and the button that sends it.

    Unless `asked_twice`, a move that needs confirming leads to its form instead.
    """
    draft = Draft(seen.offer(move["verb"]), move["chosen"])
    offer, ready = draft.offer, _as_drafted(move, draft)
    boxes, missing = [*slots.boxes_for(draft)], draft.missing
    to_choose = [slot for slot in missing if not isinstance(slot, Words)]
    total = draft.preview.sum if draft.preview else seen.next.sum
    lines = [*slots.lines_for(seen, draft), *(plain(f"{it.label} …") for it in to_choose)]
    if total and move["verb"] in seen.next.verbs():
        lines += [plain(sum_of(total))]
    lines += [plain(offer.warning or "")]
    if any(isinstance(it, Fields) and draft.args[it.name] for it in draft.slots):
        lines += [small(f"Nothing is changed until you press {draft.act}.")]
    sends: Go | None = go("send", move=ready)
    if to_choose or (draft.preview and not draft.preview.allowed):
        sends = None
    elif offer.confirm and not asked_twice:
        sends = go("form", move=ready)
    elif missing:
        sends = go("write", move=ready, then_send=True)
    act = f"{draft.act}…" if missing and sends else draft.act
    buttons = [Button(act, sends, "danger" if offer.confirm else "primary")]
    if boxes and not (missing and sends):
        buttons.append(Button("Add words…", go("write", move=move, then_send=False)))
    return Page(lines, [*slots.selects_for(seen, draft, move)], buttons)


def _as_drafted(move: Move, draft: Draft) -> Move:
    """Returns the move with the draft's arguments, and any chosen ones that have no slot."""
    asked = {slot.name for slot in draft.offer.slots}
    unlisted = {name: it for name, it in move["chosen"].items() if name not in asked}
    return {**move, "chosen": unlisted | draft.args}


def is_stale(seen: Seen, move: Move) -> bool:
    """Returns whether the table has moved on, so that the move would mean something else."""
    return move["moment"] not in (None, seen.moment(move["verb"]))


@page
async def form(visit: Visit, *, move: Move) -> Page:
    """Shows a move's choices so far, on the hand if it is the next step and needs no confirming."""
    seen, verb = visit.look(), move["verb"]
    if is_stale(seen, move):
        return with_warning(MOVED_ON, await hand(visit))
    offer = seen.offer(verb)
    if verb == seen.next.step and not offer.confirm:
        return await hand(visit, move=move)
    shown = _laid_out(seen, move, asked_twice=True)
    of_play = seen.verbs[verb]["category"] == "play"
    shown.lines = [bold(offer.label), *(_cards(seen) if of_play else ()), *shown.lines]
    shown.footer = [BACK]
    return shown


@page
async def begin(visit: Visit, *, move: Move) -> Reply:
    """Starts a move: sends it if there is nothing to decide, or else opens its modal or form."""
    seen = visit.look()
    if is_stale(seen, move):
        return await send(visit, move=move)
    draft = Draft(seen.offer(move["verb"]), move["chosen"])
    offer, ready = draft.offer, _as_drafted(move, draft)
    asks = any(slots.selects_for(seen, draft, move))
    # What the hand puts forward comes with its likely choices, or the group's answers so far.
    settled = offer.verb in seen.next.verbs()
    is_light = offer.gravity == "light"
    if is_light and (settled or not asks) and not (offer.warning or draft.missing):
        return await send(visit, move=ready)
    if draft.missing and not (offer.warning or asks):
        return await write(visit, move=ready, then_send=True)
    return await form(visit, move=move)


@page
async def commanded(visit: Visit, *, verb: str, given: dict[str, Any]) -> Page:
    """Makes the move of a slash command, or shows its form if a choice is missing or unclear."""
    if visit.bound is None or visit.seat is None:
        return await hand(visit)
    seen = visit.look()
    move = Move(verb=verb, chosen={"text": given[WORDS]}, moment=seen.moment(verb))
    visit.typed = {"text": given[WORDS]}
    if not seen.can(verb):
        return await send(visit, move=move)
    chosen, slots_asked = dict(seen.next.prefill.get(verb, {})), seen.offer(verb).slots
    for slot in (it for it in slots_asked if it.name in given):
        value = given[slot.name]
        if isinstance(value, str):
            fits = choices_like(seen, verb, slot.name, value)
            if len(fits) != 1:
                return await form(visit, move=move)
            value = fits[0].value
        chosen[slot.name] = value
    move = with_chosen(move, chosen | move["chosen"])
    draft = Draft(seen.offer(verb), move["chosen"])
    if draft.missing:
        return await form(visit, move=move)
    return await send(visit, move=_as_drafted(move, draft))


@page
async def choose(visit: Visit, *, move: Move, slot: str) -> Page:
    """Records what was picked for one slot, and shows the form again."""
    if not is_stale(seen := visit.look(), move):
        for asked in Draft(seen.offer(move["verb"]), move["chosen"]).slots:
            if asked.name == slot:
                move = with_chosen(move, {slot: slots.picked_for(asked, visit.picked)})
    return await form(visit, move=move)


@page
async def tick_off(visit: Visit, *, move: Move) -> Page:
    """Records which flags were picked, and shows the form again."""
    if not is_stale(seen := visit.look(), move):
        flags = [it.name for it in Draft(seen.offer(move["verb"]), move["chosen"]).flags]
        move = with_chosen(move, {name: name in visit.picked for name in flags})
    return await form(visit, move=move)


@page
async def write(visit: Visit, *, move: Move, then_send: bool) -> Reply:
    """Opens a modal for a move's text. Submitting it also sends the move if `then_send`."""
    if is_stale(seen := visit.look(), move):
        return await form(visit, move=move)
    draft = Draft(seen.offer(move["verb"]), move["chosen"])
    boxes, then = [*slots.boxes_for(draft)], {"move": move, "then_send": then_send}
    return Modal(draft.offer.label, boxes[:MOST_BOXES], go("written", **then))


@page
async def send(visit: Visit, *, move: Move) -> Page:
    """Plays a move and shows the hand, or shows why it was refused."""
    table, seen, verb, token = visit.table, visit.look(), move["verb"], binding.player(visit.user)
    if (seat := visit.seat) is None:
        return with_warning("Take a seat to play.", await hand(visit))
    # An anonymous move is safe to repeat, and its key could be traced to the user's screen.
    key = None if table.now.rules.is_anonymous(verb) else visit.key
    try:
        if not is_stale(seen, move):
            visit.services.rates.commands.count(visit.who)
            command = Command(verb, _arguments(seen, move), seen.view.version, key)
            await play(table, token, command, visit.services.settings.table_size)
            return await hand(visit)
        raise IllegalMove(MOVED_ON)
    except EXPECTED as error:
        if key and await table.store.receipt(table.id, retry_key(seat, token, key)):
            return await hand(visit)
        return with_warning(error, await back_to(visit, move))


def _arguments(seen: Seen, move: Move) -> dict[str, Any]:
    """Returns a move's arguments, with the text of any edited fields parsed into values."""
    args = dict(move["chosen"])
    for slot in seen.offer(move["verb"]).slots:
        if isinstance(slot, Fields):
            subject, typed = subject_of(seen, slot.name, args), args.get(slot.name) or {}
            args[slot.name] = {it: parse_field(subject, it, text) for it, text in typed.items()}
    return args


async def back_to(visit: Visit, move: Move) -> Page:
    """Returns a move's form as it was filled in, or if too late, the hand with what was typed."""
    seen = visit.look()
    if seen.can(move["verb"]) and not is_stale(seen, move):
        return await form(visit, move=move)
    shown = await hand(visit)
    if typed := [line for text in visit.typed.values() for line in quoted(text)]:
        shown.lines, shown.version = [*shown.lines, "What you wrote:", *typed], None
    return shown
