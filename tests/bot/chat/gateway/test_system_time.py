"""Tables whose computer has its clock set while they play."""

import pytest

from bot.host.table.steps.phrases import GAP_SECONDS
from bot.scene import Phrase
from tests.support.hands import QUIET
from tests.support.messages import text_of
from tools.standin.process import until


@pytest.mark.parametrize("seconds", [-3600, 3600])
async def test_play_goes_on_and_what_is_shown_and_stored_is_the_new_time(room, seconds):
    east = room.people[0]
    await room.start()
    await room.rig(QUIET)
    host = room.bot.services.host
    table_id = host.tables.table_of(east.id)
    await room.slash(east, "hand")
    await host.play.say(table_id, east.id, next(iter(Phrase)))
    await room.wait(5)

    room.clock.set_system_time(seconds)
    await room.wait(GAP_SECONDS)
    assert f"<t:{room.clock.system_time() + 45 - GAP_SECONDS:.0f}:R>" in text_of(room.board)
    assert (await room.slash(east, "hand")).response.embeds
    assert host.tables.scene(table_id).seats[0].phrase is None
    await host.play.say(table_id, east.id, next(iter(Phrase)))

    await room.wait(45 + 30 - GAP_SECONDS - 1)
    assert room.moves() == []
    await room.wait(1)
    assert room.moves() == ["0 discard 5m"]

    host.moderating.channel_lost(table_id)
    await until(lambda: not room.is_open)
    await room.env.settle()
    assert room.sql("SELECT closed_at FROM tables") == [(room.clock.system_time(),)]


async def test_clocks_that_wait_for_the_gateway_stay_stopped(room):
    await room.start()
    await room.gateway("shard_disconnect")
    await room.wait(5)
    room.clock.set_system_time(3600)
    await room.wait(600)
    assert room.moves() == []
