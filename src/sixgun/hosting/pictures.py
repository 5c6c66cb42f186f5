"""Adding a picture to a table, within its uploader's share of the room."""

import secrets
from typing import Final

from sixgun.hosting.hosted_table import HostedTable, Proposal
from sixgun.kernel.errors import NotYours, TooLarge
from sixgun.kernel.lore.cards import Upload
from sixgun.kernel.lore.collection import Lore
from sixgun.kernel.state import State
from sixgun.tables.snapshot import Snapshot

_LEAST_COUNTED: Final = 20_000
"""In bytes, so that tiny pictures cannot be countless."""


def uploader(table: HostedTable, token: str) -> str:
    table.now.require_open()
    if (seat := table.now.looker(table.grant(token).seat)) is None:
        raise NotYours("Take a seat to add a picture. This link only watches.")
    return seat


async def add_picture(table: HostedTable, token: str, webp: bytes, room: int) -> str:
    picture = secrets.token_hex(12)

    def make(snapshot: Snapshot) -> Proposal:
        state, seat = snapshot.state, uploader(table, token)
        gone = _to_drop(state, seat, _share(state, seat, room) - len(webp))
        lore = state.lore.without(gone)
        uploads = {**lore.uploads, picture: Upload(id=picture, by=seat, size=len(webp))}
        move = snapshot.with_lore(Lore(lore.cards, uploads))
        return Proposal(move, pictures={**dict.fromkeys(gone), picture: webp})

    await table.propose(make)
    return picture


async def pictures_of(table: HostedTable, wanted: list[str]) -> dict[str, bytes]:
    found = {picture: await table.store.picture(table.id, picture) for picture in wanted}
    return {picture: webp for picture, webp in found.items() if webp}


def _share(state: State, seat: str, room: int) -> int:
    """Shares, since one room for all would tell the players how much the game master had hidden."""
    masters = [chair for chair in state.chairs if state.runs_the_game(chair)]
    others = len(state.chairs) - len(masters)
    if not others:
        return room // len(masters)
    return room * 2 // 3 // len(masters) if seat in masters else room // 3 // others


def _to_drop(state: State, seat: str, room: int) -> list[str]:
    """Pictures that nothing shows go only when their room is needed."""
    uploads = state.lore.uploads.values()
    own = {it.id: max(it.size, _LEAST_COUNTED) for it in uploads if it.by in (seat, None)}
    if sum(own.values()) <= room:
        return []
    cards = state.index_cards.all.values()
    shown = state.staging.pictures() | {card.picture for card in cards if not card.removed}
    if sum(size for picture, size in own.items() if picture in shown) > room:
        raise TooLarge(
            "Your share of this table's room for pictures is full. Take some off their cards, "
            "or ask whoever runs the server to raise SIXGUN_PICTURE_ROOM."
        )
    return [picture for picture in own if picture not in shown]
