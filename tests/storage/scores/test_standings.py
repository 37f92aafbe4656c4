import asyncio
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from unittest.mock import patch
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.errors import Refusal
from storage import database_file
from storage.database import Database
from storage.privacy import erasure
from storage.scores import ledger, ratings
from storage.scores.careers import careers
from storage.scores.models import Measure, Period
from storage.scores.periods import spans
from storage.settings import servers
from tests.support.scores import GUILD, Match, board, person, played

GAMES = ("zhuoji", "jiaoer")
USERS = st.integers(1, 5)
HAND = st.lists(st.integers(-3, 3), min_size=3, max_size=3)
STEPS = st.tuples(
    st.sampled_from(["play"] * 4 + ["void"] * 2 + ["wait", "season", "delete", "zone"]),
    st.fixed_dictionaries(
        {
            "game": st.sampled_from(GAMES),
            "users": st.lists(USERS, min_size=1, max_size=4, unique=True),
            "hands": st.lists(HAND, min_size=1, max_size=2),
            "number": st.integers(0, 200),
        }
    ),
)


class Model:
    """The same scores, kept the slow and obvious way."""

    def __init__(self, database):
        self.deletions = 0
        self.database, self.hands = database, {}
        self.now, self.current, self.timezone = (
            datetime.fromisoformat("2027-01-29T12:00Z").timestamp(),
            1,
            "UTC",
        )

    async def play(self, game, users, hands, **_):
        match = Match(self.database, [*users, None, None, None][:4], game, now=self.now)
        for points in hands:
            key = await match.play(*points, -sum(points))
            if len(users) > 1:
                results = dict(zip(users, [*points, -sum(points)], strict=False))
                self.hands[key] = {"game": game, "at": self.now, "season": self.current, "results": results}
        await match.close()

    async def void(self, number, users, **_):
        if standing := [key for key, hand in self.hands.items() if "voided" not in hand]:
            key = standing[number % len(standing)]
            await ledger.void(self.database, GUILD, key, person(users[0]), "why", self.now)
            self.hands[key]["voided"] = self.current

    async def wait(self, number, **_):
        self.now += number * 3600

    async def season(self, **_):
        with suppress(Refusal):
            await servers.close_season(self.database, GUILD, self.current, self.now)
            self.current += 1

    async def delete(self, users, **_):
        with suppress(Refusal):  # nothing is stored
            await erasure.erase_person(self.database, users[0])
        for hand in self.hands.values():
            points = hand["results"].pop(users[0], None)
            if points is not None and hand["season"] < self.current:
                hand["results"][f"former {users[0]} {self.deletions}"] = points
        self.deletions += 1

    async def zone(self, number, **_):
        self.timezone = ("UTC", "Pacific/Kiritimati", "America/Los_Angeles")[number % 3]
        await servers.change(
            self.database, GUILD, lambda server: server._replace(timezone=self.timezone), self.now
        )

    def totals(self, game, period, season):
        def label(at):
            day = datetime.fromtimestamp(at, ZoneInfo(self.timezone))
            return {Period.WEEK: day.isocalendar()[:2], Period.MONTH: (day.year, day.month)}.get(period)

        totals = defaultdict(Counter)
        for hand in self.hands.values():
            if period is Period.SEASON:
                counts = hand["season"] == season != hand.get("voided")
            else:
                counts = "voided" not in hand and label(hand["at"]) == label(self.now)
            for user, points in hand["results"].items() if counts and hand["game"] == game else ():
                if period is Period.SEASON or isinstance(user, int):
                    totals[user].update(points=points, hands=1, wins=points > 0, bombs=max(points, 0))
        return totals

    async def check(self):
        """Returns the ratings, which the model leaves to the rebuild to confirm."""
        periods = [(Period.SEASON, number + 1) for number in range(self.current)]
        periods += [(period, 0) for period in (Period.WEEK, Period.MONTH, Period.ALL)]
        for game in GAMES:
            for period, season in periods:
                totals = self.totals(game, period, season)
                shown = await board(self.database, self.now, game=game, period=period, season=season)
                assert Counter((max(line.user_id, 0), *line[3:6]) for line in shown.lines) == Counter(
                    (user if isinstance(user, int) else 0, each["points"], each["hands"], each["wins"])
                    for user, each in totals.items()
                )
            for user, each in totals.items():
                career = (await careers(self.database, GUILD, [game], user))[game]
                assert career.figures.get("bombs", 0) == each["bombs"]
                assert sum(points for _, points in career.latest) == each["points"]
        return await self.database.read("SELECT * FROM ratings"), await self.database.read(
            "SELECT * FROM placings"
        )


@settings(max_examples=25)
@given(st.lists(STEPS, min_size=8, max_size=20))
def test_the_standings_agree_with_the_ledger_after_voids_seasons_and_deletions(steps):
    async def run(path):
        model = Model(await Database.open(path))
        try:
            with patch.object(time, "time", lambda: model.now):
                for name, facts in steps:
                    await getattr(model, name)(**facts)
            await ratings.catch_up(model.database)
            rated = await model.check()
            await model.database.write(("UPDATE standings SET points = 99", ()), ("DELETE FROM placings", ()))
            await ledger.rebuild(model.database, model.now)
            assert await model.check() == rated
            assert (
                await model.database.read("SELECT * FROM ledger GROUP BY hand_id, sign HAVING sum(points)")
                == []
            )
        finally:
            await model.database.close()

    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder) / "db"))


async def test_ties_share_a_rank_across_pages_and_ones_own_is_always_shown(database):
    for user in range(1, 13):
        await played(database, {user: 9 if user < 3 else 5, 100 + user: -user})
    first, second = [await board(database, user_id=112, page=page) for page in (0, 1)]
    assert [line.rank for line in first.lines + second.lines] == [1, 1, *[3] * 10, *range(13, 21)]
    assert (first.own.rank, first.own.name, first.people) == (24, "P112", 24)
    last = await board(database, user_id=112, page=99)
    assert (last.lines[-1], last.own) == (first.own, None)
    assert (await board(database, user_id=112, by=Measure.WINS)).own.rank == 13
    assert (await board(database, guild_id=GUILD + 1)).lines == []


@pytest.mark.parametrize(
    ("zone", "now", "week", "hours", "month"),
    [
        ("Asia/Shanghai", "2027-01-31T15:59Z", "2027-01-25", 168, "2027-01-01"),
        ("Asia/Shanghai", "2027-01-31T16:00Z", "2027-02-01", 168, "2027-02-01"),
        ("America/New_York", "2027-03-14T12:00Z", "2027-03-08", 167, "2027-03-01"),
        ("UTC", "2027-01-01T00:00Z", "2026-12-28", 168, "2027-01-01"),
    ],
)
def test_weeks_and_months_turn_at_the_servers_midnight(zone, now, week, hours, month):
    found = spans(ZoneInfo(zone), datetime.fromisoformat(now).timestamp())
    assert [span.key for span in found.values()] == [f"week {week}", f"month {month}"]
    assert found[Period.WEEK].end - found[Period.WEEK].start == hours * 3600


async def test_a_voided_hand_is_no_longer_the_best(database):
    keys = [await played(database, {1: points, 2: -points}) for points in (30, 7)]
    await ledger.void(database, GUILD, keys[0], person(9), "why", time.time())
    assert (await careers(database, GUILD, GAMES, 1))["zhuoji"].best[:2] == ("-".join(keys[1]), 7)


async def test_a_hand_settled_under_a_wrong_clock_does_not_erase_this_week(database):
    now = 1_800_000_000
    await played(database, {1: 5, 2: -5}, now=now)
    await played(database, {1: 1, 2: -1}, now=now + 40 * 86400)
    assert [line.points for line in (await board(database, now, period=Period.WEEK)).lines] == [5, -5]
    await played(database, {1: 1, 2: -1}, now=now + 40 * 86400)
    await played(database, {1: 2, 2: -2}, now=now)
    assert await database.read("SELECT max(points) FROM standings WHERE period LIKE 'month %'") == [(7,)]


@pytest.mark.parametrize("by", [Measure.POINTS, Measure.WINS, Measure.AVERAGE])
async def test_a_leaderboard_is_read_in_order_from_an_index(database, monkeypatch, by):
    statements, snapshot = [], database_file.snapshot

    @contextmanager
    def traced(path):
        with snapshot(path) as connection:
            connection.set_trace_callback(statements.append)
            yield connection

    monkeypatch.setattr(database_file, "snapshot", traced)
    await board(database, period=Period.ALL, by=by)
    (page,) = (each for each in statements if "OFFSET" in each)
    assert [step[3] for step in await database.read(f"EXPLAIN QUERY PLAN {page}")] == [
        f"SEARCH standings USING COVERING INDEX standings_by_{by}"
        " (guild_id=? AND game=? AND period=? AND room=?)"
    ]
