"""Making characters, the fourth Grit, and how they know each other (S1-S4, R1)."""

from sixgun.games.grit.rules.choices import a_trait, alive
from sixgun.games.grit.sheet import READY_MADE, GritSheet
from sixgun.games.grit.state import HOUSE, PLAYER, PLAYERS, THE_HOUSE, Play, State
from sixgun.kernel.errors import NotYours, require
from sixgun.kernel.slots import Flag, one_seat, some_words
from sixgun.kernel.verbs import Form, Verbs
from sixgun.kernel.words import adding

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
    play.tell("character", f"{play.who} rode in.")


def can_bond(state: State, seat: str) -> Form:
    alive(state, seat)
    others = [other for other in state.living if other != seat]
    require(others, "There is nobody else to know yet.")
    strangers = [other for other in others if seat not in state.sheets[other].bonds]
    return Form(
        one_seat("player", "Who?", state, others),
        some_words("How do you know them?", "We broke out of the same jail", required=True),
        example={"player": (strangers or others)[0]},
    )


@verb("Say how you know them", by=PLAYER, when=can_bond)
def bond(play: Play, player: str, text: str) -> None:
    play.state.sheets[player].bonds[play.seat] = text
    play.tell("bond", adding(f"{play.who} knows {play.state.name(player)}", text), player=player)


def can_ask_bonds(state: State, seat: str) -> Form:
    living = state.living
    require(len(living) > 1, "It takes two characters to know each other.")
    require(not state.scene.bonds_asked, "You have asked. The round ends when all have answered.")
    strangers = any(set(living) - {each, *state.sheets[each].bonds} for each in living)
    require(strangers, "Everybody has said how they know everybody.")
    return Form(warning="Each player is prompted. Play need not wait for the answers.")


@verb("Ask how they know each other", by=THE_HOUSE, when=can_ask_bonds)
def ask_bonds(play: Play) -> None:
    play.state.scene.bonds_asked = True
    play.tell("bond", "The House asked how everybody knows each other.")


def close_bonds(play: Play) -> None:
    if not play.state.bonds_owed:
        play.state.scene.bonds_asked = False


def can_ask_bonus(state: State, seat: str) -> Form:
    require(state.options.bonus_grit, "This table plays without the fourth Grit.")
    alive(state, seat)
    require(not state.sheets[seat].bonus_trait, "Only one Trait can be worth a fourth Grit.")
    require(state.sheets[seat].traits, "You have no Trait.")
    return Form(a_trait(state, "Which Trait makes you that tough?", seat, required=True))


@verb("Ask for a fourth Grit", by=PLAYER, when=can_ask_bonus)
def ask_bonus(play: Play, trait: str) -> None:
    play.state.scene.bonus_asks[play.seat] = trait
    play.tell("bonus", f"{play.who} asked whether {trait} is worth a fourth Grit.", trait=trait)


def can_grant_bonus(state: State, seat: str) -> Form:
    require(state.scene.bonus_asks, "Nobody has asked for a fourth Grit.")
    player = one_seat("player", "Who asked?", state, list(state.scene.bonus_asks))
    player.otherwise = "has not asked for a fourth Grit"
    return Form(player, Flag(name="approve", label="It is worth a Grit", default=True))


@verb("Rule on a fourth Grit", by=THE_HOUSE, when=can_grant_bonus)
def grant_bonus(play: Play, player: str, approve: bool) -> None:
    trait, sheet = play.state.scene.bonus_asks.pop(player), play.state.sheets[player]
    if approve:
        sheet.bonus_trait, sheet.grit = trait, sheet.grit + 1
    worth = f"{play.state.name(player)}'s {trait} is {'' if approve else 'not '}worth a fourth Grit"
    play.tell("bonus", f"The House ruled that {worth}.", player=player, approve=approve)


def check_edit(play: Play, who: str, changed: set[str]) -> None:
    state, sheet = play.state, play.state.sheets[who]
    if "status" in changed and sheet.status == "dead":
        raise NotYours("A character dies only when their own player takes the bullet.")
    if play.seat != HOUSE and (
        "status" in changed or ("bonus_trait" in changed and sheet.bonus_trait)
    ):
        raise NotYours("That is for the House to rule on.")
    if "traits" in changed:
        sheet.vet("traits")
    if "bonds" in changed:
        require(set(sheet.bonds) <= set(PLAYERS) - {who}, "Bonds come from other players' seats.")
    if "bonus_trait" in changed and sheet.bonus_trait:
        require(
            sheet.rating(sheet.bonus_trait), "The fourth Grit must come from one of the Traits."
        )
        state.scene.bonus_asks.pop(who, None)
    if sheet.bonus_trait and not sheet.rating(sheet.bonus_trait):
        sheet.bonus_trait = None
    if not sheet.rating(state.scene.bonus_asks.get(who)):
        state.scene.bonus_asks.pop(who, None)
    for asked in state.scene.challenges:
        if asked.player == who and not sheet.rating(asked.trait):
            asked.trait = None
