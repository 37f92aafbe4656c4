import shutil
from types import SimpleNamespace

import pytest

from bot.clock.clock import DAY, HOUR, MINUTE
from tests.support.damage import flip_bit
from tests.support.messages import refusal
from tests.support.room import own_application, speak_as
from tests.support.scores import played

FAIL = "CREATE TRIGGER fail BEFORE INSERT ON tables BEGIN SELECT raise(ABORT, 'no writing'); END"


@pytest.fixture
async def told(room, monkeypatch):
    owner = room.env.create_user("Operator")
    own_application(monkeypatch, owner)
    await room.restart()
    room.owner = owner
    return lambda: [each.content for each in room.messages(owner.dm_channel)]


async def fail_to_save(room):
    refusal(await room.slash(room.people[0], "table open", game="zhuoji"))


@pytest.mark.logs_errors
async def test_failed_saves_get_one_dm_across_restarts_and_another_after_a_quiet_day(room, told, monkeypatch):
    room.sql(FAIL)
    speak_as(monkeypatch, "zh-CN")  # which is not the operator's language
    for _ in range(2):
        await fail_to_save(room)
        await fail_to_save(room)
        await room.restart()
    (message,) = told()
    assert "could not save to my database: no writing" in message
    await room.wait(DAY + HOUR)
    await fail_to_save(room)
    assert len(told()) == 2


@pytest.mark.logs_errors
async def test_a_backup_that_fails_every_hour_gets_one_dm_once_discord_takes_it(room, told, tmp_path):
    room.env.inject_error("POST", f"/channels/{room.owner.dm_channel.id}/messages", status=503)
    await room.restart(backup_folder=tmp_path / "unmounted" / "backups")
    await room.wait(2 * DAY + HOUR)
    (message,) = told()
    assert "could not back up" in message
    (tmp_path / "unmounted").mkdir()
    await room.wait(HOUR)
    assert room.app.shelf.newest_sound().parent.name == "backups"


@pytest.mark.logs_errors
async def test_a_full_disk_gets_one_dm_for_all_that_it_causes(room, told, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _folder: SimpleNamespace(free=40_000_000))
    await room.wait(HOUR)
    assert len(told()) == 1
    await room.wait(DAY)
    room.sql(FAIL)
    await fail_to_save(room)
    (message,) = told()
    assert "is nearly full" in message


async def test_a_repair_at_the_start_is_told(room, told):
    await played(room.app.database, {1: 1, 2: -1})
    await room.restart(lambda: flip_bit(room.path, "ledger_by_user"))
    await room.wait(MINUTE)
    (message,) = told()
    assert "I have mended it" in message
    assert room.sql("PRAGMA integrity_check") == [("ok",)]
