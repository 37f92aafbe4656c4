"""Stores each match's placings and the ratings that follow, in the order in which the matches closed."""

import sqlite3

from storage.database import Database, Statement
from storage.scores.models import PROVISIONAL_MATCHES
from storage.scores.skill import Attendance, Contest, Skill, contests, rated
from storage.statements import insert

_AT_ONCE = 10  # matches in a transaction, since moves wait for it

_UNRATED = (
    "SELECT guild_id, game FROM tables WHERE id = ? AND status = 'closed'"
    " AND NOT EXISTS (SELECT 1 FROM matches WHERE table_id = tables.id)"
    " AND EXISTS (SELECT 1 FROM hands JOIN ledger ON hand_id = hands.id"
    "  WHERE table_id = tables.id AND ranked)"
)
_PERSON = "guild_id = :guild_id AND game = :game AND user_id = :user_id"


def closing(table_id: str) -> Statement:
    """Return the write that rates a closed table's match. It does nothing if the match is already rated."""

    def rate(connection: sqlite3.Connection) -> None:
        if row := connection.execute(_UNRATED, (table_id,)).fetchone():
            guild_id, game = row
            added = connection.execute(
                *insert("matches", {"table_id": table_id, "guild_id": guild_id, "game": game})
            )
            _rate(connection, added.lastrowid or 0, table_id, guild_id, game)

    return rate


def reopen(connection: sqlite3.Connection, condition: str, **values: object) -> None:
    """Mark the matches that meet an SQL condition to be rated again by `catch_up`.

    All later matches are rated again too, since each rating builds on the one before.
    """
    connection.execute(
        "INSERT INTO rerating (guild_id, game, match_id)"
        f" SELECT guild_id, game, min(id) FROM matches WHERE {condition} GROUP BY guild_id, game"
        " ON CONFLICT (guild_id, game) DO UPDATE SET match_id = min(match_id, excluded.match_id)",
        values,
    )


async def catch_up(database: Database) -> None:
    """Rate again the matches marked by `reopen`. It is safe to interrupt, and matches may close meanwhile."""
    while await database.change(_rerate_some):
        pass


def _rerate_some(connection: sqlite3.Connection) -> bool:
    """Rate one batch of marked matches again. Return False if there were none."""
    # While a person is being deleted, some of their matches are under one id and some under another.
    pending = connection.execute(
        "SELECT guild_id, game, match_id FROM rerating WHERE guild_id NOT IN (SELECT guild_id FROM erasures)"
    ).fetchone()
    if pending is None:
        return False
    guild_id, game, first_id = pending
    due = connection.execute(
        "SELECT id, table_id FROM matches WHERE guild_id = ? AND game = ? AND id >= ?"
        f" ORDER BY id LIMIT {_AT_ONCE + 1}",
        (guild_id, game, first_id),
    ).fetchall()
    connection.execute("DELETE FROM rerating WHERE guild_id = ? AND game = ?", (guild_id, game))
    for match_id, table_id in due[:_AT_ONCE]:
        _rate(connection, match_id, table_id, guild_id, game)
    if len(due) > _AT_ONCE:
        next_id, _ = due[-1]
        reopen(connection, "id = :id", id=next_id)
    return True


def _contests(connection: sqlite3.Connection, table_id: str) -> list[Contest]:
    """Place a match's people by its ranked hands, less any penalty, and any win that was not ranked."""
    results = connection.execute(
        "SELECT number, user_id, points * ranked - penalty"
        " FROM hands JOIN ledger ON hand_id = hands.id WHERE table_id = ? AND +user_id"
        " AND (SELECT sum(sign) FROM ledger WHERE hand_id = hands.id AND ranked) ORDER BY number, seat",
        (table_id,),
    ).fetchall()
    seats = connection.execute(
        "SELECT user_id, joined_at_hand, stopped FROM seats WHERE table_id = ? AND user_id", (table_id,)
    )
    return contests(results, {user_id: Attendance(hand, bool(stopped)) for user_id, hand, stopped in seats})


def _rate(connection: sqlite3.Connection, match_id: int, table_id: str, guild_id: int, game: str) -> None:
    def key(user_id: int) -> dict[str, object]:
        return {"guild_id": guild_id, "game": game, "user_id": user_id, "match_id": match_id}

    def skill_before(user_id: int) -> Skill:
        row = connection.execute(
            f"SELECT mu, sigma, matches FROM placings WHERE {_PERSON} AND match_id < :match_id"
            " ORDER BY match_id DESC LIMIT 1",
            key(user_id),
        ).fetchone()
        if row is None:
            return Skill()
        mu, sigma, matches = row
        return Skill(mu=mu, sigma=sigma, matches=matches)

    placed: set[int] = set()
    earlier = connection.execute("SELECT user_id FROM placings WHERE match_id = ?", (match_id,)).fetchall()
    connection.execute("DELETE FROM placings WHERE match_id = ?", (match_id,))
    for contest in _contests(connection, table_id):
        after = rated({user_id: skill_before(user_id) for user_id in contest.places}, contest.places)
        placed.update(contest.rates)
        for user_id in contest.rates:
            skill, place = after[user_id], contest.places[user_id]
            result = {"place": place, "mu": skill.mu, "sigma": skill.sigma, "matches": skill.matches}
            connection.execute(*insert("placings", key(user_id) | result))
    people = [key(user_id) for user_id in {*placed, *(each for (each,) in earlier)} if user_id > 0]
    connection.executemany(f"DELETE FROM ratings WHERE {_PERSON}", people)
    connection.executemany(
        "INSERT INTO ratings (guild_id, game, user_id, rating, matches, merit)"
        " SELECT guild_id, game, user_id, round(mu), matches,"
        f" round(mu) - 1000000 * (matches < {PROVISIONAL_MATCHES})"
        f" FROM placings WHERE {_PERSON} ORDER BY match_id DESC LIMIT 1",
        people,
    )
