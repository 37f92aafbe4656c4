"""The count of mentions that one person causes another."""

import pytest

from rules.errors import Refusal
from storage.chat import pings
from storage.chat.models import Ping
from storage.models import Preferences
from storage.settings import preferences


async def notified(database, topic, *wanted, now=0):
    readers = await pings.count(database, topic, wanted, now)
    await pings.sent(database, topic, readers)
    return readers


async def test_a_retry_is_free_a_repeat_is_counted_and_the_count_lapses_after_a_day(database):
    for _ in range(5):
        assert await pings.count(database, "pause", [Ping(1, 9)], 0) == {1}
    assert [await notified(database, "pause", Ping(1, 9)) for _ in range(4)] == [{1}, {1}, {1}, set()]
    assert await notified(database, "other", Ping(1, 8), Ping(2, 9)) == {1, 2}
    assert [await notified(database, "pause", Ping(1, 9), now=at) for at in (86399, 86400)] == [set(), {1}]


async def test_turning_invitations_off_leaves_the_news_of_what_one_has_joined(database):
    await preferences.save(database, 1, Preferences(invitations=False))
    assert await notified(database, "rematch", Ping(1, 9, is_invitation=True)) == set()
    assert await notified(database, "moved", Ping(1, 9)) == {1}


async def test_one_person_sends_forty_invitations_a_day(database):
    wanted = [Ping(each, 99, is_invitation=True) for each in range(1, 42)]
    with pytest.raises(Refusal, match="TOO_MANY_PEOPLE"):
        await pings.check(database, wanted, 0)
    assert len(await notified(database, "lobby", *wanted)) == 40
