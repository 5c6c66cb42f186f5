"""The verbs for injuries, gunshots, spending Grit and invoking a Flaw (S11-S13, R10, R11)."""

from sixgun.games.grit import lines
from sixgun.games.grit.moments import last_ride
from sixgun.games.grit.rules.challenges import take_challenge
from sixgun.games.grit.rules.choices import (
    a_living_player,
    injury_choices,
    require_alive,
    require_somebody_alive,
)
from sixgun.games.grit.state import PLAYER, THE_HOUSE, Hurt, Play, State, Wound
from sixgun.kernel.errors import IllegalMove, require
from sixgun.kernel.model import write_down
from sixgun.kernel.moves.forms import Form, SlotFactory
from sixgun.kernel.moves.offers import Act
from sixgun.kernel.moves.slots import Flag, Pick, one_seat, some_words
from sixgun.kernel.moves.verbs import Verbs, between_moves, in_session
from sixgun.kernel.wording.words import adding, capitalised, clipped, ended, listed
from sixgun.story.deaths import Grave, last_words, tell_of_death
from sixgun.story.lines import a_line
from sixgun.story.wounds import BAD_WOUND, GUNSHOT_WOUND, described

verb = Verbs[State](prominence="more")


def can_hurt(state: State, seat: str) -> Form:
    between_moves(state)
    require_somebody_alive(state)
    return Form(
        lambda: [
            a_living_player(state, "Who is hurt?"),
            some_words("How?", "Cracked ribs"),
            Flag(name="gunshot", label="It is a gunshot"),
        ],
        acts=[Act("Shoot them", {"gunshot": True})],
    )


@verb("Give an injury", by=THE_HOUSE, when=can_hurt, group="Injuries", on="sheet")
def hurt(play: Play, player: str, text: str, gunshot: bool) -> None:
    """Starts a hurt, which the player must answer by spending a Grit or by taking it."""
    play.state.clear_the_felt()
    unnamed = GUNSHOT_WOUND if gunshot else BAD_WOUND
    play.state.pending = Hurt(player=player, text=text or unnamed, gunshot=gunshot)
    struck = f"{play.state.name(player)} was {'shot' if gunshot else 'hurt'}"
    play.tell("hurt", adding(struck, text), player=player, gunshot=gunshot, text=text)


def own_hurt(state: State, seat: str) -> Hurt:
    """Returns this seat's pending hurt, or raises `IllegalMove` if it has none."""
    if not isinstance(state.pending, Hurt) or state.pending.player != seat:
        raise IllegalMove("Nothing has hurt you.")
    return state.pending


def can_spend_grit(state: State, seat: str) -> Form:
    gunshot, sheet = own_hurt(state, seat).gunshot, state.sheets[seat]
    flaw = "" if sheet.flaw_used else state.terms(" Invoking your Flaw would earn you one.")
    require(sheet.grit, state.terms("You have no Grit left.{}", flaw))
    if not gunshot:
        return Form(lambda: [a_line("text", "How do you shrug it off?", lines.SHRUGS, state)])
    return Form(
        lambda: [
            a_line("line", "What do you say?", lines.SHOT, state),
            some_words("Describe the wound. Make it bad.", "Shot through the hip"),
        ],
        label="Spend a Grit and live",
    )


@verb("Spend a Grit", by=PLAYER, when=can_spend_grit)
def spend_grit(play: Play, text: str, line: str = "") -> None:
    """Spends a Grit to shrug off a hurt, or to survive a gunshot with a wound.

    `text` is the character's line, but for a gunshot it is the wound, and `line` is the line.
    """
    state, sheet, blow = play.state, play.state.sheets[play.seat], own_hurt(play.state, play.seat)
    sheet.grit -= 1
    state.pending = None
    spent = play.terms("{} spent a Grit" if sheet.grit else "{} spent a last Grit", play.who)
    if blow.gunshot:
        # The House's words tell of the shot. The wound is the player's to describe.
        wound = state.scene.wound = Wound(player=play.seat, text=text or GUNSHOT_WOUND)
        write_down(sheet.injuries, wound.text)
        state.deeds_of(play.seat).bullets += 1
        said = f", said “{line}”" if line else ""
        told = adding(f"{spent}{said} and lived, with a wound", text)
    else:
        state.deeds_of(play.seat).shrugs += 1
        told, line = adding(f"{spent} and shrugged it off", text), text
    about = {
        "hurt": blow.text,
        "gunshot": blow.gunshot,
        "line": line,
        "name": capitalised(play.who),
    }
    play.tell("grit", told, grit=sheet.grit, text=text, **about)


def can_take_it(state: State, seat: str) -> Form:
    if not own_hurt(state, seat).gunshot:
        return Form(warning="It will cost you a card in any draw where it gets in the way.")
    return Form(
        lambda: [last_words(state)],
        label="Take the bullet and die",
        warning=f"A gunshot kills. {capitalised(state.name(seat))} will die.",
        gravity="grave",
    )


@verb("Write it down", by=PLAYER, when=can_take_it)
def take_it(play: Play, text: str = "") -> None:
    """Accepts the pending hurt. An injury is written down; a gunshot kills, with last words."""
    state, sheet = play.state, play.state.sheets[play.seat]
    blow, state.pending = own_hurt(state, play.seat), None
    if not blow.gunshot:
        write_down(sheet.injuries, blow.text)
        tell_of_injury(play, play.seat, blow.text)
        return
    sheet.status = "dead"
    take_challenge(state, play.seat)
    state.scene.bonus_asks.pop(play.seat, None)
    grave = Grave(name=play.who, epitaph=blow.text, session=state.session)
    state.scene.boot_hill.append(grave)
    tell_of_death(
        play,
        play.seat,
        grave,
        play.terms("{} died, and was carried up Boot Hill.", play.who),
        words=text,
        about=listed(trait.name for trait in sheet.traits) if sheet.traits else "",
        deeds=last_ride(state, play.seat),
    )


def tell_of_injury(play: Play, player: str, injury: str) -> None:
    took = play.terms("{} took an injury", play.state.name(player))
    play.tell("injury", adding(took, described(injury)), player=player, text=injury)


def note_written_injury(play: Play, player: str, injury: str) -> None:
    """Tells of an injury written on a sheet by hand, which answers a hurt that is not a gunshot."""
    blow = play.state.pending
    if isinstance(blow, Hurt) and blow.player == player and not blow.gunshot:
        play.state.pending = None
    if play.state.in_session:
        tell_of_injury(play, player, injury)


def _an_injury(state: State) -> SlotFactory:
    """Returns the slots for choosing a player and an injury. Refuses if nobody living has one."""
    injured = [seat for seat in state.living if state.sheets[seat].injuries]
    require(injured, state.terms("Nobody living has an injury."))
    return lambda: [
        one_seat(
            "player",
            state.terms("Whose injury?"),
            state,
            injured,
            otherwise=state.terms("is not a living player with an injury"),
        ),
        Pick(
            name="injury",
            label="Which one?",
            choices=injury_choices(state),
            otherwise=state.terms("is not one of their injuries"),
        ),
    ]


def _clear_fresh_wound(state: State, player: str, injury: str) -> None:
    """Stops showing a wound that was worsened or healed, even if an older one reads the same."""
    if state.scene.wound == Wound(player=player, text=injury):
        state.scene.wound = None


def can_worsen(state: State, seat: str) -> Form:
    return Form(
        _an_injury(state),
        lambda: [some_words("What is it really?", "Hip shattered", required=True)],
    )


@verb(
    "Not bad enough", by=THE_HOUSE, when=can_worsen, group="Injuries", prominence="own", on="sheet"
)
def worsen(play: Play, player: str, injury: str, text: str) -> None:
    """Replaces one of a player's injuries with the House's worse description of it."""
    injuries = play.state.sheets[player].injuries
    injuries[injuries.index(injury)] = text
    _clear_fresh_wound(play.state, player, injury)
    worse = play.terms("{}'s injury was worse than it looked", play.state.name(player))
    play.tell("injury", adding(worse, text), player=player, text=text)


def can_heal(state: State, seat: str) -> Form:
    return Form(_an_injury(state))


@verb("Heal an injury", by=THE_HOUSE, when=can_heal, group="Injuries", prominence="own", on="sheet")
def heal(play: Play, player: str, injury: str) -> None:
    play.state.sheets[player].injuries.remove(injury)
    _clear_fresh_wound(play.state, player, injury)
    mended = play.terms("{} recovered from an injury", play.state.name(player))
    play.tell("heal", adding(mended, injury), player=player)


def can_invoke_flaw(state: State, seat: str) -> Form:
    in_session(state)
    require_alive(state, seat)
    require(not state.sheets[seat].flaw_used, state.terms("Your Flaw pays only once a session."))
    flaw = clipped(state.sheets[seat].flaw)
    return Form(
        lambda: [some_words("How does it get you into trouble?")],
        warning=ended(state.terms("Your Flaw: {}", flaw))
        + state.terms(" It pays one Grit, once a session."),
    )


@verb("Invoke your Flaw", by=PLAYER, when=can_invoke_flaw, group="Characters", on="own_sheet")
def invoke_flaw(play: Play, text: str) -> None:
    sheet = play.state.sheets[play.seat]
    sheet.flaw_used, sheet.grit = True, sheet.grit + 1
    invoked = play.terms(
        "{} gave in to a Flaw, “{}”, and earned a Grit", play.who, clipped(sheet.flaw)
    )
    play.tell("flaw", adding(invoked, text), grit=sheet.grit, text=text)
