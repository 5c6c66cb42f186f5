"""The verbs for a death, and for what follows it: a return, or a new character (S25, R19)."""

from typing import Final

from sixgun.games.gun_and_slinger.moments import UNTOLD_DEATH
from sixgun.games.gun_and_slinger.rules.harm import (
    announce_full_twist,
)
from sixgun.games.gun_and_slinger.rules.outcomes import drop_pending
from sixgun.games.gun_and_slinger.sheet import INJURIES_BORNE
from sixgun.games.gun_and_slinger.state import ACTING_MAESTRO, PLAYER, Play, State
from sixgun.kernel.errors import require
from sixgun.kernel.model import MOST
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.offers import Act
from sixgun.kernel.moves.slots import Choice, Pick, one_seat, some_words
from sixgun.kernel.moves.verbs import Verbs
from sixgun.kernel.wording.words import adding, clipped, ended
from sixgun.story.deaths import Grave, last_words, tell_of_death
from sixgun.story.lines import a_line
from sixgun.story.wounds import described

verb = Verbs[State](group="Harm", prominence="more")

_WITHIN: Final = (
    "I no longer dream.",
    "I have forgotten my mother's face.",
    "I always know where the nearest grave is.",
    "Nothing frightens me, and that does.",
    "Somebody else's memories come at dusk.",
    "I cannot refuse a thing asked three times.",
)
_WITHOUT: Final = (
    "My shadow lags.",
    "My breath smokes, even at noon.",
    "The wound still shows, and glows.",
    "Animals will not meet my eye.",
    "Frost forms wherever I rest.",
    "My voice arrives a moment late.",
)


def can_die(state: State, seat: str) -> Form:
    require(state.sheets[seat].status == "dying", "You are not dying.")
    return Form(
        lambda: [last_words(state)],
        warning=state.terms("Your character dies. Only the Twist can bring them back."),
    )


@verb("Meet your fate", by=PLAYER, when=can_die, gravity="grave")
def die(play: Play, text: str) -> None:
    _death(play, play.seat, words=text)


def _death(play: Play, who: str, *, how: str = "", words: str = "") -> None:
    """Marks a character as dead, with any last `words`, and drops what is pending."""
    drop_pending(play)
    state, sheet, name = play.state, play.state.sheets[who], play.state.name(who)
    sheet.status = "dead"
    cause = how or described(next(reversed(sheet.injuries), "")) or UNTOLD_DEATH
    grave = Grave(name=name, epitaph=clipped(cause), session=state.session)
    state.scene.boot_hill = [*state.scene.boot_hill, grave][-MOST:]
    about = state.title(who) if sheet.name else ""
    tell_of_death(play, who, grave, adding(f"{name} died", how), words=words, about=about)


def leave_the_grave(play: Play, who: str) -> None:
    """Takes a character who lives again off Boot Hill."""
    graves, name = play.state.scene.boot_hill, play.before.name(who)
    if theirs := [at for at, grave in enumerate(graves) if grave.name == name]:
        del graves[theirs[-1]]


_FATES = Pick(
    name="fate",
    label="What is their fate?",
    choices=[
        Choice(value="lives", label="They pull through", note="The last injury is crossed off"),
        Choice(value="dies", label="They die", note="Ask their player first"),
    ],
)


def can_rule_on_fate(state: State, seat: str) -> Form:
    dying = [who for who in state.dying if who != seat]
    require(dying, "Nobody else is dying.")
    return Form(
        lambda: [
            one_seat("who", "Whose fate?", state, dying, otherwise="is not dying"),
            _FATES.in_terms(state.terms),
            some_words("How does it go?"),
        ],
        acts=[Act("Let {who} live", {"fate": "lives"}), Act("Let {who} die", {"fate": "dies"})],
    )


@verb("Rule on a fate", by=ACTING_MAESTRO, when=can_rule_on_fate, gravity="ruling")
def rule_on_fate(play: Play, who: str, fate: str, text: str) -> None:
    play.tell("fate", f"{play.who} ruled on {play.state.name(who)}'s fate.", who=who)
    if fate == "dies":
        _death(play, who, how=text)
        return
    sheet = play.state.sheets[who]
    sheet.status, sheet.injuries = "alive", sheet.injuries[:INJURIES_BORNE]
    play.tell("heal", adding(f"{play.state.name(who)} pulled through", text), who=who, text=text)


def _require_dead(state: State, seat: str) -> None:
    require(seat not in state.living, "You are not dead.")


def can_revive(state: State, seat: str) -> Form:
    _require_dead(state, seat)
    return Form(
        lambda: [
            a_line("within", "What has changed within?", _WITHIN, state),
            a_line("without", "What has changed without, for all to see?", _WITHOUT, state),
        ],
        warning=state.terms("It costs one permanent twist mark."),
        unlisted=some_words("How are you changed?"),
    )


@verb("Come back twisted", by=PLAYER, when=can_revive)
def revive(play: Play, within: str, without: str, text: str | None) -> None:
    """Brings this seat's dead character back. `text` tells of both changes at once."""
    *first, last = [change for change in (text, within, without) if change] or [""]
    changes = " ".join([*map(ended, first), last])
    come_back(play, play.seat, changes, within=within, without=without)


def come_back(play: Play, who: str, changes: str, **data: str) -> None:
    """Brings a dead character back unhurt, for one permanent twist mark."""
    sheet = play.state.sheets[who]
    sheet.status, sheet.scrapes, sheet.injuries = "alive", 0, []
    sheet.twist_permanent = play.before.sheets[who].twist_permanent + 1
    if changes:
        sheet.twisted = [*sheet.twisted, changes][-MOST:]
    leave_the_grave(play, who)
    back = play.terms("The Twist brought {} back, changed", play.state.name(who))
    play.tell("revive", adding(back, changes), who=who, text=changes, **data)
    announce_full_twist(play, who)


def can_make_new_character(state: State, seat: str) -> Form:
    _require_dead(state, seat)
    return Form(warning="The old sheet is gone for good.")


@verb(
    "Make a new character",
    by=PLAYER,
    when=can_make_new_character,
    gravity="grave",
    prominence="own",
    on="own_sheet",
)
def new_character(play: Play) -> None:
    # The newcomer goes unnamed, since the player may yet choose another or make their own.
    farewell = play.terms(
        f"{{}} was laid to rest, and a new {play.seat.title()} took up the trail.", play.who
    )
    play.tell("character", farewell, who=play.seat)
    fresh = min(play.state.playset.ready_made(play.seat), key=lambda it: it.name == play.who)
    play.state.scene.used.pop(play.seat, None)
    play.state.changed_in_play.pop(play.seat, None)
    play.state.sheets[play.seat] = fresh.model_copy(deep=True)
