import pytest

from rules.shortcuts import Shortcut
from tests.support.hands import QUIET
from tests.support.messages import buttons_of


def nudges(room, channel):
    return [message.content for message in room.messages(channel) if "⏰" in message.content]


async def choose(room, person, timing):
    page = (await room.slash(person, "settings")).response
    await room.click(person, page, "🔔 Mentions")
    (custom_id,) = (each for each in buttons_of(page).values() if each.endswith(f":nudge {timing}"))
    await room.press(person, page, custom_id)


@pytest.mark.parametrize(
    ("timing", "early", "late"),
    [
        ("now", ["⏰ Your move: 45 seconds left."], ["⏰ Your move: 45 seconds left."]),
        ("late", [], ["⏰ Your move: 35 seconds left."]),
        ("never", [], []),
    ],
)
async def test_a_player_chooses_when_to_be_nudged(room, timing, early, late):
    east = room.people[0]
    await choose(room, east, timing)
    await room.start()
    await room.rig(QUIET)
    await room.wait(9)
    assert nudges(room, east.user.dm_channel) == early
    await room.wait(60)
    assert nudges(room, east.user.dm_channel) == late


async def test_an_automatic_move_gets_no_nudge(room):
    east = room.people[0]
    await choose(room, east, "now")
    await room.start()
    await room.rig(QUIET)
    await room.restart(
        lambda: room.sql("UPDATE seats SET shortcuts = ? WHERE seat = 0", Shortcut.DISCARD_DRAWN)
    )
    room.env.http_requests.clear()
    await room.wait(20)
    assert room.moves() == ["0 discard 5m"]
    sent = [each for each in room.env.http_requests if room.audience(each) == east.id]
    assert sent
    assert not any("⏰" in (each.json or {}).get("content", "") for each in sent if each.method == "POST")


def pings(room):
    return [
        request.json
        for request in room.env.http_requests
        if request.method == "POST" and "is full" in str((request.json or {}).get("content"))
    ]


async def test_a_full_lobby_pings_its_host_once_until_the_start(room):
    east, south, *_ = room.people
    await room.slash(east, "table open", game="zhuoji", room="two")
    for command in ("join", "leave", "join"):
        await room.slash(south, f"table {command}")
    (ping,) = pings(room)
    assert f"<@{east.id}>" in ping["content"]
    assert list(map(int, ping["allowed_mentions"]["users"])) == [east.id]
    await room.slash(east, "table start")
    assert not any("is full" in message.content for message in room.messages(room.channel))


async def test_a_host_who_fills_the_lobby_is_not_pinged(room):
    east, south, west, _ = room.people
    await room.slash(east, "table open", game="zhuoji")
    await room.slash(south, "table join")
    for players in ("2", "3"):
        await room.slash(east, "table options", option="players", value=players)
    await room.slash(east, "table addbot")
    await room.slash(west, "table join")
    assert pings(room) == []
