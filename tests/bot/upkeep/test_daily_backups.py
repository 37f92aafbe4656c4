import shutil

import pytest

from benchmarks.year import Year
from bot.clock.clock import DAY, HOUR
from storage import database_file
from storage.backups.rotation import MOST_DAYS
from tests.support.scores import played, traces
from tools.freeze_release import FOLDER


def numbers(room):
    return [copy.number for copy in room.app.shelf.copies()]


async def test_there_is_a_backup_at_the_start_and_then_one_a_day_whatever_the_restarts(room):
    await played(room.app.database, {1: 1, 2: -1})
    await room.wait(DAY - HOUR)
    await room.restart()
    assert numbers(room) == [1]
    await room.wait(HOUR)
    with database_file.snapshot(room.app.shelf.newest_sound()) as backup:
        assert backup.execute("SELECT count(*) FROM hands").fetchall() == [(1,)]
    room.clock.time += DAY
    await room.restart()
    assert numbers(room) == [1, 2, 3]


@pytest.mark.parametrize("knows_time", [False, True])
async def test_a_start_with_the_clock_a_year_ahead_costs_no_backup(room, knows_time):
    await room.wait(DAY)
    await room.restart(clock_ahead=365 * DAY, knows_time=knows_time)
    await room.wait(20 * HOUR)
    await room.restart(knows_time=True)
    assert numbers(room)[:2] == [1, 2]


async def test_a_deleted_persons_name_leaves_the_copy_from_before_an_upgrade(room):
    def put_old_database():
        database_file.delete(room.path)
        shutil.copy(FOLDER / "0.2.0.sqlite", room.path)

    await room.restart(put_old_database)
    (old,) = room.path.parent.glob("*.before-schema-*")
    assert traces(old, "玩家11")
    room.clock.time += MOST_DAYS * DAY
    await room.restart(knows_time=True)
    assert numbers(room) == [2]


async def test_a_backup_that_is_copied_into_place_by_hand_loses_the_deleted_again_at_the_start(room):
    def copy_back():
        database_file.delete(room.path)
        shutil.copy(room.app.shelf.newest_sound(), room.path)

    east = room.people[0]
    await played(room.app.database, {east.id: 1, 2: -1}, guild_id=room.guild.id)
    await room.wait(DAY)
    await room.confirm(east, "mydata delete")
    assert traces(room.app.shelf.newest_sound(), east.id)
    await room.restart(copy_back)
    assert traces(room.path, east.id) == []


async def test_two_months_of_restarts_and_wrong_clocks(tmp_path):
    """`benchmarks.year` is the whole year."""
    report = await Year(tmp_path, hears_time=False, seed=0).run(days=60)
    assert report.problems == []
    assert (report.most_copies, report.oldest_days < MOST_DAYS) == (10, True)
    assert min(report.wrong_clocks, report.restores) >= 3
