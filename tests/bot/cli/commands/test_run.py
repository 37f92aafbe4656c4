"""The real process, against the stand-in for Discord on loopback."""

import asyncio
import os
import sqlite3
import sys
import time
from contextlib import closing

import psutil
import pytest

from benchmarks import chaos
from tools.standin.buttons import choices
from tools.standin.crowd import Crowd
from tools.standin.people import FakeGuild
from tools.standin.process import Bot, until
from tools.standin.server import StandIn


async def next_move(guild, after=None):
    def offered():
        for user_id in guild.people:
            for panel in guild.screens(user_id)[-1:]:
                if (found := choices(panel.components)) and found[-1].prompt != after:
                    return user_id, panel, found[-1]
        return None

    return await until(offered)


async def press(guild, move):
    user_id, panel, choice = move
    record = guild.press(user_id, panel, choice.custom_id)

    def is_answered():
        is_redrawn = choice not in choices(guild.backend.get_message(panel.channel_id, panel.id).components)
        return record.responded and (record.message_id != panel.id or record.followup_ids or is_redrawn)

    await until(is_answered)
    return guild.backend.get_message(record.channel_id, (record.followup_ids or [record.message_id])[0])


async def test_kills_and_faults_lose_nothing_pay_once_and_leave_no_table_stuck(tmp_path):
    report = await chaos.run(tmp_path, kills=4, tables=2, seed=3, longest_match=1)
    assert report.problems == []
    assert report.hands >= 2
    assert report.acknowledged > 20
    assert report.faults > 0


async def test_a_rush_of_deals_stays_inside_the_global_limit(discord, bot):
    crowd = Crowd(discord, 16)
    await bot.start()
    await asyncio.gather(*(party.guild.begin(game=party.game) for party in crowd.parties))
    guilds = [party.guild for party in crowd.parties]
    await until(lambda: all(each.screens(user_id) for each in guilds for user_id in each.people))
    assert discord.counts["limited"] > 150
    assert discord.counts["429 global"] == 0


async def test_a_second_process_is_refused_and_sigterm_stops_the_first_cleanly(discord, bot):
    guild = FakeGuild(discord.backend)
    await bot.start()
    await guild.begin(game="jiaoer")
    move = await next_move(guild)

    assert await (await bot.launch()).wait() == 1
    assert "A running Paizhuo is using" in bot.log
    assert discord.gateway.logins == 1

    bot.process.terminate()
    assert await bot.process.wait() == 0 or os.name == "nt"
    registered = []
    discord.watchers.append(lambda exchange: registered.append(exchange.method == "PUT"))
    await bot.start()
    assert (await press(guild, move)).embeds
    assert list(bot.moves()) == [move[2].prompt]
    assert not any(registered), "commands that have not changed were registered again"


async def test_a_dropped_gateway_is_resumed_and_a_click_made_meanwhile_counts(discord, bot):
    guild = FakeGuild(discord.backend)
    await bot.start()
    await guild.begin(game="jiaoer")
    move = await next_move(guild)
    await discord.gateway.drop()
    assert (await press(guild, move)).embeds
    assert (discord.gateway.logins, discord.gateway.resumes) == (1, 1)


@pytest.mark.skipif(not psutil.LINUX, reason="it limits the size of another process's files")
async def test_a_locked_or_full_disk_refuses_the_move_and_the_table_waits(discord, bot):
    guild = FakeGuild(discord.backend)
    await bot.start()
    await guild.begin(game="jiaoer")
    move = await next_move(guild)

    with closing(sqlite3.connect(bot.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "could not save" in (await press(guild, move)).content

    process = psutil.Process(bot.process.pid)
    allowed = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (bot.database.with_suffix(".db-wal").stat().st_size, allowed[1]))
    assert "could not save" in (await press(guild, move)).content
    assert bot.moves() == {}
    owner = discord.backend.get_dm_channel(discord.quirks.owner_id).id
    assert ["could not save" in each.content for each in await until(lambda: guild.messages(owner))] == [True]

    process.rlimit(psutil.RLIMIT_FSIZE, allowed)
    assert (await press(guild, move)).embeds
    assert bot.moves() == {move[2].prompt: move[2].words}
    assert bot.sql("PRAGMA integrity_check") == [("ok",)]


async def test_a_bad_token_gets_one_clear_line_and_a_start_that_keeps_failing_waits(bot):
    for _ in range(2):
        assert await (await bot.launch(DISCORD_TOKEN="wrong")).wait() == 1
        assert "Discord refused DISCORD_TOKEN" in bot.log.splitlines()[-1]
    assert "waits" not in bot.log
    await bot.launch(DISCORD_TOKEN="wrong")
    await until(lambda: "so this one waits 2 s" in bot.log)


async def test_two_shards_each_host_their_servers_with_dms_on_the_first(tmp_path):
    async with StandIn(shards=2) as discord, Bot(discord, tmp_path) as bot:
        guild = FakeGuild(discord.backend, 1, 2)
        await bot.start()
        await guild.begin(game="jiaoer")
        assert (await press(guild, await next_move(guild))).embeds
        assert len(bot.moves()) == 1


async def test_the_time_is_discords_and_a_chinese_family_gets_a_chinese_table(discord, bot):
    guild, year = FakeGuild(discord.backend), 365 * 86400
    discord.quirks.seconds_ahead, guild.locale = -year, "zh-CN"
    await bot.start()
    board = await guild.slash(guild.people[0], "table open", game="zhuoji")
    assert board.embeds[0]["title"].startswith("捉鸡")
    await guild.slash(guild.people[0], "table leave")
    ((closed_at,),) = bot.sql("SELECT closed_at FROM tables")
    assert closed_at == pytest.approx(time.time() - year, abs=120)
    assert "clock is wrong by +3153" in bot.log


async def test_a_timeout_waits_for_the_gateway_and_a_click_that_it_held_up_counts(discord, tmp_path):
    hurried = "import bot.cli.main as m, bot.scene as s; s.PACES['fast'] = s.Pace(3, 3, 9, 9, 9, 0); m.app()"
    async with Bot(discord, tmp_path, [sys.executable, "-c", hurried]) as bot:
        guild = FakeGuild(discord.backend)
        await bot.start()
        await guild.begin(game="jiaoer", pace="fast")
        await until(bot.moves)  # a timeout, while the gateway answers
        user_id, panel, choice = await next_move(guild, after=next(iter(bot.moves())))
        discord.gateway.is_silent = True
        guild.press(user_id, panel, choice.custom_id)
        await until(lambda: "The gateway is down" in bot.log)
        discord.gateway.is_silent = False
        assert await until(lambda: bot.moves().get(choice.prompt)) == choice.words
        assert bot.sql("SELECT is_automatic FROM moves ORDER BY number")[:2] == [(1,), (0,)]
