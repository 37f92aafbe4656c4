import pytest

from tests.support.room import Room


@pytest.fixture
def empty_room(tmp_path):
    return Room(tmp_path / "paizhuo.db")


@pytest.fixture
def simcord_bot(empty_room):
    return empty_room.bot


@pytest.fixture
async def room(empty_room, simcord_env):
    await empty_room.furnish(simcord_env)
    yield empty_room
    await empty_room.bot.stop_hosting()
    assert all(interaction.responded for interaction in simcord_env.backend.interactions.values())
