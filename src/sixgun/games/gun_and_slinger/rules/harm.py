"""The verbs for scrapes, injuries, death and the Twist (S24, S25, R19, R20)."""

from sixgun.cards.card import rank_of, show
from sixgun.games.gun_and_slinger.rules.keeping_powers import follow_edit
from sixgun.games.gun_and_slinger.rules.outcomes import drop_pending
from sixgun.games.gun_and_slinger.sheet import INJURIES_BORNE
from sixgun.games.gun_and_slinger.state import ACTING_MAESTRO, PLAYER, SLINGER, Play, State
from sixgun.kernel.errors import NotYours, require
from sixgun.kernel.model import MOST, write_down
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.offers import Act
from sixgun.kernel.moves.slots import Choice, Pick, one_seat, some_words
from sixgun.kernel.moves.subjects import entered_once
from sixgun.kernel.moves.verbs import ANYONE, Role, Verbs
from sixgun.kernel.wording.words import adding

verb = Verbs[State](group="Harm", prominence="more")

_MARKED = entered_once("harm by hand", "Somebody has marked harm")

SLINGER_OR_MAESTRO = Role[State](
    lambda state, seat: seat == SLINGER or state.runs_the_game(seat),
    "Only the Slinger has scrapes, and only the Slinger or the Maestro marks them.",
)


def can_scrape(state: State, seat: str) -> Form:
    require(SLINGER in state.living, state.terms("The Slinger is past scrapes."))
    sheet = state.sheets[SLINGER]
    full = sheet.scrapes >= sheet.scrape_capacity
    return Form(
        lambda: [some_words("What happened?", "A graze from the fall")],
        warning=state.terms("There is no room for another scrape, so this is a major injury.")
        if full
        else None,
    )


@verb(
    "Mark a scrape",
    by=SLINGER_OR_MAESTRO,
    when=can_scrape,
    gravity="ruling",
    answers=_MARKED,
    on="track",
)
def scrape(play: Play, text: str) -> None:
    take_scrape(play, text)
    if play.state.options.soft_jack:
        _answer_a_jack(play)


def take_scrape(play: Play, text: str) -> None:
    """Marks a scrape on the Slinger. One too many clears them all, and becomes a major injury."""
    sheet, name = play.state.sheets[SLINGER], play.state.name(SLINGER)
    if sheet.scrapes < sheet.scrape_capacity:
        sheet.scrapes += 1
        play.tell(
            "scrape", adding(play.terms("{} took a scrape", name), text), who=SLINGER, text=text
        )
    else:
        sheet.scrapes = 0
        play.tell("scrape", play.terms("{} had no room for another scrape.", name), who=SLINGER)
        take_injury(play, SLINGER, text or play.terms("One scrape too many"))


def can_injure(state: State, seat: str) -> Form:
    mine = state.living if state.runs_the_game(seat) else [s for s in state.living if s == seat]
    require(mine, state.terms("The dead take no injuries."))
    otherwise = "is not a living character that you can injure"
    return Form(
        lambda: [
            one_seat("who", "Who is hurt?", state, mine, otherwise=otherwise),
            some_words(state.terms("What is the injury?"), "A broken wrist"),
        ]
    )


@verb("Mark an injury", by=ANYONE, when=can_injure, gravity="ruling", answers=_MARKED, on="track")
def injure(play: Play, who: str, text: str) -> None:
    take_injury(play, who, text)
    _answer_a_jack(play)


def _answer_a_jack(play: Play) -> None:
    """Takes harm that was marked by hand as the answer to the oldest waiting jack (R22)."""
    reminders = play.state.scene.reminders
    jacks = [reminder for reminder in reminders if rank_of(reminder.card) == "J"]
    # A jack that a playset has rewritten may have nothing to do with harm.
    if jacks and not play.state.playset.faces.jack:
        reminders.remove(jacks[0])
        card = jacks[0].card
        play.tell("follow_up", f"That answered {show(card)}.", cards=[card], text="")


def take_injury(play: Play, who: str, text: str) -> None:
    """Writes a major injury on a character's sheet, which may leave them dying."""
    text = text or "A bad wound"
    write_down(play.state.sheets[who].injuries, text)
    hurt = play.terms("{} took a major injury", play.state.name(who))
    play.tell("injury", adding(hurt, text), who=who, text=text)
    update_dying(play, who)


def update_dying(play: Play, who: str) -> None:
    """Marks a character as dying, or as alive again, according to their number of injuries."""
    sheet, name = play.state.sheets[who], play.state.name(who)
    if sheet.status == "alive" and len(sheet.injuries) > INJURIES_BORNE:
        sheet.status = "dying"
        play.tell("dying", f"{name} lay dying.", who=who)
    elif sheet.status == "dying" and len(sheet.injuries) <= INJURIES_BORNE:
        sheet.status = "alive"
        play.tell("heal", f"{name} pulled through.", who=who)


def can_heal(state: State, seat: str) -> Form:
    sheets = state.sheets
    hurt = [s for s in state.living if sheets[s].injuries or sheets[s].scrapes]
    require(hurt, "Nobody living is hurt.")
    return Form(
        lambda: [
            one_seat("who", "Who mends?", state, hurt, otherwise="has nothing that can be healed"),
            Pick(
                name="injury",
                label=state.terms("Which injury? Choose none to clear the scrapes."),
                choices=[
                    Choice(value=injury, label=injury, given={"who": [seat]})
                    for seat in hurt
                    for injury in sheets[seat].injuries
                ],
                required=False,
                otherwise=state.terms("is not one of their injuries"),
            ),
        ],
        example={"who": hurt[0], "injury": next(iter(sheets[hurt[0]].injuries), None)},
    )


@verb("Heal", by=ACTING_MAESTRO, when=can_heal)
def heal(play: Play, who: str, injury: str | None) -> None:
    """Removes one of a character's injuries, or all of their scrapes if `injury` is None."""
    sheet, name = play.state.sheets[who], play.state.name(who)
    if injury is None:
        require(
            sheet.scrapes, play.terms("There are no scrapes on {}. Name the injury to heal.", name)
        )
        sheet.scrapes = 0
        play.tell("heal", play.terms("{}'s scrapes healed.", name), who=who)
    else:
        sheet.injuries.remove(injury)
        play.tell("heal", adding(play.terms("{} recovered from an injury", name), injury), who=who)
        update_dying(play, who)


def can_die(state: State, seat: str) -> Form:
    require(state.sheets[seat].status == "dying", "You are not dying.")
    return Form(warning=state.terms("Your character dies. Only the Twist can bring them back."))


@verb("Die", by=PLAYER, when=can_die, gravity="grave")
def die(play: Play) -> None:
    _death(play, play.seat, "")


def _death(play: Play, who: str, text: str) -> None:
    """Marks a character as dead, and drops any pending check or blind pay."""
    drop_pending(play)
    play.state.sheets[who].status = "dead"
    play.tell("death", adding(f"{play.state.name(who)} died", text), who=who, text=text)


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
        _death(play, who, text)
        return
    sheet = play.state.sheets[who]
    sheet.status, sheet.injuries = "alive", sheet.injuries[:INJURIES_BORNE]
    play.tell("heal", adding(f"{play.state.name(who)} pulled through", text), who=who, text=text)


def _require_dead(state: State, seat: str) -> None:
    require(seat not in state.living, "You are not dead.")


def can_revive(state: State, seat: str) -> Form:
    _require_dead(state, seat)
    return Form(
        lambda: [some_words("How are you changed, in body and mind?", "My shadow lags")],
        warning=state.terms("It costs one permanent twist mark."),
    )


@verb("Come back twisted", by=PLAYER, when=can_revive)
def revive(play: Play, text: str) -> None:
    """Brings this seat's dead character back unhurt, for one permanent twist mark."""
    sheet = play.state.sheets[play.seat]
    sheet.status, sheet.scrapes, sheet.injuries = "alive", 0, []
    sheet.twist_permanent = play.before.sheets[play.seat].twist_permanent + 1
    if text:
        sheet.twisted = [*sheet.twisted, text][-MOST:]
    back = play.terms("The Twist brought {} back, changed", play.who)
    play.tell("revive", adding(back, text), who=play.seat, text=text)
    announce_full_twist(play, play.seat)


def announce_full_twist(play: Play, who: str) -> None:
    """Writes a journal entry if this character's twist track is full."""
    sheet = play.state.sheets[who]
    if sheet.twist_marks + sheet.twist_permanent >= sheet.twist_capacity:
        full = play.terms(
            "{}'s twist track filled. What that means is for the table to say.",
            play.state.name(who),
        )
        play.tell("twist", full, who=who)


def can_make_new_character(state: State, seat: str) -> Form:
    _require_dead(state, seat)
    return Form(warning="The old sheet is gone for good.")


@verb("Make a new character", by=PLAYER, when=can_make_new_character, gravity="grave")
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


def welcome(play: Play, who: str) -> None:
    """Checks a seat's new character, and forgets the last one's uses of powers."""
    play.state.scene.used.pop(who, None)
    _check_sheet(play, who, {"scrapes"})
    update_dying(play, who)


def check_edit(play: Play, who: str, changed: set[str]) -> None:
    """Refuses or follows up an edit to a sheet. New harm on it answers any waiting jack."""
    _check_sheet(play, who, changed)
    old, sheet = play.before.sheets[who], play.state.sheets[who]
    marked = len(sheet.injuries) - len(old.injuries)
    if marked <= 0 and play.state.options.soft_jack:
        marked = sheet.scrapes - old.scrapes
    for _ in range(marked):
        _answer_a_jack(play)


def _check_sheet(play: Play, who: str, changed: set[str]) -> None:
    """Refuses an illegal change to a sheet, or updates its powers, status and twist to match."""
    follow_edit(play, who, changed)
    sheet = play.state.sheets[who]
    if "status" in changed and sheet.status == "dead":
        raise NotYours("Only the dying die: by their own word, or by a ruling on their fate.")
    # Nobody rules on their own death, even with no Maestro.
    own_status = "status" in changed and who == play.seat
    if own_status and who not in play.before.living:
        revive(play, "")
        return
    if changed & {"scrapes", "scrape_capacity"}:
        require(who == SLINGER or not sheet.scrapes, play.terms("Only the Slinger has scrapes."))
        require(
            sheet.scrapes <= sheet.scrape_capacity,
            play.terms("That is more scrapes than there are boxes."),
        )
    if own_status and sheet.status == "alive":
        require(
            len(sheet.injuries) <= INJURIES_BORNE,
            play.terms("You are dying until an injury is healed."),
        )
    # Rewording an injury must not overturn a ruling that the character is alive, or dying.
    recounted = len(sheet.injuries) != len(play.before.sheets[who].injuries)
    if "injuries" in changed and "status" not in changed and recounted:
        update_dying(play, who)
    if changed & {"twist_marks", "twist_permanent", "twist_capacity"}:
        announce_full_twist(play, who)
