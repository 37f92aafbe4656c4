"""Reading the daily deal, on a real host and database with no front end."""

from datetime import date, timedelta
from functools import cache

import pytest

from bot.daily.deals import Playthrough, first_choice, play_out
from bot.daily.play import DailyPlay
from bot.daily.results import DailyResults
from bot.daily_scene import COACH
from bot.games import GAMES
from bot.reasons import DailyReason
from rules.daily import PAR
from storage.daily import days
from storage.daily.models import DailyDeal, DayKey
from storage.models import Level, Seed
from storage.settings import servers
from storage.tables.journal import Journal
from tests.support.hands import seed
from tests.support.hosted import HostedTable, refused
from tests.support.steps import person

SERVER = 7
RULES = {"players": 2}


@cache
def deals():
    game, seeds = GAMES["zhuoji"].rules, [Seed(seed(each)) for each in (1, 2, 3)]
    hands = [Playthrough(game.start(game.deal(RULES, each, None, 4)), first_choice) for each in seeds]
    play_out(GAMES["zhuoji"], hands)
    return [
        DailyDeal(at, tuple(map(str, hand.moves)), hand.points) for at, hand in zip(seeds, hands, strict=True)
    ]


class Daily:
    """A server that has its own rules, and whose date is a day behind China's."""

    def __init__(self, database):
        hosted = HostedTable(database)
        self.database, self.host, self.clock = database, hosted.host, hosted.clock
        self.play = DailyPlay(self.host, database, self.clock, hosted.seeds)
        self.results = DailyResults(database, Journal(database, "test"), self.clock)
        self.clock.hear_true_time()

    async def today(self):
        return DayKey(SERVER, "zhuoji", (await self.results.today(SERVER)).date)

    async def dealt(self):
        await days.add(self.database, await self.today(), RULES, await self.results.today(SERVER), deals())
        return await self.today()

    async def give_up(self, key, user, count):
        for _ in range(count):
            await self.play.give_up(await self.play.sit(key, person(user)), user)

    async def play_out(self, key, user):
        sitting = await self.play.sit(key, person(user))
        async with self.play.picked_up(sitting, user) as scene:
            while scene().is_open:
                move = GAMES["zhuoji"].players[Level.HARD](scene().view)
                await self.host.play.move(sitting.table_id, user, scene().prompt, move)


@pytest.fixture
async def daily(database):
    settings = {"timezone": "Pacific/Honolulu", "has_timezone": True, "options": {"zhuoji": RULES}}
    await servers.change(database, SERVER, lambda server: server._replace(**settings), 0)
    return Daily(database)


async def test_a_day_that_is_not_dealt_yet_shows_the_rules_that_it_will_have(daily):
    key = await daily.today()
    (on_card,) = (await daily.results.card(SERVER, ["zhuoji"])).today
    assert on_card == await daily.results.day(key, 1)
    assert (on_card.key, on_card.today, key.date) == (key, key.date, date(2027, 1, 14))
    assert await refused(daily.results.deal(key, 1, 1)) is DailyReason.NEVER_DEALT
    assert on_card.options == RULES | GAMES["zhuoji"].duplicate


async def test_only_those_who_have_finished_are_placed_and_the_others_are_counted(daily):
    key = await daily.dealt()
    for user, count in ((1, 3), (2, 2), (3, 1)):
        await daily.give_up(key, user, count)
    scene = await daily.results.day(key, 2)
    assert (scene.standings, scene.playing) == (((1, "P1", 0, 1),), 2)
    assert (scene.visible_deals, scene.can_play) == (2, True)
    week = await daily.results.week(key)
    assert (week.key.date.weekday(), week.today, week.days) == (0, key.date, {1: {key.date: 0}})


async def test_a_card_shows_its_readers_streak_until_the_servers_next_day_is_over(daily):
    await daily.play_out(await daily.dealt(), 1)
    streaks = [(await daily.results.card(SERVER, ["zhuoji"], user)).streak for user in (1, 2, None)]
    for _ in range(2):
        daily.clock.time += 86400
        streaks.append((await daily.results.card(SERVER, ["zhuoji"], 1)).streak)
    assert streaks == [1, 0, 0, 1, 0]


async def test_a_card_shows_yesterday_and_no_earlier_day_that_has_closed(daily):
    for _ in range(2):
        await daily.give_up(await daily.dealt(), 1, 1)
        daily.clock.time += 86400
    (earlier,) = (await daily.results.card(SERVER, ["zhuoji"], 1)).earlier
    assert (earlier.key.date, earlier.can_play) == ((await daily.today()).date - timedelta(1), True)
    (on_public_card,) = (await daily.results.card(SERVER, ["zhuoji"])).earlier
    assert (on_public_card.key, on_public_card.can_play) == (earlier.key, False)
    assert (await daily.results.card(SERVER, ["jiaoer"], 1)).earlier == ()


async def test_each_deal_shows_its_own_points_and_someone_who_gave_it_up_can_still_compare(daily):
    key, coachs = await daily.dealt(), deals()[1].coach_points
    await daily.give_up(key, 1, 1)
    await daily.play_out(key, 1)
    await daily.give_up(key, 2, 2)
    scene = await daily.results.deal(key, 2, 1)
    assert scene.lines == ((COACH, "", coachs, PAR), (1, "P1", coachs, PAR), (2, "P2", None, 0))
    assert (scene.ending.line, scene.ending.outcome.scores[0]) == (scene.own, coachs)
    given_up = await daily.results.deal(key, 2, 2)
    assert (given_up.ending.line.user_id, given_up.table_id) == (COACH, None)

    comparison = await daily.results.comparison(key, 2, 2, 1)
    assert (comparison.ours, comparison.theirs, comparison.fork) == (None, scene.ending, None)
    assert await refused(daily.results.comparison(key, 2, 1, 2)) is DailyReason.NOTHING_TO_COMPARE
    for number in (0, 3):
        assert await refused(daily.results.deal(key, number, 1)) is DailyReason.NO_PEEKING


async def test_a_proof_fails_for_a_deal_that_someone_was_dealt_differently(daily):
    key = await daily.dealt()
    await daily.give_up(key, 1, 3)
    change = "UPDATE hands SET setup = json_set(setup, '$.dealer', 9) WHERE seed = ?"
    await daily.database.write((change, (seed(2),)))
    day = await days.find(daily.database, key)
    assert {(each.seed, each.is_sound) for each in await daily.results.proofs(day)} == {(None, None)}
    daily.clock.time += 86400
    assert [each.is_sound for each in await daily.results.proofs(day)] == [True, False, True]


async def test_a_deals_lines_are_listed_best_first_and_a_shared_day_says_so(daily):
    key = await daily.dealt()
    await daily.play_out(key, 1)
    await daily.give_up(key, 1, 2)
    own = (await daily.results.deal(key, 1, 1)).own.points
    for coachs, order in ((own + 1, [COACH, 1]), (own - 1, [1, COACH])):
        await daily.database.write(("UPDATE daily_deals SET coach_points = ?", (coachs,)))
        assert [each.user_id for each in (await daily.results.deal(key, 1, 1)).lines] == order
    async with daily.play.sharing(key, 1):
        pass
    assert (await daily.results.day(key, 1)).own.is_shared
