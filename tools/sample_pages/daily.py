"""A crowded day of the daily deal, with long names."""

from datetime import date, timedelta
from itertools import cycle, islice

from bot import coach
from bot.daily.play import options_of
from bot.daily_scene import (
    COACH,
    CardScene,
    Comparison,
    DailyStanding,
    DayScene,
    DealProof,
    DealResult,
    DealScene,
    Ending,
    Fork,
    Line,
    OwnDay,
    WeekScene,
)
from bot.games import GAMES, game_titles
from bot.present.daily import card, deal, standings
from bot.present.table.display import Display
from bot.present.text.phone import EPHEMERAL_PIXELS
from rules.daily import DEALS, SEAT
from storage.daily.models import DayKey, Hours
from storage.settings.models import Server
from tools.sample_pages import LONG_NAMES, Pages
from tools.sample_scenes import NOW, played

_TODAY, _PEOPLE, _HANDS = date(2027, 1, 17), 200, 4
_STANDINGS = tuple(
    DailyStanding(at, name, 30 - at // 7, at)
    for at, name in enumerate(islice(cycle(LONG_NAMES), _PEOPLE), start=1)
)
_READER = _STANDINGS[-1]


def pages(has_pictures: bool) -> Pages:
    titles, today = game_titles(), tuple(_day(game, _TODAY) for game in GAMES)
    earlier = tuple(_day(game, _TODAY - timedelta(1)) for game in GAMES)
    day, week = today[0], {_TODAY - timedelta(back): 20 + back for back in range(7)}
    yield "card", card.daily_card(CardScene(today, earlier, 365), titles)
    yield "how it works", card.explanation(1)
    yield "shared", card.shared_score(day, _READER.name, titles[day.key.game], 365)
    yield (
        "day",
        standings.day_screen(
            day, titles, GAMES[day.key.game].options.summary(day.options), _READER.user_id, 0, can_share=True
        ),
    )
    table = WeekScene(day.key, _TODAY, _STANDINGS, {each.user_id: week for each in _STANDINGS})
    yield "week", standings.week_screen(table, titles, _READER.user_id, 1)
    yield (
        "seeds",
        standings.seeds_screen(day.key, titles[day.key.game], [DealProof("d" * 64, "b" * 64, True)] * DEALS),
    )
    for each in today:
        yield from _deals(each, Display(has_pictures, reserved=EPHEMERAL_PIXELS))


def _day(game: str, when: date) -> DayScene:
    own = OwnDay((DealResult(-128, -256, 10),) * (DEALS - 1), can_go_on=True, is_shared=False)
    hours = Hours(when, NOW + 3600, NOW + 90_000)
    return DayScene(
        DayKey(1, game, when), options_of(Server(), game), hours, _TODAY, False, _STANDINGS, 12, own
    )


def _deals(day: DayScene, display: Display) -> Pages:
    lines = (*(Line(each.user_id, each.name, -128, 10) for each in _STANDINGS), Line(COACH, "", -256, 5))
    rival, own, presenter = lines[0], lines[-2], GAMES[day.key.game].presenter
    for number in range(_HANDS):
        *tables, last = played(day.key.game, day.options, number, LONG_NAMES, "en-US")
        assert last.outcome
        ours, theirs = (Ending(each, last.view(SEAT), last.outcome) for each in (own, rival))
        found = DealScene(day, DEALS - 1, lines, own, "table", ours)
        yield "result", deal.result(found, presenter, display)
        yield "result", deal.result(found._replace(lines=lines[-2:]), presenter, display)
        yield "everyone", deal.everyone(found, presenter, 2)
        for view in [each.view(SEAT) for each in tables if SEAT in each.waiting.seats][-2:]:
            best, *_, worst = GAMES[day.key.game].adviser(view) * 2
            compared = Comparison(day.key, 1, own, ours, theirs, Fork(12, view, worst.move, best.move), True)
            rated = coach.compare(day.key.game, view, best.move, worst.move)
            yield "comparison", deal.comparison(compared, presenter, display, rated)
