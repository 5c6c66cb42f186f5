"""The undoable verbs that write or cross off an index card in a line: a fact, a person, a scene."""

from collections.abc import Iterable, Iterator
from typing import Any, Final

from sixgun.kernel.errors import IllegalMove
from sixgun.kernel.model import LONGEST_NAME
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import Words, some_words
from sixgun.kernel.moves.verbs import ANYONE, GAME_MASTER, Verbs
from sixgun.kernel.play import Play
from sixgun.kernel.wording.folding import folded
from sixgun.kernel.wording.words import adding, clipped, without_article
from sixgun.story.lore.cards import StoredCard
from sixgun.story.lore.choosing import cards_named
from sixgun.story.lore.writing import improvise, rewrite, write
from sixgun.story.state import S, StoryState

verb = Verbs[Any](group="The story", prominence="own", stands_alone=True)

_A_SCENE: Final = Form(some_words("Where are we, and when?", "The depot, at dusk", required=True))
_A_FACT: Final = Form(some_words("What is true of the world?", "No river runs west", required=True))
_SOMEBODY: Final = Form(
    Words(name="name", label="What are they called?", hint="Ma Dunmore", longest=LONGEST_NAME),
    some_words("Who are they, in one line?", "Runs the ferry, and owes everybody"),
)
# These are free text, since a choice among the cards would put them all in every view.
_WHICH_FACT: Final = Words(name="text", label="Which fact?")
_WHO: Final = Words(name="name", label="Who leaves?", longest=LONGEST_NAME)


def _public(state: StoryState, kind: str) -> Iterator[StoredCard]:
    """Yields the cards of one kind that everybody sees, the newest first."""
    return (card for card in reversed([*state.index_cards.seen_by(None)]) if card.kind == kind)


def _person_called(state: StoryState, name: str) -> StoredCard | None:
    return next(iter(cards_named(name, [*_public(state, "person")], None)), None)


def _meant_by(given: str, cards: Iterable[StoredCard], otherwise: str) -> StoredCard:
    """Returns the first card that these words name, or else the only one that they begin."""
    words, begun = folded(given), []
    for card in cards:
        whole = folded(card.text if card.kind == "fact" else card.name)
        if words in (whole, folded(card.name), folded(without_article(card.name))):
            return card
        if whole.startswith(words):
            begun.append(card)
    if len(begun) != 1:
        fault = "begins more than one, so give more of it" if begun else otherwise
        raise IllegalMove(f"{clipped(given)!r} {fault}.")
    return begun[0]


@verb("New scene", by=GAME_MASTER, when=lambda state, seat: _A_SCENE, prominence="more", on="scene")
def set_scene(play: Play[StoryState], text: str) -> None:
    known = next((card for card in _public(play.state, "scene") if card.text == text), None)
    card = known or improvise(play, kind="scene", name=clipped(text), text=text)
    # The backdrop stays unless the card has its own, since a line of text rarely moves the story.
    play.state.stage(card, otherwise=play.state.staging.backdrop)
    play.tell("scene", adding("A new scene", text), text=text, lore=card.id)


def write_fact(play: Play[S], text: str) -> StoredCard:
    return improvise(play, kind="fact", name=clipped(text), text=text)


@verb("Add a fact", by=ANYONE, when=lambda state, seat: _A_FACT, writes=True, on="lore")
def add_fact(play: Play[StoryState], text: str) -> None:
    card = write_fact(play, text)
    play.tell("fact", adding(f"{play.who} added a fact", text), text=text, lore=card.id)


def _is_a_fact(card: StoredCard, seat: str) -> bool:
    return card.kind == "fact" and card.is_public and not card.removed


def can_remove_fact(state: StoryState, seat: str) -> Form:
    if (fact := state.index_cards.latest(seat, _is_a_fact)) is None:
        raise IllegalMove("No fact is written down.")
    return Form(_WHICH_FACT, example={"text": fact.name})


@verb("Cross off a fact", by=GAME_MASTER, when=can_remove_fact)
def remove_fact(play: Play[StoryState], text: str) -> None:
    fact = _meant_by(text, _public(play.state, "fact"), "is not a fact of this world")
    write(play, fact.replace(removed=True, pinned=False))
    play.tell("fact", adding(f"{play.who} crossed off a fact", fact.text), text=fact.text)


@verb("Add somebody to the cast", by=ANYONE, when=lambda state, seat: _SOMEBODY, writes=True)
def add_npc(play: Play[StoryState], name: str, text: str) -> None:
    if known := _person_called(play.state, name):
        rewrite(play, known, text or known.text)
    else:
        card = improvise(
            play, kind="person", name=name, text=text, shown_in=play.state.staging.scene
        )
    did = "said more of" if known else "brought in"
    told = adding(f"{play.who} {did} {name}", text)
    play.tell("npc", told, name=name, text=text, lore=(known or card).id)


def _is_in_the_cast(card: StoredCard, seat: str) -> bool:
    return card.kind == "person" and card.is_public and not card.removed


def can_remove_npc(state: StoryState, seat: str) -> Form:
    if (person := state.index_cards.latest(seat, _is_in_the_cast)) is None:
        raise IllegalMove("Nobody is in the cast.")
    return Form(_WHO, example={"name": person.name})


@verb("Take somebody off the cast", by=GAME_MASTER, when=can_remove_npc)
def remove_npc(play: Play[StoryState], name: str) -> None:
    person = _meant_by(name, _public(play.state, "person"), "is not in the cast")
    write(play, person.replace(removed=True, pinned=False))
    play.tell("npc", f"{person.name} left the story.", name=person.name)
