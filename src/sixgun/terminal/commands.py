"""Parses a typed line into a verb and its arguments, using only the offer's slots."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sixgun.games import GAMES
from sixgun.kernel.errors import IllegalMove, Malformed, NotYours
from sixgun.kernel.moves.offers import Offer
from sixgun.kernel.moves.slots import Fields, Flag, Names, Number, Pick, Picks, Slot
from sixgun.story.view import StoryView
from sixgun.terminal.choices import may_apply, offered
from sixgun.terminal.typed import Typed, key, suggestion
from sixgun.terminal.values import ArgumentReader


def take_verb(line: Typed, view: StoryView, others: Iterable[str] = ()) -> str:
    """Consumes and returns the line's verb, which must be this seat's or one of `others`.

    A space may stand for an underscore, so `call check` is `call_check`.
    """
    line.rest = line.rest.removeprefix("/")
    mine = [*(offer.verb for offer in view.offers), *others]
    verb = max([*mine, *(each.name for each in GAMES[view.game].verbs())], key=line.length_of)
    if not line.length_of(verb):
        hint = f"{suggestion(key(line.peek()), mine)} Type 'help', or 'say' and your words."
        raise Malformed(f"There is no command {line.peek()[:40]!r}.{hint}")
    if verb not in mine and view.seat is None:
        raise NotYours("You are only watching. To play, open an invite with --seat.")
    if verb not in mine:
        raise NotYours(f"'{verb}' is not one of your moves at this table. Type 'help' for those.")
    line.drop(line.length_of(verb))
    return verb


def offer_of(verb: str, view: StoryView) -> Offer:
    return next(offer for offer in view.offers if offer.verb == verb)


def read_args(line: Typed, offer: Offer, view: StoryView) -> dict[str, Any]:
    """Returns a move's arguments from the rest of the line. Refuses a move that is not open."""
    if not offer.enabled:
        raise IllegalMove(offer.reason or "That is not open now.")
    args, _ = read_so_far(line, offer, view)
    for slot in offer.slots:
        if slot.required and slot.name not in args and slot.applies(args):
            args[slot.name] = _default_for(slot, offer, args)
    return args


def read_so_far(line: Typed, offer: Offer, view: StoryView) -> tuple[dict[str, Any], list[Slot]]:
    """Parses a partial line. Returns its arguments, and the slots that a next word could fill."""
    args: dict[str, Any] = {}
    ahead = list(offer.slots)
    while True:
        unfilled = [s for s in offer.slots if s.name not in args and may_apply(s, args)]
        ahead = [slot for slot in ahead if slot in unfilled]
        if not line.rest:
            return args, ahead
        if said := _take_words(line, unfilled, offer):
            args |= said
            continue
        named = _take_name(line, unfilled)
        if not (slot := named or next(iter(ahead), None)):
            raise Malformed(f"{line.rest[:40]!r} is left over. Write: {usage(offer)}")
        ahead = [each for each in ahead if each is not slot]
        if not named and line.name() and isinstance(slot, Pick) and slot.required:
            if not any(isinstance(each, Fields) for each in ahead):
                hint = suggestion(line.peek().partition("=")[0], [each.name for each in unfilled])
                raise Malformed(f"There is no {line.peek()[:40]!r} here.{hint}")
            # `edit_sheet scrapes=1` means your own sheet.
            if slot.name not in (offer.example or {}) or view.seat not in view.sheets:
                raise Malformed(f"{slot.label} Write: {usage(offer)}")
            args[slot.name] = view.seat
            continue
        later = [each for each in unfilled if each.name != slot.name]
        later = [each for each in later if named or each in ahead or not each.required]
        later.sort(key=lambda each: each not in ahead)
        reading = ArgumentReader(line, view, args, later, bool(named) or slot.required, bool(named))
        if (value := reading.value(slot)) is not None:
            args[slot.name] = value


def _take_words(line: Typed, slots: Sequence[Slot], offer: Offer) -> dict[str, Any]:
    """Consumes leading words that stand for a slot's value, and returns that argument."""
    for slot in slots:
        for value, words in in_words(slot, offer).items():
            if length := line.length_of(words):
                line.drop(length)
                return {slot.name: value}
    return {}


def _take_name(line: Typed, slots: Sequence[Slot]) -> Slot | None:
    """Consumes a leading `name=` that names one of the slots, and returns that slot."""
    name, how = line.name() or ("", "")
    if how != "=":
        return None
    for slot in slots:
        if slot.name == key(name):
            line.drop(len(name + how))
            return slot
    return None


def _default_for(slot: Slot, offer: Offer, args: dict[str, Any]) -> Any:
    """Returns the value for a required argument that was left out, or raises `Malformed`."""
    if isinstance(slot, Picks | Names):
        return slot.sample(args)
    if not isinstance(slot, Pick):
        questions = " ".join(getattr(slot, "questions", []))
        raise Malformed(f"{questions or slot.label} Write: {usage(offer)}")
    choices = slot.open(args)
    if slot.of in ("card", "rank") and len({choice.value for choice in choices}) == 1:
        return choices[0].value
    raise Malformed(f"{slot.label} {offered(choices)} Write: {usage(offer)}")


def is_moot(slot: Slot, offer: Offer) -> bool:
    """Returns whether a slot has nothing to decide, as with aid when nobody has offered any."""
    if isinstance(slot, Flag):
        return {it.args.get(slot.name) for it in offer.previews} == {slot.default}
    if isinstance(slot, Number):
        return bool(offer.previews) and not slot.required and slot.low == slot.high
    if isinstance(slot, Picks):
        return slot.most == 0
    return isinstance(slot, Pick) and not slot.choices


def in_words(slot: Slot, offer: Offer) -> dict[Any, str]:
    """Returns the words for each value of a flag or number in a sum, such as `without aid`."""
    if offer.previews and isinstance(slot, Flag):
        thing = slot.name.removeprefix("use_")
        return {True: f"with {thing}", False: f"without {thing}"}
    if offer.previews and isinstance(slot, Number):
        return {it.low: it.label.lower() for it in slot.presets if it.low == it.high}
    return {}


def usage(offer: Offer) -> str:
    """Returns a move's syntax, such as `pay RANK [STAT] [with aid|without aid]`."""
    parts: dict[str, str] = {}
    slots = [slot for slot in offer.slots if not is_moot(slot, offer)]
    for slot in sorted(slots, key=lambda slot: bool(in_words(slot, offer))):
        part = slot.name.upper()
        if words := in_words(slot, offer):
            part = "|".join(words.values())
        elif slot.kind == "flag":
            part = f"{slot.name}={'no' if slot.default else 'yes'}".removeprefix("yes=")
        elif slot.kind == "answers":
            part = " ".join(["yes|no"] * len(slot.questions))
        elif slot.kind == "fields":
            part = "FIELD=VALUE..."
        elif slot.kind in ("picks", "names"):
            part += "..."
        elif "text" in parts:
            part = f"{slot.name}={part}"
        parts[slot.name] = part if slot.required and not slot.given else f"[{part}]"
    return " ".join([offer.verb, *parts.values()])


def as_typed(offer: Offer, args: Mapping[str, Any]) -> str:
    """Returns a line that a player could type to make this move with these arguments."""
    parts, last, in_place = [offer.verb], [], True
    for slot in offer.slots:
        value = args.get(slot.name)
        if not slot.applies(args) or is_moot(slot, offer):
            continue
        if value is not None and (words := in_words(slot, offer)):
            last.append(words[value])
            continue
        if value in (None, [], {}, "") or (not slot.required and value == slot.absent()):
            in_place = False
            continue
        items = value if isinstance(value, list) else [value]
        texts = [("yes" if item else "no") if isinstance(item, bool) else item for item in items]
        said = (" " if getattr(slot, "of", "") == "card" else ", ").join(map(str, texts))
        in_place &= slot.required or _needs_no_name(slot, said)
        parts.append(said if in_place else f"{slot.name}={said}")
        in_place &= slot.kind in ("pick", "number")
    return " ".join([*parts, *last])


def _needs_no_name(slot: Slot, said: str) -> bool:
    """Returns whether an optional argument is clear without `name=`, to a player and the parser."""
    if isinstance(slot, Pick | Picks):
        # A stat called "3 Fingers" would be taken for a number that was left out before it.
        return slot.of != "option" or not said[0].isdigit()
    return isinstance(slot, Number) or slot.name == "yes"
