"""The rules for making, editing and replacing characters (S1, R1)."""

from collections.abc import Mapping

from sixgun.games.grit.rules.bonus import claim_bonus
from sixgun.games.grit.rules.challenges import take_challenge
from sixgun.games.grit.rules.hurt import note_written_injury
from sixgun.games.grit.sheet import READY_MADE, STARTING_GRIT, GritSheet
from sixgun.games.grit.state import HOUSE, PLAYER, PLAYERS, Deeds, Draw, Play, State
from sixgun.kernel.errors import NotYours, require
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.verbs import Verbs
from sixgun.story.spelling import closest

verb = Verbs[State](group="Characters", prominence="more")


def unused_character(state: State, seat: str) -> GritSheet:
    """Returns a copy of a ready-made character, if possible one that this table has not met."""
    first = PLAYERS.index(seat)
    playing = {sheet.name for sheet in state.sheets.values()}
    buried = {grave.name for grave in state.scene.boot_hill}
    cast = [*state.playset.characters, *READY_MADE[first:], *READY_MADE[:first]]
    return min(cast, key=lambda c: (c.name in playing, c.name in buried)).model_copy(deep=True)


def can_make_new_character(state: State, seat: str) -> Form:
    require(
        seat not in state.living, "Your character still lives. Remake them to be somebody else."
    )
    return Form()


@verb("Ride again as somebody new", by=PLAYER, when=can_make_new_character, gravity="light")
def new_character(play: Play) -> None:
    play.state.sheets[play.seat] = unused_character(play.state, play.seat)
    play.state.changed_in_play.pop(play.seat, None)
    welcome(play, play.seat)
    # The player has yet to keep or remake the character, so it goes unnamed.
    player = play.state.players.get(play.seat, play.state.title(play.seat))
    play.tell("character", f"{player} rode in again, as somebody new.")


def welcome(play: Play, who: str) -> None:
    """Clears the bonds, challenge, requests and fresh wound of a seat that has a new character.

    It refuses while that seat has a draw or a hurt pending.
    """
    state, sheet = play.state, play.state.sheets[who]
    require(not state.pending or state.pending.player != who, "Finish what is on the table first.")
    for each in state.sheets.values():
        each.bonds.pop(who, None)
    take_challenge(state, who)
    state.scene.bonus_asks.pop(who, None)
    state.scene.deeds[who] = Deeds(
        is_new=who not in play.before.living or state.deeds_of(who).is_new
    )
    if state.scene.wound and state.scene.wound.player == who:
        state.scene.wound = None
    if claimed := sheet.bonus_trait:
        _hold_back_bonus(sheet)
        claim_bonus(play, claimed)


def check_correction(play: Play, who: str, changed: set[str]) -> None:
    """Checks a corrected character file as `check_edit` would, but keeps every renamed Trait.

    So a correction never costs the fourth Grit, however different the new name is.
    """
    check_edit(play, who, changed, likeness=0)


def check_edit(play: Play, who: str, changed: set[str], likeness: float = 0.4) -> None:
    """Refuses an illegal edit to a sheet, or updates the scene and the fourth Grit to match it.

    A Trait counts as crossed off if its new name has less than this `likeness` (0 to 1) to its old
    one.
    """
    old, sheet = play.before.sheets[who], play.state.sheets[who]
    graves, grave = play.state.scene.boot_hill, _grave(play.before, who)
    if "name" in changed and grave is not None:
        graves[grave] = graves[grave].replace(name=play.state.name(who))
    if "status" in changed:
        if sheet.status == "dead":
            raise NotYours("A character dies only when their own player takes the bullet.")
        if play.seat != HOUSE:
            raise NotYours(play.terms("That is for the House to rule on."))
        if grave is not None:
            del graves[grave]
    if len(sheet.injuries) > len(old.injuries):
        note_written_injury(play, who, next(reversed(sheet.injuries)))
    now_called = _traits_now_called(old, sheet, likeness)
    if "traits" in changed:
        sheet.vet("traits", play.terms)
        _follow_traits(play.state, who, now_called)
    if "bonds" in changed:
        require(set(sheet.bonds) <= set(PLAYERS) - {who}, "Bonds come from other players' seats.")
    if changed & {"traits", "bonus_trait"}:
        _settle_bonus(play, who, changed, now_called.get(old.bonus_trait))


def _settle_bonus(play: Play, who: str, changed: set[str], approved: str | None) -> None:
    """Keeps, queries or takes back the fourth Grit after an edit to the Traits or the bonus.

    `approved` is the present name of the Trait that the House had agreed to, if any.
    """
    old, sheet = play.before.sheets[who], play.state.sheets[who]
    if "bonus_trait" not in changed:
        sheet.bonus_trait = approved
    sheet.vet("bonus_trait", play.terms)
    if (claimed := sheet.bonus_trait) and play.seat == HOUSE:
        play.state.scene.bonus_asks.pop(who, None)
    elif claimed and claimed != approved:
        sheet.bonus_trait = None
        if "grit" in changed:
            _hold_back_bonus(sheet)
        claim_bonus(play, claimed)
    if old.bonus_trait and not sheet.bonus_trait and "grit" not in changed and sheet.grit:
        # Take the Grit back, or asking for it again would pay twice.
        sheet.grit -= 1
        play.tell(
            "bonus", play.terms("{} gave up the fourth Grit.", play.state.name(who)), player=who
        )


def _hold_back_bonus(sheet: GritSheet) -> None:
    """Removes a fourth Grit that the House has not approved, since approval will add it."""
    sheet.bonus_trait = None
    if sheet.grit > STARTING_GRIT:
        sheet.grit -= 1


def _grave(state: State, who: str) -> int | None:
    """Returns the index in Boot Hill of this seat's character, or None if they are not there."""
    if who in state.living:
        return None
    graves, name = state.scene.boot_hill, state.name(who)
    return max((at for at, grave in enumerate(graves) if grave.name == name), default=None)


def _follow_traits(state: State, who: str, now_called: Mapping[str | None, str]) -> None:
    """Renames this seat's Traits in its request for a fourth Grit, its challenge and its draw."""
    scene = state.scene
    if trait := now_called.get(scene.bonus_asks.get(who)):
        scene.bonus_asks[who] = trait
    else:
        scene.bonus_asks.pop(who, None)
    for asked in scene.challenges:
        if asked.player == who:
            asked.trait = now_called.get(asked.trait)
    if isinstance(draw := state.pending, Draw) and draw.player == who:
        draw.trait = now_called.get(draw.trait, draw.trait)


def _traits_now_called(old: GritSheet, new: GritSheet, likeness: float) -> dict[str | None, str]:
    """Returns the new name of each old Trait, leaving out those that were crossed off."""
    names: dict[str | None, str] = {it.name: it.name for it in old.traits if new.rating(it.name)}
    arrived = [trait.name for trait in new.traits if trait.name not in names]
    # The clearest matches are made first, so that a weak one cannot take their names.
    for at_least in (0.75, likeness):
        for trait in old.traits:
            in_its_place = [name for name in arrived if new.rating(name) == trait.rating]
            candidates = arrived if at_least > likeness else in_its_place or arrived
            if trait.name not in names and (name := closest(trait.name, candidates, at_least)):
                names[trait.name] = name
                arrived.remove(name)
    return names
