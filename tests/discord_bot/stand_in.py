"""Stands in for Discord's Gateway and API, on loopback. It notes whatever Discord would refuse."""

import asyncio
import itertools
import json
import sys
import threading
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

from tests.discord_bot import limits
from tests.serving import PATIENCE, Server

TOKEN = "a.bot-Token.for_the_stand_in"
APPLICATION, GUILD, OWNER = "900", "901", 902
PERMISSIONS = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 38
"""View Channel, Send Messages, Attach Files and Send Messages in Threads."""
EPHEMERAL = 64
_SECONDS_TO_ANSWER, _SECONDS_A_TOKEN_LASTS = 3, 15 * 60
_EPOCH, _AN_HOUR = 1420070400, 3600
_COMMAND, _TYPING, _MODAL_SENT = 2, 4, 5
_NEW, _THINKING, _DEFERRED, _UPDATE, _SUGGESTIONS, _MODAL = 4, 5, 6, 7, 8, 9
_WHEN = "2026-01-01T00:00:00+00:00"


def ids_from(hours_ago=0):
    """An id holds the millisecond in which it was made."""
    return itertools.count(int((time.time() - hours_ago * _AN_HOUR - _EPOCH) * 1000) << 22)


def _age(id):
    return time.time() - _EPOCH - (id >> 22) / 1000


def user(id, name):
    return {"id": str(id), "username": name, "discriminator": "0", "avatar": None}


@dataclass
class Message:
    id: int
    channel: int
    reader: int | None
    """With none, it is public."""
    content: str = ""
    components: list = field(default_factory=list)
    files: list = field(default_factory=list)
    nonce: str | None = None

    def as_json(self):
        nothing = {key: [] for key in ("attachments", "embeds", "mentions", "mention_roles")}
        no = dict.fromkeys(("pinned", "tts", "mention_everyone"), False)
        return {
            **nothing,
            **no,
            "id": str(self.id),
            "channel_id": str(self.channel),
            "author": user(APPLICATION, "Sixgun"),
            "content": self.content,
            "components": self.components,
            "flags": EPHEMERAL if self.reader else 0,
            "type": 0,
            "timestamp": _WHEN,
            "edited_timestamp": None,
        }


@dataclass
class Interaction:
    id: int
    type: int
    user: int
    channel: int
    message: Message | None
    began: float = field(default_factory=time.monotonic)
    first_answer: int | None = None
    modal: dict | None = None
    suggestions: list | None = None
    answered: threading.Event = field(default_factory=threading.Event)


class Request(NamedTuple):
    method: str
    path: str
    body: object


class Sent(NamedTuple):
    channel: int
    reader: int | None
    body: dict


class Refused(Exception):
    def __init__(self, status, code):
        self.status, self.code = status, code


class Discord:
    """Use it in `with`."""

    def __init__(self, team=None, tls=None):
        self.ids, self._team, self._tls = ids_from(), team, tls
        self.uninvited = set()
        """The private threads that the bot cannot see."""
        self.dials_to_fail = 0
        self._old_edits = []
        self.messages, self.interactions, self.uploads = {}, {}, {}
        self.requests, self.sent, self.faults, self.commands = [], [], [], []
        self.refusing = {}
        """By channel: the status and the code for whatever is sent there."""
        self.slowed = 0
        """How many of the next requests to a channel will meet a rate limit."""
        self.uploads_arrive = threading.Event()
        self.uploads_arrive.set()
        self.sessions, self._gateway = 0, None
        self._loop, self._seq = asyncio.new_event_loop(), itertools.count(1)

    def __enter__(self):
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        app = web.Application(middlewares=[self._checked], client_max_size=10 * 2**20)
        api, channel = "/api/v10", "/api/v10/channels/{channel}/messages"
        app.add_routes(
            [
                web.get("/gateway", self._connect),
                web.get("/uploads/{id}", self._download),
                web.get(f"{api}/users/@me", self._me),
                web.get(f"{api}/oauth2/applications/@me", self._application),
                web.put(f"{api}/applications/{APPLICATION}/commands", self._register),
                web.post(f"{api}/interactions/{{id}}/token{{token}}/callback", self._answer),
                web.patch(
                    f"{api}/webhooks/{APPLICATION}/token{{token}}/messages/@original", self._amend
                ),
                web.post(f"{api}/webhooks/{APPLICATION}/token{{token}}", self._follow_up),
                web.post(channel, self._post),
                web.patch(f"{channel}/{{id}}", self._edit),
                web.delete(f"{channel}/{{id}}", self._delete),
                web.get(f"{api}/channels/{{channel}}", self._channel),
            ]
        )
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        self._do(self._runner.setup())
        self._do(web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=self._tls).start())
        self.host = f"127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    def __exit__(self, *_):
        self.uploads_arrive.set()
        self._do(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def server(self, folder, db=None, python=sys.executable, **env):
        command = (python, str(Path(__file__).with_name("launch.py")))
        address = f"{'https' if self._tls else 'http'}://{self.host}"
        env = {"STAND_IN": address, "SIXGUN_DISCORD_TOKEN": TOKEN, "BOARD_RESTS": "0"} | env
        return Server(folder, command=command, env=env, db=db)

    def public(self, channel):
        return [
            it for it in [*self.messages.values()] if (it.channel, it.reader) == (channel, None)
        ]

    def interact(self, kind, person, data, message=None):
        made = Interaction(next(self.ids), kind, person.id, person.channel.id, message)
        self.interactions[made.id] = made
        member = {"user": user(person.id, person.name), "roles": [], "flags": 0, "joined_at": _WHEN}
        event = {
            "id": str(made.id),
            "token": f"token{made.id}",
            "type": kind,
            "version": 1,
            "application_id": APPLICATION,
            "guild_id": GUILD,
            "channel": person.channel.as_json(),
            "member": member,
            "app_permissions": str(person.channel.permissions),
            "attachment_size_limit": 10 * 2**20,
            "data": data,
        } | ({"message": message.as_json()} if message else {})
        self._do(self._dispatch("INTERACTION_CREATE", event))
        return made

    def drop_the_gateway(self):
        self._do(self._gateway.close(code=4000))

    def _do(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(PATIENCE)

    async def _dispatch(self, name, event):
        await self._gateway.send_json({"op": 0, "t": name, "s": next(self._seq), "d": event})

    async def _connect(self, request):
        if self.dials_to_fail:
            self.dials_to_fail -= 1
            return web.Response(status=502)
        await (socket := web.WebSocketResponse()).prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            match frame.json():
                case {"op": 1}:
                    await socket.send_json({"op": 11})
                case {"op": 2 | 6 as op, "d": {"token": token, **more}} if token == TOKEN:
                    self.faults += ["It asked for intents."] * bool(more.get("intents"))
                    self._gateway, ready = socket, {"session_id": "1", "guilds": []}
                    ready["user"] = user(APPLICATION, "Sixgun")
                    ready["resume_gateway_url"] = f"ws://{self.host}/gateway"
                    await self._dispatch(*(("READY", ready) if op == 2 else ("RESUMED", {})))
                    self.sessions += 1
                case _:
                    await socket.close(code=4004)
        return socket

    @web.middleware
    async def _checked(self, request, handler):
        if not request.path.startswith("/api"):
            return await handler(request)
        files = []
        if request.content_type == "multipart/form-data":
            form = await request.post()
            body = json.loads(form["payload_json"])
            files = [it.file.read() for it in form.values() if isinstance(it, web.FileField)]
        else:
            body = await request.json() if request.can_read_body else None
        self.requests.append(Request(request.method, request.path, body))
        where, headers = request.match_info, {"Via": "1.1 google"}
        try:
            if "token" not in where and request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Refused(401, 0)
            if refusal := self.refusing.get(int(where.get("channel", 0))):
                raise Refused(*refusal)
            if int(where.get("channel", 0)) in self.uninvited:
                raise Refused(403, 50001)
            if "channel" in where and self.slowed:
                self.slowed -= 1
                status, reply = 429, {"message": "Slow", "retry_after": 0.3, "global": False}
            else:
                status, reply = 200, await where.handler(where, body, files)
        except Refused as refused:
            status, reply = refused.status, {"code": refused.code, "message": "Refused"}
            reply |= {"retry_after": 6, "global": False} if status == 429 else {}
        except Exception as error:
            self.faults.append(f"{request.method} {request.path}: {error!r} in {body}")
            status, reply = 400, {"code": 50035, "message": "Invalid Form Body"}
        # With no charset, since discord.py compares the whole header.
        headers["Content-Type"] = "application/json"
        return web.Response(status=status, body=json.dumps(reply).encode(), headers=headers)

    async def _download(self, request):
        await asyncio.to_thread(self.uploads_arrive.wait, PATIENCE)
        return web.Response(body=self.uploads[request.match_info["id"]])

    async def _me(self, *_):
        return user(APPLICATION, "Sixgun")

    async def _application(self, *_):
        flags = {"bot_public": False, "bot_require_code_grant": False}
        about = {"name": "Sixgun", "description": "", "icon": None, "verify_key": ""}
        if self._team:
            members = [
                {"user": user(id, role), "team_id": "7", "membership_state": state, "role": role}
                for id, state, role in self._team
            ]
            team = {"id": "7", "name": "Us", "icon": None, "owner_user_id": str(OWNER)}
            about["team"] = team | {"members": members}
        return {"id": APPLICATION, "owner": user(OWNER, "owner"), **flags, **about}

    async def _register(self, _, body, files):
        self.commands = {it["name"]: limits.Command(**it) for it in body}
        return [it | {"id": "1", "application_id": APPLICATION, "version": "1"} for it in body]

    def _write(self, message, body, files):
        limits.Message(**body)
        self.sent.append(Sent(message.channel, message.reader, body))
        message.content, message.components = body["content"], body.get("components", [])
        message.files = files if files or "attachments" in body else message.files
        self.messages[message.id] = message
        return message.as_json()

    async def _post(self, where, body, files):
        channel, nonce = int(where["channel"]), body.get("nonce")
        for earlier in self.public(channel) if body.get("enforce_nonce") else ():
            if earlier.nonce == nonce:
                return earlier.as_json()
        return self._write(Message(next(self.ids), channel, None, nonce=nonce), body, files)

    async def _edit(self, where, body, files):
        if int(where["id"]) not in self.messages:
            raise Refused(404, 10008)
        if _age(int(where["id"])) > _AN_HOUR:
            self._old_edits = [at for at in self._old_edits if time.time() - at < 6]
            if len(self._old_edits) >= 3:
                raise Refused(429, 30046)
            self._old_edits.append(time.time())
        return self._write(self.messages[int(where["id"])], body, files)

    async def _delete(self, where, *_):
        if self.messages.pop(int(where["id"]), None) is None:
            raise Refused(404, 10008)

    async def _channel(self, where, *_):
        return {"id": where["channel"]}

    async def _answer(self, where, body, files):
        it, kind, data = self.interactions[int(where["token"])], body["type"], body.get("data")
        assert it.first_answer is None, "An interaction has one answer."
        assert time.monotonic() - it.began < _SECONDS_TO_ANSWER, "Its time ran out."
        assert (kind == _SUGGESTIONS) == (it.type == _TYPING)
        if kind == _SUGGESTIONS:
            it.suggestions = limits.Suggestions(**data).choices
        elif kind == _MODAL:
            assert it.type != _MODAL_SENT, "A modal cannot lead to another."
            limits.Modal(**data)
            self.sent.append(Sent(it.channel, it.user, data))
            it.modal = data
        elif kind in (_NEW, _THINKING):
            reader = it.user if (data or {}).get("flags", 0) & EPHEMERAL else None
            assert reader, "The channel would be told who pressed."
            it.message = Message(next(self.ids), it.channel, reader)
        else:
            assert kind in (_DEFERRED, _UPDATE)
            assert it.type != _COMMAND, "A command has no message to change."
        if kind in (_NEW, _UPDATE):
            self._write(it.message, data, files)
        it.first_answer = kind
        if kind not in (_THINKING, _DEFERRED):
            it.answered.set()
        return {"interaction": {"id": str(it.id), "type": it.type}}

    async def _follow_up(self, where, body, files):
        it = self.interactions[int(where["token"])]
        assert it.answered.is_set(), "It would take the place of the answer."
        assert body.get("flags", 0) & EPHEMERAL, "The channel would read it."
        return self._write(Message(next(self.ids), it.channel, it.user), body, files)

    async def _amend(self, where, body, files):
        it = self.interactions[int(where["token"])]
        assert it.first_answer not in (None, _MODAL), "There is no message to edit."
        if time.monotonic() - it.began > _SECONDS_A_TOKEN_LASTS:
            raise Refused(401, 50027)
        written = self._write(it.message, body, files)
        it.answered.set()
        return written
