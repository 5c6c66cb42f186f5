"""The verbs for sparks and the oracle. They draw at random, and never touch the table's deck."""

from typing import Any, Final

from sixgun.kernel.errors import require
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import Choice, Flag, Pick, some_words
from sixgun.kernel.moves.verbs import ANYONE, Verbs
from sixgun.kernel.play import Play
from sixgun.kernel.wording.words import capitalised
from sixgun.story.lore.collection import random_id
from sixgun.story.lore.spark_tables import ABOUT, make_spark
from sixgun.story.lore.staging import SPARK
from sixgun.story.lore.writing import new_card, write
from sixgun.story.state import StoryState
from sixgun.story.verbs.lore import tell_of

verb = Verbs[Any](category="talk", group="Sparks", prominence="own")

_SUITS_FOR_YES: Final = {"unlikely": 1, "even": 2, "likely": 3}
_RIDERS: Final = ("and", "and", "but", "but", "but", *[None] * 8)
"""The word that follows the oracle's yes or no, for each of the 13 ranks."""
_ORACLE: Final = Form(
    Pick(
        name="odds",
        label="How likely is a yes? Even, unless you choose.",
        choices=[Choice(value=odds, label=capitalised(odds)) for odds in _SUITS_FOR_YES],
        required=False,
    ),
    some_words("What do you ask?", "Is anybody still in the depot?"),
)


def _if_sparks_allowed(state: StoryState, form: Form) -> Form:
    """Returns the form, or refuses if sparks are turned off or the table is paused."""
    require(state.options.sparks, "The house rules have turned sparks and the oracle off.")
    require(not state.safety.paused, "The table is paused.")
    return form


def _tables(state: StoryState) -> list[str]:
    return list({**ABOUT, **state.playset.sparks})


def can_spark(state: StoryState, seat: str) -> Form:
    form = Form(
        lambda: [
            Pick(
                name="about",
                label="What kind of thing? Anything, unless you choose.",
                choices=[Choice(value=about, label=capitalised(about)) for about in _tables(state)],
                required=False,
            ),
            Flag(name="hidden", label="Only for me, as a hidden card"),
        ]
    )
    return _if_sparks_allowed(state, form)


@verb("Spark", by=ANYONE, when=can_spark, prominence="more", on="spark")
def spark(play: Play[StoryState], about: str | None, hidden: bool) -> None:
    state, about = play.state, about or play.chance.choice(_tables(play.state))
    heard, own = state.turned.lines.get(about, ()), state.playset.sparks.get(about)
    made, heard = make_spark(random_id(play.chance), about, heard, play.chance, own)
    if hidden:
        write(play, new_card(play, True, kind=made.kind, name=made.name, text=made.text))
        return
    state.turned = state.turned.replace(lines=state.turned.lines | {about: heard})
    state.staging = state.staging.replace(spark=made, nudge=None)
    told = f"A spark for {play.who}: {made.text}"
    play.tell("spark", told, spark=made.id, about=about, name=made.name, text=made.text)


def can_keep_spark(state: StoryState, seat: str) -> Form:
    require(state.staging.spark, "No spark is on the table.")
    return Form()


@verb("Keep the spark", by=ANYONE, when=can_keep_spark, gravity="light", answers=SPARK, on="spark")
def keep_spark(play: Play[StoryState]) -> None:
    kept = play.state.staging.spark
    assert kept
    scene = play.state.staging.scene
    card = new_card(play, False, kind=kept.kind, name=kept.name, text=kept.text, shown_in=scene)
    write(play, card)
    play.state.staging = play.state.staging.replace(spark=None)
    tell_of(play, card, f"kept {card.name}")


def can_wave_away(state: StoryState, seat: str) -> Form:
    require(state.staging.spark or state.staging.nudge, "No spark is on the table.")
    return Form()


@verb(
    "Wave it away",
    by=ANYONE,
    when=can_wave_away,
    category="safety",
    gravity="light",
    answers=SPARK,
    on="spark",
)
def wave_away(play: Play[StoryState]) -> None:
    """Dismisses the spark or the nudge. Like a veil, it names nobody."""
    if waved := play.state.staging.spark:
        play.tell("waved", "The spark was waved away.", spark=waved.id)
    play.state.staging = play.state.staging.replace(spark=None, nudge=None)


@verb(
    "Ask the oracle",
    by=ANYONE,
    when=lambda state, _: _if_sparks_allowed(state, _ORACLE),
    prominence="more",
    on="lore",
)
def ask_oracle(play: Play[StoryState], odds: str | None, text: str) -> None:
    odds = odds or "even"
    suit, rank = divmod(play.chance.randrange(52), 13)
    answer = "yes" if suit < _SUITS_FOR_YES[odds] else "no"
    rider = _RIDERS[rank]
    said = capitalised(f"{answer}, {rider}…" if rider else f"{answer}.")
    asked = f"{play.who} asked the oracle" + (f" “{text}”" if text else "")
    told = f"{asked}, at {odds} odds. {said}"
    play.tell("oracle", told, answer=answer, rider=rider, odds=odds, question=text)
