"""Making, editing and replacing characters (S1, R1)."""

from sixgun.games.grit.sheet import READY_MADE, GritSheet
from sixgun.games.grit.state import HOUSE, PLAYER, PLAYERS, Play, State
from sixgun.kernel.errors import NotYours, require
from sixgun.kernel.verbs import Form, Verbs

verb = Verbs[State]()


def unused_character(state: State, seat: str) -> GritSheet:
    """A ready-made character, if possible one that this table has not met."""
    first = PLAYERS.index(seat)
    playing = {sheet.name for sheet in state.sheets.values()}
    buried = {grave.name for grave in state.scene.boot_hill}
    cast = READY_MADE[first:] + READY_MADE[:first]
    return min(cast, key=lambda c: (c.name in playing, c.name in buried)).model_copy(deep=True)


def can_make_new_character(state: State, seat: str) -> Form:
    require(seat not in state.living, "Your character still lives. Edit the sheet to remake them.")
    return Form()


@verb("Ride again as somebody new", by=PLAYER, when=can_make_new_character)
def new_character(play: Play) -> None:
    play.state.sheets[play.seat] = unused_character(play.state, play.seat)
    for sheet in play.state.sheets.values():
        sheet.bonds.pop(play.seat, None)
    # The player has yet to keep or remake the character, so it goes unnamed.
    player = play.state.players.get(play.seat, play.state.titles[play.seat])
    play.tell("character", f"{player} rode in again, as somebody new.")


def check_edit(play: Play, who: str, changed: set[str]) -> None:
    sheet = play.state.sheets[who]
    claims_bonus = "bonus_trait" in changed and sheet.bonus_trait is not None
    if "status" in changed and sheet.status == "dead":
        raise NotYours("A character dies only when their own player takes the bullet.")
    if play.seat != HOUSE and ("status" in changed or claims_bonus):
        raise NotYours("That is for the House to rule on.")
    if "traits" in changed:
        sheet.vet("traits")
    if "bonds" in changed:
        require(set(sheet.bonds) <= set(PLAYERS) - {who}, "Bonds come from other players' seats.")
    if claims_bonus:
        require(sheet.rating(sheet.bonus_trait), "The fourth Grit must come from a Trait.")
        play.state.scene.bonus_asks.pop(who, None)
    if "status" in changed:
        _dig_up(play.state, play.before.name(who))
    _forget_lost_traits(play.state, who)


def _dig_up(state: State, name: str) -> None:
    """The House has ruled that a character lives after all."""
    graves = state.scene.boot_hill
    if theirs := [at for at, grave in enumerate(graves) if grave.name == name]:
        del graves[theirs[-1]]


def _forget_lost_traits(state: State, who: str) -> None:
    sheet, scene = state.sheets[who], state.scene
    if not sheet.rating(sheet.bonus_trait):
        sheet.bonus_trait = None
    if not sheet.rating(scene.bonus_asks.get(who)):
        scene.bonus_asks.pop(who, None)
    for asked in scene.challenges:
        if asked.player == who and not sheet.rating(asked.trait):
            asked.trait = None
