"""The rules that follow an edit to a sheet, or a new character in a seat."""

from sixgun.games.gun_and_slinger.rules.death import come_back, leave_the_grave
from sixgun.games.gun_and_slinger.rules.harm import (
    announce_full_twist,
    answer_a_jack,
    tell_of_injury,
    tell_of_scrape,
    update_dying,
)
from sixgun.games.gun_and_slinger.rules.keeping_powers import follow_edit
from sixgun.games.gun_and_slinger.sheet import INJURIES_BORNE
from sixgun.games.gun_and_slinger.state import SLINGER, Play
from sixgun.kernel.errors import NotYours, require


def welcome(play: Play, who: str) -> None:
    """Checks a seat's new character, and forgets the last one's uses of powers."""
    play.state.scene.used.pop(who, None)
    _check_sheet(play, who, {"scrapes"})
    update_dying(play, who)


def check_edit(play: Play, who: str, changed: set[str]) -> None:
    """Refuses or follows up an edit to a sheet. New harm on it answers any waiting jack."""
    old, sheet = play.before.sheets[who], play.state.sheets[who]
    if play.state.in_session and len(sheet.injuries) > len(old.injuries):
        tell_of_injury(play, who, sheet.injuries[-1])
    elif play.state.in_session and sheet.scrapes > old.scrapes:
        tell_of_scrape(play, "")
    _check_sheet(play, who, changed)
    marked = len(sheet.injuries) - len(old.injuries)
    if marked <= 0 and play.state.options.soft_jack:
        marked = sheet.scrapes - old.scrapes
    for _ in range(marked):
        answer_a_jack(play)


def _check_sheet(play: Play, who: str, changed: set[str]) -> None:
    """Refuses an illegal change to a sheet, or updates its powers, status and twist to match."""
    follow_edit(play, who, changed)
    sheet = play.state.sheets[who]
    if "status" in changed and sheet.status == "dead":
        raise NotYours("Only the dying die: by their own word, or by a ruling on their fate.")
    # Nobody rules on their own death, even with no Maestro.
    own_status = "status" in changed and who == play.seat
    if own_status and who not in play.before.living:
        come_back(play, who, "")
        return
    if "status" in changed and who not in play.before.living:
        leave_the_grave(play, who)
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
