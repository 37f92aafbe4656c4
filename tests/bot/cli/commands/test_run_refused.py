"""One real process, against a stand-in that refuses what Discord can."""

from bot.chat.emojis import emoji_names
from tools.standin.buttons import choices
from tools.standin.people import FakeGuild
from tools.standin.process import until

PRIVATE_THREAD = 12


async def test_tables_open_and_play_through_all_that_discord_refuses(discord, bot):
    backend, quirks = discord.backend, discord.quirks
    guild, uninvited, threaded = (FakeGuild(backend) for _ in range(3))
    threaded.channel_id = backend.create_thread(
        threaded.channel_id, "ours", threaded.people[0], type=PRIVATE_THREAD
    ).id
    quirks.guilds_without_bot.add(uninvited.guild_id)
    quirks.guilds_without_uploads.add(guild.guild_id)
    quirks.has_emojis = True
    quirks.add_entry_point()
    entry_point = dict(quirks.entry_point)
    await bot.start()
    assert quirks.entry_point == entry_point

    said = await uninvited.slash(uninvited.people[0], "table open", game="zhuoji")
    assert f"client_id={backend.application_id}" in said.content
    said = await threaded.slash(threaded.people[0], "table open", game="zhuoji")
    assert "not in this private thread" in said.content
    assert bot.sql("SELECT * FROM tables") == []

    await until(lambda: len(backend.application_emojis) == len(emoji_names()))
    await guild.turn_auto_pass_off()
    await guild.slash(guild.people[0], "table open", game="zhuoji")
    for user_id in guild.people[1:]:
        await guild.slash(user_id, "table join")
    *with_dms, without_dms = guild.people
    quirks.closed_dms[without_dms] = 50278
    backend.application_emojis.clear()
    await guild.slash(guild.people[0], "table start")
    await until(lambda: all(map(guild.screens, with_dms)) and "Hand 1" in str(guild.screens()[-1].embeds))
    pings = await until(lambda: [each for each in guild.messages(guild.channel_id) if "a DM" in each.content])
    assert [ping.content.partition(",")[0] for ping in pings] == [f"<@{without_dms}>"]
    panel = await guild.slash(without_dms, "hand")
    assert (bool(panel.embeds), panel.attachments) == (True, [])
    assert all(discord.counts[f"error {code}"] for code in (400001, 50035, 50001, 50278))

    panels = {user_id: guild.screens(user_id)[-1] for user_id in with_dms} | {without_dms: panel}
    mover, choice = next((each, found[0]) for each in panels if (found := choices(panels[each].components)))
    discord.ban(1)
    guild.type(guild.people[0], "help")
    await until(lambda: "banned this address for 1 s" in bot.log)
    refused = discord.counts["banned"]
    click = guild.press(mover, panels[mover], choice.custom_id)
    await until(lambda: click.responded)
    assert discord.counts["banned"] == refused
    assert len(bot.moves()) == 1
