"""Keeps powers, their spent uses (R24) and a stat in use attached when an edit renames them."""

from sixgun.games.gun_and_slinger.power import LISTS, Power
from sixgun.games.gun_and_slinger.sheet import GunAndSlingerSheet, name_in
from sixgun.games.gun_and_slinger.state import Check, Play, Used
from sixgun.kernel.wording.words import clipped
from sixgun.story.spelling import closest


def follow_edit(play: Play, who: str, changed: set[str]) -> None:
    """Updates a sheet's powers and their uses, and any plea's stat, after an edit renames them.

    A power whose line was deleted is removed, and a new line that names a reward gets it.
    """
    if "stats" in changed:
        _follow_stat(play, who)
    if changed.isdisjoint({"powers", *LISTS.values()}):
        return
    old, sheet = play.before.sheets[who], play.state.sheets[who]
    names, powers = sheet.names(), dict[str, Power]()
    for name, power in sheet.powers.items():
        # One that this edit wrote is left for `vet` to refuse.
        if name.casefold() in names or old.powers.get(name) != power:
            powers[name] = power
        elif (renamed := _now_called(name, old, sheet)) and renamed not in sheet.powers:
            powers[renamed] = power
        else:
            play.tell(
                "sheet",
                f"The power of {clipped(name)} went with its line.",
                who=who,
                fields=["powers"],
            )
    sheet.powers = _with_rewards(play, old, sheet, powers)
    sheet.vet("powers", play.terms)
    _carry_uses(play.state.scene.used.get(who, {}), old, sheet)


def _with_rewards(
    play: Play, old: GunAndSlingerSheet, new: GunAndSlingerSheet, powers: dict[str, Power]
) -> dict[str, Power]:
    """Returns `powers`, with the playset's hidden power for each new line that names one.

    A reward replaces any power that came with its line, since its player could only guess at it.
    """
    had = old.names()
    names = (name_in(line) for line in new.names().values() if name_in(line).casefold() not in had)
    named = {name: play.state.playset.power_called(name) for name in names}
    rewards = {name: it.power for name, it in named.items() if it and it.hidden}
    taken = set(map(str.casefold, rewards))
    others = {name: it for name, it in powers.items() if name_in(name).casefold() not in taken}
    return rewards | others


def _follow_stat(play: Play, who: str) -> None:
    """Renames the stat in this seat's plea for help, so that it still adds to the payment."""
    check, had, has = (
        play.state.pending,
        play.before.sheets[who].stats,
        play.state.sheets[who].stats,
    )
    if not isinstance(check, Check) or check.actor != who or not check.plea:
        return
    if check.plea.stat and check.plea.stat not in has:
        check.plea.stat = closest(check.plea.stat, [name for name in has if name not in had], 0)


def _now_called(name: str, old: GunAndSlingerSheet, new: GunAndSlingerSheet) -> str | None:
    """Returns the new name of a power's line, or None if the line is gone.

    A line counts as the same if its name was respelt, or if the text after its colon is unchanged.
    """
    for field in LISTS.values():
        had, has = getattr(old, field), getattr(new, field)
        arrived = [line for line in has if line not in had]
        for line in (line for line in had if name in (line, name_in(line))):
            rest = line.partition(":")[2]
            alike = [name_in(it) for it in arrived if rest and it.partition(":")[2] == rest]
            respelt = closest(name_in(name), map(name_in, arrived), 0.6)
            return next(iter(alike), respelt)
    return None


def _carry_uses(used: dict[str, Used], old: GunAndSlingerSheet, new: GunAndSlingerSheet) -> None:
    """Moves a removed power's count of uses to a power that was added, so no edit resets it."""
    had, has = ({name.casefold(): it for name, it in each.powers.items()} for each in (old, new))
    gone = [name for name in {**had, **used} if name not in has]
    arrived = [name for name in has if name not in had]
    for name in sorted(arrived, key=lambda name: has[name] not in had.values()):
        was = next((it for it in gone if had.get(it) == has[name]), gone[0] if gone else None)
        if was is None or (name in used and was not in had):
            continue
        gone.remove(was)
        if was in used:
            used[name] = max(used.pop(was), used.get(name, Used()), key=lambda it: it.times)
