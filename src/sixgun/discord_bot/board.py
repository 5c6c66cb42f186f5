"""Builds the board, the one public message that shows the table, from a spectator's view."""

from collections.abc import Iterator, Sequence
from typing import Final, TypeAlias

from discord import ui

from sixgun import summary
from sixgun.discord_bot.layout import button, in_rows, view_of
from sixgun.discord_bot.seen import Seen
from sixgun.discord_bot.text import bold, messages, plain, small
from sixgun.games import game_called
from sixgun.kernel.wording.words import clipped, listed

PUBLIC: Final = "table"
"""The first word in the `custom_id` of a button that anybody may press. The table's id is next."""
Buttons: TypeAlias = Sequence[tuple[str, str]]
"""The label and the action of each of a public message's buttons."""


def board_lines(seen: Seen) -> Iterator[str]:
    """Yields the board's lines: the heading, the prompt, the seats and what is on the table."""
    view = seen.view
    when = f"session {view.session}" if view.in_session else "between sessions"
    about = [game_called(view.game).title, view.playset, when if view.session else None]
    yield f"## {plain(clipped(view.name, 80))}"
    yield small(" · ".join(filter(None, about)))
    yield plain(clipped(view.prompt))
    awaited = view.waiting_on or view.to_speak
    if names := [clipped(it.mentioned, 40) for it in view.seats if it.id in awaited]:
        yield bold(f"Waiting on {listed(names)}")
    for seat in view.seats:
        who = clipped(seat.player or "a free seat", 40)
        if seat.partner == "away":
            who += ", away"
        stands = summary.standing(view, seat.id, seen.terms)
        yield f"- {bold(clipped(seat.name, 40))} {plain(f'({who}) {stands}')}"
    clocks = seen.open_clocks
    cards = [it for it in seen.lore() if it.pinned or it.id in (view.staging.scene, *clocks)]
    opened = next((it.name for it in cards if it.id == view.staging.scene), None)
    lines = [f"Scene: {opened}"] if opened else []
    lines += [*summary.at_stake(view, seen.terms), *summary.on_the_table(view, seen.terms)]
    lines += [f"{it.name}: {it.filled} of {it.size}" for it in cards if it.size]
    # A spark is on the board and not in a post, so that it disappears when it is waved away.
    if view.staging.spark:
        lines.append(f"A spark: {view.staging.spark.text}")
    yield from (plain(clipped(line)) for line in lines)


def board(seen: Seen) -> tuple[str, Buttons]:
    """Returns the board's text and its buttons."""
    seats = [(f"Sit as {it.title}", f"sit {it.id}") for it in seen.free_seats()]
    return messages(board_lines(seen))[0], [("My hand", "hand"), *seats, ("Pause", "pause")]


def public_buttons(table_id: str, buttons: Buttons) -> ui.View:
    """Returns Discord buttons that anybody may press."""
    made = [
        button(label, f"{PUBLIC} {table_id} {action}", "secondary" if at else "primary")
        for at, (label, action) in enumerate(buttons)
    ]
    return view_of(in_rows(made))
