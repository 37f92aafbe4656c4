"""A fake Discord gateway: plain JSON over a websocket, with shards, resuming and dropped connections."""

import asyncio
import json
import secrets
import time
from collections import deque
from collections.abc import Container, Mapping
from contextlib import suppress
from typing import Any

from aiohttp import WSMsgType, web
from simcord.backend import Backend, serializers

from tools.standin.quirks import as_the_bot_sees

_HEARTBEAT, _IDENTIFY, _RESUME, _MEMBERS, _INVALID_SESSION, _HELLO, _ACK = 1, 2, 6, 8, 9, 10, 11


class _Session:
    def __init__(self, shard: int) -> None:
        self.shard = shard
        self.sequence = 0
        self.sent: deque[tuple[int, str]] = deque(maxlen=2000)
        self.outbox: asyncio.Queue[tuple[float, str]] | None = None

    def dispatch(self, event: str, payload: Mapping[str, Any]) -> None:
        self.sequence += 1
        frame = json.dumps({"op": 0, "t": event, "s": self.sequence, "d": payload})
        self.sent.append((self.sequence, frame))
        if self.outbox:
            self.outbox.put_nowait((time.monotonic(), frame))


class Gateway:
    def __init__(
        self, backend: Backend, shards: int, delay: float, guilds_without_bot: Container[int]
    ) -> None:
        self.url = ""
        self.shards = shards
        self.logins = 0
        self.resumes = 0
        self.is_down = False  # while true, new connections are accepted but sent nothing
        self.is_silent = False  # while true, open connections stay open but are sent nothing
        self._backend = backend
        self._delay = delay
        self._guilds_without_bot = guilds_without_bot
        self._sessions: dict[str, _Session] = {}
        self._sockets: set[web.WebSocketResponse] = set()
        backend.subscribers.append(self._broadcast)

    @property
    def is_heard(self) -> bool:
        """Whether every shard is connected and receiving events."""
        return sum(session.outbox is not None for session in self._sessions.values()) == self.shards

    async def drop(self, *, resumable: bool = True) -> None:
        """Close every connection. Unless `resumable`, the bot has to log in again."""
        if not resumable:
            self._sessions.clear()
        await asyncio.gather(*(socket.close(code=4000) for socket in list(self._sockets)))

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, timeout=1)
        outbox: asyncio.Queue[tuple[float, str]] = asyncio.Queue()
        await socket.prepare(request)
        while self.is_down:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        self._sockets.add(socket)
        forwarding = asyncio.create_task(self._forward(outbox, socket))
        outbox.put_nowait((0, json.dumps({"op": _HELLO, "d": {"heartbeat_interval": 41250}})))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._handle_frame(frame.json(), outbox)
        finally:
            self._sockets.discard(socket)
            for session in self._sessions.values():
                if session.outbox is outbox:
                    session.outbox = None
            forwarding.cancel()
        return socket

    async def _forward(self, outbox: asyncio.Queue[tuple[float, str]], socket: web.WebSocketResponse) -> None:
        with suppress(ConnectionError):
            while True:
                since, frame = await outbox.get()
                if (left := since + self._delay - time.monotonic()) > 0:
                    await asyncio.sleep(left)
                while self.is_silent:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
                await socket.send_str(frame)

    def _handle_frame(self, frame: dict[str, Any], outbox: asyncio.Queue[tuple[float, str]]) -> None:
        if frame["op"] == _HEARTBEAT:
            # discord.py notes a heartbeat after sending it, and takes an instant answer for a very late one.
            outbox.put_nowait((time.monotonic() + 0.02, json.dumps({"op": _ACK})))
        elif frame["op"] == _IDENTIFY:
            self._identify(frame["d"]["shard"][0], outbox)
        elif frame["op"] == _MEMBERS:
            self._send_members(frame["d"])
        elif frame["op"] == _RESUME:
            session = self._sessions.get(frame["d"]["session_id"])
            if session is None:
                outbox.put_nowait((0, json.dumps({"op": _INVALID_SESSION, "d": False})))
                return
            for sequence, missed in session.sent:
                if sequence > frame["d"]["seq"]:
                    outbox.put_nowait((0, missed))
            session.outbox = outbox
            session.dispatch("RESUMED", {})
            self.resumes += 1

    def _identify(self, shard: int, outbox: asyncio.Queue[tuple[float, str]]) -> None:
        self._sessions = {key: each for key, each in self._sessions.items() if each.shard != shard}
        session = self._sessions[key := secrets.token_hex(8)] = _Session(shard)
        session.outbox, backend = outbox, self._backend
        guilds = [
            guild
            for guild in backend.guilds.values()
            if self._shard_of(guild.id) == shard and guild.id not in self._guilds_without_bot
        ]
        ready = {
            "v": 10,
            "shard": [shard, self.shards],
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": key,
            "resume_gateway_url": self.url,
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            payload = serializers.guild_create_payload(backend, guild)
            session.dispatch("GUILD_CREATE", as_the_bot_sees(backend, "GUILD_CREATE", payload))
        self.logins += 1

    def _send_members(self, request: dict[str, Any]) -> None:
        guild = self._backend.get_guild(int(request["guild_id"]))
        members = (guild.members[each] for each in map(int, request["user_ids"]) if each in guild.members)
        chunk = {
            "guild_id": str(guild.id),
            "members": [serializers.member_payload(self._backend, guild, each) for each in members],
            "chunk_index": 0,
            "chunk_count": 1,
            "nonce": request["nonce"],
        }
        self._broadcast("GUILD_MEMBERS_CHUNK", chunk)

    def _broadcast(self, event: str, payload: Mapping[str, Any]) -> None:
        guild_id = payload.get("id" if event in ("GUILD_CREATE", "GUILD_DELETE") else "guild_id")
        is_unseen = guild_id is None or int(guild_id) in self._guilds_without_bot  # it has no intent for DMs
        if is_unseen and event != "INTERACTION_CREATE":
            return
        for session in self._sessions.values():
            if session.shard == self._shard_of(int(guild_id or 0)):
                session.dispatch(event, as_the_bot_sees(self._backend, event, payload))

    def _shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.shards
