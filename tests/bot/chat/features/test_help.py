import pytest

from bot.games import GAMES
from tests.support.hands import QUIET
from tests.support.messages import alt_of, buttons_of, moves_of, refusal, text_of


async def page(room, person, command, /, **options):
    response = (await room.slash(person, command, **options)).response
    assert response.ephemeral
    return response


async def test_the_card_opens_fills_and_follows_a_table(room):
    east, south, west, _north = room.people
    card = await page(room, east, "help")
    assert "New to these games?" in text_of(card)
    for label in ("Open a table", "Zhuoji 捉鸡"):
        await room.click(east, card, label)
    assert "Add computer" in buttons_of(room.board)
    card = await page(room, south, "help")
    assert "Open a table" not in buttons_of(card)
    assert "You have a seat" in refusal(await room.click(south, card, "Join"))
    assert {"Join", "Practise"} & buttons_of(await page(room, south, "help")).keys() == set()

    for command in ("addbot", "addbot", "start"):
        await room.slash(east, f"table {command}")
    await room.rig(QUIET)
    assert "It is your move" in text_of(await page(room, east, "help"))
    card = await page(room, south, "help")
    assert "Wait for your turn" in text_of(card)
    assert "⋯" in buttons_of((await room.click(south, card, "My hand")).response)
    for label in ("More", "Typing moves"):
        await room.click(south, card, label)
    assert "/discard" in text_of(card)
    card, board = await page(room, west, "help"), room.board
    assert "Join" not in buttons_of(card)
    await room.click(west, card, "Show the table")
    assert room.board.id != board.id


async def test_the_card_knows_a_queue_and_a_dm(room):
    east = room.people[0]
    await room.slash(east, "queue join", game="jiaoer")
    card = await page(room, east, "help")
    assert "in the queue for Jiao Er" in text_of(card)
    assert "Use computers" not in buttons_of(card)
    assert "left the queue" in refusal(await room.click(east, card, "Give up"))

    card = (await east.user.slash("help")).response
    assert "Open a table" not in buttons_of(card)
    for label in ("Practise", "Jiao Er 叫二"):
        await room.click(east.user, card, label)
    assert "You are practising" in text_of((await east.user.slash("help")).response)


@pytest.mark.parametrize("game", GAMES)
async def test_every_topic_can_be_browsed(room, game):
    book, titles = await page(room, room.people[0], "rules", game=game), set()
    assert alt_of(book) in text_of(book)
    for topic in GAMES[game].rulebook.topics.values():
        await room.click(room.people[0], book, topic.title)
        titles.add(book.embeds[0].title)
    assert len(titles) == len(GAMES[game].rulebook.topics)
    assert "‡ Paizhuo's own ruling" in text_of(book)
    assert "No rule mentions “chess”" in refusal(await room.slash(room.people[0], "rules", topic="chess"))


async def test_a_rule_is_found_by_a_term_of_either_game(room):
    east = room.people[0]
    for term, words in (("包鸡", "**包鸡:** a player who is not ready"), ("炸彈", "Four alike is a bomb")):
        assert words in text_of(await page(room, east, "rules", topic=term))
        offered = await east.autocomplete(room.channel, "rules", "topic", term)
        pages = [await page(room, east, "rules", topic=each["value"]) for each in offered]
        assert words in "".join(map(text_of, pages))
    found = await page(room, east, "rules", topic="seven pairs")
    await room.click(east, found, "Patterns and points")
    assert found.embeds[0].title == "Zhuoji 捉鸡 · Patterns and points"


async def test_a_custom_that_is_not_played_here_is_a_tap_away(room):
    east = room.people[0]
    book = await page(room, east, "rules", topic="chickens")
    assert "星期鸡" not in text_of(book)
    await room.click(east, book, "Weekday chicken 星期鸡")
    assert "**Not in play here** · **Weekday chickens 星期鸡:**" in text_of(book)
    assert "> Example: On a Monday" in text_of(book)
    assert "**Weekday chicken 星期鸡: off**" in text_of(book)


async def test_the_rulebook_reflects_this_tables_options(room):
    east = room.people[0]
    await room.slash(east, "table open", game="zhuoji")
    assert "乌骨鸡" not in text_of(await page(room, east, "rules", topic="chickens"))
    for option, value in (("black_chicken", "on"), ("pattern_values", "low")):
        await room.slash(east, "table options", option=option, value=value)
    assert "8筒 is a fixed chicken too" in text_of(await page(room, east, "rules", topic="chickens"))
    assert "with no melds, is 7;" in text_of(await page(room, east, "rules", topic="patterns"))


@pytest.mark.parametrize("game", GAMES)
async def test_practice_is_played_wholly_in_a_dm(room, game):
    east = room.people[0]
    await east.user.slash("practice", game=game)
    assert room.sql("SELECT counter FROM tables") == [(game == "jiaoer",)]
    assert "in a practice game" in refusal(await east.user.slash("practice", game=game))
    assert "in a practice game" in refusal(await room.slash(east, "table open", game=game))
    await room.restart()
    while "Next hand" not in buttons_of(room.panel(east)):
        await (room.play(str(room.advice(east))) if moves_of(room.panel(east)) else room.tick())
    assert "Player" not in text_of((await room.click(east.user, room.panel(east), "Who paid what")).response)
    await room.wait(600)
    assert room.sql("SELECT count(*) FROM hands") == [(1,)]
    await room.press(east.user, room.panel(east), f"pz:{room.app.host.tables.table_of(east.id)}:quit")
    assert "ended early" in text_of(room.panel(east))
    assert room.messages(room.channel) == []
    assert room.sql("SELECT * FROM standings") == []


async def test_practice_in_a_channel_is_private_and_leaves_it_free(room):
    east, south, *_ = room.people
    room.close_dms(east)
    panel = await page(room, east, "practice", game="zhuoji", room="wild")
    assert "Wild 癞子场" in text_of(panel)
    assert room.messages(room.channel) == []
    assert "Computer 2" in text_of((await room.slash(east, "score")).response)
    assert "no table" in refusal(await room.slash(east, "table show"))
    await room.slash(south, "table open", game="zhuoji")
    assert (await page(room, east, "hand")).embeds
    await room.slash(east, "table leave")
    assert "You have a seat" in refusal(await room.slash(east, "table join"))


@pytest.mark.parametrize(
    ("options", "answer"),
    [
        (
            {"hand": "46m 123p 456p 789s 22s"},
            "**5 chars** · plain hand 平胡 **1** · on a discard, needs a permit",
        ),
        ({"hand": "四六万，一二三四五六筒 22789条"}, "**5 chars** · plain hand"),
        ({"hand": "m46 p123456 s22789"}, "**5 chars** · plain hand"),
        ({"hand": "4m, m6 123p、p456 789s 22s"}, "**5 chars** · plain hand"),
        ({"hand": "11112233557799p"}, "one-suit dragon 青龙背 **30**"),
        (
            {"hand": "幺鸡", "melds": "222s 333s 4444s 999s"},
            "**1 bamboo** · one-suit single wait 清单吊 **20**",
        ),
        ({"hand": "468m 123p 456p 789s 22s"}, "Discard 8 chars to wait on 5 chars"),
        ({"hand": "159m 123p 456p 789s 2s"}, "Not ready: 2 tiles away"),
        (
            {"hand": "癞子 4m 234p 456p 789s 22s", "room": "wild"},
            "2 chars, 3 chars, 4 chars, 5 chars, 6 chars, 1 dots",
        ),
        ({"hand": "123m"}, "That is 3 tiles"),
        ({"hand": "11111m 234p 456p 22s"}, "that many 1 chars"),
        ({"hand": "1m", "melds": "22s"}, "“22s” is not a meld"),
        ({"hand": "123t"}, "could be 1 2 3 dots or 1 2 3 bamboo"),
        ({"hand": "123m 456"}, "“456” is not a tile"),
        ({"hand": "123m 东东"}, "“东东” is not a tile"),
    ],
)
async def test_calc(room, options, answer):
    assert answer in text_of(await page(room, room.people[0], "calc", **options))


async def test_english_says_what_a_chicken_is_before_relying_on_the_word(room):
    east = room.people[0]
    for command, options in (("rules", {}), ("rules", {"topic": "options"})):
        assert "bonus tile" in text_of(await page(room, east, command, **options))
    explanations = [words.explanation for words in GAMES["zhuoji"].presenter.options.values()]
    assert [text for text in explanations if "chicken" in text and "bonus tile" not in text] == []
