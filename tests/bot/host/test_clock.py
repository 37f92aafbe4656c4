"""The real clock, with the system's two clocks moved under it."""

import asyncio
import time

import pytest

from bot.clock.clock import DAY, HOUR, Clock


@pytest.fixture
def move(monkeypatch):
    def move(name, seconds):
        real = getattr(time, name)
        monkeypatch.setattr(time, name, lambda: real() + seconds)

    return move


@pytest.fixture
async def clock():
    clock = Clock()
    yield clock
    await clock.stop()


@pytest.mark.parametrize("seconds", [-3600, 3600])
async def test_the_time_follows_the_systems_only_as_the_jump_is_reported(clock, move, seconds):
    start, seen = clock.now(), []
    clock.watch_for_jumps(lambda: seen.append(clock.now() - start))
    move("time", seconds)
    assert clock.now() - start == pytest.approx(0, abs=1)
    move("monotonic", 1)  # on to the next check
    await asyncio.sleep(0.01)
    assert seen == [pytest.approx(seconds, abs=1)]
    assert clock.monotonic() - start == pytest.approx(1, abs=1)


@pytest.mark.parametrize(("suspended", "expected"), [(1, ["timeout"]), (23, ["jump"])])
async def test_a_suspension_is_reported_before_a_timer_that_ran_out_in_it(clock, move, suspended, expected):
    seen = []

    async def time_out():
        seen.append("timeout")

    timer = clock.call_later(0.5, time_out)
    clock.watch_for_jumps(lambda: (seen.append("jump"), timer.cancel()))
    move("time", suspended)
    move("monotonic", suspended)
    await asyncio.sleep(0.01)
    assert seen == expected


async def test_the_time_is_in_doubt_until_two_clocks_agree_or_it_has_run_steadily(clock, move):
    assert clock.doubt() == pytest.approx(DAY, abs=5)
    clock.hear(time.time() - 1)
    assert clock.doubt() == 0
    true_time = time.time()
    move("time", 8 * DAY)
    clock.check_for_jump()
    assert clock.now() == pytest.approx(true_time, abs=5)
    assert clock.doubt() == pytest.approx(HOUR, abs=5)


async def test_a_clock_that_is_wrong_by_about_the_limit_does_not_flap(clock):
    jumps = []
    clock.watch_for_jumps(lambda: jumps.append(clock.now()))
    for seconds in (29, 31, 29, 31, 11, 29, 9, 11, 9):
        clock.hear(time.time() + seconds)
    assert len(jumps) == 2
