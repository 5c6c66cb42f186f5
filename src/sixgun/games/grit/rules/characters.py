"""Making, editing and replacing characters (S1, R1)."""

from sixgun.games.grit.rules.bonus import claim_bonus
from sixgun.games.grit.rules.challenges import take_challenge
from sixgun.games.grit.sheet import READY_MADE, STARTING_GRIT, GritSheet
from sixgun.games.grit.state import HOUSE, PLAYER, PLAYERS, Play, State
from sixgun.kernel.errors import NotYours, require
from sixgun.kernel.forms import Form
from sixgun.kernel.verbs import Verbs
from sixgun.kernel.words import respelling

verb = Verbs[State](group="Characters", prominence="more")


def unused_character(state: State, seat: str) -> GritSheet:
    """A ready-made character, if possible one that this table has not met."""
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
    welcome(play, play.seat)
    # The player has yet to keep or remake the character, so it goes unnamed.
    player = play.state.players.get(play.seat, play.state.title(play.seat))
    play.tell("character", f"{player} rode in again, as somebody new.")


def welcome(play: Play, who: str) -> None:
    """Nothing that the last character was owed, or known for, passes to the next."""
    state, sheet = play.state, play.state.sheets[who]
    require(not state.pending or state.pending.player != who, "Finish what is on the table first.")
    for each in state.sheets.values():
        each.bonds.pop(who, None)
    take_challenge(state, who)
    state.scene.bonus_asks.pop(who, None)
    if state.scene.wound and state.scene.wound.player == who:
        state.scene.wound = None
    if claimed := sheet.bonus_trait:
        _hold_back_bonus(sheet)
        claim_bonus(play, claimed)


def check_edit(play: Play, who: str, changed: set[str]) -> None:
    old, sheet = play.before.sheets[who], play.state.sheets[who]
    if "status" in changed:
        if sheet.status == "dead":
            raise NotYours("A character dies only when their own player takes the bullet.")
        if play.seat != HOUSE:
            raise NotYours(play.terms("That is for the House to rule on."))
        _dig_up(play.state, play.before.name(who))
    if "traits" in changed:
        sheet.vet("traits")
        _follow_traits(play.state, who, old)
    if "bonds" in changed:
        require(set(sheet.bonds) <= set(PLAYERS) - {who}, "Bonds come from other players' seats.")
    if changed & {"traits", "bonus_trait"}:
        _settle_bonus(play, who, changed)


def _settle_bonus(play: Play, who: str, changed: set[str]) -> None:
    old, sheet = play.before.sheets[who], play.state.sheets[who]
    approved = _now_called(old.bonus_trait, old, sheet)
    if "bonus_trait" not in changed:
        sheet.bonus_trait = approved
    sheet.vet("bonus_trait")
    if (claimed := sheet.bonus_trait) and play.seat == HOUSE:
        play.state.scene.bonus_asks.pop(who, None)
    elif claimed and claimed != approved:
        sheet.bonus_trait = None
        if "grit" in changed:
            _hold_back_bonus(sheet)
        claim_bonus(play, claimed)
    if old.bonus_trait and not sheet.bonus_trait and "grit" not in changed and sheet.grit:
        # Or asking again would pay twice.
        sheet.grit -= 1
        play.tell(
            "bonus", play.terms("{} gave up the fourth Grit.", play.state.name(who)), player=who
        )


def _hold_back_bonus(sheet: GritSheet) -> None:
    """The House's yes pays it, so a sheet that arrives with it must not count it already."""
    sheet.bonus_trait = None
    sheet.grit -= sheet.grit > STARTING_GRIT


def _dig_up(state: State, name: str) -> None:
    """The House has ruled that a character lives after all."""
    graves = state.scene.boot_hill
    if theirs := [at for at, grave in enumerate(graves) if grave.name == name]:
        del graves[theirs[-1]]


def _follow_traits(state: State, who: str, old: GritSheet) -> None:
    sheet, scene = state.sheets[who], state.scene
    if trait := _now_called(scene.bonus_asks.get(who), old, sheet):
        scene.bonus_asks[who] = trait
    else:
        scene.bonus_asks.pop(who, None)
    for asked in scene.challenges:
        if asked.player == who:
            asked.trait = _now_called(asked.trait, old, sheet)


def _now_called(trait: str | None, old: GritSheet, new: GritSheet) -> str | None:
    """A Trait whose spelling is corrected is the same Trait. One that is crossed off is none."""
    if trait is None or new.rating(trait):
        return trait
    return respelling(trait, [each.name for each in new.traits if not old.rating(each.name)])
