"""The world that the table makes up: its facts, its people and the scene."""

from typing import Any

from sixgun.kernel.errors import require
from sixgun.kernel.forms import Form
from sixgun.kernel.model import LONGEST_NAME, with_line, without_line
from sixgun.kernel.play import Play
from sixgun.kernel.slots import Words, a_written_line, some_words
from sixgun.kernel.state import State
from sixgun.kernel.story import Npc
from sixgun.kernel.verbs import ANYONE, GAME_MASTER, Verbs
from sixgun.kernel.words import adding

verb = Verbs[Any](group="The story", prominence="own", stands_alone=True)


def can_set_scene(state: State, seat: str) -> Form:
    return Form(
        lambda: [some_words("Where are we, and when?", "The depot, at dusk", required=True)]
    )


@verb("Set the scene", by=GAME_MASTER, when=can_set_scene, prominence="more")
def set_scene(play: Play[State], text: str) -> None:
    play.state.world = play.state.world.but(scene=text)
    play.state.staging = play.state.staging.but(scene=None)
    play.tell("scene", adding("A new scene", text), text=text)


def write_fact(state: State, text: str) -> None:
    state.world = state.world.but(facts=with_line(state.world.facts, text))


def can_add_fact(state: State, seat: str) -> Form:
    return Form(
        lambda: [some_words("What is true of the world?", "No river runs west", required=True)]
    )


@verb("Add a fact", by=ANYONE, when=can_add_fact, writes=True)
def add_fact(play: Play[State], text: str) -> None:
    write_fact(play.state, text)
    play.tell("fact", adding(f"{play.who} added a fact", text), text=text)


def can_remove_fact(state: State, seat: str) -> Form:
    require(state.world.facts, "No fact is written down.")
    return Form(
        lambda: [a_written_line("Which fact?", state.world.facts, "is not a fact of this world")]
    )


@verb("Cross off a fact", by=GAME_MASTER, when=can_remove_fact)
def remove_fact(play: Play[State], text: str) -> None:
    world = play.state.world
    play.state.world = world.but(facts=without_line(world.facts, text))
    play.tell("fact", adding(f"{play.who} crossed off a fact", text), text=text)


def can_add_npc(state: State, seat: str) -> Form:
    return Form(
        lambda: [
            Words(
                name="name", label="What are they called?", hint="Ma Dunmore", longest=LONGEST_NAME
            ),
            some_words("Who are they, in one line?", "Runs the ferry, and owes everybody"),
        ],
    )


@verb("Add somebody to the cast", by=ANYONE, when=can_add_npc, writes=True)
def add_npc(play: Play[State], name: str, text: str) -> None:
    world = play.state.world
    known = next((npc for npc in world.npcs if npc.name.casefold() == name.casefold()), None)
    if known:
        npcs = [npc.but(text=text or npc.text) if npc is known else npc for npc in world.npcs]
    else:
        npcs = with_line(world.npcs, Npc(name=name, text=text))
    play.state.world = world.but(npcs=npcs)
    did = "said more of" if known else "brought in"
    play.tell("npc", adding(f"{play.who} {did} {name}", text), name=name)


def can_remove_npc(state: State, seat: str) -> Form:
    require(state.world.npcs, "Nobody is in the cast.")
    return Form(
        lambda: [
            a_written_line(
                "Who leaves?",
                [npc.name for npc in state.world.npcs],
                "is not in the cast",
                name="name",
            )
        ]
    )


@verb("Take somebody off the cast", by=GAME_MASTER, when=can_remove_npc)
def remove_npc(play: Play[State], name: str) -> None:
    world = play.state.world
    play.state.world = world.but(npcs=[npc for npc in world.npcs if npc.name != name])
    play.tell("npc", f"{name} left the story.", name=name)
