from datetime import UTC, datetime

import discord
import pytest

from tests.support.messages import buttons_of, refusal, text_of


@pytest.fixture
def manager(room):
    role = room.guild.create_role("admin", permissions=discord.Permissions(manage_guild=True))
    return room.newcomer("Manager", roles=[role])


async def defaults(room, manager, /, **options):
    return (await room.slash(manager, "admin defaults", **options)).response


async def test_a_zone_is_shown_back_with_its_time_and_never_with_its_sign_reversed(room, manager):
    there = datetime.fromtimestamp(room.clock.now() + 8 * 3600, UTC)
    shown = text_of(await defaults(room, manager, timezone="GMT+8"))
    assert f"UTC+8, where it is now {there:%Y-%m-%d %H:%M}" in shown
    assert "UTC+8 · " in text_of((await room.slash(manager, "leaderboard", period="week")).response)
    assert "several time zones" in refusal(await room.slash(manager, "admin defaults", timezone="CST"))
    offered = await manager.autocomplete(room.channel, "admin defaults", "timezone", "北京")
    await defaults(room, manager, timezone=offered[0]["name"])
    assert room.sql("SELECT timezone FROM servers") == [("Asia/Shanghai",)]
    room.sql("UPDATE servers SET timezone = 'Etc/GMT+8'")  # what the first release stored for GMT+8
    assert "UTC−8, where" in text_of(await defaults(room, manager))


async def test_a_room_asks_before_it_removes_house_rules(room, manager):
    await defaults(room, manager, room="void")
    assert not buttons_of(await defaults(room, manager, room="wild", option="全烧", value="on"))
    before = room.sql("SELECT options FROM servers")
    page = await defaults(room, manager, room="three", option="Flip", value="上下鸡", timezone="Beijing")
    assert "would remove these house rules: Burn 全烧." in text_of(page)
    (replace,) = buttons_of(page).values()
    assert "Manage Server" in refusal(await room.press(room.people[0], page, replace))
    assert room.sql("SELECT options, timezone FROM servers") == [(*before[0], "Asia/Shanghai")]
    await room.press(manager, page, replace)
    assert "Three players 三丁拐 · Flip: both 上下鸡\n" in text_of(page)
    assert not buttons_of(page)
    assert "Flip" not in text_of(await defaults(room, manager, room="wild", clear=True))


@pytest.mark.parametrize(("zone", "weekday"), [(None, 6), ("UTC", 5), ("Los Angeles", 5)])
async def test_a_deals_weekday_is_the_servers_or_else_chinas(room, zone, weekday):
    manager = room.moderator(manage_guild=True)
    await room.slash(manager, "admin defaults", game="zhuoji", option="weekday_chicken", value="on")
    if zone:
        await room.slash(manager, "admin defaults", timezone=zone)
    await room.wait(12 * 3600)  # until 20:00 UTC on a Friday
    await room.start()
    assert room.sql("SELECT json_extract(setup, '$.weekday') FROM hands") == [(weekday,)]


async def test_practice_and_its_rematch_have_the_weekday_of_the_server_that_it_was_started_in(room, manager):
    east = room.people[0]
    await room.slash(manager, "admin defaults", timezone="New York")
    await room.wait(12 * 3600)  # until Friday afternoon there, and Saturday in China
    await room.slash(east, "practice", game="zhuoji", setup=True)
    await room.slash(east, "table options", option="weekday_chicken", value="on")
    await room.slash(east, "table start")
    await room.slash(east, "table end")
    await room.click(east.user, room.card_in(east.user.dm_channel), "Rematch")
    assert room.sql("SELECT json_extract(setup, '$.weekday') FROM hands") == [(5,), (5,)]
