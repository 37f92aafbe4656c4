"""The gateway dies without closing, so that no click arrives and nothing says so."""

import pytest
from simcord.gateway import FakeWebSocket

from bot.chat.gateway import watch as gateway_watch
from bot.policy import IDLE_SECONDS
from storage.club.models import Stage
from tests.support.club import Club
from tests.support.hands import QUIET


@pytest.fixture
def silence(monkeypatch):
    """Return a function that makes the gateway answer nothing. `monkeypatch.undo` brings it back.

    SimCord never lets a real timeout run out, so it is raised here. tests/bot/cli has the real silence.
    """

    async def time_out(*_arguments, **_named):
        raise TimeoutError

    return lambda: monkeypatch.setattr(FakeWebSocket, "request_chunks", time_out)


async def test_no_timeout_is_charged_and_the_turn_comes_back_whole(room, silence, monkeypatch):
    await room.start()
    await room.rig(QUIET)
    await room.wait(44)
    silence()
    await room.wait(101)
    assert (room.moves(), room.bot.metrics().is_connected) == ([], False)
    monkeypatch.undo()
    await room.wait(gateway_watch.ASK_AGAIN_SECONDS + 44 + 30)
    assert room.moves() == []
    await room.wait(1)
    assert len(room.moves()) == 1


async def test_no_lobby_closes_and_no_event_is_cancelled_for_want_of_clicks(room, silence):
    club = Club(room)
    await club.announce(start="in 30 minutes")
    await room.slash(room.people[0], "table open", game="zhuoji")
    silence()
    await room.wait(IDLE_SECONDS + 10)
    assert (room.is_open, club.stage) == (True, Stage.CHECK_IN)


async def test_a_new_session_has_lost_its_clicks_so_every_clock_starts_again(room):
    await room.start()
    await room.rig(QUIET)
    await room.wait(44)
    await room.gateway("shard_disconnect")
    await room.gateway("shard_connect")
    await room.wait(44 + 30)
    assert room.moves() == []
