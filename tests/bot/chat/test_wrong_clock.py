"""A clock that is wrong for a while ends, cancels and deletes nothing."""

import pytest

from bot.clock.clock import DAY, HOUR, MINUTE
from storage.club.models import Stage
from tests.support.club import Club
from tests.support.evenings import enter_evening


@pytest.fixture
async def waiting(room):
    """An adjourned match, an event in an hour, someone in a queue, and an evening to be confirmed."""
    east = room.people[0]
    await room.start(people=1, game="jiaoer", hands=2)
    await room.slash(east, "table adjourn")
    await room.finish_hand()
    await enter_evening(room, east, "me +1, Grandma -1")
    await Club(room).announce(start="in 30 hours")
    await room.slash(east, "queue join", game="zhuoji")
    return room


def stored(room):
    return (
        *room.sql("SELECT closed_for FROM tables"),
        *room.sql("SELECT stage, starts_at FROM events"),
        *room.sql("SELECT id FROM evenings"),
    )


async def test_five_seconds_eight_days_ahead(waiting):
    room, before = waiting, stored(waiting)
    room.clock.set_system_time(8 * DAY)
    room.app.maintenance.wake()
    await room.wait(5)
    room.clock.set_system_time(-8 * DAY)
    await room.wait(5 * MINUTE)
    assert (stored(room), len(room.sql("SELECT * FROM queued"))) == (before, 1)
    await room.click(room.people[0], room.card_in(room.channel), "Take up")
    assert room.scene().hand == 2


@pytest.mark.parametrize(("knows_time", "hours"), [(False, 23), (True, 26)])
async def test_a_start_with_the_clock_a_year_ahead(waiting, knows_time, hours):
    before = stored(waiting)
    await waiting.restart(clock_ahead=365 * DAY, knows_time=knows_time)
    await waiting.wait(hours * HOUR)
    assert stored(waiting) == before


async def test_a_lone_clock_is_believed_after_a_day(waiting):
    waiting.clock.time += 8 * DAY
    await waiting.restart()
    await waiting.wait(DAY + MINUTE)
    closed_for, (stage, _starts_at), *_evening = stored(waiting)
    assert (closed_for, stage) == (("lapsed",), Stage.CANCELLED)
    await waiting.wait(DAY)  # an evening is deleted only after its card has said that it lapsed
    assert waiting.sql("SELECT id FROM evenings") == []


async def test_a_round_keeps_its_time_limit(room):
    club = Club(room)
    await club.begin()
    before = room.sql("SELECT ends_at FROM events")
    for seconds in (8 * DAY, -8 * DAY):
        room.clock.set_system_time(seconds)
        await club.wait(5)
    assert (room.sql("SELECT ends_at FROM events"), len(club.threads)) == (before, 1)


async def test_after_a_jump_discord_is_asked_the_time_until_it_answers(room):
    """A computer that has slept would otherwise keep to the time that Discord gave it before."""
    await room.restart(knows_time=True)
    room.env.http_requests.clear()
    room.env.inject_error("GET", "/oauth2/applications/@me", status=503, times=1)
    room.clock.set_system_time(8 * HOUR)
    await room.env.settle()
    await room.wait(MINUTE)
    assert [each.path for each in room.env.http_requests] == ["/oauth2/applications/@me"] * 2
    room.clock.hear(room.clock.system_time())
    assert (room.clock.now(), room.clock.doubt()) == (room.clock.system_time(), 0)
