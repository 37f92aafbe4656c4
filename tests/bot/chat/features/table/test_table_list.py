import discord
from simcord.backend.models import Overwrite

from storage.models import Person, Place, Terms
from tests.support.messages import refusal, text_of


async def open_in(room, channel_id, guild_id=None):
    place = Place(guild_id or room.guild.id, channel_id, "en")
    await room.app.host.lobbies.open(
        place, Terms("zhuoji", {}, 4, "normal"), Person(channel_id, "Host", "en")
    )
    await room.delivered()


async def test_it_lists_only_this_servers_tables_that_the_reader_can_see(room):
    east, _, west, north = room.people
    assert "No table is open" in text_of((await room.slash(north, "table list")).response)
    assert "in a server" in refusal(await north.user.slash("table list"))
    hidden, foreign = room.guild.create_text_channel("hidden"), room.env.create_guild()
    deny = discord.Permissions(view_channel=True).value
    room.env.backend.set_overwrite(hidden.id, Overwrite(north.id, 1, deny=deny))
    private = await room.bot.get_channel(room.channel.id).create_thread(name="private")
    await room.env.settle()
    for channel in (hidden, private):
        await open_in(room, channel.id)
    await open_in(room, foreign.create_text_channel("far").id, foreign.id)
    await room.start(people=2, game="jiaoer")

    page = (await room.slash(north, "table list")).response
    assert page.ephemeral
    assert text_of(page).count("<#") == 1
    assert "Hand 1/4 · 🤖 2 seats, if the host allows" in text_of(page)
    await room.slash(east, "table latecomers")
    text = text_of((await room.slash(west, "table list")).response)
    assert text.count("<#") == 2
    assert all(each in text for each in (f"<#{hidden.id}>", "3 free seats", "2 computers' seats free"))


async def test_a_long_list_has_pages(room):
    for number in range(5):
        channel = room.guild.create_text_channel(f"room{number}")
        await room.env.settle()
        await open_in(room, channel.id)
    page = (await room.slash(room.people[0], "table list")).response
    assert text_of(page).count("<#") == 4
    await room.click(room.people[0], page, "Next page ›")
    assert text_of(page).count("<#") == 1
    assert f"<#{channel.id}>" in text_of(page)
