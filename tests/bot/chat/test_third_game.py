"""A game is added by one entry in `GAMES`, and leaves the others as they were."""

import re

import pytest

from bot.games import GAMES
from tests.support.club import Club
from tests.support.hands import QUIET
from tests.support.messages import refusal, text_of
from tests.support.toy_game import TOY


@pytest.fixture(autouse=True)
async def toy(room, monkeypatch):
    monkeypatch.setitem(GAMES, "toy", TOY)
    await room.restart()


async def test_it_has_every_feature_of_a_hosted_match(room):
    east, south, *_ = room.people
    manager = room.moderator(manage_guild=True)

    async def page(person, command, **options):
        return text_of((await room.slash(person, command, **options)).response)

    await room.slash(manager, "admin defaults", game="toy", option="low", value="on")
    assert "five points" in await page(east, "rules", game="toy", topic="numbers")
    await room.slash(east, "table open", game="toy", hands=2)
    await room.slash(east, "table options", option="hints", value="on")
    code = re.search("PZ-[-0-9A-Z]+", await page(east, "houserules save", name="mine"))[0]
    assert "Golf" in await page(south, "houserules show", saved=code)
    await room.slash(south, "table join")
    await room.slash(east, "table start")

    low, high = sorted(each["value"] for each in await east.autocomplete(room.channel, "discard", "tile", ""))
    assert "has no /kong" in refusal(await room.slash(east, "kong"))
    assert f"**Number {low}** · ⭐" in await page(east, "hint")
    assert "/discard" in await room.help_page(east, "More", "Typing moves")
    assert "Toy has no lessons" in await page(east, "learn", game="toy")
    for person in (east, south):
        await room.slash(person, "table adjourn")
    await room.slash(east, "discard", tile=high)
    await room.click(south.user, room.panel(south), f"Number {room.advice(south).args[0]}")
    assert not room.is_open

    assert f"Better: Number {low}" in await page(east, "review")
    assert "✓" in await page(east, "verify")
    replay = (await room.slash(east, "replay")).response
    assert "The deal" in text_of(replay)
    end = (await room.click(east, replay, "Who paid what")).response
    assert "better number" in text_of(end)
    card = room.card_in(room.channel)
    for person in (east, south):
        await room.click(person, card, "Take up")
    await room.finish_hand()

    assert (await page(east, "history")).count("East won") == 2
    assert "East" in await page(east, "leaderboard", game="toy", room="golf")
    assert "Fours" in await page(east, "stats")
    for person, command in ((east, "mydata export"), (manager, "admin export")):
        files = (await room.slash(person, command)).response.attachments
        assert any(b"toy" in room.env.backend.cdn.get(each.url) for each in files)
    await room.click(east, room.board, "Rematch")
    assert room.sql("SELECT game, options FROM tables") == [("toy", '{"low": true}')] * 2


async def test_it_has_practice_queues_and_events(room):
    club, west = Club(room, 2), room.people[2]
    await room.slash(west, "practice", game="toy", room="golf")
    assert "Discard a number" in text_of(room.panel(west))
    await club.begin(game="toy")
    await club.play_round()
    assert len(club.places()) == 2
    for person in club.people:
        await room.slash(person, "queue join", game="toy")
    await club.get_ready()
    assert "Hand 1/4" in text_of(room.panel(club.people[0]))


async def test_zhuojis_commands_of_the_same_names_still_work(room):
    east = room.people[0]
    await room.start()
    await room.rig(QUIET)
    assert "no discard for you to claim" in refusal(await room.slash(east, "pung"))
    assert [each["value"] for each in await east.autocomplete(room.channel, "discard", "tile", "7")] == ["7m"]
    await room.slash(east, "discard", tile="七万")
    assert room.moves() == ["0 discard 7m"]
