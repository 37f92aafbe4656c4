import re

import pytest

from bot.chat.render import MessageContent, Rendering
from bot.present.screen import Screen
from tests.support.hands import QUIET
from tests.support.room import speak_as

MORE = "pz:none:help:page:more"


async def ids_of(room):
    return {command.name: command.id for command in await room.bot.tree.fetch_commands()}


async def test_a_refusal_mentions_its_command_and_a_restart_costs_one_request(room):
    table = (await ids_of(room))["table"]
    assert f"</table open:{table}>." in (await room.slash(room.people[0], "table show")).response.content
    before = len(room.env.http_requests)
    await room.restart()
    assert [each.method for each in room.env.http_requests[before:] if "/commands" in each.path] == ["GET"]
    assert f"</table open:{table}>." in (await room.slash(room.people[0], "table show")).response.content


async def test_help_mentions_each_command_once(room):
    await room.start()
    await room.rig(QUIET)
    text = await room.help_page(room.people[0], "More", "Typing moves")
    mentions, ids = re.findall(r"</([a-z ]+):(\d+)>", text), await ids_of(room)
    assert ("discard", str(ids["discard"])) in mentions
    assert len(set(mentions)) == text.count("/")


@pytest.mark.parametrize(("locale", "name"), [("zh-CN", "`/牌桌 开桌`"), ("zh-TW", "`/牌桌 開桌`")])
async def test_a_chinese_client_is_given_the_names_that_it_lists(room, monkeypatch, locale, name):
    speak_as(monkeypatch, locale)
    east = room.people[0]
    page = await room.help_page(east, MORE)
    assert name in (await room.slash(east, "table show")).response.content
    assert name in page
    assert re.findall("/[a-z]", page) == []


async def test_names_follow_the_client_and_not_the_language_that_its_reader_has_chosen(room):
    east = room.people[0]
    await room.click(east, (await room.slash(east, "settings")).response, "简体中文")
    page = await room.help_page(east, MORE)
    assert re.search("[一-鿿]", page)
    assert "</table open:" in page


async def test_without_ids_a_command_is_named_until_it_can_be_mentioned(room):
    room.env.inject_error("GET", "/applications/*/commands", status=403, times=1)
    await room.restart()
    east = room.people[0]
    assert " /table open" in (await room.slash(east, "table show")).response.content
    assert " /table open" in await room.help_page(east, MORE)
    await room.wait(300)
    assert "</table open:" in (await room.slash(east, "table show")).response.content


async def test_titles_footers_and_groups_get_names(room):
    screen = Screen("/help", ("/mydata",), footer="/admin void, /void")
    (embed,) = Rendering(screen, locale="zh-CN").embeds()
    assert (embed.title, embed.description, embed.footer.text) == (
        "/帮助",
        "`/我的数据`",
        "/管理 作废, /定缺",
    )


async def test_only_our_own_naming_of_a_command_becomes_a_mention(room):
    for text in ("1/4", "and/help", "https://x.io/帮/help", "https://x.io/?a=/help", "/helpful", "`a /help`"):
        assert MessageContent(text).discord_text == text
    assert MessageContent("用/help here").discord_text == f"用</help:{(await ids_of(room))['help']}> here"
    typed = (await room.slash(room.people[0], "rules", topic="/help")).response.content
    assert "help" in typed
    assert "</" not in typed
    host = room.newcomer("/help")
    await room.slash(host, "table open", game="zhuoji")
    assert "/\u200bhelp" in room.board.embeds[0].description
