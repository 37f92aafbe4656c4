"""The score ledger, and the standings that are kept in step with it."""

from collections.abc import Iterator

from storage.database import Database, Statement
from storage.results import Result, Standing
from storage.rows import HandRow, TableRow


def entries(table: TableRow, hand: HandRow) -> Iterator[Statement]:
    """A hand's settlement. A second one breaks a unique index, and so pays nothing."""
    for seat, result in enumerate(hand.results):
        yield (
            "INSERT INTO ledger (hand_id, seat, user_id, points, won, ranked)"
            " SELECT id, ?, ?, ?, ?, ? FROM hands WHERE table_id = ? AND number = ?",
            (seat, *result, table.id, hand.number),
        )
        if result.ranked:
            yield (
                "INSERT INTO standings (guild_id, game, user_id, points, hands, wins)"
                " VALUES (?, ?, ?, ?, 1, ?)"
                " ON CONFLICT (guild_id, game, user_id) DO UPDATE"
                " SET points = points + excluded.points, hands = hands + 1, wins = wins + excluded.wins",
                (table.place.guild_id, table.terms.game, result.user_id, result.points, result.won),
            )


async def results(database: Database, hand_id: int) -> tuple[Result, ...]:
    rows = await database.read(
        "SELECT user_id, points, won, ranked FROM ledger WHERE hand_id = ? ORDER BY seat", hand_id
    )
    return tuple(Result(user_id, points, bool(won), bool(ranked)) for user_id, points, won, ranked in rows)


async def match_scores(database: Database, table_id: str) -> dict[int, int]:
    return dict(
        await database.read(
            "SELECT seat, sum(points) FROM hands JOIN ledger ON hand_id = hands.id"
            " WHERE table_id = ? GROUP BY seat",
            table_id,
        )
    )


async def leaderboard(
    database: Database, guild_id: int, game: str, *, top: int, user_id: int
) -> list[Standing]:
    """The first `top` people by points, and this user wherever they stand. Ties share a rank."""
    rows = await database.read(
        "SELECT place, user_id, name, points, hands, wins FROM ("
        "  SELECT *, rank() OVER (ORDER BY points DESC) AS place,"
        "   row_number() OVER (ORDER BY points DESC, hands, user_id) AS line"
        "  FROM standings WHERE guild_id = ? AND game = ?"
        ") JOIN members USING (guild_id, user_id) WHERE line <= ? OR user_id = ? ORDER BY line",
        guild_id,
        game,
        top,
        user_id,
    )
    return [Standing(*row) for row in rows]
