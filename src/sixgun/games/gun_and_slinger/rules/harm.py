"""The verbs for scrapes, injuries and healing (S24, R19, R20)."""

from sixgun.cards.card import rank_of, show
from sixgun.games.gun_and_slinger.sheet import INJURIES_BORNE
from sixgun.games.gun_and_slinger.state import ACTING_MAESTRO, SLINGER, Play, State
from sixgun.kernel.errors import require
from sixgun.kernel.model import MOST, write_down
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import Choice, Pick, one_seat, some_words
from sixgun.kernel.moves.subjects import entered_once
from sixgun.kernel.moves.verbs import ANYONE, Role, Verbs
from sixgun.kernel.wording.words import adding, listed
from sixgun.story.wounds import BAD_WOUND, described

verb = Verbs[State](group="Harm", prominence="more")

_MARKED = entered_once("harm by hand", "Somebody has marked harm")

SLINGER_OR_MAESTRO = Role[State](
    lambda state, seat: seat == SLINGER or state.runs_the_game(seat),
    "Only the Slinger has scrapes, and only the Slinger or the Maestro marks them.",
)


_NO_ROOM = f"A sheet is full at {MOST} lines. Cross something off first."


def has_room(state: State, who: str) -> bool:
    """Returns whether another injury can be written on this character's sheet."""
    return len(state.sheets[who].injuries) < MOST


def can_scrape(state: State, seat: str) -> Form:
    require(SLINGER in state.living, state.terms("The Slinger is past scrapes."))
    sheet = state.sheets[SLINGER]
    full = sheet.scrapes >= sheet.scrape_capacity
    require(not full or has_room(state, SLINGER), _NO_ROOM)
    return Form(
        lambda: [some_words(f"What happened to {state.name(SLINGER)}?", "A graze from the fall")],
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
    prominence="own",
    on="track",
)
def scrape(play: Play, text: str) -> None:
    take_scrape(play, text)
    if play.state.options.soft_jack:
        answer_a_jack(play)


def take_scrape(play: Play, text: str) -> None:
    """Marks a scrape on the Slinger. One too many clears them all, and becomes a major injury."""
    sheet, name = play.state.sheets[SLINGER], play.state.name(SLINGER)
    if sheet.scrapes < sheet.scrape_capacity:
        sheet.scrapes += 1
        tell_of_scrape(play, text)
    else:
        sheet.scrapes = 0
        play.tell("scrape", play.terms("{} had no room for another scrape.", name), who=SLINGER)
        take_injury(play, SLINGER, text or play.terms("One scrape too many"))


def tell_of_scrape(play: Play, text: str) -> None:
    scraped = play.terms("{} took a scrape", play.state.name(SLINGER))
    count = play.state.sheets[SLINGER].scrapes
    play.tell("scrape", adding(scraped, text), who=SLINGER, text=text, scrapes=count)


def can_injure(state: State, seat: str) -> Form:
    mine = state.living if state.runs_the_game(seat) else [s for s in state.living if s == seat]
    require(mine, state.terms("The dead take no injuries."))
    mine = [it for it in mine if has_room(state, it)]
    require(mine, _NO_ROOM)
    frail = [state.name(it) for it in mine if len(state.sheets[it].injuries) == INJURIES_BORNE]
    otherwise = "is not a living character that you can injure"
    return Form(
        lambda: [
            one_seat("who", "Who is hurt?", state, mine, otherwise=otherwise),
            some_words(state.terms("What is the injury?"), "A broken wrist"),
        ],
        warning=f"One more would leave {listed(frail, 'or')} dying." if frail else None,
    )


@verb(
    "Mark an injury",
    by=ANYONE,
    when=can_injure,
    gravity="ruling",
    answers=_MARKED,
    prominence="own",
    on="track",
)
def injure(play: Play, who: str, text: str) -> None:
    take_injury(play, who, text)
    answer_a_jack(play)


def answer_a_jack(play: Play) -> None:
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
    text = text or BAD_WOUND
    write_down(play.state.sheets[who].injuries, text)
    tell_of_injury(play, who, text)
    update_dying(play, who)


def tell_of_injury(play: Play, who: str, text: str) -> None:
    count = len(play.state.sheets[who].injuries)
    which = {1: "a", 2: "a second", 3: "a third"}.get(count, "another")
    hurt = play.terms(f"{{}} took {which} major injury", play.state.name(who))
    play.tell("injury", adding(hurt, described(text)), who=who, text=text, injuries=count)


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


@verb("Heal", by=ACTING_MAESTRO, when=can_heal, prominence="own", on="sheet")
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


def announce_full_twist(play: Play, who: str) -> None:
    """Writes a journal entry if this character's twist track is full."""
    if play.state.sheets[who].twist_room <= 0:
        full = play.terms(
            "{}'s twist track filled. What that means is for the table to say.",
            play.state.name(who),
        )
        play.tell("twist", full, who=who)
