"""The socket that the browser and the terminal use: commands come up, and changes go down."""

import asyncio
import logging
import time
from typing import Final

from fastapi import APIRouter, WebSocket
from pydantic_core import to_json

from sixgun.hosting.claims import to_answer
from sixgun.hosting.feed import Feed
from sixgun.hosting.following import Follower
from sixgun.hosting.hosted_table import NoTable
from sixgun.hosting.tokens import BadToken
from sixgun.server.problems import EXPECTED, Refusal, refusal_for
from sixgun.server.routes.bodies import checked, read_json
from sixgun.server.routes.commands import carry_out
from sixgun.server.routes.sockets import PING, PONG, both, receive, serve_socket
from sixgun.server.routes.visitors import Visitor
from sixgun.server.services import services_of
from sixgun.wire.lean import PATH, Answer, Around, LeanHello, Open, Opened

_TELLING: Final = {"telling": True}
"""Sent now and then while somebody types. It has no answer."""
_SECONDS_TO_THINK: Final = 15
_log = logging.getLogger("sixgun")

router = APIRouter()


@router.websocket(PATH)
async def lean(socket: WebSocket, table_id: str) -> None:
    await serve_socket(socket, table_id, LeanHello, _converse)


async def _converse(socket: WebSocket, follower: Follower, hello: LeanHello) -> None:
    if hello.after is None and hello.last is not None:
        await follower.skip_all_but(hello.last)
    conversation = _Conversation(socket, follower, hello.host)
    conversation.open(hello.open)
    await both(conversation.tell(), conversation.listen())


class _Conversation:
    def __init__(self, socket: WebSocket, follower: Follower, host: str | None) -> None:
        self._socket, self._follower, self._feed = socket, follower, Feed(follower)
        self._services, table = services_of(socket), follower.table
        self._visitor = Visitor(table, follower.token, *table.grant(follower.token))
        self._tokens = [follower.token, host] if host else [follower.token]
        self._around: Around | None = None
        self._around_from: object = None
        # A command holds it, so that its changes and its answer are one message.
        self._speaking = asyncio.Lock()

    def open(self, verbs: Opened) -> None:
        self._feed.open(self._follower.table.now.rules.verbs_by_name if verbs == "all" else verbs)

    async def tell(self) -> None:
        while await self._follower.woken.wait():
            async with self._speaking:
                if self._follower.woken.is_set():
                    await self._send()

    async def listen(self) -> None:
        while True:
            message: object
            try:
                message = read_json(await receive(self._socket))
            except Refusal as unreadable:
                message = unreadable
            if message == PING:
                await self._socket.send_text(PONG)
                if self._around and self._around.claims:
                    self._around_from = None  # One may have lapsed.
                    self._follower.woken.set()
            elif message == _TELLING:
                if self._visitor.seat:
                    self._follower.table.telling_until = time.monotonic() + _SECONDS_TO_THINK
            elif isinstance(message, dict) and "open" in message:
                self._services.rates.commands.count(f"{self._follower.token} open")
                self.open(checked(Open, message).open)
            else:
                async with self._speaking:
                    await self._send(await self._answer(message))

    async def _answer(self, command: object) -> bytes:
        async def read() -> object:
            if isinstance(command, Refusal):
                raise command
            return command

        started, status, detail = time.perf_counter(), 200, None
        try:
            await carry_out(self._services, self._visitor, read())
        except (BadToken, NoTable):
            raise
        except Exception as error:
            if not isinstance(error, EXPECTED):
                _log.exception("A command went wrong.")
            refusal = refusal_for(error)
            status, detail = refusal.status_code, refusal.detail
        self._services.observe("play", status, time.perf_counter() - started)
        return to_json(Answer(status=status, detail=detail), exclude_none=True)

    async def _send(self, answer: bytes | None = None) -> None:
        while message := await self._feed.message(around=self._changed_around(), answer=answer):
            await self._socket.send_text(message.decode())
            if not self._follower.is_behind:
                return
            answer = None

    def _changed_around(self) -> bytes | None:
        table, addresses = self._follower.table, self._services.addresses
        # Asked on every move, so it is first seen whether anything could have changed.
        made_from = table.here, table.credentials, addresses.sharing and addresses.sharing.address
        if made_from == self._around_from:
            return None
        claims = to_answer(table, *map(table.grant, filter(table.knows, self._tokens)))
        had, self._around_from = self._around, made_from
        self._around = Around(here=table.here, claims=claims, reach=addresses.reach(self._socket))
        return None if self._around == had else to_json(self._around)
