"""Reads pages of a server's leaderboard. The cost grows with the number of people, not of hands."""

import sqlite3
from collections.abc import Sequence

from rules.errors import Refusal
from storage.database import Database
from storage.scores import standings
from storage.scores.models import (
    LEAST_HANDS,
    LeaderboardPage,
    Leaders,
    Measure,
    Period,
    Ranking,
    Rating,
    ScoreReason,
    Standing,
)
from storage.scores.periods import running_season, spans, zone_of

PAGE = 10

_STANDINGS = "standings WHERE period = :period AND room = :room"
# What each measure orders by, and the rows that it orders.
_ORDERS = {
    Measure.POINTS: ("points", _STANDINGS),
    Measure.WINS: ("wins", _STANDINGS),
    Measure.AVERAGE: ("1.0 * points / hands", f"{_STANDINGS} AND hands >= {LEAST_HANDS}"),
    Measure.RATING: ("merit", "ratings WHERE TRUE"),
}


async def leaders(
    database: Database, guild_id: int, games: Sequence[str], ranking: Ranking, user_id: int, now: float
) -> Leaders:
    """Return one page of each game's leaderboard, with the user's own line if it is on another page.

    Raises `Refusal` if the season does not exist yet.
    """

    if ranking.by is Measure.RATING:  # a rating covers all rooms
        ranking = ranking._replace(room="")

    def query(connection: sqlite3.Connection) -> Leaders:
        running, zone = running_season(connection, guild_id), zone_of(connection, guild_id)
        season = season_asked(ranking, running)
        keys = {period: span.key for period, span in spans(zone, now).items()}
        keys |= {Period.SEASON: f"season {season}", Period.ALL: "all"}
        period = Period.ALL if ranking.by is Measure.RATING else ranking.period  # a rating never restarts
        queries = {game: _BoardQuery(connection, guild_id, game, keys[period], ranking) for game in games}
        pages = max(1, *(-(-each.people // PAGE) for each in queries.values()))
        page = min(ranking.page, pages - 1)
        return Leaders(
            ranking=ranking._replace(season=season, page=page),
            boards={game: each.page(page * PAGE, user_id) for game, each in queries.items()},
            pages=pages,
            running_season=running,
            timezone=zone.key,
        )

    if ranking.period in (Period.WEEK, Period.MONTH):
        await standings.bring_up_to_date(database, guild_id, now)
    return await database.report(query)


def season_asked(ranking: Ranking, running: int) -> int:
    """Return the number of the ranking's season. Raises `Refusal` if it does not exist yet."""
    if ranking.season > running:
        raise Refusal(ScoreReason.NO_SUCH_SEASON, number=ranking.season, running=running)
    return ranking.season or running


class _BoardQuery:
    """Queries one game's leaderboard for one period, room and measure."""

    def __init__(
        self, connection: sqlite3.Connection, guild_id: int, game: str, period: str, ranking: Ranking
    ) -> None:
        self._connection = connection
        self._values = {"guild": guild_id, "game": game, "period": period, "room": ranking.room}
        self._column, source = _ORDERS[ranking.by]
        self._rows = f"FROM {source} AND guild_id = :guild AND game = :game"
        self.people: int = self._ask(f"SELECT count(*) {self._rows}").fetchone()[0]

    def page(self, skip: int, user_id: int) -> LeaderboardPage:
        select = f"SELECT user_id, {self._column} AS score {self._rows}"
        page = self._ask(
            f"{select} ORDER BY score DESC, user_id LIMIT {PAGE} OFFSET :skip", skip=skip
        ).fetchall()
        # Ties share a rank. Only the first line's tie can start on an earlier page, so only it is queried.
        ranks = {value: self._rank(value) for _, value in page[:1]}
        lines = [
            self._standing(ranks.setdefault(value, place), each)
            for place, (each, value) in enumerate(page, skip + 1)
        ]
        own = self._ask(f"{select} AND user_id = :user", user=user_id).fetchone()
        is_on_another_page = own and own not in page
        return LeaderboardPage(
            lines=lines,
            own=self._standing(self._rank(own["score"]), user_id) if is_on_another_page else None,
            people=self.people,
        )

    def _rank(self, value: float) -> int:
        ((better,),) = self._ask(f"SELECT count(*) {self._rows} AND {self._column} > :value", value=value)
        return int(better) + 1

    def _standing(self, rank: int, user_id: int) -> Standing:
        ((name, points, hands, wins, rating, matches),) = self._ask(
            "SELECT name, points, hands, wins, rating, matches FROM members"
            " LEFT JOIN standings s"
            "  ON (s.guild_id, s.game, period, room, s.user_id) = (:guild, :game, :period, :room, :user)"
            " LEFT JOIN ratings r ON (r.guild_id, r.game, r.user_id) = (:guild, :game, :user)"
            " WHERE members.guild_id = :guild AND members.user_id = :user",
            user=user_id,
        )
        return Standing(
            rank=rank,
            user_id=user_id,
            name=name,
            points=points or 0,
            hands=hands or 0,
            wins=wins or 0,
            rating=matches and Rating(value=rating, matches=matches),
        )

    def _ask(self, sql: str, **values: float) -> sqlite3.Cursor:
        return self._connection.execute(sql, {**self._values, **values})
