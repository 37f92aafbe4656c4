"""Discord, the disk and people misbehave, and the table carries on or closes with its hands kept."""

import asyncio
from pathlib import Path

import pytest

from bot.chat.gateway.watch import GRACE_SECONDS
from bot.chat.interactions import respond
from bot.chat.interactions.throttle import BURST
from bot.chat.render import Form
from bot.host.runner import MOST_EXCUSED_SECONDS
from tests.support.hands import QUIET
from tests.support.messages import alt_of, moves_of, refusal, text_of
from tools.standin.process import until


@pytest.fixture
async def table(room):
    await room.start(hands=2)
    await room.rig(QUIET)
    return room


def assert_evicted(room):
    assert not room.is_open
    assert "I have lost this table's channel" in text_of(room.panel(room.people[0]))
    assert room.sql("SELECT count(*), sum(points) FROM ledger") == [(4, 0)]
    assert room.sql("SELECT * FROM messages") == []


@pytest.mark.parametrize("while_down", [False, True])
@pytest.mark.parametrize("what", ["channel", "thread", "server"])
async def test_a_table_that_loses_its_home_scores_its_hand_and_frees_its_players(room, what, while_down):
    backend = room.env.backend
    if what == "thread":
        room.channel = await room.thread()
    await room.start(hands=2)

    def remove():
        backend.remove_guild(room.guild.id) if what == "server" else backend.delete_channel(room.channel.id)

    if while_down:
        await room.restart(remove)
    else:
        remove()
        await room.env.settle()
    assert_evicted(room)


async def test_without_its_permissions_a_table_plays_on_by_dm_and_stops_asking(table):
    table.env.inject_error("*", f"/channels/{table.channel.id}/*", status=403, code=50013, times=None)
    table.env.http_requests.clear()
    await table.play("0 discard 1m", "1 discard 2m", "2 discard 3m", "3 discard 4m")
    assert moves_of(table.panel(table.people[0]))
    assert sum(str(table.channel.id) in request.path for request in table.env.http_requests) == len(Form)


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE hands SET setup = 'not json'",
        "INSERT INTO moves (hand_id, number, move) VALUES (1, 0, '2 win')",
        "UPDATE tables SET pace = 'glacial'",
        "DELETE FROM seats WHERE seat = 3",
        "UPDATE tables SET host_id = 5",
    ],
)
async def test_a_table_that_cannot_be_restored_is_told_so_once(table, damage):
    await table.restart(lambda: table.sql(damage))
    await table.restart()
    for channel in (table.channel, table.people[0].user.dm_channel):
        assert sum("a fault on my side" in text_of(each) for each in table.messages(channel)) == 1
    assert table.sql("SELECT status, closed_for FROM tables") == [("closed", "damaged")]


async def test_clocks_stop_while_the_gateway_is_down_and_come_back_whole(table):
    await table.wait(30)
    await table.gateway("shard_disconnect")
    await table.wait(3600)
    await table.gateway("shard_resumed")
    await table.wait(44 + 30)
    assert table.moves() == []
    await table.wait(1)
    assert len(table.moves()) == 1


async def test_a_passing_reconnection_changes_no_clock(table):
    await table.wait(30)
    await table.gateway("shard_disconnect")
    await table.wait(GRACE_SECONDS - 1)
    await table.gateway("shard_resumed")
    await table.wait(15 + 30)
    assert len(table.moves()) == 1


async def test_a_flood_is_refused_politely_and_moves_are_no_flood(table):
    east, south, *_ = table.people
    for _ in range(BURST - 1):
        await table.slash(east, "table resume")
    await table.play("0 discard 1m")
    assert "not paused" in refusal(await table.slash(east, "table resume"))
    assert "wait a few seconds" in refusal(await table.slash(east, "hand"))
    assert (await table.slash(south, "hand")).response.embeds
    await table.wait(1)
    assert (await table.slash(east, "hand")).response.embeds


async def test_past_the_limit_of_tables_a_new_one_is_refused(room):
    east, south, *_ = room.people
    await room.restart(most_tables=1)
    await room.slash(east, "table open", game="zhuoji")
    assert "all 1 of my tables" in refusal(await room.slash(south, "practice", game="zhuoji"))
    await room.end()
    assert (await room.slash(south, "practice", game="zhuoji")).response.embeds


async def test_under_strain_pictures_are_dropped_and_later_come_back(table):
    south, west = table.people[1:3]
    for _ in range(8):
        job = table.clock.call_soon(lambda: asyncio.sleep(0))
        table.clock.time += 0.4
        await job
    await table.play("0 discard 1m")
    assert moves_of(table.panel(south))
    assert alt_of(table.panel(south)) is None
    table.clock.time += 61
    await table.play("1 discard 2m")
    assert alt_of(table.panel(west))


async def wait_out(room):
    """Let the command that is on its way run out of patience."""
    await until(lambda: room.bot.services.throttle.in_progress)
    await room.clock.advance(1.5)
    assert all(record.responded for record in room.env.backend.interactions.values())


async def slowly(room, action):
    with room.slow_machine():
        acting = asyncio.ensure_future(action)
        await wait_out(room)
    return await acting


async def test_a_hand_whose_answer_was_put_off_never_lands_on_the_board(table):
    east = table.people[0]
    table.env.backend.edit_member(table.guild.id, east.id, {"nick": "Dong"})  # saving it holds the click up
    (panel,) = (await slowly(table, table.click(east, table.board, "My hand"))).followups
    assert panel.ephemeral
    assert "Your hand" in alt_of(panel)
    assert "Your hand" not in alt_of(table.board)
    await table.play("0 discard 1m")
    assert "South to play" in text_of(panel)


async def test_commands_that_were_put_off_are_still_answered_as_they_should_be(room):
    east, south, *_ = room.people
    assert "no table" in refusal(await slowly(room, room.slash(east, "table join")))
    opened = await slowly(room, room.slash(east, "table open", game="zhuoji"))
    assert opened.response is None  # the private "thinking" has gone
    await room.slash(south, "table join")
    assert len(room.messages(room.channel)) == 1
    assert "South" in text_of(room.board)


async def test_a_click_that_was_put_off_still_redraws_its_panel(table):
    east = table.people[0]
    await slowly(table, table.play("0 discard 1m"))
    assert not moves_of(table.panel(east))


async def test_a_stopping_bot_takes_no_more_moves(table):
    await table.bot.stop_hosting()
    assert "shutting down" in refusal(await table.slash(table.people[0], "discard", tile="1m"))
    assert table.moves() == []


@pytest.mark.parametrize("seconds", [40, 600])
async def test_nobody_times_out_on_a_prompt_that_discord_has_not_delivered(table, seconds):
    south = table.people[1]
    table.env.inject_error("*", f"/channels/{south.user.dm_channel.id}/*", status=503, times=None)
    await table.play("0 discard 1m")
    await table.wait(seconds)
    table.env.backend.faults.clear()
    await table.wait(25)
    assert table.moves() == ["0 discard 1m"]
    assert moves_of(table.panel(south))


async def test_a_prompt_that_can_never_be_delivered_does_not_hold_the_table_for_ever(table):
    table.env.inject_error("*", f"/channels/{table.people[1].user.dm_channel.id}/*", status=503, times=None)
    await table.play("0 discard 1m")
    await table.wait(MOST_EXCUSED_SECONDS + 30 + 1)
    assert len(table.moves()) == 2


async def test_under_load_a_dm_is_prompted_even_if_its_owner_has_opened_a_private_panel(table):
    south = table.people[1]
    await table.slash(south, "hand")
    for _ in range(48):
        await table.bot.rate_limiter.acquire()
    await table.play("0 discard 1m")
    assert moves_of(table.panel(south))
    assert "discards" not in text_of(table.board)


async def test_a_board_that_was_refused_its_picture_tries_again_with_the_next_hand(table):
    table.env.inject_error("PATCH", f"/channels/{table.channel.id}/messages/*", status=403, code=50013)
    await table.play("0 discard 1m")
    assert alt_of(table.board) is None
    await table.end()
    assert alt_of(table.board)


def test_every_answer_goes_through_the_module_that_knows_of_deferring():
    chat = Path(respond.__file__).parent.parent
    direct = [path.name for path in chat.rglob("*.py") if "interaction.response" in path.read_text("utf-8")]
    assert direct == ["respond.py"]
