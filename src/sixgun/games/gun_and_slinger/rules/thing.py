"""The Thing That Hunts: its index card, and what a joker does when it calls it (S3)."""

from typing import Final

from sixgun.cards.card import JOKER
from sixgun.games.gun_and_slinger.playset import THE_THING, THING_CARD
from sixgun.games.gun_and_slinger.state import MAESTRO, Play, Reminder, State
from sixgun.kernel.events import Secret
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import TEXT_AS_IT_WAS, some_words
from sixgun.kernel.moves.verbs import ANYONE, Verbs
from sixgun.kernel.state import DECK, TABLE
from sixgun.kernel.wording.words import adding, clipped, mentioned
from sixgun.story.lore.cards import StoredCard
from sixgun.story.lore.writing import new_card, rewrite, write
from sixgun.story.merging import merged_text
from sixgun.story.verbs.lore import read_out

verb = Verbs[State](group="The story", prominence="own")

_MOST_CLOCKS_TOLD: Final = 4
_WHAT_IT_IS: Final = Form(
    some_words("What hunts you?", "It wears the last face it saw", required=True),
    unlisted=TEXT_AS_IT_WAS,
)


def card_of_the_thing(state: State) -> StoredCard | None:
    """Returns the Thing's card: the first one made, or else a playset's or a later one."""
    name = state.terms(THE_THING)
    named = (card for card in state.index_cards.seen_by(None) if card.name == name)
    return state.index_cards.get(THING_CARD, None) or next(named, None)


def summon(play: Play) -> None:
    """Turns up the joker on top of the deck. It advances hunting clocks, and leaves a reminder."""
    state = play.state
    card = card_of_the_thing(state)
    name = clipped(card.name, 60) if card else play.terms(THE_THING)
    came = f"A joker turned up, and {mentioned(name)} drew near."
    about = {"name": name, "lore": card.id if card else None}
    play.move([JOKER], DECK, TABLE, "hunt", lambda _: came, **about)
    moving = [it.id for it in state.index_cards.all.values() if _is_advanced_by_a_joker(it)]
    state.omens += 1
    _tell_of_clocks(play, [state.index_cards.all[key] for key in moving])
    others = [each for each in state.scene.reminders if each.card != JOKER]
    state.scene.reminders = [*others, Reminder(card=JOKER, text=f"{name} is near")]


def _is_advanced_by_a_joker(card: StoredCard) -> bool:
    return card.omens is not None and not card.removed and card.filled != card.size


def _tell_of_clocks(play: Play, clocks: list[StoredCard]) -> None:
    """Adds to a joker's entry where the clocks stand now. Only the Maestro hears of their own."""
    hunt = play.events[-1]

    def told_to(seat: str | None) -> str:
        seen = [clock for clock in clocks if clock.shows(seat)][:_MOST_CLOCKS_TOLD]
        return " ".join([hunt.text, *(f"“{it.name}” {it.standing}." for it in seen)])

    public, private = told_to(None), told_to(MAESTRO if play.state.options.maestro else None)
    hunt.text = public
    if private != public:
        hunt.secret = Secret(seats=[MAESTRO], text=private, data=hunt.data)


@verb("Describe the Thing", by=ANYONE, when=lambda state, seat: _WHAT_IT_IS, writes=True, on="lore")
def describe_thing(play: Play, text: str, was: str | None) -> None:
    if card := card_of_the_thing(play.state):
        text = merged_text(was, text, card.text).text
        rewrite(play, card, text)
    else:
        card = new_card(play, False, kind="thing", name=play.terms(THE_THING), text=text)
        if THING_CARD not in play.state.lore.cards:
            card = card.replace(id=THING_CARD)
        # Whoever describes it, its back is for the Maestro to write.
        write(play, card.replace(author=MAESTRO) if play.state.options.maestro else card)
    told = play.terms("{} described the Thing That Hunts", play.who)
    play.tell("thing", adding(told, read_out(text)), text=read_out(text), lore=card.id)
