"""Starts `sixgun play`: opens a seat's link, takes a seat by invite, or sets up a practice game."""

import os
import sys
from collections.abc import Mapping
from contextlib import ExitStack
from io import TextIOWrapper

from sixgun.games import GAMES
from sixgun.kernel.errors import IllegalMove, Malformed
from sixgun.kernel.wording.words import listed
from sixgun.partners.moving import WithPartner
from sixgun.remote.lobby import Lobby
from sixgun.remote.table import RemoteTable
from sixgun.terminal import loops
from sixgun.terminal.listings import can_print
from sixgun.terminal.news import Playable
from sixgun.terminal.online import Online
from sixgun.terminal.player import Player
from sixgun.terminal.practice import Practice, practice_seats
from sixgun.terminal.screen import Screen
from sixgun.terminal.typed import key, suggestion


def enter(
    link: str | None, game: str | None, seat: str | None, name: str | None, *, plain: bool
) -> None:
    """Opens the table at `link`, or a practice game, and plays until the player leaves."""
    if not isinstance(sys.stdin, TextIOWrapper):
        raise Malformed("There is no input to read commands from.")
    # A key that is not in the terminal's encoding must not end the game.
    sys.stdin.reconfigure(errors="replace")
    typing = sys.stdin.isatty()
    can_draw = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    if plain or not can_print("♠┌"):
        screen = Screen("spoken")
    else:
        screen = Screen("drawn" if typing and can_draw else "lines")
    with ExitStack() as leaving:
        table: Playable
        if link is None:
            table = _practice(screen, game, seat, name)
        else:
            lobby = leaving.enter_context(Lobby(link))
            remote = leaving.enter_context(_seated(screen, lobby, seat, name))
            table = leaving.enter_context(Online(remote))
        player = Player(table, screen)
        if not typing:
            loops.piped(player)
            return
        screen.show("Type 'help' for every move, and 'quit' to leave.")
        if screen.mode == "drawn":
            loops.live(player)
        else:
            loops.plain(player)


def _practice(screen: Screen, game: str | None, seat: str | None, name: str | None) -> Practice:
    screen.show("A practice game, with partners in the other seats. It is not saved.")
    games = {each.id: each.title for each in GAMES.values() if isinstance(each, WithPartner)}
    game = _choose(screen, "game", games, game)
    seats = sorted(practice_seats(game), key=lambda each: each.runs_the_game)
    seat = _choose(screen, "seat", {each.id: each.title for each in seats}, seat)
    return Practice(game, seat, name or "A stranger")


def _seated(screen: Screen, table: Lobby, seat: str | None, name: str | None) -> RemoteTable:
    """Returns the table from the link's seat or a newly taken one, or `table` for a spectator."""
    if mine := table.view().seat:
        if seat and key(seat) != mine:
            raise Malformed(f"That link is for the seat {mine}. To take another, use the invite.")
        return table
    seating = table.seating()
    seats = seating.seats
    free = {each.id: each.name for each in seats if not each.player or each.partner == "practice"}
    for each in seats:
        if seat and each.id == key(seat) and each.id not in free:
            raise IllegalMove(f"{each.player} already has that seat. Their own link opens it.")
    if not seat and not (free and sys.stdin.isatty()):
        which = f"{listed(free)}. Take one with --seat" if free else "none"
        screen.show(f"You are watching. Free seats: {which}.")
        return table
    for each in seats:
        if each.id in seating.reads_prep and key(seat or each.id) == each.id:
            screen.show(f"{each.title} reads the hidden prep, secrets and all.")
    # Enter takes the first choice, so seats that read hidden prep go last.
    choices = free | {"watch": "Only watch"}
    choices = dict(sorted(choices.items(), key=lambda choice: choice[0] in seating.reads_prep))
    seat = _choose(screen, "seat", choices, seat)
    if seat == "watch":
        return table
    while not name and sys.stdin.isatty():
        name = input("Your name: ").strip()
    name = name or seat.title()
    if seat in seating.needs_host and seating.role != "host" and sys.stdin.isatty():
        screen.show("Play has begun, and that seat reads hidden prep, so the host must let you in.")
        seated = table.claim(seat, name, lambda it: screen.show(f"Tell the host this code: {it}"))
    else:
        seated = table.join(seat, name)
    screen.show("This link opens your seat again, here or in a browser. Keep it to yourself:")
    # Never wrapped, so that it can be copied.
    Screen("lines").show(seated.link, "")
    return seated


def _choose(screen: Screen, what: str, choices: Mapping[str, str], given: str | None) -> str:
    """Returns the id of the choice that `given` names by its number, id or title.

    With none given it asks, or takes the first if the input is not a terminal.
    """
    ways = {"": next(iter(choices))}
    for number, (value, title) in enumerate(choices.items(), 1):
        ways |= {key(way): value for way in (str(number), title, value)}
    asking = given is None and sys.stdin.isatty()
    if asking:
        rows = enumerate(choices.items(), 1)
        screen.show(*(f"  {number}. {title} ({value})" for number, (value, title) in rows))
    while True:
        answer = input(f"Which {what}? [1] ").strip() if asking else given or ""
        if key(answer) in ways:
            return ways[key(answer)]
        hint = suggestion(answer, choices) or f" Choose {listed(choices, 'or')}."
        if not asking:
            raise Malformed(f"There is no {what} {answer[:40]!r}.{hint}")
        screen.show(f"There is no {what} {answer[:40]!r}.{hint}")
