"""A stand-in for Discord on 127.0.0.1, for the real `paizhuo run` process: SimCord's backend over HTTP."""

import asyncio
import io
import itertools
import json
import os
import sys
from contextlib import suppress

import discord
import simcord.http.routes  # noqa: F401  (registers the routes)
from aiohttp import WSMsgType, web
from simcord import interactions
from simcord.backend import Backend, serializers
from simcord.backend.errors import BackendError
from simcord.http.router import dispatch

TOKEN = "loopback.token.only"


def json_response(body, status=200):
    # discord.py reads JSON only under exactly this content type.
    return web.Response(
        body=json.dumps(body).encode(), status=status, headers={"Content-Type": "application/json"}
    )


async def _body_of(request):
    if not request.content_type.startswith("multipart/"):
        return await request.json() if request.can_read_body else None, []
    form = await request.post()
    uploads = [part for name, part in form.items() if name != "payload_json"]
    files = [discord.File(io.BytesIO(part.file.read()), part.filename) for part in uploads]
    return json.loads(form["payload_json"]), files


async def until(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
    return result


class Loopback:
    def __init__(self):
        self.backend = Backend()
        self.guild = self.backend.create_guild("Home")
        self.channel = self.backend.create_channel(self.guild.id, "mahjong")
        self.identified = 0
        self._outboxes = []
        self._processes = []

    async def __aenter__(self):
        app = web.Application()
        app.router.add_get("/gateway", self._gateway)
        app.router.add_route("*", "/api/v10/{path:.*}", self._api)
        self._runner = web.AppRunner(app, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.backend.subscribers.append(self._broadcast)
        return self

    async def __aexit__(self, *_):
        for process in self._processes:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
        await self._runner.cleanup()

    async def launch(self, folder, token=TOKEN):
        """Start the bot. What it prints goes to `log` in the folder."""
        settings = {
            "DISCORD_TOKEN": token,
            "PAIZHUO_DB": str(folder / "paizhuo.db"),
            "DISCORD_API_BASE": f"http://{self.address}/api/v10",
            "DISCORD_GATEWAY_URL": f"ws://{self.address}/gateway",
        }
        with (folder / "log").open("ab") as log:
            process = await asyncio.create_subprocess_exec(
                sys.executable,
                "-m",
                "bot.cli",
                "run",
                env=os.environ | settings,
                cwd=folder,
                stdout=log,
                stderr=log,
            )
        self._processes.append(process)
        return process

    async def connected(self, folder):
        before = self.identified
        process = await self.launch(folder)
        await until(lambda: self.identified > before)
        return process

    def newcomer(self, name):
        user = self.backend.make_user(name)
        self.backend.add_member(self.guild.id, user.id)
        return user

    def messages(self, channel_id):
        return list(self.backend.messages.get(channel_id, {}).values())

    async def slash(self, user, command, **options):
        root, *sub = command.split()
        values = [
            {"name": key, "type": 4 if isinstance(value, int) else 3, "value": value}
            for key, value in options.items()
        ]
        data = {
            "id": self.backend.find_command(root, self.guild.id)["id"],
            "name": root,
            "type": 1,
            "options": [{"name": sub[0], "type": 1, "options": values}] if sub else values,
        }
        record = await self._interact(2, user, self.channel.id, data)
        return self.backend.get_message(self.channel.id, record.message_id)

    async def click(self, user, message, custom_id):
        return await self._interact(
            3, user, message.channel_id, {"custom_id": custom_id, "component_type": 2}, message
        )

    async def _interact(self, kind, user, channel_id, data, message=None):
        guild_id = self.backend.get_channel(channel_id).guild_id
        record, payload = interactions.base_payload(
            self.backend, type=kind, channel_id=channel_id, guild_id=guild_id, user_id=user.id, data=data
        )
        if message:
            record.source_message_id = message.id
            payload["message"] = serializers.message_payload(self.backend, message)
        self.backend.emit("INTERACTION_CREATE", payload)
        await until(lambda: record.responded and not record.loading)
        return record

    async def _api(self, request):
        path = "/" + request.match_info["path"]
        by_token = path.startswith(("/interactions/", "/webhooks/"))
        if not by_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return json_response({"code": 0, "message": "401: Unauthorized"}, 401)
        if path == "/users/@me":
            return json_response(serializers.user_payload(self.backend.bot_user))
        try:
            body, files = await _body_of(request)
        except ConnectionError:  # the bot was killed in mid-upload
            return web.Response(status=400)
        try:
            result = dispatch(
                self.backend, request.method, path, json=body, files=files, params=dict(request.query)
            )
        except BackendError as error:
            return json_response(error.to_json(), error.status)
        return web.Response(status=204) if result is None else json_response(result)

    def _broadcast(self, event, payload):
        for outbox in self._outboxes:
            outbox.put_nowait((event, payload))

    async def _gateway(self, request):
        socket, outbox = web.WebSocketResponse(), asyncio.Queue()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})

        async def forward():
            for number in itertools.count(1):
                event, payload = await outbox.get()
                await socket.send_json({"op": 0, "t": event, "s": number, "d": payload})

        forwarding = asyncio.create_task(forward())
        try:
            async for frame in socket:
                op = frame.json()["op"] if frame.type is WSMsgType.TEXT else None
                if op == 1:
                    await socket.send_json({"op": 11})
                elif op == 2:
                    self._identify(outbox)
        finally:
            self._outboxes = [each for each in self._outboxes if each is not outbox]
            forwarding.cancel()
            await asyncio.gather(forwarding, return_exceptions=True)
        return socket

    def _identify(self, outbox):
        ready = {
            "v": 10,
            "user": serializers.user_payload(self.backend.bot_user),
            "guilds": [{"id": str(self.guild.id), "unavailable": True}],
            "session_id": "loopback",
            "resume_gateway_url": f"ws://{self.address}/gateway",
            "application": {"id": str(self.backend.application_id), "flags": 0},
        }
        outbox.put_nowait(("READY", ready))
        outbox.put_nowait(("GUILD_CREATE", serializers.guild_create_payload(self.backend, self.guild)))
        self._outboxes.append(outbox)
        self.identified += 1
