"""The verbs for sparks and the oracle. They draw at random, and never touch the table's deck."""

from typing import Any, Final

from sixgun.kernel.errors import require
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import Choice, Flag, Pick, Slot, some_words
from sixgun.kernel.moves.verbs import ANYONE, Verbs
from sixgun.kernel.play import Play
from sixgun.kernel.wording.words import capitalised
from sixgun.story.lore.collection import random_id
from sixgun.story.lore.known import Known, is_new, names_in_use, to_quote
from sixgun.story.lore.spark_tables import ABOUT, OF_FACES, Sparker, World
from sixgun.story.lore.staging import SPARK, Spark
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
    def slots() -> list[Slot]:
        nudge = [state.staging.nudge] if state.staging.nudge in OF_FACES else []
        tables = dict.fromkeys([*filter(None, nudge), *_tables(state)])
        return [
            Pick(
                name="about",
                label="What kind of thing? Anything, unless you choose.",
                choices=[Choice(value=about, label=capitalised(about)) for about in tables],
                required=False,
            ),
            Flag(name="hidden", label="Keep it at once, as a hidden card"),
        ]

    return _if_sparks_allowed(state, Form(slots))


def _world(state: StoryState, seat: str) -> World:
    """Returns what a spark may draw on. It is all public, since the spark may be shown."""
    known, in_use = Known(state), names_in_use(state, seat)
    slots = {
        "person": known.people(),
        "place": known.places(),
        "thread": [f"“{to_quote(card.text)}”" for card in known.threads()],
        "hero": state.heroes(),
        "belonging": [*state.belongings(), *known.things()],
    }
    allowed = {
        name: [way for way in ways if not state.limits.are_hit_by(way)]
        for name, ways in slots.items()
    }
    return World(allowed, lambda name: is_new(name, in_use), state.limits)


@verb("Spark", by=ANYONE, when=can_spark, prominence="more", on="spark")
def spark(play: Play[StoryState], about: str | None, hidden: bool) -> None:
    """Gives the sender an idea. Nobody else learns even that it was asked for."""
    state, about = play.state, about or play.chance.choice(_tables(play.state))
    sparker = Sparker(_world(state, play.seat), state.turned.lines, play.chance)
    made = sparker.spark(random_id(play.chance), about, state.playset.sparks)
    state.turned = state.turned.replace(lines=sparker.heard)
    if hidden:
        write(play, new_card(play, True, kind=made.kind, name=made.name, text=made.text))
    else:
        state.turned = state.turned.with_held(play.seat, made)


def _take_spark(play: Play[StoryState]) -> Spark | None:
    """Removes and returns the spark that the sender sees: their own, or else the table's."""
    state = play.state
    if held := state.turned.held.get(play.seat):
        state.turned = state.turned.with_held(play.seat, None)
        return held
    shown, state.staging = state.staging.spark, state.staging.replace(spark=None)
    return shown


def can_show_spark(state: StoryState, seat: str) -> Form:
    require(seat in state.turned.held, "You have no spark to show.")
    return Form()


@verb("Show the spark", by=ANYONE, when=can_show_spark, gravity="light", on="spark")
def show_spark(play: Play[StoryState]) -> None:
    shown = _take_spark(play)
    assert shown
    play.state.staging = play.state.staging.replace(spark=shown, nudge=None)
    about = {"spark": shown.id, "about": shown.about, "name": shown.name, "text": shown.text}
    play.tell("spark", f"A spark from {play.who}: {shown.text}", **about)


def can_keep_spark(state: StoryState, seat: str) -> Form:
    require(state.staging.spark or seat in state.turned.held, "No spark is on the table.")
    return Form()


@verb("Keep the spark", by=ANYONE, when=can_keep_spark, gravity="light", answers=SPARK, on="spark")
def keep_spark(play: Play[StoryState]) -> None:
    is_news = play.seat in play.state.turned.held
    kept, scene = _take_spark(play), play.state.staging.scene
    assert kept
    card = new_card(play, False, kind=kept.kind, name=kept.name, text=kept.text, shown_in=scene)
    write(play, card)
    play.state.staging = play.state.staging.replace(nudge=None)
    tell_of(play, card, f"kept {card.name}", kept.text if is_news else "")


def can_wave_away(state: StoryState, seat: str) -> Form:
    is_one = state.staging.spark or state.staging.nudge or seat in state.turned.held
    require(is_one, "No spark is on the table.")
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
    is_private, waved = play.seat in play.state.turned.held, _take_spark(play)
    if is_private:
        return
    if waved:
        play.tell("waved", "The spark was waved away.", spark=waved.id)
    play.state.staging = play.state.staging.replace(nudge=None)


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
