from datetime import UTC, datetime
from unittest.mock import patch

import discord
import pytest
from simcord.backend import serializers
from simcord.backend.models import Overwrite

from tests.support.messages import buttons_of, text_of


def announce(room, guild):
    """Send what Discord does when the bot joins a server. SimCord's own event is that of a reconnection."""
    backend = room.env.backend
    payload = serializers.guild_create_payload(backend, backend.get_guild(guild.id))
    backend.emit("GUILD_CREATE", {key: value for key, value in payload.items() if key != "unavailable"})


async def invite(room, *, system=None, read_only=(), closed=(), **settings):
    """Add the bot to a server. Only the bot may talk in `read_only` channels, and all but it in `closed`."""
    backend, talk = room.env.backend, discord.Permissions(send_messages=True).value
    me = backend.bot_user.id
    with patch.object(backend, "emit"):  # the server is furnished before the bot hears of it
        guild = room.env.create_guild("New", **settings)
        channels = {name: guild.create_text_channel(name) for name in ("notices", "chat", "welcome")}
        for name in read_only:
            backend.set_overwrite(channels[name].id, Overwrite(guild.id, type=0, allow=0, deny=talk))
            backend.set_overwrite(channels[name].id, Overwrite(me, type=1, allow=talk, deny=0))
        for name in closed:
            backend.set_overwrite(channels[name].id, Overwrite(me, type=1, allow=0, deny=talk))
        backend.edit_guild(guild.id, {"system_channel_id": system and channels[system].id})
    announce(room, guild)
    await room.env.settle()
    await room.delivered()
    return guild, channels


def posts(room, channels):
    return [name for name, channel in channels.items() for _message in room.messages(channel)]


async def test_the_bot_says_hello_once_and_each_press_is_answered_privately(room):
    guild, channels = await invite(room, system="welcome")
    await room.restart()
    announce(room, guild)
    await room.env.settle()
    await room.delivered()
    assert posts(room, channels) == ["welcome"]

    [card] = room.messages(channels["welcome"])
    member, text, buttons = guild.add_member(room.env.create_user("Emma")), text_of(card), buttons_of(card)
    assert "Learn to play" in buttons
    for label in buttons:
        result = await room.click(member, card, label)
        answer = result.followups[-1] if result.followups else result.response
        assert (answer.ephemeral, bool(answer.embeds)) == (True, True), label
    assert (posts(room, channels), text_of(card), buttons_of(card)) == (["welcome"], text, buttons)


@pytest.mark.parametrize(
    ("server", "expected"),
    [
        ({"read_only": ["notices"], "system": "welcome", "closed": ["welcome"]}, ["chat"]),
        ({"closed": ["notices", "chat", "welcome"]}, []),
    ],
)
async def test_it_finds_a_channel_where_it_may_speak_and_in_the_servers_language(room, server, expected):
    _guild, channels = await invite(room, preferred_locale="zh-TW", **server)
    assert posts(room, channels) == expected
    assert all("新手教學" in buttons_of(card) for card in room.messages(channels["chat"]))


async def test_a_server_that_added_it_just_before_it_started_is_greeted_and_an_old_one_is_not(room):
    me = room.env.backend.get_guild(room.guild.id).members[room.env.backend.bot_user.id]
    for hours_ago, expected in ((48, 0), (1, 1), (1, 1)):
        me.joined_at = datetime.fromtimestamp(room.clock.now() - hours_ago * 3600, UTC).isoformat()
        await room.restart()
        await room.delivered()
        assert len(room.messages(room.channel)) == expected
