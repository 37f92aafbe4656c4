import asyncio

import pytest

from bot.clock.clock import DAY, HOUR, MINUTE
from storage.privacy.left_servers import KEPT_DAYS
from tests.support.scores import played, traces

LEFT = 876543219876543219
NEARLY_DUE = f"UPDATE departures SET waited = {KEPT_DAYS * DAY - MINUTE}"


@pytest.fixture
async def left(room):
    """The bot has just left a server that has scores."""
    await played(room.app.database, {1: 1, 2: -1}, guild_id=LEFT)
    await room.restart()
    return room


def is_kept(room):
    return bool(room.sql("SELECT 1 FROM ledger WHERE guild_id = ?", LEFT))


async def test_a_start_with_the_clock_a_year_ahead_erases_no_server(left):
    await left.restart(clock_ahead=365 * DAY)
    await left.wait(2 * DAY)
    assert is_kept(left)
    left.sql(NEARLY_DUE)
    await left.wait(HOUR)
    assert not is_kept(left)


async def test_a_server_that_invites_the_bot_back_while_it_is_off_is_kept(left):
    await left.stop()
    left.sql(f"UPDATE departures SET waited = {KEPT_DAYS * DAY}")
    left.clock = type(left.clock)(left.clock.time + DAY)
    bot = await left.build()
    left.env.create_guild(id=LEFT)
    left.app.maintenance.wake()  # as an event can, before the list of servers has come
    await asyncio.sleep(0)
    await left.clock.idle()
    await left.env.restart_bot(bot)
    assert (is_kept(left), left.sql("SELECT * FROM departures")) == (True, [])


async def test_no_server_is_erased_while_an_invitation_could_not_arrive(left):
    left.sql(NEARLY_DUE)
    await left.gateway("shard_disconnect")
    await left.wait(3 * HOUR)
    assert is_kept(left)
    await left.gateway("shard_resumed")
    await left.wait(2 * HOUR)
    assert not is_kept(left)


async def test_a_deletion_is_out_of_a_large_file_within_the_hour_though_a_table_is_always_open(room):
    east, south, *_ = room.people
    for _ in range(60):  # enough for pages to split, which leaves copies of rows about
        await played(room.app.database, {east.id: 1, south.id: -1}, guild_id=room.guild.id)
    room.sql("INSERT INTO registrations VALUES (1, zeroblob(5000000), NULL)")
    await room.slash(south, "table open", game="zhuoji")
    await room.confirm(east, "mydata delete")
    assert room.sql("SELECT 1 FROM deletions")
    for _ in range(3):  # which keeps the lobby open
        await room.slash(room.newcomer("Guest"), "table join")
        await room.wait(HOUR / 3 - 1)
    assert room.is_open
    assert (room.sql("SELECT 1 FROM deletions"), traces(room.path, east.id)) == ([], [])
