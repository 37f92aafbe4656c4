"""估卖 on Discord, by button, by command and by the clock, and a hand under the customs afterwards."""

import re

import pytest

from tests.bot.chat.test_preferences import choose
from tests.support.messages import alt_of, buttons_of, moves_of, refusal, text_of
from tests.support.room import speak_as
from tests.support.secret_customs import SECRETS, WAGERS


async def start(room, *options, people=4):
    host, *guests = room.people[:people]
    await room.slash(host, "table open", game="zhuoji")
    for option in ("wagers", *options):
        await room.slash(host, "table options", option=option, value="on")
    for guest in guests:
        await room.slash(guest, "table join")
    for _seat in range(4 - people):
        await room.slash(host, "table addbot")
    await room.slash(host, "table start")


@pytest.fixture
async def table(room):
    await start(room, "dealt_void", "late_kong")
    await room.rig(SECRETS)
    return room


def all_of(message):
    return "\n".join((text_of(message), alt_of(message), *buttons_of(message)))


async def test_tiles_and_wagers_are_shown_once_all_have_wagered_by_button_or_command(table):
    east, south, west, north = table.people
    assert list(moves_of(table.panel(east))) == ["wager 0", "wager 1", "wager 2"]
    board = all_of(table.board)
    await table.click(east.user, table.panel(east), "Wager 1")
    answer = (await table.slash(south, "wager", points="２分")).response
    assert answer.ephemeral
    assert "✓ Wager 2" in text_of(answer)
    await table.restart()
    await west.user.slash("wager", points="0")
    assert alt_of(table.board) in board
    assert [person.id for person in table.asked()] == [north.id]
    for message in (table.board, *map(table.panel, table.people)):
        assert not re.search(r"\d[万筒条]|卖\d|🔒", all_of(message))

    await table.click(north.user, table.panel(north), "Wager 1")
    assert table.moves() == list(WAGERS)
    assert "Wagers 估卖: ① +1, ② +2, ③ +0, ④ +1" in text_of(table.board)
    assert "Your hand: 1 5 5 9 chars, 1 1 6 6 6 7 9 9 9 dots" in alt_of(table.panel(south))
    assert "no wager (估卖) to choose now" in refusal(await table.slash(east, "wager", points="2"))


async def test_a_second_foreign_or_bad_wager_and_any_other_move_change_nothing(table):
    east, south, *_ = table.people
    panel, buttons = table.panel(east), moves_of(table.panel(east))
    _, second = await table.press_at_once(
        (east, panel, buttons["wager 1"]), (east, panel, buttons["wager 2"])
    )
    assert "already been made" in refusal(second)
    assert table.moves() == ["0 wager 1"]

    before = table.dump()
    assert "another player" in refusal(await table.press(south.user, table.panel(south), buttons["wager 2"]))
    for person, command, options, cause in (
        (east, "wager", {"points": "2"}, "already answered"),
        (south, "wager", {"points": "3"}, "“3” is not a wager"),
        (south, "wager", {"points": "-1"}, "is not a wager"),
        (south, "discard", {"tile": "1m"}, "Nobody sees a tile until"),  # which it holds
        (south, "discard", {"tile": "1s"}, "Nobody sees a tile until"),
        (east, "win", {}, "Nobody sees a tile until"),
        (table.newcomer("Guest"), "wager", {"points": "1"}, "seat"),
    ):
        assert cause in refusal(await table.slash(person, command, **options))
    assert table.dump() == before

    async def offered(person, command, argument, typed=""):
        return [each["value"] for each in await person.autocomplete(table.channel, command, argument, typed)]

    assert await offered(south, "wager", "points") == ["0", "1", "2"]
    assert await offered(south, "wager", "points", "两") == ["2"]
    assert await offered(east, "wager", "points") == await offered(south, "discard", "tile") == []


async def test_autoplay_and_the_clock_wager_nothing(table):
    await table.slash(table.people[2], "auto")
    await table.play("0 wager 2", "1 wager 1")
    await table.wait(44)
    assert sorted(table.moves()) == ["0 wager 2", "1 wager 1", "2 wager 0"]
    await table.wait(1)
    assert table.moves()[3:] == ["3 wager 0"]
    assert "discard 5m" in moves_of(table.panel(table.people[0]))


async def test_a_wager_is_confirmed_for_those_who_ask_to_be(table):
    east = table.people[0]
    await table.click(east.user, (await east.user.slash("settings")).response, "Confirm taps")
    await table.click(east.user, table.panel(east), "Wager 2")
    assert table.moves() == []
    await table.click(east.user, table.panel(east), "Yes: Wager 2")
    assert table.moves() == ["0 wager 2"]


async def test_a_table_without_wagers_refuses_one_and_does_not_offer_it(room):
    await room.start()
    assert "no wager (估卖) to choose" in refusal(await room.slash(room.people[0], "wager", points="1"))
    assert "wager" not in await room.help_page(room.people[0], "More", "Typing moves")


async def test_a_hand_under_the_customs_is_verified_replayed_and_reviewed(room, monkeypatch):
    east = room.people[0]
    await start(room, "weekday_chicken", "dealt_void", "late_kong", people=1)
    assert "Friday 星期鸡 (5)" in alt_of(room.board)
    assert "/wager" in await room.help_page(east, "More", "Typing moves")
    await room.click(east.user, room.panel(east), "Wager 2")
    await room.end()
    await room.wait(86_400)  # the day is the deal's, and not today

    verdict = text_of((await room.slash(east, "verify")).response)
    assert ("✓" in verdict, "✗" in verdict) == (True, False)
    assert "You made 1 decision" in text_of((await room.slash(east, "review")).response)
    page = (await room.slash(east, "replay")).response
    assert "Friday 星期鸡 (5)" in text_of(page)
    assert alt_of(page).count("still face down") == 4
    await choose(room, east, "Plain text")
    await room.click(east, page, "+10")
    assert re.search(r"East.*(wager 卖|Bet )2", text_of(page))
    speak_as(monkeypatch, "zh-CN")
    await room.click(east, page, "The end")
    assert re.search("East.*卖2", text_of(page))
    assert "wager" not in text_of(page)
