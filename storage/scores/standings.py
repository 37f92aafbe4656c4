"""Keeps running totals of the ledger in `standings` and `figures`, so that no report has to add it up."""

import sqlite3

from storage.scores.periods import Span, spans, zone_of

_COUNTED = "ranked AND +user_id > 0"


def count_hand(connection: sqlite3.Connection, hand_id: int, sign: int, now: float) -> None:
    """Add a hand's ledger rows to the totals: its settlement if `sign` is 1, or its void if it is -1."""
    guild_id, game, season = connection.execute(
        "SELECT guild_id, game, season FROM ledger WHERE hand_id = ?", (hand_id,)
    ).fetchone()
    condition = "hand_id = :hand AND sign = :sign"
    _add_to_all_time_and_season(connection, condition, hand=hand_id, sign=sign)
    add_figures(connection, condition, hand=hand_id, sign=sign)
    current = spans(zone_of(connection, guild_id), now)
    for period, span in current.items():
        _add_to_span(connection, span, condition, hand=hand_id, sign=sign)
        connection.execute(  # past weeks and months are never shown
            "DELETE FROM standings WHERE guild_id = ? AND game = ? AND period > ? AND period < ?",
            (guild_id, game, period, span.key),
        )
    if sign < 0:  # someone left with no hands leaves the board
        players = (
            "guild_id = :guild AND game = :game"
            " AND user_id IN (SELECT user_id FROM ledger WHERE hand_id = :hand)"
        )
        values = {"guild": guild_id, "game": game, "hand": hand_id}
        keys = ("all", f"season {season}", *(span.key for span in current.values()))
        connection.execute(f"DELETE FROM figures WHERE {players} AND count = 0", values)
        connection.executemany(
            f"DELETE FROM standings WHERE {players} AND period = :period AND hands = 0",
            ({**values, "period": key} for key in keys),
        )


def rebuild(connection: sqlite3.Connection, guild_id: int, now: float) -> None:
    """Recompute a server's standings and figures from the ledger."""
    for table in ("standings", "figures"):
        connection.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
    _add_to_all_time_and_season(connection, "guild_id = :guild", guild=guild_id)
    add_figures(connection, "guild_id = :guild", guild=guild_id)
    recount_spans(connection, guild_id, now)


def recount_spans(connection: sqlite3.Connection, guild_id: int, now: float) -> None:
    """Recompute this week's and this month's standings, in the server's current time zone."""
    for period, span in spans(zone_of(connection, guild_id), now).items():
        connection.execute(
            "DELETE FROM standings WHERE guild_id = ? AND period LIKE ?", (guild_id, f"{period} %")
        )
        _add_to_span(connection, span, "guild_id = :guild", guild=guild_id)


def add_figures(connection: sqlite3.Connection, condition: str, **values: object) -> None:
    """Add the figures of the ledger rows that meet an SQL condition to each person's totals."""
    connection.execute(
        "INSERT INTO figures (guild_id, user_id, game, name, count)"
        " SELECT guild_id, user_id, game, key, sum(sign * value) FROM ledger, json_each(figures)"
        f" WHERE {_COUNTED} AND {condition} GROUP BY +guild_id, user_id, game, key HAVING sum(sign * value)"
        " ON CONFLICT (guild_id, user_id, game, name) DO UPDATE SET count = count + excluded.count",
        values,
    )


def _add_to_all_time_and_season(connection: sqlite3.Connection, condition: str, **values: object) -> None:
    _add(connection, "'all'", condition, **values)
    _add(connection, "'season ' || season", f"season AND {condition}", **values)


def _add_to_span(connection: sqlite3.Connection, span: Span, condition: str, **values: object) -> None:
    in_span = f"at >= :start AND at < :end AND {condition}"
    _add(connection, ":key", in_span, key=span.key, start=span.start, end=span.end, **values)


def _add(connection: sqlite3.Connection, period: str, condition: str, **values: object) -> None:
    connection.execute(
        "INSERT INTO standings (guild_id, game, period, user_id, points, hands, wins)"
        f" SELECT guild_id, game, {period} AS period, user_id, sum(points), sum(sign), sum(won) FROM ledger"
        f" WHERE {_COUNTED} AND {condition} GROUP BY +guild_id, game, period, user_id HAVING sum(sign)"
        " ON CONFLICT (guild_id, game, period, user_id) DO UPDATE"
        " SET points = points + excluded.points, hands = hands + excluded.hands, wins = wins + excluded.wins",
        values,
    )
