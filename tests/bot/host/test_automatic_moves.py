import random
from bisect import bisect
from collections import defaultdict

from bot.games import GAMES
from bot.host.timing.decision_times import Decision, DecisionKind, draw_delay
from bot.reasons import TableReason
from rules.shortcuts import Shortcut
from storage.settings import preferences
from tests.support.hands import CLAIMS, QUIET
from tests.support.hosted import refused


async def test_shortcuts_are_private_survive_a_restart_and_two_end_with_the_hand(table):
    await table.start(QUIET)
    others = table.scene(), table.scene(2)
    for shortcut in Shortcut:
        await table.host.play.set_shortcut(table.id, 1, shortcut, True)
        assert (
            await refused(table.host.play.set_shortcut(table.id, 9, shortcut, True))
            is TableReason.ONLY_WATCHING
        )
    assert (table.scene(), table.scene(2)) == others
    await table.restart()
    assert table.scene(1).shortcuts == set(Shortcut)
    await table.finish_hand()
    await table.clock.advance(15)
    assert table.scene(1).shortcuts == {Shortcut.AUTO_WIN, Shortcut.AUTO_PASS}


async def test_auto_pass_is_the_persons_preference(table, database):
    await table.start(game="jiaoer")
    assert table.scene(1).shortcuts == {Shortcut.AUTO_PASS}
    await table.host.play.set_shortcut(table.id, 1, Shortcut.AUTO_PASS, False)
    assert table.scene(1).shortcuts == set()
    assert not (await preferences.load(database, 1)).auto_pass


async def test_an_automatic_move_is_neither_a_timeout_nor_a_sign_of_life(table, database):
    await table.start(CLAIMS)
    await table.host.play.set_shortcut(table.id, 2, Shortcut.NO_CLAIMS, True)
    await table.host.play.set_shortcut(table.id, 4, Shortcut.AUTO_WIN, True)
    await table.play("2 pass")
    await table.clock.advance(45)
    await table.play("0 discard 5m", "2 pass")
    assert (await table.moves())[-4:] == ["0 discard 5m", "1 pass", "3 win", "2 pass"]
    assert await database.read("SELECT presence = 'timed out' FROM seats ORDER BY seat") == [
        (0,),
        (0,),
        (0,),
        (1,),
    ]


async def test_switching_off_in_time_stops_the_move(table):
    await table.start(QUIET)
    for on in (True, False):
        await table.host.play.set_shortcut(table.id, 1, Shortcut.DISCARD_DRAWN, on)
        assert table.scene(1).is_automatic is on
    await table.clock.advance(44)
    assert (await table.moves(), table.left) == ([], 1)


def distance(one, other):
    """The Kolmogorov-Smirnov statistic: how much better than chance the best threshold tells them apart."""
    one, other = sorted(one), sorted(other)
    return max(abs(bisect(one, at) / len(one) - bisect(other, at) / len(other)) for at in one + other)


async def test_a_forced_pass_takes_as_long_as_that_persons_chosen_ones(table):
    """No one range of delays could suit both the quick and the slow, and nobody passes as they play."""
    await table.start(game="jiaoer", hands=41)
    habits, chance = (1.2, 2.5, 5, 9), random.Random(1)
    chosen, forced = defaultdict(list), defaultdict(list)
    while (hand := table.scene().hand) <= 40:
        if table.scene().outcome:
            await table.clock.tick()
            continue
        (scene,), began = table.asked(), table.clock.now()
        assert table.left > 44.9
        if scene.is_automatic:
            await table.clock.tick()
            times = forced
        else:
            passes = [move for move in scene.view.mine.legal if move.verb == "pass" and chance.random() < 0.4]
            move = passes[0] if passes else GAMES["jiaoer"].computer(scene.view)
            usual = habits[scene.seat] * (1 if move.verb == "pass" else 1.6)
            await table.clock.advance(usual * chance.lognormvariate(0, 0.35))
            await table.play(str(move))
            times = chosen if move.verb == "pass" else defaultdict(list)
        if hand > 2:
            times[scene.seat].append(table.clock.now() - began)
    for seat in range(4):
        own, automatic = len(chosen[seat]), len(forced[seat])
        assert min(own, automatic) > 80
        assert distance(chosen[seat], forced[seat]) < 1.95 * (1 / own + 1 / automatic) ** 0.5  # p = 0.001


async def test_a_persons_times_outlast_a_restart_and_their_match(table):
    async def forced_passes():
        times = []
        while table.host.tables.places and not table.scene().outcome:
            (scene,), began = table.asked(), table.clock.now()
            if scene.is_automatic:
                await table.clock.tick()
                times.append(table.clock.now() - began)
            else:
                await table.clock.advance(12)
                await table.play(str(GAMES["jiaoer"].computer(scene.view)))
        return times

    await table.start(game="jiaoer", hands=2)
    assert min(await forced_passes()) < 7  # a guess
    await table.restart()
    await table.clock.tick()
    assert min(await forced_passes()) > 7
    await table.start(game="jiaoer", hands=1)
    assert min(await forced_passes()) > 7


def test_a_delay_is_varied_from_the_start_and_well_inside_the_clock_for_the_slowest():
    kind, dice = DecisionKind("pass", is_secret=True), random.Random(0)
    first = sorted(draw_delay((), kind, 20, dice) for _ in range(200))
    assert first[20] < 2.5 < 3 < first[100] < 4 < 5 < first[180]
    slow = [draw_delay([Decision(kind, 70)] * 8, kind, 10, dice) for _ in range(200)]
    assert max(slow) <= 7.5
    assert len(set(slow)) == 200
