from bot.moderation import Actor, Consequence, Moderation
from bot.policy import IDLE_SECONDS
from bot.reasons import TableReason
from storage.models import Closing
from storage.tables.models import Motion
from tests.support.hosted import refused


async def test_the_last_press_deals_and_earlier_ones_survive_a_restart(table):
    await table.start(people=3)
    await table.finish_hand()
    await table.clock.advance(5)
    for user in (1, 2):
        await table.host.play.ready(table.id, user, 1)
    assert table.left == 10
    await table.restart()
    assert table.scene().ballot(Motion.NEXT_HAND).ayes == [1, 2]
    await table.host.play.ready(table.id, 3, 1)
    assert table.scene().hand == 2
    assert not table.scene().ballots


async def test_those_on_autoplay_or_gone_are_not_waited_for(table):
    await table.start(people=3)
    await table.finish_hand()
    await table.host.play.set_auto(table.id, 2, True)
    await table.host.play.ready(table.id, 1, 1)
    await table.clock.advance(1)
    assert table.scene().hand == 1
    await table.host.seating.leave(table.id, 3)
    await table.clock.advance(0)
    assert table.scene().hand == 2


async def test_with_no_press_the_timer_deals_even_if_all_are_on_autoplay(table):
    await table.start(people=1)
    await table.finish_hand()
    await table.host.play.set_auto(table.id, 1, True)
    await table.clock.advance(14)
    assert table.scene().hand == 1
    await table.clock.advance(1)
    assert table.scene().hand == 2


async def test_a_press_out_of_place_is_refused(table):
    await table.start(people=2)
    ready = table.host.play.ready
    assert await refused(ready(table.id, 1, 1)) is TableReason.HAND_IN_PLAY
    await table.finish_hand()
    await ready(table.id, 1, 1)
    assert await refused(ready(table.id, 1, 1)) is TableReason.ALREADY_READY
    assert await refused(ready(table.id, 9, 1)) is TableReason.ONLY_WATCHING
    await table.host.moderating.moderate(table.id, Actor(1), Moderation.PAUSE)
    assert await refused(ready(table.id, 2, 1)) is TableReason.PAUSED
    await table.host.moderating.moderate(table.id, Actor(1), Moderation.RESUME)
    await ready(table.id, 2, 1)
    await table.finish_hand()
    assert await refused(ready(table.id, 2, 1)) is TableReason.OLD_HAND
    await table.host.moderating.moderate(table.id, Actor(1), Moderation.END, confirmed=Consequence.END_ALONE)
    assert await refused(ready(table.id, 2, 2)) is TableReason.TABLE_CLOSED


async def test_practice_waits_for_the_press_and_closes_when_idle(table):
    await table.start(people=1, pace="practice", private=True)
    await table.finish_hand()
    assert table.left == table.scene().countdown.seconds == IDLE_SECONDS
    await table.clock.advance(IDLE_SECONDS - 1)
    await table.host.play.ready(table.id, 1, 1)
    await table.finish_hand()
    await table.clock.advance(IDLE_SECONDS)
    last = (await table.host.tables.latest_update(table.id)).public
    assert (last.hand, last.closed_for) == (2, Closing.IDLE)


async def test_history_has_every_hand_after_a_restart_and_after_closing(table):
    await table.start(people=1, hands=3)
    scores = []
    for hand in (1, 2):
        await table.finish_hand()
        scores.append(table.scene().outcome.scores)
        await table.host.play.ready(table.id, 1, hand)
    history = table.scene().history
    assert [tuple(result.points for result in results) for results in history] == scores
    assert any(result.figures for results in history for result in results if result.user_id is None)
    await table.restart()
    assert table.scene(1).history == history
    assert [sitter.score for sitter in table.scene().seats] == [a + b for a, b in zip(*scores, strict=True)]
    await table.finish_hand()
    assert (await table.host.tables.latest_update(table.id)).public.history[:-1] == history
