"""Takes the words that a prompt or a button uses as commands, such as `show your hand`."""

import re
from collections import Counter
from typing import Final

from sixgun.kernel.moves.offers import Offer
from sixgun.kernel.moves.slots import Pick
from sixgun.story.view import StoryView
from sixgun.terminal.commands import as_typed, offer_of
from sixgun.terminal.typed import Typed, whole_number, words_of

_FIRST_CLAUSE: Final = re.compile(r"[^,.?:{]*?(?=[,.?:{]| when |$)")
_NO_COMMAND: Final = ("a", "the", "my", "what", "no", "tell", "say")
"""The first words of labels that say too little alone, or that a telling could well start with."""


def put_forward(view: StoryView) -> list[Offer]:
    """Returns the open offers of the moves that the next step names."""
    return [it for verb in view.next.verbs() if (it := offer_of(verb, view)).enabled]


def _first_clause(text: str) -> str:
    found = _FIRST_CLAUSE.match(text)
    return " ".join(words_of(found[0] if found else text))


def _button(offer: Offer) -> str:
    """Returns the words on a move's button, or its label if they depend on what is chosen."""
    return offer.acts[0].words if offer.acts and not offer.acts[0].when else offer.label


def called(offer: Offer, view: StoryView) -> str:
    """Returns the command to show for a move: its verb, unless its label is nothing like that."""
    label = view.next.labels.get(offer.verb, offer.label)
    said = {*words_of(label)}
    # The Maestro's `fish` is labelled "Make a move", which would be taken for `make_move`.
    is_anothers = any("_" in verb and said >= {*words_of(verb)} for verb in view.verbs)
    if offer.verb not in view.next.verbs() or said & {*words_of(offer.verb)} or is_anothers:
        return offer.verb
    words = _first_clause(view.next.labels.get(offer.verb) or _button(offer))
    return words if _phrases(view).get(words) == offer.verb and offer.verb != "say" else offer.verb


def _phrases(view: StoryView) -> dict[str, str]:
    """Returns the command that each of the words on show stands for."""
    told, phrases = view.next, dict[str, str]()
    for offer in reversed(put_forward(view)):
        labels = [offer.label, told.labels.get(offer.verb, ""), _button(offer)]
        phrases |= dict.fromkeys(map(_first_clause, labels), offer.verb)
    for it in told.shortcuts:
        phrases[_first_clause(it.label)] = as_typed(offer_of(it.verb, view), it.args)
    starts = {(words.partition(" ")[0], command) for words, command in phrases.items()}
    how_many = Counter(start for start, _ in starts)
    short = {start: it for start, it in starts if how_many[start] == 1 and start not in _NO_COMMAND}
    main = told.step or told.lead
    of_the_prompt = {_first_clause(told.prompt): main} if main and main != "say" else {}
    return {words: it for words, it in (of_the_prompt | short | phrases).items() if words}


def as_a_command(text: str, view: StoryView, built_ins: list[str]) -> str:
    """Returns a line with any such words at its start replaced by the command that they mean."""
    line, phrases = Typed(text), _phrases(view)
    if view.next.step and whole_number(line.peek()) is not None:
        first = next(iter(offer_of(view.next.step, view).slots), None)
        if isinstance(first, Pick) and first.of == "option":
            return f"{view.next.step} {line.rest}"
    # A label may be typed with its full stop or its question mark.
    if (whole := " ".join(words_of(line.rest.rstrip(".?!")))) in phrases and whole not in built_ins:
        is_a_verb = any(words_of(it.verb) == whole.split() for it in put_forward(view))
        return text if is_a_verb else phrases[whole]
    labelled = {_first_clause(it.label): it.verb for it in view.offers if it.enabled}
    if whole in labelled and len(whole.split()) > 2:
        return labelled[whole]
    verbs = [*built_ins, *(offer.verb for offer in view.offers if offer.enabled)]
    words = max(phrases, key=line.length_of, default="")
    if line.length_of(words) <= max(map(line.length_of, verbs)):
        return text
    line.drop(line.length_of(words))
    return f"{phrases[words]} {line.rest}"


def awaits_a_telling(view: StoryView) -> bool:
    """Returns whether the table is waiting for this seat's words, so that prose is the telling."""
    is_named = view.seat is not None and view.seat in (view.to_narrate, *view.to_speak)
    return is_named or view.next.lead == "say"
