import discord
import pytest

from tests.support.messages import alt_of, refusal, text_of

THREE_SUITS = "123万 456筒 789条 22555条"


async def calc(room, hand, /, **options):
    return plain(text_of((await room.slash(room.people[0], "calc", hand=hand, **options)).response))


def plain(text):
    return text.replace("\N{NO-BREAK SPACE}", " ").replace("\N{WORD JOINER}", "")


async def test_typed_wilds_counts_and_a_bracketed_winning_tile(room):
    answer = await calc(room, "22万 44万 66筒 88筒 33条 5条 9条 癞子 癞子")
    assert "seven pairs 七对 **10**" in answer
    assert "Wild 癞子场" in answer
    assert await calc(room, "22万 44万 66筒 88筒 33条 2癞子 59条") == answer
    assert "Complete" in await calc(room, "123m 456p 789s 2255s (5s)")


async def test_the_tables_rules_come_first_and_then_the_servers(room):
    role = room.guild.create_role("admin", permissions=discord.Permissions(manage_guild=True))
    east, manager = room.people[0], room.newcomer("Manager", roles=[role])
    assert "Complete" in await calc(room, THREE_SUITS)
    await room.slash(
        manager, "admin defaults", game="zhuoji", room="void", option="black_chicken", value="on"
    )
    assert "Three suits cannot win" in await calc(room, THREE_SUITS)
    assert "Complete" in await calc(room, THREE_SUITS, room="classic")
    book = text_of((await room.slash(east, "rules", topic="options")).response)
    assert "Black chicken 乌骨鸡: on" in book
    await room.slash(east, "table open", game="zhuoji", room="classic")
    assert "Complete" in await calc(room, THREE_SUITS)


async def test_the_weekday_is_the_tables_or_else_todays_in_the_servers_zone_or_chinas(room):
    manager = room.moderator(manage_guild=True)
    await room.slash(manager, "admin defaults", game="zhuoji", option="weekday_chicken", value="on")
    hand = "123万 456筒 789条 2255条 翻8万 没打鸡"  # with two fives, and a six
    await room.wait(12 * 3600)  # until 20:00 UTC on a Friday
    assert "weekday 星期鸡 6 dots" in await calc(room, hand)
    await room.slash(manager, "admin defaults", timezone="UTC")
    assert "weekday 星期鸡 5 dots" in await calc(room, hand)
    await room.start()
    await room.slash(manager, "admin defaults", timezone="Beijing")
    assert "weekday 星期鸡 5 dots" in await calc(room, hand)


async def test_its_questions_outlast_a_restart_even_in_a_dm(room):
    east = room.people[0].user
    page = (
        await east.slash("calc", hand="123万 11条 45筒 碰777筒 暗杠3333条 胡6筒", indicator="九条")
    ).response
    assert alt_of(page) == "1 2 3 chars, 4 5 dots, 1 1 bamboo · [7 7 7 dots] · [3 3 3 3 bamboo] · (6 dots)"
    await room.restart()
    for label in ("Self-draw 自摸", "Me", "None", "None"):
        await room.click(east, page, label)
    assert plain(text_of(page)).count("**In all**\n**10** from each other player") == 1


@pytest.mark.parametrize("option", ["melds", "indicator"])
async def test_long_text_gets_a_short_refusal(room, option):
    answer = refusal(await room.slash(room.people[0], "calc", hand=THREE_SUITS, **{option: "1m" * 50}))
    assert len(answer) < 200
