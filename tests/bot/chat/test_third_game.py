"""A game is added by one entry in `GAMES`, and leaves the others as they were."""

import pytest

from bot.games import GAMES
from tests.support.hands import QUIET
from tests.support.messages import refusal, text_of
from tests.support.toy_game import TOY


@pytest.fixture(autouse=True)
async def toy(room, monkeypatch):
    monkeypatch.setitem(GAMES, "toy", TOY)
    await room.restart()


async def test_it_is_played_by_commands_and_buttons_and_ranked(room):
    east, south, *_ = room.people
    await room.start(people=2, game="toy", hands=1)
    await room.rig({"numbers": list("1423")})
    offered = await east.autocomplete(room.channel, "discard", "tile", "")
    assert [choice["value"] for choice in offered] == ["1", "4"]
    assert "has no /kong" in refusal(await room.slash(east, "kong"))
    await room.slash(east, "discard", tile="4")
    await room.click(south.user, room.panel(south), "Number 3")
    assert room.moves() == ["0 discard 4", "1 discard 3"]
    assert "East **+5**" in text_of((await room.slash(east, "leaderboard", game="toy")).response)


async def test_zhuojis_commands_of_the_same_names_still_work(room):
    east = room.people[0]
    await room.start()
    await room.rig(QUIET)
    assert "no discard for you to claim" in refusal(await room.slash(east, "pung"))
    assert [each["value"] for each in await east.autocomplete(room.channel, "discard", "tile", "7")] == ["7m"]
    await room.slash(east, "discard", tile="七万")
    assert room.moves() == ["0 discard 7m"]
