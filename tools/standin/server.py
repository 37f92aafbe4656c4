"""A fake Discord HTTP API: SimCord's backend, plus latency, rate limits, nonces and injected faults."""

import asyncio
import io
import math
import random
import re
import time
from collections import Counter
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from email.utils import formatdate
from typing import Any, NamedTuple, Self
from urllib.parse import unquote

import discord
import simcord.http.routes  # noqa: F401  (registers the routes)
from aiohttp import web
from pydantic_core import from_json, to_json
from simcord.backend import Backend, serializers
from simcord.backend.errors import BackendError

from tools.standin.gateway import Gateway
from tools.standin.limits import Limits, is_counted
from tools.standin.quirks import Quirks

TOKEN = "loopback.token.only"

_NONCE_SECONDS = 180
# "reset" drops the connection before the request is carried out, and "lost" after it.
_FAULTS = ("500", "502", "503", "429", "reset", "lost")


class Exchange(NamedTuple):
    """A request that was carried out."""

    method: str
    path: str
    body: Any
    answer: Any
    uploads: int = 0

    @property
    def message(self) -> dict[str, Any] | None:
        """The message that it posted or edited."""
        answer = self.answer if isinstance(self.answer, dict) else {}
        found = answer.get("resource", {}).get("message", answer)
        return found if "channel_id" in found else None


class _WallClock:
    """The real time, plus a skew. SimCord uses it for the 3 s and 15 min deadlines of interactions."""

    skew = 0.0

    def now(self) -> datetime:
        return datetime.now(UTC) + timedelta(seconds=self.skew)

    def advance(self, seconds: float) -> None:
        self.skew += seconds


class StandIn:
    """The fake Discord, which serves the API and the gateway on a free local port inside `async with`."""

    def __init__(
        self, *, latency: float = 0, shards: int = 1, seed: int = 0, keeps_files: bool = True
    ) -> None:
        """Set up the server. `latency` is the time of a round trip, in seconds.

        Without `keeps_files`, each is stored empty: a long run cannot afford to keep every picture.
        """
        clock: Any = _WallClock()
        self.backend = Backend(clock=clock)
        self.quirks = Quirks(self.backend)
        self.gateway = Gateway(self.backend, shards, latency / 2, self.quirks.guilds_without_bot)
        self.address = ""
        self.fault_rate = 0.0  # of the requests about messages
        self.loss_rates: dict[str, float] = {}  # of the answers to a POST, by path, on top of that
        self.faulted: set[str] = set()  # the paths of those that met a fault
        self.upload_rate = math.inf  # in bytes a second
        self.counts: Counter[str] = Counter()
        self.watchers: list[Callable[[Exchange], None]] = []
        self._latency = latency
        self._keeps_files = keeps_files
        self._dice = random.Random(seed)
        self._limits = Limits()
        self._banned_until = self._coming_ban = 0.0
        self._nonces: dict[str, tuple[float, int, int]] = {}

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=10 << 20)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_route("*", "/api/v10/{path:.*}", self._api)
        self._runner = web.AppRunner(app, shutdown_timeout=0.2, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.gateway.url = f"ws://{self.address}/gateway"
        return self

    async def __aexit__(self, *_: object) -> None:
        self.gateway.is_down = False
        await self._runner.cleanup()

    def ban(self, seconds: float) -> None:
        """From the next request, refuse all for a while, as Cloudflare does to an address that misbehaves."""
        self._coming_ban = seconds

    async def _api(self, request: web.Request) -> web.Response:
        try:
            body, uploads = await _body_of(request)
        except (ConnectionError, ValueError):  # the bot was killed in mid-upload
            return web.Response(status=400)
        await asyncio.sleep(self._latency / 2 + request.content.total_bytes / self.upload_rate)
        files = [discord.File(io.BytesIO(data if self._keeps_files else b""), name) for name, data in uploads]
        response = self._answer(request, body, files)
        response.headers["Date"] = formatdate(time.time() + self.quirks.seconds_ahead, usegmt=True)
        await asyncio.sleep(self._latency / 2)
        return response

    def _answer(self, request: web.Request, body: Any, files: list[discord.File]) -> web.Response:
        method, path = request.method, "/" + request.match_info["path"]
        if self._coming_ban:
            self._banned_until, self._coming_ban = time.monotonic() + self._coming_ban, 0
        if (banned_for := self._banned_until - time.monotonic()) > 0:
            self.counts["banned"] += 1
            wait = {"Retry-After": str(math.ceil(banned_for))}
            return web.Response(status=429, text="error code: 1015", headers=wait)
        if is_counted(path) and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return self._json({"code": 0, "message": "401: Unauthorized"}, 401)
        self.counts["limited" if is_counted(path) else "exempt"] += 1
        headers, retry_after, scope = self._limits.check(method, path)
        if scope:
            return self._too_many(retry_after, scope, headers)

        is_at_risk = not path.startswith(("/applications", "/oauth2", "/gateway")) and method != "GET"
        fault = self._dice.choice(_FAULTS) if is_at_risk and self._dice.random() < self.fault_rate else ""
        if method == "POST" and path in self.loss_rates and self._dice.random() < self.loss_rates[path]:
            fault = "lost"
        if fault:
            self.counts["faults"] += 1
            self.faulted.add(path)
        if fault == "429":
            return self._too_many(0.3, "shared", headers)
        if fault.isdigit():
            return web.Response(status=int(fault), text="upstream error")
        if fault and request.transport:
            request.transport.abort()
        if fault == "reset":
            return web.Response(status=400)
        try:
            answer = self._execute(method, path, body, files, dict(request.query))
        except BackendError as error:
            self.counts[f"error {error.code}"] += 1
            return self._json(error.to_json(), error.status, headers)
        for watcher in self.watchers:
            watcher(Exchange(method, path, body, answer, len(files)))
        return (
            web.Response(status=204, headers=headers) if answer is None else self._json(answer, 200, headers)
        )

    def _execute(
        self, method: str, path: str, body: Any, files: list[discord.File], query: dict[str, str]
    ) -> Any:
        backend = self.backend
        if path == "/gateway/bot":
            limit = {"total": 1000, "remaining": 1000 - self.gateway.logins, "reset_after": 0}
            return {
                "url": self.gateway.url,
                "shards": self.gateway.shards,
                "session_start_limit": limit | {"max_concurrency": 1},
            }
        nonce = body["nonce"] if isinstance(body, dict) and body.get("enforce_nonce") else None
        expires, channel_id, message_id = self._nonces.get(nonce or "", (0, 0, 0))
        if time.monotonic() < expires:
            self.counts["repeated nonces"] += 1  # which gives a 404 if the message has been deleted
            return serializers.message_payload(backend, backend.get_message(channel_id, message_id))
        try:
            answer = self.quirks.dispatch(method, path, body, files, query)
        finally:  # SimCord keeps everything, which a long run cannot afford
            backend.http_requests.clear()
            backend.transcript.clear()
        if nonce:
            expires = time.monotonic() + _NONCE_SECONDS
            self._nonces[nonce] = expires, int(answer["channel_id"]), int(answer["id"])
        return answer

    def _too_many(self, retry_after: float, scope: str, headers: dict[str, str]) -> web.Response:
        self.counts[f"429 {scope}"] += 1
        body = {
            "message": "You are being rate limited.",
            "retry_after": retry_after,
            "global": scope == "global",
        }
        # Without `Via`, discord.py takes a 429 for a ban.
        return self._json(body, 429, headers | {"X-RateLimit-Scope": scope, "Via": "1.1 stand-in"})

    def _json(self, body: Any, status: int, headers: dict[str, str] | None = None) -> web.Response:
        # discord.py reads JSON only under exactly this content type.
        headers = {**(headers or {}), "Content-Type": "application/json"}
        return web.Response(body=to_json(body), status=status, headers=headers)


async def _body_of(request: web.Request) -> tuple[Any, list[tuple[str, bytes]]]:
    """Return a request's JSON, and the name and bytes of each file.

    It splits discord.py's forms itself, because aiohttp's reader is too slow for hundreds a second.
    """
    data = await request.read()
    if not request.headers.get("Content-Type", "").startswith("multipart/"):
        return from_json(data) if data else None, []
    body, files = None, []
    boundary = data[: data.index(b"\r\n")]
    for part in data.split(boundary)[1:-1]:
        headers, _, content = part.removesuffix(b"\r\n").partition(b"\r\n\r\n")
        if named := re.search(rb'filename="(.*)"', headers):
            files.append((unquote(named[1]), content))
        else:
            body = from_json(content)
    return body, files
