"""Remembers what each edit began from, so that the table can merge it with others' edits."""

from collections.abc import Iterable, Mapping
from typing import Any

from sixgun.games import GAMES
from sixgun.kernel.wording.terms import Terms
from sixgun.story.lore.cards import LoreEntry
from sixgun.story.view import StoryView


class Originals:
    """The notes and index cards as this player last saw or wrote them, or found them on arrival."""

    def __init__(self, view: StoryView, cards: Iterable[LoreEntry]) -> None:
        # Keyed by `shared`. With no original, the table keeps what others wrote in shared notes.
        self._notes: dict[bool, str | None] = {False: view.story.my_notes, True: None}
        self._cards = {card.id: card for card in cards}

    def saw_notes(self, view: StoryView) -> None:
        self._notes = {False: view.story.my_notes, True: view.story.notes}

    def saw_cards(self, cards: Iterable[LoreEntry]) -> None:
        self._cards |= {card.id: card for card in cards}

    def was(self, verb: str, args: Mapping[str, Any], view: StoryView) -> Any:
        """Returns a move's `was` argument, which is what it edits, or `None` if it needs none.

        A sheet's original is read from `view`.
        """
        if verb == "write_notes":
            return self._notes[args.get("shared", False)]
        if verb == "edit_sheet" and args["who"] in view.sheets:
            return view.sheets[args["who"]].model_dump(mode="json", include=set(args["changes"]))
        if verb == "take_character" and view.seat and view.seat in view.sheets:
            return view.sheets[view.seat].model_dump(mode="json", include=set(args["sheet"]))
        if not (card := self._card(verb, args, view)):
            return None
        return card.model_dump(include=set(args["changes"])) if verb == "edit_lore" else card.text

    def wrote(self, verb: str, args: Mapping[str, Any], view: StoryView) -> None:
        """Records an accepted move, since the next edit begins from what it wrote."""
        if verb == "write_notes":
            if self._notes[shared := args.get("shared", False)] is not None:
                self._notes[shared] = args.get("text", "")
        elif card := self._card(verb, args, view):
            changes = args["changes"] if verb == "edit_lore" else {"text": args["text"]}
            self._cards[card.id] = card.model_copy(update=changes)

    def _card(self, verb: str, args: Mapping[str, Any], view: StoryView) -> LoreEntry | None:
        """Returns the card that this move rewrites, if it is one that has been seen."""
        if verb == "edit_lore":
            return self._called(args["lore"], args["lore"])
        for question in GAMES[view.game].plain.world_questions():
            if question.verb == verb and question.card:
                return self._called(question.card, Terms(view.terms)(question.name))
        return None

    def _called(self, key: str, name: str) -> LoreEntry | None:
        """Returns the card whose id is `key`, or else the only one with this name."""
        named = [it for it in self._cards.values() if it.name.casefold() == name.casefold()]
        return self._cards.get(key) or (named[0] if len(named) == 1 else None)
