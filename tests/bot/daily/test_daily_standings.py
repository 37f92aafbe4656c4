from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.daily import calendar, standings
from bot.daily.lines import parting
from bot.games import GAMES
from rules.daily import PAR, TOP
from rules.record import Record
from storage.daily import days
from storage.daily.models import Attempt, DailyDeal, Day, DayKey, Hours, Played
from storage.models import Seed
from storage.privacy import erasure
from storage.settings import servers
from tests.support.hands import QUIET

MONDAY, LATER = date(2027, 1, 18), 100
WON, LEVEL, LOST = 1000, 0, -1000


def day(offset, game="zhuoji", **points):
    """A day on which each person has scored these points, where the coach scored none."""
    when = MONDAY + timedelta(offset)
    attempts = (
        Attempt(ord(name), ord(name), name, tuple(Played("", True, each) for each in deals))
        for name, deals in points.items()
    )
    return Day(0, DayKey(1, game, when), {}, Hours(when, 10, 20), (0, 0, 0), tuple(attempts))


def test_a_week_counts_each_persons_best_five_days_and_no_deal_by_more_than_the_limit():
    week = [day(each, A=[LEVEL] * 3, B=[LOST, None, LOST]) for each in range(6)]
    week.append(day(6, A=[WON, LEVEL, LEVEL], B=[WON] * 3, C=[WON]))
    table = standings.week_scene(DayKey(1, "zhuoji", MONDAY), week, MONDAY, 0).standings
    assert [(each.name, each.score) for each in table] == [("A", 14 * PAR + TOP), ("B", 3 * TOP)]
    closed = standings.week_scene(DayKey(1, "zhuoji", MONDAY), week, MONDAY, LATER).standings
    assert (closed[-1].name, closed[-1].score, closed[-1].place) == ("C", TOP, 3)


@pytest.mark.parametrize(("today", "streak"), [(4, 3), (5, 3), (6, 0)])
def test_a_streak_counts_days_of_either_game_with_a_deal_played_out(today, streak):
    played = [
        day(0, A=[1]),
        day(1, A=[None] * 3),
        day(2, A=[1]),
        day(3, "jiaoer", A=[LOST]),
        day(4, A=[None, 1]),
    ]
    assert standings.career(played, MONDAY + timedelta(today), 0).streak == streak


def test_a_day_does_not_open_to_all_while_an_attempt_begun_at_midnight_may_be_being_saved():
    finished = day(0, A=[LEVEL] * 3)
    assert [standings.is_over(finished, finished.hours.ends_at + each) for each in (1, 60)] == [False, True]


def at(text, zone):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


async def move_to(database, zone):
    await servers.change(database, 1, lambda server: server._replace(timezone=zone, has_timezone=True), 0)


async def dealt(database, now):
    hours = await calendar.today(database, 1, now)
    await days.add(database, DayKey(1, "zhuoji", hours.date), {}, hours, [DailyDeal(Seed(bytes(32)), (), 0)])
    return hours


@pytest.mark.parametrize(
    ("old", "new", "seconds"),
    [("Asia/Shanghai", "America/Toronto", 37 * 3600), ("America/Toronto", "Asia/Shanghai", 11 * 3600)],
)
async def test_after_a_change_of_zone_today_keeps_its_hours_and_no_date_comes_twice(
    database, old, new, seconds
):
    await move_to(database, old)
    first = await dealt(database, at("2027-01-15 09:00", old))
    await move_to(database, new)
    assert await calendar.today(database, 1, first.ends_at - 1) == first
    second = await calendar.today(database, 1, first.ends_at)
    assert (second.date, second.ends_at - first.ends_at) == (date(2027, 1, 16), seconds)


async def test_the_day_turns_at_chinas_midnight_until_there_is_a_zone_and_follows_its_clocks(database):
    hours = await calendar.today(database, 1, at("2027-03-13 23:59", "Asia/Shanghai"))
    assert hours == (date(2027, 3, 13), *(at(f"2027-03-{each}", "Asia/Shanghai") for each in (14, 15)))
    await move_to(database, "America/Toronto")
    hours = await dealt(database, at("2027-03-13 12:00", "America/Toronto"))
    assert hours.closes_at - hours.ends_at == 23 * 3600
    await erasure.erase_server(database, 1, 0)
    assert await database.read("SELECT 1 FROM daily_days UNION SELECT 1 FROM daily_deals") == []


def test_lines_that_part_at_a_computers_move_are_put_down_to_an_upgrade():
    def line(*moves):
        return Record(GAMES["zhuoji"].rules, QUIET, moves)

    *_, state = line("0 discard 5m").states()
    one, other, *_ = map(str, GAMES["zhuoji"].rules.legal_moves(state, 1))
    assert parting(line("0 discard 5m", one), line("0 discard 5m", other)) == (None, False)
    assert parting(line("0 discard 5m"), line("0 discard 5m", other)) == (None, True)


def test_a_career_has_every_finished_day_of_each_game():
    played = [day(0, A=[LEVEL] * 3), day(1, A=[WON] * 3), day(1, "jiaoer", A=[LOST] * 3), day(2, A=[WON])]
    assert standings.career(played, MONDAY, 0).scores == {"zhuoji": (3 * PAR, 3 * TOP), "jiaoer": (0,)}
