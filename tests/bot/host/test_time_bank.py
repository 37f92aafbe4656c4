import pytest

from storage.models import Person
from tests.support.hands import CLAIMS, QUIET


async def test_the_bank_follows_the_clock_and_only_the_used_part_is_spent(table):
    await table.start(QUIET)
    assert (table.scene().countdown.seconds, table.scene().own, table.scene(1).own.bank) == (45, None, 30)
    await table.clock.advance(45 + 12)
    assert (table.scene().countdown.is_bank, table.scene().countdown.seconds, table.left) == (True, 30, 18)
    await table.host.play.set_auto(table.id, 2, False)
    assert (table.scene().countdown.is_bank, table.left) == (True, 18)
    await table.play("0 discard 5m")
    assert (table.scene().countdown.is_bank, table.scene().countdown.seconds, table.left) == (False, 45, 45)
    await table.host.seating.leave(table.id, 1)
    await table.host.seating.join(table.id, Person(1, "P1", "en-US"))
    await table.restart()
    assert [table.scene(user).own.bank for user in (1, 2)] == [18, 30]


async def test_a_restart_on_the_bank_gives_back_the_clock_and_the_bank(table):
    await table.start(QUIET)
    await table.clock.advance(45 + 29)
    await table.restart()
    await table.clock.advance(45 + 29)
    assert await table.moves() == []
    await table.clock.advance(1)
    assert (await table.moves(), table.scene(1).own.bank) == (["0 discard 5m"], 0)


async def test_a_secret_question_has_no_bank_and_a_timeout_on_it_does_not_show_in_the_bank(table):
    await table.start(CLAIMS)
    await table.play("2 pass", "3 pass", "0 discard 5m", "2 pass", "3 pass")
    await table.clock.advance(20)
    assert (await table.moves())[-1] == "1 pass"
    await table.clock.advance(45)
    assert (table.scene().turn, table.scene().countdown.is_bank, table.left) == (1, True, 30)


async def test_each_deal_fills_the_bank_except_for_someone_who_has_just_timed_out(table):
    await table.start(QUIET, people=2)
    await table.clock.advance(50)
    while not table.scene().outcome:
        if (scene := table.scene(1)).is_asked:
            await table.play(str(scene.view.mine.legal[0]))
        else:
            await table.clock.tick()
    await table.clock.advance(15)
    assert (table.scene().hand, table.scene(1).own.bank, table.scene(2).own.bank) == (2, 30, 0)


@pytest.mark.parametrize("pace", ["practice", "normal"])
async def test_private_practice_has_no_bank(table, pace):
    await table.start(people=1, pace=pace, private=True)
    assert table.scene(1).own.bank == 0
