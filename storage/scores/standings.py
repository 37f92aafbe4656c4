"""Keeps running totals of the ledger in `standings` and `figures`, so that no report has to add it up.

Only one week and one month are kept for each game. Their rows are either complete or absent, and absent
ones are counted from the ledger, so a clock that was wrong for a while loses nothing.
"""

import sqlite3
from collections.abc import Iterator
from zoneinfo import ZoneInfo

from storage.database import Database
from storage.scores.models import Period
from storage.scores.periods import Span, spans, zone_of

_COUNTED = "ranked AND +user_id > 0"
# Someone who has deleted their data stays, without a name, in the seasons that had closed by then.
_COUNTED_IN_SEASON = (
    "ranked AND season AND (+user_id > 0 OR season <="
    " (SELECT last_season FROM members WHERE (guild_id, user_id) = (ledger.guild_id, ledger.user_id)))"
)
_ROOM = "(SELECT room FROM hands JOIN tables ON tables.id = table_id WHERE hands.id = hand_id)"
_IN_GAME = "guild_id = :guild AND game = :game"
_IN_SPAN = "at >= :start AND at < :end"


def count_hand(connection: sqlite3.Connection, hand_id: int, sign: int, now: float) -> None:
    """Add a hand's ledger rows to the totals: its settlement if `sign` is 1, or its void if it is -1."""
    guild_id, game = connection.execute(
        "SELECT guild_id, game FROM ledger WHERE hand_id = ?", (hand_id,)
    ).fetchone()
    condition = "hand_id = :hand AND sign = :sign"
    _add_to_all_time_and_season(connection, condition, hand=hand_id, sign=sign)
    _add_figures(connection, condition, hand=hand_id, sign=sign)
    for period, span in spans(zone_of(connection, guild_id), now).items():
        if _is_kept(connection, guild_id, game, span):
            _add_to_span(connection, span, condition, hand=hand_id, sign=sign)
        else:
            _recount(connection, guild_id, game, period, span)
    if sign < 0:  # someone left with no hands leaves the board
        players = f"{_IN_GAME} AND user_id IN (SELECT user_id FROM ledger WHERE hand_id = :hand)"
        values = {"guild": guild_id, "game": game, "hand": hand_id}
        connection.execute(f"DELETE FROM figures WHERE {players} AND count = 0", values)
        connection.execute(f"DELETE FROM standings WHERE {players} AND hands = 0", values)


def rebuild(connection: sqlite3.Connection, guild_id: int, now: float) -> None:
    """Recompute a server's standings and figures from the ledger."""
    for table in ("standings", "figures"):
        connection.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
    _add_to_all_time_and_season(connection, "guild_id = :guild", guild=guild_id)
    _add_figures(connection, "guild_id = :guild", guild=guild_id)
    recount_spans(connection, guild_id, now)


def recount_spans(connection: sqlite3.Connection, guild_id: int, now: float) -> None:
    """Recompute this week's and this month's standings, in the server's current time zone."""
    for game in _games(connection, guild_id):
        for period, span in spans(zone_of(connection, guild_id), now).items():
            _recount(connection, guild_id, game, period, span)


def follow_zone(connection: sqlite3.Connection, guild_id: int, old_zone: ZoneInfo, now: float) -> None:
    """Move this week and this month to a server's new time zone.

    Only the hours at their edges are counted, since moves would wait for a whole month's hands.
    """
    before = spans(old_zone, now)
    for game in _games(connection, guild_id):
        for period, span in spans(zone_of(connection, guild_id), now).items():
            old, values = before[period], {"guild": guild_id, "game": game}
            if old.key != span.key or not _is_kept(connection, guild_id, game, span):
                _recount(connection, guild_id, game, period, span)
                continue
            for start, end in (span.start, old.start), (old.end, span.end):
                edge = Span(span.key, *sorted((start, end)))
                _add_to_span(connection, edge, _IN_GAME, times=1 if start < end else -1, **values)
            connection.execute(
                f"DELETE FROM standings WHERE {_IN_GAME} AND period = :key AND hands = 0",
                values | {"key": span.key},
            )


async def bring_up_to_date(database: Database, guild_id: int, now: float) -> None:
    """Count this week and this month, if the ledger has hands in them and the standings do not."""

    def is_behind(connection: sqlite3.Connection) -> bool:
        played = f"SELECT 1 FROM ledger WHERE {_IN_GAME} AND {_IN_SPAN} AND {_COUNTED} GROUP BY hand_id"
        return any(
            connection.execute(
                f"{played} HAVING sum(sign)",
                {"guild": guild_id, "game": game, "start": span.start, "end": span.end},
            ).fetchone()
            for game in _games(connection, guild_id)
            for span in spans(zone_of(connection, guild_id), now).values()
            if not _is_kept(connection, guild_id, game, span)
        )

    if await database.report(is_behind):
        await database.write(lambda connection: recount_spans(connection, guild_id, now))


def _add_figures(connection: sqlite3.Connection, condition: str, **values: object) -> None:
    """Add the figures of the ledger rows that meet an SQL condition to each person's totals."""
    connection.execute(
        "INSERT INTO figures (guild_id, user_id, game, name, count)"
        " SELECT guild_id, user_id, game, key, sum(sign * value) FROM ledger, json_each(figures)"
        f" WHERE {_COUNTED} AND {condition} GROUP BY +guild_id, user_id, game, key HAVING sum(sign * value)"
        " ON CONFLICT (guild_id, user_id, game, name) DO UPDATE SET count = count + excluded.count",
        values,
    )


def _games(connection: sqlite3.Connection, guild_id: int) -> Iterator[str]:
    """Yield the games that have standings. It seeks each in turn, since DISTINCT would read every row."""
    following, game = "SELECT min(game) FROM standings WHERE guild_id = ? AND game > ?", ""
    while game := connection.execute(following, (guild_id, game)).fetchone()[0]:
        yield game


def _is_kept(connection: sqlite3.Connection, guild_id: int, game: str, span: Span) -> bool:
    kept = f"SELECT 1 FROM standings WHERE {_IN_GAME} AND period = :key"
    return bool(connection.execute(kept, {"guild": guild_id, "game": game, "key": span.key}).fetchone())


def _recount(connection: sqlite3.Connection, guild_id: int, game: str, period: Period, span: Span) -> None:
    """Count a week or a month from the ledger, in place of the one that was kept."""
    connection.execute(
        f"DELETE FROM standings WHERE {_IN_GAME} AND period GLOB :any",
        {"guild": guild_id, "game": game, "any": f"{period} *"},
    )
    _add_to_span(connection, span, _IN_GAME, guild=guild_id, game=game)


def _add_to_all_time_and_season(connection: sqlite3.Connection, condition: str, **values: object) -> None:
    _add(connection, "'all'", f"{_COUNTED} AND {condition}", **values)
    _add(connection, "'season ' || season", f"{_COUNTED_IN_SEASON} AND {condition}", **values)


def _add_to_span(connection: sqlite3.Connection, span: Span, condition: str, **values: object) -> None:
    in_span = f"{_COUNTED} AND {_IN_SPAN} AND {condition}"
    _add(connection, ":key", in_span, key=span.key, start=span.start, end=span.end, **values)


def _add(connection: sqlite3.Connection, period: str, condition: str, **values: object) -> None:
    """Add the ledger rows that meet `condition` to a period's totals: of all rooms, and of their own.

    With a value `times` of -1, take them away.
    """
    for room in ("''", _ROOM):
        connection.execute(
            "INSERT INTO standings (guild_id, game, period, room, user_id, points, hands, wins)"
            f" SELECT guild_id, game, {period} AS period, {room} AS room, user_id,"
            f" :times * sum(points), :times * sum(sign), :times * sum(won) FROM ledger WHERE {condition}"
            " GROUP BY +guild_id, game, period, room, user_id HAVING sum(sign) AND room IS NOT NULL"
            " ON CONFLICT (guild_id, game, period, room, user_id) DO UPDATE SET"
            " points = points + excluded.points, hands = hands + excluded.hands, wins = wins + excluded.wins",
            {"times": 1} | values,
        )
