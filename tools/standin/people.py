"""A fake Discord server whose members type commands and press buttons."""

from typing import Any

import discord
from simcord import interactions
from simcord.backend import Backend, serializers
from simcord.backend.models import Interaction, Message

from bot.chat.gateway.invite import PERMISSIONS
from tools.standin.process import until

_COMMAND, _COMPONENT = 2, 3
_OPTION_TYPES = {str: 3, int: 4, bool: 5}


def is_match_card(message: Message) -> bool:
    """Return whether a message is the card that follows a match's last settlement."""
    return ":page:hands:" in str(message.components)


class FakeGuild:
    """A Discord server with one channel and four members, who can be made to use the bot."""

    def __init__(self, backend: Backend, shard: int = 0, shards: int = 1) -> None:
        self.backend = backend
        self.guild_id = backend.create_guild("Home", shard_id=shard, shard_count=shards).id
        for role in backend.get_guild(self.guild_id).roles.values():
            if role.managed:  # the bot's own, which SimCord allows far more than an invitation does
                role.permissions = PERMISSIONS.value
        self.channel_id = backend.create_channel(self.guild_id, "table").id
        self.people = self.new_people()
        self.locale = "en-US"  # of its members' clients. The server's own is always en-US
        self._chosen: dict[tuple[int, int, str], object] = {}

    def new_people(self, surname: str = "") -> list[int]:
        """Add four members to the server."""
        people = [self.backend.make_user(name + surname).id for name in ("East", "South", "West", "North")]
        for user_id in people:
            self.backend.add_member(self.guild_id, user_id)
        return people

    def appoint_manager(self) -> int:
        """Let the first member manage the server, and return them."""
        allowed = discord.Permissions(manage_guild=True).value
        role = self.backend.create_role(self.guild_id, "managers", permissions=allowed)
        self.backend.add_member_role(self.guild_id, self.people[0], role.id)
        return self.people[0]

    def messages(self, channel_id: int) -> list[Message]:
        return list(self.backend.messages.get(channel_id, {}).values())

    def screens(self, user_id: int | None = None) -> list[Message]:
        """Return the panels in a user's DM, or the channel's boards if no user is given, oldest first.

        Matches' closing cards are among them.
        """
        channel_id = self.backend.get_dm_channel(user_id).id if user_id else self.channel_id
        return [each for each in self.messages(channel_id) if each.embeds and not each.is_ephemeral]

    def type(self, user_id: int, command: str, **options: str | int) -> Interaction:
        """Send a slash command, without waiting for the answer."""
        root, *sub = command.split()
        values = [
            {"name": key, "type": _OPTION_TYPES[type(value)], "value": value}
            for key, value in options.items()
        ]
        registered = self.backend.find_command(root, self.guild_id)
        if registered is None:
            raise LookupError(f"/{root} is not registered")
        data = {
            "id": registered["id"],
            "name": root,
            "type": 1,
            "options": [{"name": sub[0], "type": 1, "options": values}] if sub else values,
        }
        return self._interact(_COMMAND, user_id, self.channel_id, data)

    def press(self, user_id: int, message: Message, custom_id: str) -> Interaction:
        data = {"custom_id": custom_id, "component_type": 2}
        return self._interact(_COMPONENT, user_id, message.channel_id, data, message)

    def choose(self, user_id: int, message: Message, custom_id: str, *values: str) -> Interaction | None:
        """Choose in a menu. It keeps the choice until its message is edited, and a repeat sends nothing."""
        choice = (message.edited_timestamp, values)
        if self._chosen.get((user_id, message.id, custom_id)) == choice:
            return None
        self._chosen[user_id, message.id, custom_id] = choice
        data = {"custom_id": custom_id, "component_type": 3, "values": list(values)}
        return self._interact(_COMPONENT, user_id, message.channel_id, data, message)

    def pick(self, user_id: int, message: Message, custom_id: str, *picked: int) -> Interaction:
        """Choose members in a picker."""
        backend, guild = self.backend, self.backend.get_guild(self.guild_id)
        users = {str(each): serializers.user_payload(backend.get_user(each)) for each in picked}
        members = {
            str(each): serializers.member_payload(backend, guild, guild.members[each], with_user=False)
            for each in picked
        }
        resolved = {"users": users, "members": members}
        data = {"custom_id": custom_id, "component_type": 5, "values": list(users), "resolved": resolved}
        return self._interact(_COMPONENT, user_id, message.channel_id, data, message)

    async def answer(self, record: Interaction) -> Message:
        """Wait for the bot to answer an interaction, and return the message that it sent or edited."""
        await until(lambda: record.responded and not record.loading)
        return self.backend.get_message(record.channel_id, record.message_id or 0)

    async def slash(self, user_id: int, command: str, **options: str | int) -> Message:
        """Send a slash command and return the bot's answer."""
        return await self.answer(self.type(user_id, command, **options))

    async def turn_auto_pass_off(self) -> None:
        """Have every member make their own forced passes, so that each move has a click to time it from."""
        for user_id in self.people:
            page = await self.slash(user_id, "settings")
            await self.answer(self.press(user_id, page, "pz:none:page:settings:auto_pass off"))

    async def begin(self, **terms: str | int) -> None:
        """Open a table for everyone, and deal."""
        if terms.get("game") == "jiaoer":
            await self.turn_auto_pass_off()
        await self.seat(**terms)
        await self.slash(self.people[0], "table start")

    async def seat(self, **terms: str | int) -> None:
        """Open a table for everyone, and give any empty seat of four to a hard computer."""
        await self.slash(self.people[0], "table open", **terms)
        for user_id in self.people[1:]:
            await self.slash(user_id, "table join")
        for _ in range(4 - len(self.people)):
            await self.slash(self.people[0], "table addbot", level="hard")

    def _interact(
        self, kind: int, user_id: int, channel_id: int, data: dict[str, Any], message: Message | None = None
    ) -> Interaction:
        guild_id = self.backend.get_channel(channel_id).guild_id
        record, payload = interactions.base_payload(
            self.backend, type=kind, channel_id=channel_id, guild_id=guild_id, user_id=user_id, data=data
        )
        payload["locale"] = self.locale
        if message:
            record.source_message_id = message.id
            payload["message"] = serializers.message_payload(self.backend, message)
        self.backend.emit("INTERACTION_CREATE", payload)
        return record
