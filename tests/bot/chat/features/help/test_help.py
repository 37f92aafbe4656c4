import pytest

from bot.games import GAMES
from tests.support.hands import QUIET
from tests.support.messages import buttons_of, moves_of, refusal, text_of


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
async def test_practice_is_played_wholly_in_a_dm(room, game):
    east = room.people[0]
    await east.user.slash("practice", game=game)
    assert room.sql("SELECT counter FROM tables") == [(game == "jiaoer",)]
    assert "still practising" in text_of((await east.user.slash("practice", game=game)).response)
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
