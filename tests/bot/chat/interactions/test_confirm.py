"""A question outlives a restart and a failed save, and its yes counts once."""

import pytest

from storage.chat import drafts
from storage.privacy import erasure
from tests.support.messages import buttons_of, refusal, text_of

PLAN = {"name": "Cup", "game": "jiaoer", "start": "in 1 hour"}
DAY = 86400


@pytest.fixture
def manager(room):
    return room.moderator(manage_guild=True)


async def ask(room, manager, command="event create", **options):
    return (await room.slash(manager, command, **options)).response


@pytest.mark.logs_errors
async def test_an_event_is_announced_across_restarts_and_after_a_full_disk(room, manager):
    page = await ask(room, manager, **PLAN | {"start": "周六 20:00", "rounds": 5})
    await room.restart()
    await room.click(manager, page, "Beijing · 16:00")
    await room.restart()
    room.sql("CREATE TRIGGER full BEFORE INSERT ON events BEGIN SELECT raise(ABORT, 'disk full'); END")
    assert "Try again" in refusal(await room.click(manager, page, "Announce it"))
    room.sql("DROP TRIGGER full")
    await room.click(manager, page, "Announce it")
    assert "It is announced" in text_of(page)
    assert buttons_of(page) == {}
    assert room.sql("SELECT name, rounds, timezone FROM events") == [("Cup", 5, "Asia/Shanghai")]
    assert room.sql("SELECT * FROM drafts") == []


async def test_two_presses_at_once_announce_one_event(room, manager):
    page = await ask(room, manager, **PLAN)
    press = (manager, page, buttons_of(page)["Announce it"])
    await room.press_at_once(press, press)
    assert room.sql("SELECT name FROM events") == [("Cup",)]


async def test_a_draft_is_its_askers_alone_and_lapses_after_a_day(room, manager):
    page = await ask(room, manager, **PLAN | {"start": "in 48 hours"})
    other = room.moderator(manage_guild=True)
    own = await ask(room, other, **PLAN)
    assert "has lapsed" in refusal(await room.press(other, own, buttons_of(page)["Announce it"]))
    await room.wait(DAY / 2)
    await ask(room, other, **PLAN)
    await room.wait(DAY / 2 + 1)
    assert "has lapsed" in refusal(await room.click(manager, page, "Announce it"))
    room.app.maintenance.wake()
    await room.wait(1)
    assert room.sql("SELECT user_id FROM drafts") == [(other.id,)]
    assert room.sql("SELECT * FROM events") == []


async def test_a_void_has_the_reason_that_its_question_showed(room, manager):
    await room.start(2, "jiaoer")
    await room.end()
    ((hand,),) = room.sql("SELECT table_id || '-1' FROM hands")
    old, new = [
        await ask(room, manager, "admin void", hand=hand, reason=each) for each in ("old", "新" * 100)
    ]
    await room.restart()
    assert "has lapsed" in refusal(await room.click(manager, old, "Void it"))
    await room.click(manager, new, "Void it")
    assert room.sql("SELECT reason FROM voids") == [("新" * 100,)]


async def test_a_deletion_takes_another_persons_draft_that_mentions_them(room, manager):
    east, database = room.people[0], room.app.database
    for owner, reason in ((east, "x"), (manager, f"<@{east.id}> peeked"), (room.people[1], "x")):
        await drafts.save(database, drafts.Key(owner.id, "VoidDraft", "1", room.guild.id), reason, 0)
    await erasure.erase_person(database, east.id)
    assert room.sql("SELECT user_id FROM drafts") == [(room.people[1].id,)]
