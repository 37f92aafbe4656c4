import pytest

from tests.support.daily import DailyRoom


@pytest.fixture
def daily(room):
    room.clock.hear_true_time()
    return DailyRoom(room)
