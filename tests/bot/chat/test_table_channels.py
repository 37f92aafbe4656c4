import discord
import pytest

from tests.support.messages import refusal


async def test_a_private_thread_takes_a_table_once_the_bot_has_been_added(room):
    east, backend = room.people[0], room.env.backend
    denied = {
        room.guild.default_role: discord.PermissionOverwrite(manage_threads=False)
    }  # as if just invited
    room.channel = room.guild.create_text_channel("family", overwrites=denied)
    backend.create_thread(room.channel.id, "ours", east.id, type=discord.ChannelType.private_thread.value)
    await room.env.settle()
    room.channel = room.channel.threads[-1]
    said = refusal(await room.slash(east, "table open", game="zhuoji"))
    assert f"Mention <@{backend.bot_user.id}>" in said
    assert not room.is_open
    backend.add_thread_member(room.channel.id, backend.bot_user.id)
    await room.slash(east, "table open", game="zhuoji")
    assert room.is_open


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_deleted_channel_leaves_the_list_of_allowed_ones(room, while_down):
    role = room.guild.create_role("admin", permissions=discord.Permissions(manage_guild=True))
    only = room.guild.create_text_channel("only")
    await room.slash(room.newcomer("Manager", roles=[role]), "admin channels", add=only)
    await room.restart()
    assert "keeps its tables" in refusal(await room.slash(room.people[0], "table open", game="zhuoji"))
    if while_down:
        await room.restart(lambda: room.sql("UPDATE servers SET channels = '[404]'"))
    else:
        room.env.backend.delete_channel(only.id)
        await room.env.settle()
    await room.slash(room.people[0], "table open", game="zhuoji")
    assert room.is_open
