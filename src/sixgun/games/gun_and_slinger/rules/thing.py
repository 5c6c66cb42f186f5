"""The verb for describing the Thing That Hunts, on its index card (S3)."""

from typing import Final

from sixgun.games.gun_and_slinger.playset import THE_THING, THING_CARD
from sixgun.games.gun_and_slinger.state import MAESTRO, Play, State
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import TEXT_AS_IT_WAS, some_words
from sixgun.kernel.moves.verbs import ANYONE, Verbs
from sixgun.kernel.wording.words import adding
from sixgun.story.lore.cards import StoredCard
from sixgun.story.lore.writing import new_card, rewrite, write
from sixgun.story.merging import merged_text
from sixgun.story.verbs.lore import read_out

verb = Verbs[State](group="The story", prominence="own")

_WHAT_IT_IS: Final = Form(
    some_words("What hunts you?", "It wears the last face it saw", required=True),
    unlisted=TEXT_AS_IT_WAS,
)


def _its_card(state: State) -> StoredCard | None:
    """Returns the Thing's card: the first one made, or else a playset's or a later one."""
    name = state.terms(THE_THING)
    named = (card for card in state.index_cards.seen_by(None) if card.name == name)
    return state.index_cards.get(THING_CARD, None) or next(named, None)


@verb("Describe the Thing", by=ANYONE, when=lambda state, seat: _WHAT_IT_IS, writes=True, on="lore")
def describe_thing(play: Play, text: str, was: str | None) -> None:
    if card := _its_card(play.state):
        text = merged_text(was, text, card.text).text
        rewrite(play, card, text)
    else:
        card = new_card(play, False, kind="thing", name=play.terms(THE_THING), text=text)
        if THING_CARD not in play.state.lore.cards:
            card = card.replace(id=THING_CARD)
        # Whoever describes it, its back is for the Maestro to write.
        write(play, card.replace(author=MAESTRO) if play.state.options.maestro else card)
    told = play.terms("{} described the Thing That Hunts", play.who)
    play.tell("thing", adding(told, read_out(text)), text=read_out(text))
