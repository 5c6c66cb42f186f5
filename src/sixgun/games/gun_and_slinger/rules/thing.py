"""The Thing That Hunts, as this table imagines it (S3)."""

from sixgun.games.gun_and_slinger.state import Play, State
from sixgun.kernel.forms import Form
from sixgun.kernel.merging import merged_text
from sixgun.kernel.slots import TEXT_AS_IT_WAS, some_words
from sixgun.kernel.verbs import ANYONE, Verbs
from sixgun.kernel.words import adding

verb = Verbs[State](group="The story", prominence="own")


def can_describe_thing(state: State, seat: str) -> Form:
    what = some_words("What hunts you?", "It wears the last face it saw", required=True)
    return Form(what, unlisted=TEXT_AS_IT_WAS)


@verb("Describe the Thing", by=ANYONE, when=can_describe_thing, writes=True)
def describe_thing(play: Play, text: str, was: str | None) -> None:
    text, _ = merged_text(was, text, play.state.world.thing)
    play.state.world = play.state.world.but(thing=text)
    play.tell(
        "thing", adding(play.terms("{} described the Thing That Hunts", play.who), text), text=text
    )
