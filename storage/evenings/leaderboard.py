"""Reads pages of the physical table's leaderboard. Evenings are few, so it is summed when it is asked for."""

import sqlite3

from storage.database import Database
from storage.scores.leaderboard import PAGE, season_asked
from storage.scores.models import LeaderboardPage, Leaders, Measure, Period, Ranking, Standing
from storage.scores.periods import running_season, spans, zone_of

_STANDS = "confirmed_by AND undone_by IS NULL AND own.user_id >= 0"
_IN_SPAN = f"{_STANDS} AND played_at >= :start AND played_at < :end"
# A closed season stays as it closed, whatever is undone or whoever deletes their data afterwards.
_IN_SEASON = (
    "season = :season AND (undone_by IS NULL OR undone_season > season)"
    " AND (own.user_id >= 0 OR last_season >= season)"
)
_COUNTED = {Period.WEEK: _IN_SPAN, Period.MONTH: _IN_SPAN, Period.SEASON: _IN_SEASON, Period.ALL: _STANDS}


async def leaders(database: Database, guild_id: int, ranking: Ranking, user_id: int, now: float) -> Leaders:
    """Return a page by points, as the one board of `Leaders`. A standing's `hands` are evenings.

    Raises `Refusal` if the season does not exist yet.
    """

    def query(connection: sqlite3.Connection) -> Leaders:
        running, zone = running_season(connection, guild_id), zone_of(connection, guild_id)
        season, span = season_asked(ranking, running), spans(zone, now).get(ranking.period)
        apart = ", closed_line" if ranking.period is Period.SEASON else ""  # guests merged since it closed
        rows = connection.execute(
            # With max(), SQLite takes a guest's name from the row that has it: the latest spelling.
            "SELECT rank() OVER (ORDER BY sum(points) DESC) AS position, own.user_id,"
            " coalesce(name, guest_name), sum(points), count(*), sum(points > 0), max(entered_at)"
            " FROM evenings JOIN evening_totals own ON evening_id = id"
            " LEFT JOIN members ON (members.guild_id, members.user_id) = (:guild, own.user_id)"
            f" WHERE evenings.guild_id = :guild AND {_COUNTED[ranking.period]}"
            f" GROUP BY own.user_id, guest_key{apart} ORDER BY position, guest_key, own.user_id",
            {"guild": guild_id, "season": season, **(span._asdict() if span else {})},
        )
        everyone = [Standing(*row[:-1]) for row in rows]
        pages = max(1, -(-len(everyone) // PAGE))
        page = min(ranking.page, pages - 1)
        lines = everyone[page * PAGE : (page + 1) * PAGE]
        own = next((each for each in everyone if each.user_id == user_id), None)
        return Leaders(
            ranking=Ranking(ranking.period, Measure.POINTS, season, page),
            boards={"": LeaderboardPage(lines, None if own in lines else own, len(everyone))},
            pages=pages,
            running_season=running,
            timezone=zone.key,
        )

    return await database.report(query)
