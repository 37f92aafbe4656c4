import json

import pytest

from bot.games import code_for
from storage.models import HouseRules
from storage.privacy import erasure, left_servers
from storage.settings.models import MOST_NAMED_RULES
from tests.support.messages import buttons_of, refusal, text_of
from tests.support.room import speak_as

FAMILY = {"flip": "both", "black_chicken": True, "weekday_chicken": True}
CODE = "PZ-1HGG-HR0H-12"
THREE = "PZ-19Z7-2"
STAKES = "PZ-2112-345H-45Y8"
HAND = "123m 456p 888p 789s 55s"


async def save(room, person, name, code=CODE, **options):
    return await room.slash(person, "houserules save", name=name, code=code, **options)


async def offered(room, person, command, typed="", **options):
    choices = await person.autocomplete(room.channel, command, "saved", typed, **options)
    assert all(each["name"] == each["value"] for each in choices)
    return [each["name"] for each in choices]


def stored(room):
    return [
        (name, json.loads(options)) for name, options in room.sql("SELECT name, options FROM named_rules")
    ]


async def test_a_lobbys_rules_are_saved_in_a_form_and_open_a_table_in_another_server(room):
    east = room.people[0]
    await room.slash(east, "table open", game="zhuoji", room="three")
    form = await room.click(east, (await room.slash(east, "table options")).response, "Save…")
    await room.slash(east, "table options", option="wild", value="on")
    page = (await east.submit_modal(form, {"value": " My\u3000Home "})).response
    assert page.ephemeral
    assert "**My Home** (mine)" in text_of(page)
    assert (await room.click(east, page, "Copy code")).response.content == THREE
    await room.slash(east, "houserules save", name="wilder")
    await room.end()
    await room.restart()

    other = room.env.create_guild()
    channel, there = other.create_text_channel("cards"), other.add_member(east.user)
    await room.env.settle()
    await there.slash(channel, "table open", game="zhuoji", saved="ｍｙhome")
    assert (
        room.app.host.tables.scene(room.app.host.tables.table_in(channel.id)).terms.options
        == stored(room)[0][1]
    )
    assert stored(room) == [
        ("My Home", {"players": 3, "void_suit": True}),
        ("wilder", {"players": 3, "void_suit": True, "wild": True}),
    ]
    assert "My Home · Zhuoji" in text_of((await east.user.slash("houserules list")).response)
    assert "No rules are saved" in refusal(
        await room.slash(room.people[1], "houserules show", saved="wilder")
    )


async def test_calc_and_every_page_of_the_rulebook_follow_a_name_or_a_code(room):
    east = room.people[0]
    code = code_for(HouseRules("zhuoji", {"black_chicken": True}))
    await save(room, east, "我家", code)
    await save(room, east, "cards", STAKES)
    plain = text_of((await room.slash(east, "calc", hand=HAND)).response)
    named = text_of((await room.slash(east, "calc", hand=HAND, saved="我 家")).response)
    assert "乌骨鸡" in named
    assert "乌骨鸡" not in plain
    assert text_of((await room.slash(east, "calc", hand=HAND, saved=code.lower())).response) == named
    page = (await room.slash(east, "rules", saved="cards")).response
    for topic in list(buttons_of(page))[-2:]:
        await room.click(east, page, topic)
        assert "1 2 3 4 5 20" in page.embeds[-1].footer.text
    topics = await east.autocomplete(room.channel, "rules", "topic", "", saved="cards")
    assert topics == await east.autocomplete(room.channel, "rules", "topic", "", game="jiaoer")
    assert await offered(room, east, "rules") == ["cards (mine)", "我家 (mine)"]
    assert await offered(room, east, "rules", "CA") == ["cards (mine)"]
    assert await offered(room, east, "calc") == ["我家 (mine)"]
    assert await offered(room, east, "practice", game="jiaoer") == ["cards (mine)"]
    assert await offered(room, east, "table open", "pz 19z72") == [THREE]
    assert await offered(room, east, "table open", "pz 19z7") == []


async def test_bad_requests_name_their_cause_and_change_nothing(room):
    east = room.people[0]
    await save(room, east, "我家")
    before = room.dump()
    for command, options, cause in (
        ("table open", {"game": "zhuoji", "room": "wild", "saved": "我家"}, "one or the other"),
        ("practice", {"game": "zhuoji", "room": "wild", "saved": CODE}, "one or the other"),
        ("calc", {"hand": HAND, "room": "wild", "saved": "我家"}, "one or the other"),
        ("table open", {"game": "jiaoer", "saved": "我家"}, "are for Zhuoji"),
        ("rules", {"game": "jiaoer", "saved": "我家"}, "are for Zhuoji"),
        ("calc", {"hand": HAND, "saved": STAKES}, "are for Jiao Er"),
        ("practice", {"game": "zhuoji", "saved": "你家"}, "No rules are saved as “你家”"),
        ("practice", {"game": "zhuoji", "saved": CODE[:-1]}, "has a mistake"),
        ("houserules load", {"saved": "我家"}, "no table"),
        ("houserules save", {"name": "new"}, "no table here"),
        ("houserules save", {"name": "家" * 21, "code": CODE}, "from 1 to 20"),
        ("houserules save", {"name": "\u200b\u3164", "code": CODE}, "from 1 to 20"),
        ("houserules save", {"name": THREE, "code": CODE}, "looks like a code"),
        ("houserules save", {"name": "我家（本服务器）", "code": CODE}, "brackets"),
        ("houserules save", {"name": "癩子場", "code": CODE}, "name of a room"),
        ("houserules save", {"name": "ＷILD", "code": CODE}, "name of a room"),
        ("houserules save", {"name": "ours", "code": CODE, "server": True}, "Manage Server"),
    ):
        assert cause in refusal(await room.slash(east, command, **options)), (command, options)
        await room.wait(1)
    assert room.dump() == before


async def test_a_name_that_the_server_has_too_is_never_guessed(room, monkeypatch):
    east, manager = room.people[0], room.moderator(manage_guild=True)
    await save(room, east, "我家")
    await save(room, manager, "我家", THREE, server=True)
    asked = refusal(await room.slash(east, "table open", game="zhuoji", saved="我家"))
    assert "**我家** (mine) or **我家** (server)" in asked
    assert CODE in text_of((await east.user.slash("houserules show", saved="我家")).response)
    await save(room, manager, "我家", "我家")  # a copy of the server's, so either will do
    assert THREE in text_of((await room.slash(manager, "houserules show", saved="我家")).response)
    assert "both have" in refusal(await room.slash(manager, "houserules delete", name="我家"))
    speak_as(monkeypatch, "zh-CN")
    assert await offered(room, east, "table open") == ["我家（我的）", "我家（本服务器）"]
    speak_as(monkeypatch, "en-US")
    await room.slash(east, "table open", game="zhuoji", saved="我家（本服务器）")
    assert room.scene().table.capacity == 3


async def test_replacing_and_deleting_ask_first_and_work_once(room):
    east, south, *_ = room.people
    await save(room, east, "Home")
    assert "Replace" not in buttons_of((await save(room, east, "HOME")).response)  # nothing would be lost
    question = (await save(room, east, "ｈome", THREE)).response
    old_delete = (await room.slash(east, "houserules delete", name="home")).response
    assert CODE in text_of(question)
    assert stored(room) == [("Home", FAMILY)]
    replace = buttons_of(question)["Replace"]
    await room.press_at_once((east, question, replace), (east, question, replace))
    assert stored(room) == [("Home", {"players": 3, "void_suit": True})]
    assert "replaced or deleted" in refusal(await room.click(east, old_delete, "Delete"))

    question = (await room.slash(east, "houserules delete", name="home")).response
    delete = buttons_of(question)["Delete"]
    souths = (await room.slash(south, "houserules list")).response
    assert "replaced or deleted" in refusal(await room.press(south, souths, delete))
    await room.click(east, question, "Keep them")
    await room.click(east, question, "Delete…")
    assert len(stored(room)) == 1
    await room.click(east, question, "Delete")
    await save(room, east, "Home")
    assert "replaced or deleted" in refusal(await room.press(east, question, delete))
    assert stored(room) == [("Home", FAMILY)]


async def test_everyone_uses_a_servers_rules_and_only_a_manager_changes_them(room):
    east, manager = room.people[0], room.moderator(manage_guild=True)
    await save(room, manager, "ours", server=True)
    page = (await room.slash(east, "houserules list")).response
    await room.click(east, page, "ours (server)")
    assert list(buttons_of(page)) == ["Copy code", "Rulebook"]
    assert "Manage Server" in refusal(await room.slash(east, "houserules delete", name="ours"))
    for question in (
        (await save(room, manager, "ours", THREE, server=True)).response,
        (await room.slash(manager, "houserules delete", name="ours")).response,
    ):
        assert "for everyone in the server" in text_of(question)
        _keep, confirm = buttons_of(question).values()
        assert "Manage Server" in refusal(await room.press(east, page, confirm))
    assert stored(room) == [("ours", FAMILY)]
    assert "No rules are saved" in refusal(await east.user.slash("houserules show", saved="ours"))
    await room.click(manager, question, "Delete")
    assert stored(room) == []


async def test_only_the_host_loads_rules_and_other_stakes_make_the_table_casual(room):
    east, south, *_ = room.people
    await save(room, east, "high", STAKES)
    await save(room, east, "mahjong")
    await room.slash(east, "table open", game="jiaoer", saved="high")
    await room.slash(south, "table join")
    assert "Casual" in text_of(room.board)
    assert "Only the host" in refusal(await room.slash(south, "houserules load", saved="PZ-20YS-D"))
    assert "Load…" not in buttons_of((await room.slash(south, "table options")).response)
    assert "are for Zhuoji" in refusal(await room.slash(east, "houserules load", saved="mahjong"))
    assert await offered(room, east, "houserules load") == ["high (mine)"]

    page = (await room.slash(east, "table options")).response
    await room.click(east, page, "Load…")
    assert list(buttons_of(page)) == ["high (mine)", "Type a code…", "Back"]
    load = buttons_of(page)["high (mine)"]
    await east.submit_modal(await room.click(east, page, "Type a code…"), {"value": "pz 2oys d"})
    assert "Casual" not in text_of(room.board)
    await room.click(east, page, "Load…")
    await room.click(east, page, "high (mine)")
    assert "1 2 3 4 5 20" in text_of(page)
    assert room.sql("SELECT casual FROM tables") == [("stakes",)]
    for command in ("addbot", "addbot", "start"):
        await room.slash(east, f"table {command}")
    assert "fixed once" in refusal(await room.press(east, page, load))


async def test_a_table_opened_from_a_name_is_ranked_as_if_its_options_were_set_by_hand(room):
    east, manager = room.people[0], room.moderator(manage_guild=True)
    await room.slash(manager, "admin defaults", game="zhuoji", option="burn", value="on")
    for ranked in ("house", "three"):
        await room.slash(manager, "admin ranking", game="zhuoji", add=ranked)
    for name, options, ranking in (
        ("ours", {"burn": True}, ("classic", None)),
        ("trio", {"void_suit": True, "players": 3}, ("three", None)),
        ("other", {"wild": True}, ("wild", "rules")),
    ):
        await save(room, east, name, code_for(HouseRules("zhuoji", options)))
        await room.slash(east, "table open", game="zhuoji", saved=name)
        from_name = room.sql("SELECT room, casual FROM tables WHERE status = 'lobby'")
        for option, value in (("room", "classic"), *options.items()):
            await room.slash(east, "table options", option=option, value=str(value))
        assert from_name == room.sql("SELECT room, casual FROM tables WHERE status = 'lobby'") == [ranking]
        await room.slash(east, "table leave")
        await room.wait(10)


async def test_names_stay_text_and_are_limited_in_number(room):
    east, manager = room.people[0], room.moderator(manage_guild=True)
    names = ["**@everyone**", "[[user 1]] <#1>", "/table open", "'); DROP TABLE x", "a:b #2", "😀" * 20]
    names += map(str, range(MOST_NAMED_RULES - len(names)))
    for name in names:
        page = (await save(room, east, name)).response
        assert not any(name in each for each in buttons_of(page).values() if len(name) > 1)
        await save(room, manager, name, server=True)
        await room.wait(1)
        if name == "😀" * 20:
            listing = (await room.slash(east, "houserules list")).response.embeds[0].description
    assert "room for only 12" in refusal(await save(room, east, "one more"))
    assert "Replace" in buttons_of((await save(room, east, "0", THREE)).response)
    page = (await room.slash(east, "houserules list")).response
    assert "DROP TABLE" in listing
    for live in ("**@", "@everyone", "<@1>", "<#1>", "</table"):
        assert live not in listing
    labels = await offered(room, east, "houserules show")
    assert labels == list(buttons_of(page))
    assert labels[:MOST_NAMED_RULES] == [f"{name} (mine)" for name in sorted(names)]


@pytest.mark.parametrize("change", ["""options = '{"dropped": true}'""", "game = 'dropped'"])
async def test_rules_that_are_no_longer_allowed_get_a_message_and_can_be_deleted(room, change):
    east = room.people[0]
    await save(room, east, "old")
    room.sql(f"UPDATE named_rules SET {change}")
    assert "no longer allows" in refusal(await room.slash(east, "table open", game="zhuoji", saved="old"))
    assert "no longer allows" in refusal(await room.slash(east, "rules", saved="old"))
    page = (await room.slash(east, "houserules list")).response
    await room.click(east, page, "old (mine)")
    assert "no longer allows" in text_of(page)
    await room.click(east, page, "Delete…")
    await room.click(east, page, "Delete")
    assert stored(room) == []


async def test_a_persons_rules_go_with_their_data_and_a_servers_with_its(room):
    east, manager, database = room.people[0], room.moderator(manage_guild=True), room.app.database
    await save(room, east, "east's")
    await save(room, manager, "own")
    await save(room, manager, "shared", server=True)
    exported = json.loads(room.file_of((await room.slash(manager, "mydata export")).response))
    assert exported["saved_rules"] == [{"name": "own", "game": "zhuoji", "options": FAMILY}]
    await room.confirm(manager, "mydata delete")
    assert stored(room) == [("east's", FAMILY), ("shared", FAMILY)]
    await left_servers.reconcile(database, present=[], seconds=0)
    guild_id, when = await left_servers.next_removal(database)
    await erasure.erase_server(database, guild_id, when)
    assert stored(room) == [("east's", FAMILY)]
