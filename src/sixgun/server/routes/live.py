"""A table's WebSocket. It receives commands, and sends views or their changes with new entries."""

import asyncio
import logging
import re
import time
from typing import Final

from fastapi import APIRouter, WebSocket
from pydantic_core import to_json

from sixgun.hosting.access.claims import to_answer
from sixgun.hosting.access.credentials import BadToken
from sixgun.hosting.hosted_table import NoTable
from sixgun.hosting.live.feed import Feed
from sixgun.hosting.live.following import Follower
from sixgun.server.problems import EXPECTED, Refusal, refusal_for
from sixgun.server.routes.commands import carry_out
from sixgun.server.routes.support.bodies import read_json, validated
from sixgun.server.routes.support.sockets import (
    accepted,
    read_short,
    receive,
    receive_hello,
    run_together,
)
from sixgun.server.routes.support.visitors import Visitor, admit
from sixgun.server.services import services_of
from sixgun.server.strangers import rate_key
from sixgun.wire.live import Answer, Around, Hello, WantedOffers

# Matched in the text, so that a command that cannot be read is still answered in its turn.
_A_COMMAND: Final = re.compile(rb'"verb"\s*:')
_ACCEPTED: Final = to_json(Answer(status=200), exclude_none=True)
_SECONDS_PARTNERS_WAIT: Final = 15
_log = logging.getLogger("sixgun")

router = APIRouter()


@router.websocket("/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    services = services_of(socket)
    async with accepted(socket):
        with services.rates.sockets.place(rate_key(socket)):
            hello = await receive_hello(socket)
            visitor = await admit(socket, table_id, hello.token)
            follower = Follower(visitor.table, hello.token, hello.after, hello.last)
            with services.rates.followers.place(hello.token), services.presence.visit(follower):
                follower.want_offers(hello.offers)
                conversation = _Conversation(socket, visitor, follower, hello)
                await conversation.send_news()
                await run_together(conversation.keep_sending(), conversation.keep_receiving())


class _Conversation:
    """One admitted socket: the loops that send it news and handle its messages."""

    def __init__(
        self, socket: WebSocket, visitor: Visitor, follower: Follower, hello: Hello
    ) -> None:
        self._socket, self._visitor, self._follower, self._hello = socket, visitor, follower, hello
        self._services = services_of(socket)
        self._feed = Feed(follower, changes=hello.changes, lore=hello.browser)
        self._around: Around | None = None
        self._around_from: object = None
        # A command holds this lock, so that its changes and its answer are one message.
        self._send_lock = asyncio.Lock()

    async def keep_sending(self) -> None:
        while await self._follower.woken.wait():
            async with self._send_lock:
                if self._follower.woken.is_set():
                    await self.send_news()

    async def keep_receiving(self) -> None:
        while True:
            message = await receive(self._socket)
            if _A_COMMAND.search(message):
                async with self._send_lock:
                    await self.send_news(await self._answer(message))
                continue
            match json := await read_short(self._socket, message):
                case {"ping": True} if len(json) == 1:
                    await self._socket.send_text('{"pong":true}')
                    if self._around and self._around.claims:
                        self._around_from = None  # A claim may have expired.
                        self._follower.woken.set()
                case {"offers": _}:
                    self._services.rates.commands.count(f"{self._follower.token} offers")
                    self._follower.want_offers(validated(WantedOffers, json).offers)
                case {"telling": True} if self._hello.browser:
                    # Somebody is typing, so practice partners wait.
                    if self._visitor.seat:
                        self._follower.table.telling_until = (
                            time.monotonic() + _SECONDS_PARTNERS_WAIT
                        )
                case _:
                    raise Refusal(422, 'Send a command, which has a "verb", or {"ping": true}.')

    async def send_news(self, answer: bytes | None = None) -> None:
        """Sends messages until the client has everything. The last carries the `answer`."""
        while message := await self._feed.message(self._changed_around(), answer):
            await self._socket.send_text(message.decode())
            if not self._follower.is_behind:
                return

    async def _answer(self, command: bytes) -> bytes:
        """Plays a command, and returns its `Answer` as JSON.

        Raises if the token or table is gone.
        """

        async def read() -> object:
            return read_json(command)

        started, status, answer = time.perf_counter(), 200, _ACCEPTED
        try:
            await carry_out(self._services, self._visitor, read())
        except (BadToken, NoTable):
            raise
        except Exception as error:
            if not isinstance(error, EXPECTED):
                _log.exception("A command went wrong.")
            refusal = refusal_for(error)
            status = refusal.status_code
            answer = to_json(Answer(status=status, code=refusal.code, detail=refusal.detail))
        self._services.observe("play", status, time.perf_counter() - started)
        return answer

    def _changed_around(self) -> bytes | None:
        """Returns what is going on around the table, if this is a browser and it has changed."""
        table, addresses = self._follower.table, self._services.addresses
        # This runs on every move, so compare the inputs before building anything.
        made_from = table.here, table.credentials, addresses.sharing and addresses.sharing.address
        if not self._hello.browser or made_from == self._around_from:
            return None
        tokens = filter(None, (self._hello.token, self._hello.host))
        claims = to_answer(table, *map(table.grant, filter(table.knows, tokens)))
        had, self._around_from = self._around, made_from
        self._around = Around(here=table.here, claims=claims, reach=addresses.reach(self._socket))
        return None if self._around == had else to_json(self._around)
