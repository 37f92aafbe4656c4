import pytest

from tests.support.room import furnished


@pytest.fixture
async def simcord_env(database_path):
    async with furnished(database_path) as room:
        yield room.env


@pytest.fixture
def room(simcord_env):
    return simcord_env.room
