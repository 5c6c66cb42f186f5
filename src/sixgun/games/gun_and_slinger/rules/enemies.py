"""The verbs for adding and removing enemies, and what a hit does to one (S23)."""

from itertools import count
from typing import Final

from sixgun.games.gun_and_slinger.rules.deck import draw
from sixgun.games.gun_and_slinger.state import (
    ACTING_MAESTRO,
    GUN,
    SLINGER,
    BlindPay,
    Enemy,
    Play,
    State,
)
from sixgun.kernel.errors import Malformed, require
from sixgun.kernel.model import LONGEST_NAME, MOST, write_down
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.offers import Act
from sixgun.kernel.moves.slots import Choice, Number, Pick, Words
from sixgun.kernel.moves.verbs import Verbs, nothing_pending
from sixgun.kernel.wording.words import clipped, listed, mentioned, some
from sixgun.plurals import counted
from sixgun.story.lore.cards import StoredCard
from sixgun.story.lore.choosing import cards_named
from sixgun.story.lore.writing import improvise, write

verb = Verbs[State](group="Enemies", prominence="more", stands_alone=True)

SOMEBODY_ELSE: Final = "somebody else"
"""The target of an attack on an ordinary enemy who is not one of those in the scene."""
_LONGEST_NAME: Final = LONGEST_NAME - 3
"""The longest name for an enemy, which leaves room to number a second one."""


def _an_enemy(state: State, label: str) -> Pick:
    choices = [Choice(value=e.name, label=e.name, note=_left(e)) for e in state.scene.enemies]
    return Pick(
        name="enemy", label=label, choices=choices, otherwise="is not an enemy in this scene"
    )


def a_target(state: State) -> Pick:
    """Returns the slot that aims an attack. It must be filled when several enemies stand."""
    slot = _an_enemy(state, "At whom?")
    label = "Somebody else" if slot.choices else "An ordinary enemy"
    slot.choices.append(Choice(value=SOMEBODY_ELSE, label=label, note="Any hit fells them"))
    if len(state.scene.enemies) <= 1:
        slot.required, slot.default = False, slot.choices[0].value
    return slot


def aimed_at(state: State, target: str | None) -> str | None:
    """Returns the name of the enemy that an attack is on, or None for somebody else."""
    names = [enemy.name for enemy in state.scene.enemies]
    target = target or a_target(state).default
    if target is None:
        raise Malformed(f"At whom? Choose {listed([*names, SOMEBODY_ELSE], 'or')}.")
    return target if target in names else None


def _left(enemy: Enemy) -> str:
    return f"{counted(enemy.hits, 'hit')} left"


def land_hit(play: Play, attack: BlindPay) -> str | None:
    """Takes a hit off an attack's target, and returns its name if that fells it.

    The Gun or the Slinger then draws a card.
    """
    enemies = play.state.scene.enemies
    enemy = next((enemy for enemy in enemies if enemy.name == attack.enemy), None)
    if enemy and enemy.hits > 1:
        enemy.hits -= 1
        play.tell(
            "hit", f"{enemy.name} took the hit and kept coming: {_left(enemy)}.", enemy=enemy.name
        )
        return None
    if enemy:
        enemies.remove(enemy)
        if card := play.state.index_cards.all.get(enemy.lore or ""):
            # A card such as "Bandit" stands for many, and the next one comes on unhurt.
            write(play, card.replace(hits_taken=0))
    name = attack.enemy or ("Somebody else" if enemies else "The enemy")
    fell = f"{name} went down."
    if enemies and not attack.enemy:
        fell = f"{name} went down, but not {listed((mentioned(it.name) for it in enemies), 'or')}."
    shown = play.state.index_cards.get((enemy and enemy.lore) or "", None)
    about = {"name": name, "lore": shown.id if shown else None}
    play.tell("defeat", fell, enemy=attack.enemy, **about)
    draw(play, GUN if attack.purpose == "shot" else SLINGER, 1)
    return name


def _card_of(play: Play, name: str, hits: int | None) -> StoredCard:
    """Returns the index card of the person with this name, writing one if this seat sees none."""
    people = [card for card in play.state.index_cards.seen_by(play.seat) if card.kind == "person"]
    if known := cards_named(name, people, play.seat):
        return known[-1]
    if play.state.unattended:
        return improvise(play, kind="person", name=name, hits=hits, back_seen_by=None)
    # It is hidden, or an enemy without a card for the players would betray the Maestro's prep.
    return improvise(play, hidden=True, kind="person", name=name, hits=hits)


def keep_cards_current(play: Play) -> None:
    """Writes each enemy's hits left on its index card.

    If several share a card, the first counts.
    """
    firsts = {enemy.lore: enemy for enemy in reversed(play.state.scene.enemies)}
    for enemy in firsts.values():
        _note_wounds(play, enemy)


def _note_wounds(play: Play, enemy: Enemy) -> None:
    """Updates an enemy's index card to show how many hits it has left."""
    card, left = play.state.index_cards.all.get(enemy.lore or ""), min(enemy.hits, MOST)
    if card and left != (card.hits_left or 1):
        whole = max(card.hits or 1, left)
        write(play, card.replace(hits=whole, hits_taken=whole - left))


def can_add_enemy(state: State, seat: str) -> Form:
    return Form(
        lambda: [
            Words(
                name="name", label="Who or what is it?", hint="Tallow Man", longest=_LONGEST_NAME
            ),
            Number(name="hits", label="Hits to fell it", required=False),
        ],
        warning="Unless you choose its hits, it has those on its card. Everybody learns the name "
        "and the hits, but a hidden card stays hidden.",
    )


@verb("Bring on an enemy", by=ACTING_MAESTRO, when=can_add_enemy, on="card")
def add_enemy(play: Play, name: str, hits: int | None) -> None:
    enemies, card = play.state.scene.enemies, _card_of(play, name, hits)
    is_standing = any(enemy.lore == card.id for enemy in enemies)
    hits = hits or (card.hits if is_standing else card.hits_left) or 1
    # Attacks go by name, so a second Bandit is Bandit 2.
    taken = {SOMEBODY_ELSE, *(enemy.name.casefold() for enemy in enemies)}
    name = clipped(card.name, _LONGEST_NAME)
    names = (name if n == 1 else f"{name} {n}" for n in count(1))
    name = next(each for each in names if each.casefold() not in taken)
    write_down(enemies, Enemy(name=name, hits=hits, lore=card.id))
    tough = f" That would take {some(hits, 'hit')}." if hits > 1 else ""
    came = "came back" if card.hits_taken and not is_standing else "appeared"
    play.tell("enemy", f"An enemy {came}: {mentioned(name)}.{tough}", enemy=name)


def can_remove_enemy(state: State, seat: str) -> Form:
    require(state.scene.enemies, "There is no enemy in the scene.")
    nothing_pending(state)
    return Form(lambda: [_an_enemy(state, "Who leaves?")], acts=[Act("Send {enemy} off")])


@verb("Send an enemy off", by=ACTING_MAESTRO, when=can_remove_enemy, prominence="own", on="enemy")
def remove_enemy(play: Play, enemy: str) -> None:
    enemies = play.state.scene.enemies
    leaving = next(each for each in enemies if each.name == enemy)
    enemies.remove(leaving)
    # One that an earlier release brought on has no card yet.
    leaving.lore = leaving.lore or _card_of(play, enemy, None).id
    _note_wounds(play, leaving)
    play.tell("enemy", f"{enemy} left the scene.", enemy=enemy, left=True)
