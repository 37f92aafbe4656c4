import pytest
import simcord

from tests.support.room import Room


@pytest.fixture
async def simcord_env(tmp_path):
    room = Room(tmp_path / "paizhuo.db")
    env = simcord.Env(await room.build(), settle_timeout=20)
    env.room = room
    # With its emojis refused the bot writes tiles as text, which tests can read.
    env.inject_error("GET", "/applications/*/emojis", status=403, times=None)
    await env.start()
    await room.furnish(env)
    yield env
    await room.stop()
    await env.shutdown()
    env.raise_errors()
    assert all(interaction.responded for interaction in env.backend.interactions.values())


@pytest.fixture
def room(simcord_env):
    return simcord_env.room
