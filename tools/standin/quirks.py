"""What Discord is documented or reported to refuse, drop or cut short, and SimCord does not."""

import re
from collections.abc import Mapping
from typing import Any

import discord
from simcord.backend import Backend, errors, serializers
from simcord.backend.errors import BackendError
from simcord.backend.models import Channel
from simcord.components import walk_components
from simcord.http.router import dispatch

MOST_MARKUP = 200  # pieces that a client draws of an embed's description

_ENTRY_POINT, _PRIVATE_THREAD, _UPDATE_MESSAGE = 4, 12, 7
_OBFUSCATED = 1 << 17
_MARKUP = re.compile(r"<a?:\w+:\d+>|\*\*.+?\*\*|<[@#t/][^>]+>")


class Quirks:
    """Stands before SimCord's routes. A test sets the attributes to put Discord in a given state."""

    def __init__(self, backend: Backend) -> None:
        self.closed_dms: dict[int, int] = {}  # the code that refuses a DM, 50007 or 50278, by user
        self.guilds_without_uploads: set[int] = set()
        self.guilds_without_bot: set[int] = set()  # which have installed the commands alone
        self.install_scopes: dict[str, list[str]] = {}  # of its own link: "0" for a server, "1" for a user
        self.owner_id = backend.make_user("Operator").id  # of the application
        self.has_emojis = True  # or else the bot is refused them, which spares it drawing them all
        self.refused_command = ""  # whose description Discord does not accept
        self.seconds_ahead = 0.0  # of Discord's clock, compared with this machine's
        self.entry_point: dict[str, Any] | None = None
        self._backend = backend

    def add_entry_point(self) -> None:
        """Add the command that Discord makes for an application once Activities are switched on."""
        self.entry_point = {
            "id": str(self._backend.snowflake()),
            "application_id": str(self._backend.application_id),
            "type": _ENTRY_POINT,
            "name": "launch",
            "description": "Launch an activity",
            "handler": 2,
        }

    def dispatch(
        self, method: str, path: str, body: Any, files: list[discord.File], query: dict[str, str]
    ) -> Any:
        """Carry out a request, and return its answer. Raises `BackendError`."""
        if re.fullmatch(r"/applications/\d+/commands", path):
            return self._commands(method, path, body)
        if re.fullmatch(r"/applications/\d+/emojis", path) and not self.has_emojis:
            raise errors.missing_access()
        if channel := self._channel_of(path):
            self._check_channel(channel, method, path, has_files=bool(files))
            self._receive_message(path, body or {})
        if path == "/users/@me/guilds":
            guilds = dispatch(self._backend, method, path)
            joined = [guild for guild in guilds if int(guild["id"]) not in self.guilds_without_bot]
            return joined[: int(query["limit"])]
        answer = dispatch(self._backend, method, path, json=body, files=files, params=query)
        return answer | self._application() if path == "/oauth2/applications/@me" else answer

    def _application(self) -> dict[str, Any]:
        return {
            "owner": serializers.user_payload(self._backend.get_user(self.owner_id)),
            "integration_types_config": {
                context: {"oauth2_install_params": {"scopes": scopes, "permissions": "0"}}
                for context, scopes in self.install_scopes.items()
            },
        }

    def _commands(self, method: str, path: str, commands: Any) -> Any:
        if method == "PUT":
            for index, command in enumerate(commands):
                if command["name"] == self.refused_command:
                    fault = {
                        "code": "BASE_TYPE_BAD_LENGTH",
                        "message": f"{command['description']} is too long.",
                    }
                    raise errors.invalid_form_body(errors={str(index): {"description": {"_errors": [fault]}}})
            kept = next((each for each in commands if each["type"] == _ENTRY_POINT), None)
            if self.entry_point and not kept:
                raise BackendError(400, 50240, "A bulk update cannot remove the Entry Point command")
            self.entry_point, commands = kept, [each for each in commands if each is not kept]
        registered = dispatch(self._backend, method, path, json=commands)
        return [*registered, self.entry_point] if self.entry_point else registered

    def _channel_of(self, path: str) -> Channel | None:
        backend, (_, kind, *rest) = self._backend, path.split("/")
        if kind == "channels":
            return backend.channels.get(int(rest[0]))
        if kind in ("interactions", "webhooks") and rest[1] in backend.interaction_tokens:
            return backend.channels.get(backend.interactions[backend.interaction_tokens[rest[1]]].channel_id)
        return None

    def _check_channel(self, channel: Channel, method: str, path: str, *, has_files: bool) -> None:
        if has_files and channel.guild_id in self.guilds_without_uploads:
            raise BackendError(403, 400001, "Access to file uploads has been limited for this guild")
        if not path.startswith("/channels/"):  # an interaction's token needs no access
            return
        bot_id = self._backend.bot_user.id
        is_outside = channel.type == _PRIVATE_THREAD and bot_id not in channel.thread_members
        if is_outside or channel.guild_id in self.guilds_without_bot:
            raise errors.missing_access()
        if has_files and channel.guild_id and not _bot_permissions(self._backend, channel).attach_files:
            raise errors.missing_permissions()
        for user_id in channel.recipient_ids:
            if method == "POST" and user_id in self.closed_dms:
                raise BackendError(403, self.closed_dms[user_id], "Cannot send messages to this user")

    def _receive_message(self, path: str, body: dict[str, Any]) -> None:
        """Refuse an unknown emoji on a component, and take from the message what a player would not see."""
        is_callback = path.endswith("/callback")
        message = body.get("data", {}) if is_callback else body
        for component in walk_components(message.get("components") or []):
            for item in (component, *component.get("options", ())):
                emoji_id = item.get("emoji", {}).get("id")
                if emoji_id and int(emoji_id) not in self._backend.application_emojis:
                    raise errors.invalid_form_body("Invalid emoji")
        if is_callback and body["type"] == _UPDATE_MESSAGE:
            message.setdefault("attachments", [])
        for embed in message.get("embeds") or ():
            if undrawn := list(_MARKUP.finditer(embed.get("description", "")))[MOST_MARKUP:]:
                embed["description"] = embed["description"][: undrawn[0].start()]


def as_the_bot_sees(backend: Backend, event: str, payload: Mapping[str, Any]) -> Mapping[str, Any]:
    """Obfuscate the channels in a gateway event that the bot cannot view, as Discord does."""

    def seen(sent: Mapping[str, Any]) -> Mapping[str, Any]:
        channel = backend.channels.get(int(sent["id"]))
        if channel is None or not channel.guild_id or _bot_permissions(backend, channel).view_channel:
            return sent
        deny = str(discord.Permissions(view_channel=True).value)
        everyone = {"id": str(channel.guild_id), "type": 0, "allow": "0", "deny": deny}
        return {**sent, "name": "___hidden___", "flags": _OBFUSCATED, "permission_overwrites": [everyone]}

    if event == "GUILD_CREATE":
        return {**payload, "channels": list(map(seen, payload["channels"]))}
    return seen(payload) if event in ("CHANNEL_CREATE", "CHANNEL_UPDATE") else payload


def _bot_permissions(backend: Backend, channel: Channel) -> discord.Permissions:
    return discord.Permissions(
        backend.compute_permissions(channel.guild_id or 0, backend.bot_user.id, channel.id)
    )
