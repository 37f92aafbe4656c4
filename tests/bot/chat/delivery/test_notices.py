"""Nudges and pings across pauses, failures and restarts."""

import pytest

from tests.support.hands import QUIET
from tests.support.messages import buttons_of, moves_of, refusal, text_of


def saying(room, channel, words):
    return [message for message in room.messages(channel) if words in message.content]


async def pass_minutes(room, minutes):
    await room.wait(minutes * 60)
    await room.env.advance_time(minutes * 60)


async def test_a_nudge_is_sent_again_after_a_pause_a_failure_or_a_restart_and_never_stays(room):
    east = room.people[0]
    dm = east.user.dm_channel
    await room.start(people=1)
    await room.rig(QUIET)
    await room.wait(10)
    assert len(saying(room, dm, "⏰")) == 1

    await room.slash(east, "table pause")
    await room.wait(5)
    assert saying(room, dm, "⏰") == []
    await room.slash(east, "table resume")
    await room.more(east)  # which gives the panel a token
    room.env.inject_error("POST", "/webhooks/*", status=401, code=50027)
    room.env.inject_error("POST", f"/channels/{dm.id}/messages", status=503)
    room.env.inject_error("POST", "/webhooks/*", status=401, code=50027)
    room.env.inject_error("POST", f"/channels/{dm.id}/messages", status=404, code=10008)  # a used nonce
    await room.wait(10 + 3)
    assert room.env.backend.faults[1:] == []
    assert len(saying(room, dm, "⏰")) == 1

    await room.restart()
    assert saying(room, dm, "⏰") == []
    await room.wait(10)
    assert len(saying(room, dm, "⏰")) == 1
    await room.play("0 discard 1m")
    assert saying(room, dm, "⏰") == room.sql("SELECT * FROM messages WHERE role = 'nudge'") == []


async def test_a_restart_repeats_no_ping_and_leaves_none_behind(room):
    east, south, *_ = room.people
    room.close_dms(east)
    await room.slash(east, "table open", game="zhuoji", room="two")
    await room.slash(south, "table join")
    assert saying(room, room.channel, "is full")
    await room.restart()
    await room.slash(east, "table start")
    await room.restart()
    assert len(saying(room, room.channel, "cannot send you a DM")) == 1
    assert saying(room, room.channel, "is full") == []
    await room.end()
    assert saying(room, room.channel, "cannot send you a DM") == []


@pytest.fixture
async def panel(room):
    """East's private panel, which is all that they have."""
    room.close_dms(room.people[0])
    await room.start(people=2)
    await room.rig(QUIET)
    return (await room.slash(room.people[0], "hand")).response


async def test_after_a_long_pause_a_player_without_dms_is_told_and_any_tap_redraws_their_panel(room, panel):
    east = room.people[0]
    await room.slash(east, "table pause")
    await pass_minutes(room, 16)
    await room.slash(east, "table resume")
    await room.wait(2)
    (ping,) = saying(room, room.channel, "play goes on")
    assert (f"<@{east.id}>" in ping.content, list(buttons_of(ping))) == (True, ["My hand"])
    assert list(buttons_of(panel)) == ["Resume"]

    assert "not paused" in refusal(await room.click(east, panel, "Resume"))
    await room.press(east, panel, moves_of(panel)["discard 1m"])
    await room.play("1 discard 2m")
    assert "South discards" in text_of(panel)
    assert saying(room, room.channel, "play goes on") == []


async def test_a_panel_that_stops_soon_after_a_pause_is_reported_once(room, panel):
    east = room.people[0]
    await room.slash(east, "table pause")
    await room.wait(14 * 60 - 5)
    await room.slash(east, "table resume")
    await room.wait(45 + 30)  # East's turn runs out
    assert saying(room, room.channel, "play goes on") == []
    await room.wait(2)
    (ping,) = saying(room, room.channel, "play goes on")
    await room.play("1 discard 2m")
    await room.wait(10)
    assert [each.id for each in saying(room, room.channel, "play goes on")] == [ping.id]


async def test_someone_whose_only_panel_a_restart_has_stopped_is_told_at_once(room):
    room.close_dms(room.people[0])
    await room.start(people=2)
    await room.slash(room.people[0], "hand")
    await room.restart()
    (ping,) = saying(room, room.channel, "for a new panel")
    await room.click(room.people[0], ping, "My hand")
    await room.end()
    assert saying(room, room.channel, "for a new panel") == []
