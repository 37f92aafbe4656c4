"""Public messages follow the server's choice, or else whoever opened the table, queue or event."""

import re

import pytest

from tests.support.club import Club
from tests.support.evenings import enter_evening
from tests.support.messages import text_of
from tests.support.room import speak_as


@pytest.mark.parametrize(
    ("client", "community", "chosen", "title"),
    [
        ("zh-CN", "en-US", "", "捉鸡"),
        ("en-GB", "en-US", "", "Zhuoji"),
        ("en-US", "zh-TW", "", "捉雞"),
        ("zh-CN", "en-GB", "", "Zhuoji"),
        ("zh-CN", "zh-TW", "en", "Zhuoji"),
    ],
)
async def test_a_board(room, monkeypatch, client, community, chosen, title):
    await room.slash(room.moderator(manage_guild=True), "admin defaults", language=chosen or "discord")
    speak_as(monkeypatch, client, guild_locale=community)
    await room.slash(room.people[0], "table open", game="zhuoji")
    monkeypatch.undo()
    await room.slash(room.people[1], "table join")
    assert room.board.embeds[0].title.startswith(title)


async def test_cards_threads_and_pings_stay_chinese_whoever_presses_and_name_commands_in_chinese(
    room, monkeypatch
):
    club, (east, south, *_) = Club(room), room.people
    room.close_dms(east)
    speak_as(monkeypatch, "zh-CN")
    evening = await enter_evening(room, east, "我 +1, 奶奶 -1")
    await club.announce(start="in 10 minutes", name="周赛")
    for person in club.people:
        await club.press(person, "签到")
    await club.wait(600)
    (thread,) = club.threads
    for person in club.people:
        await room.click(person, room.messages(thread)[-1], "准备")
    monkeypatch.undo()
    await room.click(south, evening, "确认")
    texts = [thread.name, *(text_of(each) for each in (*room.messages(room.channel), *room.messages(thread)))]
    assert any("`/手牌`" in each for each in texts)
    names = r"East|South|West|North|[0-9a-f]{32}|https:\S+"
    assert [each for each in texts if re.search("[A-Za-z]{3}", re.sub(names, "", each))] == []
