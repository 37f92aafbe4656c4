import pytest

from bot.games import GAMES
from tests.support.messages import alt_of, buttons_of, refusal, text_of


async def rules(room, **options):
    response = (await room.slash(room.people[0], "rules", **options)).response
    assert response.ephemeral
    return response


@pytest.mark.parametrize("game", GAMES)
async def test_every_topic_can_be_browsed(room, game):
    book, titles = await rules(room, game=game), set()
    assert alt_of(book)
    for topic in GAMES[game].rulebook.topics.values():
        await room.click(room.people[0], book, topic.title)
        titles.add(book.embeds[0].title)
    assert len(titles) == len(GAMES[game].rulebook.topics)
    assert "No rule mentions “chess”" in refusal(await room.slash(room.people[0], "rules", topic="chess"))


async def test_a_rule_is_found_by_a_term_of_either_game(room):
    east = room.people[0]
    for term, words in (("包鸡", "包鸡:** a player who is not ready"), ("炸彈", "Four alike is a bomb")):
        assert words in text_of(await rules(room, topic=term))
        first, *_ = await east.autocomplete(room.channel, "rules", "topic", term)
        assert words in text_of(await rules(room, topic=first["value"]))
    found = await rules(room, topic="seven pairs")
    await room.click(east, found, "Patterns and points")
    assert found.embeds[0].title.startswith("Zhuoji 捉鸡 · Patterns and points 1/")


async def test_a_term_of_both_games_offers_the_other(room):
    found = await rules(room, topic="算分")
    assert "A win scores one pattern" in text_of(found)
    await room.click(room.people[0], found, "In Jiao Er 叫二 ›")
    assert "Each bid has a stake" in text_of(found)
    assert "In Zhuoji 捉鸡 ›" in buttons_of(found)
    assert "In Jiao Er 叫二 ›" not in buttons_of(await rules(room, topic="七对"))


async def test_pages_turn_and_a_custom_that_is_not_played_here_is_on_the_last(room):
    east = room.people[0]
    book = await rules(room, topic="chickens")
    while "Next page ›" in buttons_of(book):
        assert "星期鸡" not in text_of(book)
        await room.click(east, book, "Next page ›")
    assert "‡ Paizhuo's own ruling" in text_of(book)
    await room.click(east, book, "Weekday chicken 星期鸡")
    assert "**Not in play here** · **Weekday chickens 星期鸡:**" in text_of(book)
    assert "> Example: On a Monday" in text_of(book)


async def test_the_rulebook_reflects_this_tables_options(room):
    east = room.people[0]
    await room.slash(east, "table open", game="zhuoji")
    assert "乌骨鸡" not in text_of(await rules(room, topic="chickens"))
    for option, value in (("乌鸡", "on"), ("pattern_values", "low")):
        await room.slash(east, "table options", option=option, value=value)
    assert "8 dots is a fixed chicken too" in text_of(await rules(room, topic="chickens"))
    assert "with no melds, is 7;" in text_of(await rules(room, topic="七对"))


async def test_a_servers_default_is_set_by_the_name_of_a_custom(room):
    manager = room.moderator(manage_guild=True)
    await room.slash(manager, "admin defaults", game="zhuoji", option="上下鸡", value="开")
    assert "Not in play" not in text_of(found := await rules(room, topic="上下鸡"))
    assert "Flip: both 上下鸡" in text_of(found)


async def test_a_reader_without_pictures_is_told_what_the_chart_shows(room):
    assert "straight" not in text_of(await rules(room, game="jiaoer"))
    await room.click(room.people[0], (await room.slash(room.people[0], "settings")).response, "Plain text")
    assert "The plays are a single, pair, triple, straight" in text_of(await rules(room, game="jiaoer"))
