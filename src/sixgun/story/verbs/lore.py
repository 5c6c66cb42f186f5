"""The verbs that write, reveal and remove index cards. Hidden cards stay out of the journal."""

import re
from typing import Any, Final, get_args

from sixgun.kernel.errors import NotYours, require
from sixgun.kernel.events import Event, Secret
from sixgun.kernel.model import LONGEST_NAME, LONGEST_TEXT
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import (
    Choice,
    Flag,
    Number,
    Pick,
    Picks,
    Words,
    seat_choices,
)
from sixgun.kernel.moves.verbs import ANYONE, Verbs
from sixgun.kernel.play import Play
from sixgun.kernel.wording.words import adding, capitalised, clipped, ended, listed
from sixgun.story.lore.cards import (
    LARGEST_CLOCK,
    LONGEST_ALT,
    LONGEST_CARD,
    SMALLEST_CLOCK,
    CardKind,
    StoredCard,
)
from sixgun.story.lore.choosing import card_called, form_for
from sixgun.story.lore.links import words_only
from sixgun.story.lore.sides import joined, sides_of_pasted
from sixgun.story.lore.versions import taken_back
from sixgun.story.lore.writing import new_card, rewrite, write
from sixgun.story.merging import merged_text
from sixgun.story.state import S, StoryState

verb = Verbs[Any](category="talk", group="Lore", prominence="own")

_A_HEADING: Final = re.compile(r"\A#+ .*\n+")
"""A first heading, such as "## Secret", which a line of the journal cannot show as one."""
_A_CLOCK: Final = {"kind": ["clock"]}
_KINDS: Final = [Choice(value=kind, label=capitalised(kind)) for kind in get_args(CardKind)]
_NEW: Final = Form(
    Pick(name="kind", label="What is it?", choices=_KINDS),
    Words(name="name", label="What is it called?", hint="Ma Dunmore", longest=LONGEST_NAME),
    Words(
        name="text",
        label="What does the front say?",
        hint="Runs the ferry, and owes everybody",
        required=False,
        roomy=True,
        longest=LONGEST_CARD,
    ),
    Number(
        name="size",
        label="How many segments?",
        low=SMALLEST_CLOCK,
        high=LARGEST_CLOCK,
        given=_A_CLOCK,
    ),
    Words(name="secret", label="What does the back say?", required=False, longest=LONGEST_CARD),
    Flag(name="hidden", label="Only you see it, until you reveal it"),
    Flag(name="pinned", label="Pin it to the table"),
    Flag(name="hunts", label="A joker advances it", given=_A_CLOCK),
    Number(name="hits", label="Hits to fell them", required=False, given={"kind": ["person"]}),
    Words(name="picture", label="A picture's id", required=False, longest=LONGEST_NAME),
    Words(name="alt", label="What does the picture show?", required=False, longest=LONGEST_ALT),
)


@verb("New card", by=ANYONE, when=lambda state, seat: _NEW, on="lore")
def add_lore(
    play: Play[StoryState], hidden: bool, hunts: bool, picture: str, **fields: Any
) -> None:
    if fields["size"]:
        fields |= {"filled": 0, "omens": play.state.omens_seen() if hunts else None}
    front, back = sides_of_pasted(fields["text"])
    fields |= {"text": front, "secret": joined(fields["secret"], back)}
    scene = None if hidden else play.state.staging.scene
    card = new_card(play, hidden, picture=picture or None, shown_in=scene, **fields)
    if first := _written_first(play.state, card):
        if card.text:
            rewrite(play, first, merged_text("", card.text, first.text, LONGEST_CARD).text)
            tell_of(play, first, f"added to {first.name}", card.text)
        return
    write(play, card)
    tell_of(play, card, f"wrote down a {card.kind}, {card.name}", card.text)


def _written_first(state: StoryState, card: StoredCard) -> StoredCard | None:
    """Returns the existing card that a new one should be merged into, if there is one.

    That is an answer to the same question about the world, or the same clock of the Thing. A new
    card that is hidden, or has a back or a picture, is more than an answer and is never merged.
    """
    if not card.is_public or card.secret or card.picture or card.hits:
        return None
    questions = state.playset.world_questions()
    is_answer = any((it.kind, it.name) == (card.kind, card.name) for it in questions)
    hunts = card.omens is not None
    if not (is_answer or hunts):
        return None
    for other in state.index_cards.seen_by(None):
        is_alike = (other.kind, other.name, other.size) == (card.kind, card.name, card.size)
        if is_alike and not other.closed and (other.omens is not None) == hunts:
            return other
    return None


def tell_of(play: Play[StoryState], card: StoredCard, did: str, text: str = "") -> None:
    """Adds a journal entry that the sender `did` something to a card, if the card is public."""
    if card.is_public:
        text = read_out(text)
        play.tell(
            "lore", adding(f"{play.who} {did}", text), lore=card.id, name=card.name, text=text
        )


def read_out(text: str) -> str:
    """Returns as much of a card's text as goes in the journal, where its links are only words."""
    return clipped(words_only(text), LONGEST_TEXT)


def _own(card: StoredCard, seat: str) -> bool:
    return card.is_by(seat) and not card.removed


def can_reveal(state: StoryState, seat: str) -> Form:
    return form_for(
        state,
        seat,
        _own,
        "You have written no card to reveal.",
        lambda: [
            Picks(
                name="to",
                label="To whom? Everybody, unless you choose.",
                of="seat",
                choices=seat_choices(state, state.others(seat)),
                required=False,
                least=1,
            ),
            Flag(name="secret", label="Show the back too"),
        ],
    )


@verb("Reveal", by=ANYONE, when=can_reveal)
def reveal(play: Play[StoryState], lore: str, to: list[str], secret: bool) -> None:
    card = card_called(play.state, play.seat, lore)
    if not card.is_by(play.seat):
        raise NotYours("Only its author can reveal a card.")
    reveal_card(play, card, to, back=secret and bool(card.secret))


def reveal_card(play: Play[S], card: StoredCard, to: list[str], *, back: bool) -> None:
    """Reveals a card, and its `back` if asked, to these seats, or to everybody if `to` is empty."""

    def wider(seats: tuple[str, ...] | None) -> tuple[str, ...] | None:
        return None if seats is None or not to else tuple(dict.fromkeys([*seats, *to]))

    state, behind = play.state, wider(card.back_seen_by) if back else card.back_seen_by
    # A private reveal leaves no mark, since a change of cast would tell the others which card.
    when = {} if to else {"session": state.session, "shown_in": state.staging.scene}
    write(play, card.replace(seen_by=wider(card.seen_by), back_seen_by=behind, **when))
    whom = f" to {listed(map(state.name, to))}" if to else ""
    front = read_out(card.text)
    is_a_repeat = card.is_public and not back and not to
    did = "showed" if is_a_repeat else "revealed"
    told = capitalised(adding(f"{play.who} {did} {card.name}{whom}", front))
    if is_a_repeat and card.kind == "person":
        play.tell("npc", f"{capitalised(card.name)} was there.", name=card.name)
        return
    if back and card.secret:
        told += " " + ended(f"On the back: {read_out(_A_HEADING.sub('', card.secret))}")
    data = {"lore": card.id, "name": card.name, "text": front, "back": back}
    if not to:
        play.tell("revealed", told, **data)
        return
    secret = Secret(seats=[play.seat, *to], seat=play.seat, text=told, data=data | {"to": to})
    shown = Event(seat=None, kind="revealed", text="Somebody was shown something.", secret=secret)
    play.events.append(shown)


def _own_and_shown(card: StoredCard, seat: str) -> bool:
    return _own(card, seat) and card.seen_by != ()


def can_hide_lore(state: StoryState, seat: str) -> Form:
    return form_for(state, seat, _own_and_shown, "Nobody else has seen a card of yours.")


@verb("Hide a card again", by=ANYONE, when=can_hide_lore)
def hide_lore(play: Play[StoryState], lore: str) -> None:
    state, card = play.state, card_called(play.state, play.seat, lore)
    if not card.is_by(play.seat):
        raise NotYours("Only its author can hide a card.")
    require(card.seen_by != (), "That card is hidden already.")
    write(play, taken_back(card).replace(seen_by=(), back_seen_by=()))
    state.staging = state.staging.without(card)
    if card.is_public:
        # It is not named, so that whoever missed the reveal is not told now.
        play.tell("lore", f"{play.who} took a card back.")


def may_remove(state: StoryState, card: StoredCard, seat: str) -> bool:
    return card.is_by(seat) or state.runs_the_game(seat)


def _not_removed(card: StoredCard, seat: str) -> bool:
    return not card.removed


def can_remove_lore(state: StoryState, seat: str) -> Form:
    fits = _not_removed if state.runs_the_game(seat) else _own
    return form_for(state, seat, fits, "There is no card for you to remove.")


@verb("Remove a card", by=ANYONE, when=can_remove_lore)
def remove_lore(play: Play[StoryState], lore: str) -> None:
    _set_removed(play, card_called(play.state, play.seat, lore), removed=True)


def _removed(card: StoredCard, seat: str) -> bool:
    return card.removed


def _own_removed(card: StoredCard, seat: str) -> bool:
    return card.removed and card.is_by(seat)


def can_restore_lore(state: StoryState, seat: str) -> Form:
    fits = _removed if state.runs_the_game(seat) else _own_removed
    return form_for(state, seat, fits, "There is no card for you to bring back.")


@verb("Bring a card back", by=ANYONE, when=can_restore_lore)
def restore_lore(play: Play[StoryState], lore: str) -> None:
    _set_removed(play, card_called(play.state, play.seat, lore, removed=True), removed=False)


def _set_removed(play: Play[StoryState], card: StoredCard, *, removed: bool) -> None:
    if not may_remove(play.state, card, play.seat):
        raise NotYours("That is for its author or the game master.")
    write(play, card.replace(removed=removed, pinned=False))
    if play.state.staging.put_up == card.id:
        play.state.staging = play.state.staging.replace(put_up=None)
    tell_of(play, card, f"{'removed' if removed else 'brought back'} {card.name}")
